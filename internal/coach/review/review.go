// Package review judges the moves of a game and says in plain words why the bad ones are bad.
//
// Searches are limited by nodes and share nothing, so a game gets the same review on any machine
// and with any number of workers. The JSON form of a [Review] is stored: fields may be added to it,
// but none may change its meaning.
package review

import (
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/claim"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// Method is the version of the method. It rises whenever marks or reasons change.
const Method = 4

// Review is the judgement of a game's main line.
type Review struct {
	Method   int      `json:"method"` // the [Method] that made it
	Accuracy Accuracy `json:"accuracy"`
	Start    Score    `json:"start"`
	Moves    []Move   `json:"moves"`
	// Story is nil in an unfinished review, and for a game too short to have one.
	Story *Story `json:"story,omitempty"`
}

// Accuracy runs from 0 to 100, and is nil for a side that made no move.
type Accuracy struct {
	White *int `json:"white"`
	Black *int `json:"black"`
}

// Move is the judgement of one move. Lines of play are in UCI notation.
type Move struct {
	Ply  int       `json:"ply"` // 1 for the game's first move, whichever side made it
	Side term.Side `json:"side"`
	UCI  string    `json:"uci"` // "0000" for a null move, which is never marked
	SAN  string    `json:"san"`

	Best     string   `json:"best"`
	BestSAN  string   `json:"bestSan"`
	BestLine []string `json:"bestLine"` // from the position before the move

	Before     Score   `json:"before"` // with the best move
	After      Score   `json:"after"`
	WinPercent int     `json:"winPercent"` // White's, after the move
	Loss       float64 `json:"loss"`       // points of Win% that the mover gave away

	Mark Mark `json:"mark"`
	// Reason is set for every mistake and blunder, and for an inaccuracy that has a concrete one.
	Reason *Reason `json:"reason,omitempty"`
	// Better is what the best move does, for every marked move.
	Better *Idea `json:"better,omitempty"`
	// OnlyGood says that the move was not obvious, and that every other one was a mistake.
	OnlyGood bool `json:"onlyGood,omitempty"`
}

// Reason says why a move is bad.
type Reason struct {
	Motif Motif `json:"motif"`
	// The account's line is the opponent's refutation, from the position after the move; it is empty
	// if the move ended the game. With Missed it is the better line, from the position before the move.
	claim.Account
	Missed bool `json:"missed,omitempty"`
	Given
}

// Given holds the English sentences of a reason that has no claims.
//
// A Review or a Drill stored in format 1 is read as it is: every JSON name is the same, its reasons'
// "text", "toWhite" and "toBlack" land here, and its missing "method" is 0, which is stale.
type Given struct {
	ToOnlooker string `json:"text,omitempty"`
	ToWhite    string `json:"toWhite,omitempty"`
	ToBlack    string `json:"toBlack,omitempty"`
}

// Message returns the reason as told to one side, or with no side to an onlooker.
func (r *Reason) Message(listener term.Side) text.Message {
	if len(r.Claims) == 0 {
		return text.Verbatim(map[term.Side]string{"": r.ToOnlooker, term.White: r.ToWhite, term.Black: r.ToBlack}[listener])
	}
	return r.Tell(listener, r.Missed)
}
