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
	Today Today `json:"today"`
	// Drills counts those in use, the person's own positions among them. SetAside counts the others.
	Drills   int `json:"drills"`
	Due      int `json:"due"`
	Waiting  int `json:"waiting"`
	SetAside int `json:"setAside"`
	Own      int `json:"own"`
	// NextInDays is when the next drills that are not due yet will be, or 0.
	NextInDays int `json:"nextInDays"`
	// Unreviewed counts the user's games that may still give drills, and
	// Reviewing is whether they are being worked through.
	Unreviewed int  `json:"unreviewed"`
	Reviewing  bool `json:"reviewing"`
	// Players are the user's names in imported games.
	Players          []string `json:"players"`
	HasImportedGames bool     `json:"hasImportedGames"`

	// HasReviews is whether any game of theirs is reviewed.
	HasReviews bool `json:"hasReviews"`

	Repertoire Rehearsal `json:"repertoire"`

	Puzzles Shelf  `json:"puzzles"`
	Rating  Rating `json:"rating"`
	// Import is the puzzle import under way, or else the last of this run.
	Import *PuzzleImport `json:"import,omitempty"`
}

// Today is what the day's short round has. Theme is that of its puzzles, or empty for any.
type Today struct {
	Prepared int    `json:"prepared"`
	Drills   int    `json:"drills"`
	Puzzles  int    `json:"puzzles"`
	Theme    string `json:"theme"`
}

// Rating is the person's at puzzles.
type Rating struct {
	Value       int  `json:"value"`
	Provisional bool `json:"provisional"`
	// Puzzles is how many have counted, and Points an even sample of the rating after each.
	Puzzles int           `json:"puzzles"`
	Points  []RatingPoint `json:"points"`
}

// RatingPoint is a rating on a day such as 20261225.
type RatingPoint struct {
	Day    int `json:"day"`
	Rating int `json:"rating"`
}

// State is where a drill stands. One that is waiting has not arrived yet, and one that is outside is beyond the limits.
type State string

// The states.
const (
	Due, Later, Waiting, Retired, Outside State = "due", "later", "waiting", "retired", "outside"
)

// List is the first rows of Total.
type List struct {
	Rows   []Row  `json:"rows"`
	Total  int    `json:"total"`
	Limits Limits `json:"limits"`
	// Outside counts the drills that the limits hide.
	Outside int `json:"outside"`
}

// Row is a drill, which has a motif and an opponent, or a position of the person's own, which may have a title.
type Row struct {
	ID        int64         `json:"id"`
	Motif     review.Motif  `json:"motif"`
	Opponent  *text.Message `json:"opponent,omitempty"`
	Title     string        `json:"title"`
	Day       int           `json:"day"`
	State     State         `json:"state" ts_type:"'due' | 'later' | 'waiting' | 'retired' | 'outside'"`
	DueInDays int           `json:"dueInDays"`
}

// Shelf describes the puzzles. Count is of the imported ones.
type Shelf struct {
	Count  int      `json:"count"`
	Solved int      `json:"solved"`
	Themes []string `json:"themes"`
}

// Filter chooses puzzles. An empty theme is any, and with no range they follow the person's rating.
type Filter struct {
	Theme     string `json:"theme"`
	MinRating int    `json:"minRating"`
	MaxRating int    `json:"maxRating"`
}

// PuzzleImport is the progress or the result of an import of puzzles or of the person's own exercises.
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
	Hint     string    `json:"hint"`
	Drill    *Drill    `json:"drill,omitempty"`
	Puzzle   *Puzzle   `json:"puzzle,omitempty"`
	Own      *Own      `json:"own,omitempty"`
	Prepared *Prepared `json:"prepared,omitempty"`
	// Idea is what the solution does, once the exercise is over.
	Idea *Account `json:"idea,omitempty"`
}

// Account is some sentences, with a position and then one for each move that they speak of.
type Account struct {
	Text   text.Message `json:"text"`
	Frames []view.Frame `json:"frames"`
}

// Own describes a position of the person's own. ID is 0 if it is not kept.
type Own struct {
	ID        int64  `json:"id"`
	FEN       string `json:"fen"`
	Title     string `json:"title"`
	Task      string `json:"task"`
	DueInDays int    `json:"dueInDays"`
}

// Drill is the mistake that an exercise was made from.
type Drill struct {
	ID int64 `json:"id"`
	// GameID is 0 for a mistake that no game of the library has.
	GameID int64 `json:"gameId"`
	// Ply is the number of half-moves before the mistake.
	Ply      int          `json:"ply"`
	Opponent text.Message `json:"opponent"`
	Day      int          `json:"day"`
	// The move, why it is a mistake and when the drill returns are told only once the exercise is over.
	Played    *view.Move `json:"played,omitempty"`
	Reason    *Account   `json:"reason,omitempty"`
	DueInDays int        `json:"dueInDays"`
}

// Puzzle describes a puzzle. Themes stay empty until it is over.
type Puzzle struct {
	Rating int      `json:"rating"`
	Themes []string `json:"themes"`
	// Outside is set if the range that was asked for has no more.
	Outside bool `json:"outside"`
	// Player is the person's new rating, once a puzzle that counts for it is over.
	Player int `json:"player"`
	Change int `json:"change"`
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
