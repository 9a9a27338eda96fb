package view

// The states of a review.
const (
	ReviewNone    = "none"
	ReviewRunning = "running"
	ReviewDone    = "done"
	ReviewFailed  = "failed"
)

// Review is a game's review as far as it has come. One with a lower revision is out of date.
type Review struct {
	Revision int64 `json:"revision"`
	// Line is that of the AnalysisGame that was reviewed.
	Line  string `json:"line"`
	State string `json:"state" ts_type:"'none' | 'running' | 'done' | 'failed'"`
	// Error is why the review failed or, if it is done, why it could not be stored.
	Error string `json:"error"`
	// Start is the evaluation before the first move, once Moves has any.
	Start Evaluation `json:"start"`
	// Moves are those judged so far, from the first on.
	Moves []ReviewedMove `json:"moves"`
	// The accuracies are set when the review is done, for a side that has moved.
	WhiteAccuracy *int `json:"whiteAccuracy,omitempty"`
	BlackAccuracy *int `json:"blackAccuracy,omitempty"`
}

// ReviewedMove is the verdict on one move of the main line.
type ReviewedMove struct {
	Color string `json:"color" ts_type:"'white' | 'black'"`
	// After is the evaluation after the move.
	After Evaluation `json:"after"`
	Mark  string     `json:"mark,omitempty" ts_type:"'' | 'inaccuracy' | 'mistake' | 'blunder'"`
	// Best is set if the engine would have played the same.
	Best bool `json:"best,omitempty"`
	// Better is the engine's move in SAN, for a marked move.
	Better string `json:"better,omitempty"`
	// Text says why a mistake or a blunder is one.
	Text   string       `json:"text,omitempty"`
	Arrows []BoardArrow `json:"arrows,omitempty"`
}

// Demonstration is a line to be played through on the board without joining the game.
type Demonstration struct {
	// Node is where the line leaves the game.
	Node int64 `json:"node"`
	// Frames has that node's position, and then one for each move.
	Frames []Frame `json:"frames"`
}

// Frame is one position of a Demonstration.
type Frame struct {
	Board  Board        `json:"board"`
	Arrows []BoardArrow `json:"arrows"`
}

// Retry is the verdict on another move in place of a marked one.
type Retry struct {
	Refusal *Refusal `json:"refusal,omitempty"`
	// Board is the position after the move.
	Board Board      `json:"board"`
	After Evaluation `json:"after"`
	Right bool       `json:"right"`
	// Same is set if this is the move that was played in the game.
	Same   bool         `json:"same"`
	Text   string       `json:"text"`
	Arrows []BoardArrow `json:"arrows"`
}
