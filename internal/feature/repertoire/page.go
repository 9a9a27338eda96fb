package repertoire

import (
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// EventChanged says that a repertoire has changed, and carries nothing.
const EventChanged = "repertoire"

// Contents describes one side's repertoire.
type Contents struct {
	// Positions counts those in which the person has a move.
	Positions int       `json:"positions"`
	Chapters  []Chapter `json:"chapters"`
	// Last is the change that can be undone.
	Last *Change `json:"last,omitempty"`
}

// Chapter is a game of a file, or the lines from the analysis board.
type Chapter struct {
	ID int64 `json:"id"`
	// Title and Opening may be empty.
	Title   string `json:"title"`
	Opening string `json:"opening"`
	Moves   int    `json:"moves"`
}

// Change is an edit. Its id is 0 if it left all as it was.
type Change struct {
	ID   int64      `json:"id"`
	Kind ChangeKind `json:"kind" ts_type:"'addition' | 'import' | 'removal' | 'restore'"`
	// Moves counts those of both sides that came or went. Only the answer to the edit has it.
	Moves int `json:"moves"`
}

// ChangeKind is stored.
type ChangeKind string

// The kinds of change.
const (
	Addition, Import, Removal, Restore ChangeKind = "addition", "import", "removal", "restore"
)

// Imported is the answer to a file.
type Imported struct {
	File string `json:"file"`
	// Readings are set, and nothing is added, if the file needs to be told its encoding.
	Readings []view.Reading `json:"readings,omitempty"`
	Change   Change         `json:"change"`
	Chapters int            `json:"chapters"`
	Refused  int            `json:"refused"`
	// Problems has the first few refusals and warnings.
	Problems []text.Message `json:"problems"`
	// SeemsOther is set if the file looks like the other side's repertoire.
	SeemsOther bool `json:"seemsOther"`
}

// Here is what a repertoire has at the end of a line.
type Here struct {
	// Mine is set if the person is to move.
	Mine  bool             `json:"mine"`
	Moves []view.NotedMove `json:"moves"`
	// Comment is on the move that led here.
	Comment string `json:"comment"`
	// CanAdd is set if the line has something new. Obstacle says why it cannot be added.
	CanAdd   bool          `json:"canAdd"`
	Obstacle *text.Message `json:"obstacle,omitempty"`
}

// Gaps are the replies with no answer, the likeliest first, against opponents of a rating.
type Gaps struct {
	Rating int   `json:"rating"`
	List   []Gap `json:"list"`
}

// Gap is a reply with no answer.
type Gap struct {
	// Way ends with the reply.
	Way     view.Way  `json:"way"`
	Reply   view.Move `json:"reply"`
	Opening string    `json:"opening"`
	// Chance is the estimated share of the person's games with this side in which it comes up.
	Chance float64 `json:"chance"`
}

// Departure is where a game left the repertoire for good.
type Departure struct {
	Side term.Side `json:"side" ts_type:"term.Side"`
	// Cause is empty if the repertoire has nothing to do with the game.
	Cause Cause `json:"cause" ts_type:"'' | 'me' | 'opponent' | 'end' | 'never'"`
	// Ply counts the half-moves before Move, which is the one that left.
	Ply      int         `json:"ply"`
	Move     *view.Move  `json:"move,omitempty"`
	Expected []view.Move `json:"expected"`
	// Due is set if the person's slip is waiting in Practice.
	Due bool `json:"due"`
}

// Cause is why a game left the repertoire.
type Cause string

// The causes. At its end the repertoire has no move for either side.
const (
	ByMe, ByOpponent, AtEnd, Never Cause = "me", "opponent", "end", "never"
)
