package reviews

import (
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/jobs"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// EventReview carries a Review.
const EventReview = "review"

// Review is a game's review as far as it has come. One with a lower revision is out of date.
type Review struct {
	Revision int64 `json:"revision"`
	// Line is the digest of the main line that was reviewed.
	Line  string     `json:"line"`
	State jobs.State `json:"state" ts_type:"'none' | 'running' | 'done' | 'failed'"`
	// Error is why the review failed or, if it is done, why it could not be stored.
	Error *text.Message `json:"error,omitempty"`
	// Start is the evaluation before the first move, once Moves has any.
	Start view.Evaluation `json:"start"`
	// Moves are those judged so far, from the first on.
	Moves []Move `json:"moves"`
	// Story tells how the game went, once the review is done.
	Story *text.Message `json:"story,omitempty"`
	// The accuracies are set when the review is done, for a side that has moved.
	WhiteAccuracy *int `json:"whiteAccuracy,omitempty"`
	BlackAccuracy *int `json:"blackAccuracy,omitempty"`
}

// None is the state of a game that has no review.
const None jobs.State = "none"

// Move is the verdict on one move of the main line.
type Move struct {
	Color term.Side `json:"color" ts_type:"term.Side"`
	// After is the evaluation after the move.
	After view.Evaluation `json:"after"`
	Mark  review.Mark     `json:"mark,omitempty" ts_type:"'inaccuracy' | 'mistake' | 'blunder'"`
	// Best is set if the engine would have played the same.
	Best bool `json:"best,omitempty"`
	// OnlyGood is set if every other move was a mistake.
	OnlyGood bool `json:"onlyGood,omitempty"`
	// Better is the engine's move in SAN, for a marked move, and Purpose says what that does.
	Better  string        `json:"better,omitempty"`
	Purpose *text.Message `json:"purpose,omitempty"`
	// Text says why the move is bad or, of a move that was asked about, what it does.
	Text   *text.Message `json:"text,omitempty"`
	Motif  review.Motif  `json:"motif,omitempty" ts_type:"string"`
	Arrows []view.Arrow  `json:"arrows,omitempty"`
}

// Demonstration is a line to be played through on the board without joining the game.
type Demonstration struct {
	// Instead is set if the line starts in place of the judged move, and not after it.
	Instead bool          `json:"instead"`
	Text    *text.Message `json:"text,omitempty"`
	// Frames has the line's start, and then a position for each move.
	Frames []view.Frame `json:"frames"`
}

// Explanation answers "Why?" about a move.
type Explanation struct {
	Verdict Move `json:"verdict"`
	// Sound is set if the move is as good as the best.
	Sound bool `json:"sound"`
	// Shown is the line behind the verdict, and Better that of a better move.
	Shown  Demonstration  `json:"shown"`
	Better *Demonstration `json:"better,omitempty"`
}

// Retry is the verdict on another move in place of a marked one.
type Retry struct {
	Refusal *view.Refusal `json:"refusal,omitempty"`
	// Board is the position after the move.
	Board view.Board      `json:"board"`
	After view.Evaluation `json:"after"`
	Right bool            `json:"right"`
	// Same is set if this is the move that was played in the game.
	Same   bool          `json:"same"`
	Text   *text.Message `json:"text,omitempty"`
	Arrows []view.Arrow  `json:"arrows"`
}
