package view

// The events that Go sends about practice.
const (
	EventPractice     = "practice"        // the overview has changed; carries nothing
	EventPuzzleImport = "practice:import" // carries a PuzzleImport
)

// PracticeOverview is the Practice screen.
type PracticeOverview struct {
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
	Mistakes []NamedCount `json:"mistakes"`

	Puzzles PuzzleShelf `json:"puzzles"`
	// Import is the puzzle import under way, or else the last of this run.
	Import *PuzzleImport `json:"import,omitempty"`
}

// GameAccuracy is the user's accuracy in one game.
type GameAccuracy struct {
	GameID int64 `json:"gameId"`
	// Day is as in a GameRow.
	Day      int    `json:"day"`
	Opponent string `json:"opponent"`
	Accuracy int    `json:"accuracy"`
}

// OpponentResults is the user's results against one opponent.
type OpponentResults struct {
	Name  string `json:"name"`
	Tally Tally  `json:"tally"`
}

// NamedCount is how many there are of a motif, a theme or a player's games.
type NamedCount struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// PuzzleShelf describes the imported puzzles.
type PuzzleShelf struct {
	Count     int          `json:"count"`
	Solved    int          `json:"solved"`
	MinRating int          `json:"minRating"`
	MaxRating int          `json:"maxRating"`
	Themes    []NamedCount `json:"themes"`
}

// PuzzleFilter chooses puzzles. An empty theme is any.
type PuzzleFilter struct {
	Theme     string `json:"theme"`
	MinRating int    `json:"minRating"`
	MaxRating int    `json:"maxRating"`
}

// PuzzleImport is the progress or the result of an import.
type PuzzleImport struct {
	State string `json:"state" ts_type:"'running' | 'done' | 'capped' | 'cancelled' | 'failed'"`
	File  string `json:"file"`
	// Progress goes from 0 to 1.
	Progress   float64 `json:"progress"`
	Added      int     `json:"added"`
	Duplicates int     `json:"duplicates"`
	Refused    int     `json:"refused"`
	// Reasons explains the first few refused rows, and Error a failure.
	Reasons []string `json:"reasons"`
	Error   string   `json:"error"`
}

// Exercise is a drill or a puzzle as it stands.
type Exercise struct {
	// Node names this exercise at this position. Each command must quote it.
	Node int64 `json:"node"`
	// Number counts from 1 in the round. Total is 0 in a round of puzzles, which has no set end.
	Number int    `json:"number"`
	Total  int    `json:"total"`
	Side   string `json:"side" ts_type:"'white' | 'black'"`
	Board  Board  `json:"board"`
	Status string `json:"status" ts_type:"'open' | 'solved' | 'shown'"`
	// Clean is whether there has been no wrong try, hint or solution.
	Clean bool `json:"clean"`
	// Hint is the square of the piece to move, once asked for.
	Hint   string        `json:"hint"`
	Drill  *DrillSource  `json:"drill,omitempty"`
	Puzzle *PuzzleSource `json:"puzzle,omitempty"`
}

// DrillSource is the mistake that a drill was made from.
type DrillSource struct {
	GameID int64 `json:"gameId"`
	// Ply is the number of half-moves before the mistake.
	Ply      int    `json:"ply"`
	Opponent string `json:"opponent"`
	Day      int    `json:"day"`
	Played   Move   `json:"played"`
	// Reason explains the mistake, and DueInDays says when the drill returns.
	// Both are set once the exercise is over.
	Reason    string `json:"reason"`
	DueInDays int    `json:"dueInDays"`
}

// PuzzleSource describes a puzzle. Themes stay empty until it is over.
type PuzzleSource struct {
	Rating int      `json:"rating"`
	Themes []string `json:"themes"`
}

// ExerciseReply answers every command of a round.
type ExerciseReply struct {
	// Exercise is missing when the round has no more.
	Exercise *Exercise `json:"exercise,omitempty"`
	Refusal  *Refusal  `json:"refusal,omitempty"`
	Verdict  string    `json:"verdict" ts_type:"'' | 'right' | 'wrong' | 'solution'"`
	// Reason says why a wrong try fails. It is empty where that would give the
	// answer away, and then only Motif tells.
	Reason string `json:"reason"`
	Motif  string `json:"motif"`
	// Line has the position after each move to play out: a try with its
	// answer or its refutation, or the solution.
	Line []Board `json:"line"`
	// Unsaved is why the attempt could not be saved, if it could not.
	Unsaved string `json:"unsaved"`
}
