package practice

import (
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/jobs"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// The events that Go sends about practice.
const (
	EventOverview = "practice"        // the overview has changed; carries nothing
	EventImport   = "practice:import" // carries a PuzzleImport
)

// Overview is the Practice screen.
type Overview struct {
	Drills int `json:"drills"`
	Due    int `json:"due"`
	// NextInDays is when the next drills that are not due yet will be, or 0.
	NextInDays int `json:"nextInDays"`
	// Unreviewed counts the user's games that may still give drills, and
	// Reviewing is whether they are being worked through.
	Unreviewed int  `json:"unreviewed"`
	Reviewing  bool `json:"reviewing"`
	// Players are the user's names in imported games.
	Players          []string `json:"players"`
	HasImportedGames bool     `json:"hasImportedGames"`

	// Accuracy has the latest reviewed games, oldest first.
	Accuracy  []GameAccuracy    `json:"accuracy"`
	Opponents []OpponentResults `json:"opponents"`
	// Mistakes counts the drills by motif, commonest first.
	Mistakes []view.NamedCount `json:"mistakes"`

	Puzzles Shelf `json:"puzzles"`
	// Import is the puzzle import under way, or else the last of this run.
	Import *PuzzleImport `json:"import,omitempty"`
}

// GameAccuracy is the user's accuracy in one game.
type GameAccuracy struct {
	GameID int64 `json:"gameId"`
	// Day is 20261225, with zeros for the parts that are not known.
	Day      int          `json:"day"`
	Opponent text.Message `json:"opponent"`
	Accuracy int          `json:"accuracy"`
}

// OpponentResults is the user's results against one opponent.
type OpponentResults struct {
	Name  text.Message `json:"name"`
	Tally view.Tally   `json:"tally"`
}

// Shelf describes the imported puzzles.
type Shelf struct {
	Count     int               `json:"count"`
	Solved    int               `json:"solved"`
	MinRating int               `json:"minRating"`
	MaxRating int               `json:"maxRating"`
	Themes    []view.NamedCount `json:"themes"`
}

// Filter chooses puzzles. An empty theme is any.
type Filter struct {
	Theme     string `json:"theme"`
	MinRating int    `json:"minRating"`
	MaxRating int    `json:"maxRating"`
}

// PuzzleImport is the progress or the result of an import of puzzles.
type PuzzleImport struct {
	State jobs.State `json:"state" ts_type:"'running' | 'done' | 'capped' | 'cancelled' | 'failed'"`
	File  string     `json:"file"`
	// Progress goes from 0 to 1.
	Progress   float64 `json:"progress"`
	Added      int     `json:"added"`
	Duplicates int     `json:"duplicates"`
	Refused    int     `json:"refused"`
	// Reasons explains the first few refused rows, and Error a failure.
	Reasons []text.Message `json:"reasons"`
	Error   *text.Message  `json:"error,omitempty"`
}

// Capped is the state of an import that has reached its limit.
const Capped jobs.State = "capped"

// Status is how far an exercise has come, and Verdict the answer to what the user did.
type (
	Status  string
	Verdict string
)

// The statuses and the verdicts.
const (
	Open, Solved, Shown    Status  = "open", "solved", "shown"
	Right, Wrong, Solution Verdict = "right", "wrong", "solution"
)

// Exercise is a drill or a puzzle as it stands.
type Exercise struct {
	// Node names this exercise at this position. Each command must quote it.
	Node int64 `json:"node"`
	// Number counts from 1 in the round. Total is 0 in a round of puzzles, which has no set end.
	Number int        `json:"number"`
	Total  int        `json:"total"`
	Side   term.Side  `json:"side" ts_type:"term.Side"`
	Board  view.Board `json:"board"`
	Status Status     `json:"status" ts_type:"'open' | 'solved' | 'shown'"`
	// Clean is whether there has been no wrong try, hint or solution.
	Clean bool `json:"clean"`
	// Hint is the square of the piece to move, once asked for.
	Hint   string  `json:"hint"`
	Drill  *Drill  `json:"drill,omitempty"`
	Puzzle *Puzzle `json:"puzzle,omitempty"`
}

// Drill is the mistake that an exercise was made from.
type Drill struct {
	GameID int64 `json:"gameId"`
	// Ply is the number of half-moves before the mistake.
	Ply      int          `json:"ply"`
	Opponent text.Message `json:"opponent"`
	Day      int          `json:"day"`
	Played   view.Move    `json:"played"`
	// Reason explains the mistake, and DueInDays says when the drill returns.
	// Both are set once the exercise is over.
	Reason    *text.Message `json:"reason,omitempty"`
	DueInDays int           `json:"dueInDays"`
}

// Puzzle describes a puzzle. Themes stay empty until it is over.
type Puzzle struct {
	Rating int      `json:"rating"`
	Themes []string `json:"themes"`
}

// Reply answers every command of a round.
type Reply struct {
	// Exercise is missing when the round has no more.
	Exercise *Exercise     `json:"exercise,omitempty"`
	Refusal  *view.Refusal `json:"refusal,omitempty"`
	Verdict  Verdict       `json:"verdict,omitempty" ts_type:"'right' | 'wrong' | 'solution'"`
	// Reason says why a wrong try fails. It is missing where that would give the
	// answer away, and then only Motif tells.
	Reason *text.Message `json:"reason,omitempty"`
	Motif  review.Motif  `json:"motif"`
	// Line has the position after each move to play out: a try with its
	// answer or its refutation, or the solution.
	Line []view.Frame `json:"line"`
}
