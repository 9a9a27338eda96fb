// Package review judges the moves of a game and says in plain words why the bad ones are bad.
//
// Searches are limited by nodes and share nothing, so a game gets the same review on any machine
// and with any number of workers. The JSON form of a [Review] is stored: fields may be added to it,
// but none may change its meaning.
package review

import (
	"github.com/tabiya-chess/tabiya/rules"
)

// Review is the judgement of a game's main line.
type Review struct {
	Accuracy Accuracy `json:"accuracy"`
	Start    Score    `json:"start"`
	Moves    []Move   `json:"moves"`
}

// Accuracy runs from 0 to 100, and is nil for a side that made no move.
type Accuracy struct {
	White *int `json:"white"`
	Black *int `json:"black"`
}

// Move is the judgement of one move. Lines of play are in UCI notation.
type Move struct {
	Ply  int    `json:"ply"`  // 1 for the game's first move, whichever side made it
	Side string `json:"side"` // "white" or "black"
	UCI  string `json:"uci"`  // "0000" for a null move, which is never marked
	SAN  string `json:"san"`

	Best     string   `json:"best"`
	BestSAN  string   `json:"bestSan"`
	BestLine []string `json:"bestLine"` // from the position before the move

	Before     Score   `json:"before"` // with the best move
	After      Score   `json:"after"`
	WinPercent int     `json:"winPercent"` // White's, after the move
	Loss       float64 `json:"loss"`       // points of Win% that the mover gave away

	Mark   Mark    `json:"mark"`
	Reason *Reason `json:"reason,omitempty"`
}

// Reason says why a move is bad.
type Reason struct {
	Motif Motif `json:"motif"`
	// Line is the opponent's refutation, from the position after the move; it is empty if the move
	// ended the game. With Missed it is the better line, from the position before the move.
	Line   []string `json:"line"`
	Missed bool     `json:"missed,omitempty"`
	// Text calls the players White and Black. The other two say "you" to that player.
	Text    string  `json:"text"`
	ToWhite string  `json:"toWhite"`
	ToBlack string  `json:"toBlack"`
	Arrows  []Arrow `json:"arrows"`
}

// TextFor returns the sentence as told to "white" or "black", or else to an onlooker.
func (r *Reason) TextFor(side string) string {
	switch side {
	case rules.White.String():
		return r.ToWhite
	case rules.Black.String():
		return r.ToBlack
	}
	return r.Text
}

// Arrow is a move of a reason's line or, if dotted, an attack that this move brings about.
type Arrow struct {
	From   string `json:"from"`
	To     string `json:"to"`
	Dotted bool   `json:"dotted,omitempty"`
	// Step is the index of that move in the line: the arrow fits the board once Step moves are played.
	Step int `json:"step"`
}

// Motif is the kind of a mistake.
type Motif string

// The motifs.
const (
	Mate             Motif = "mate"
	BackRankMate     Motif = "backRankMate"
	HangingPiece     Motif = "hangingPiece"
	Fork             Motif = "fork"
	Pin              Motif = "pin"
	Skewer           Motif = "skewer"
	DiscoveredAttack Motif = "discoveredAttack"
	TrappedPiece     Motif = "trappedPiece"
	Promotion        Motif = "promotion"
	Material         Motif = "material" // lost in some other way
	Stalemate        Motif = "stalemate"
	MissedMate       Motif = "missedMate"
	MissedWin        Motif = "missedWin"
	Positional       Motif = "positional" // nothing concrete to name
)
