// Package claim holds what the coach says about a line of play, as data. Each [Claim] is one fact
// that the board can confirm, and one sentence of the catalogue. The JSON forms are stored.
package claim

import (
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/rules"
)

// Account is a line of play, what is said about it, and how that is drawn.
type Account struct {
	Line   []string `json:"line"` // in UCI notation
	Claims []Claim  `json:"claims,omitempty"`
	Arrows []Arrow  `json:"arrows"`
	Marks  []Mark   `json:"marks,omitempty"`
}

// Claim is one fact. Its [Kind] says which fields it uses.
type Claim struct {
	Kind    Kind    `json:"kind"`
	Variant Variant `json:"variant,omitempty"`
	// Step is how many moves of the line are played on the board that the claim describes.
	Step int `json:"step"`
	// Side is the side that acts, or that the claim is about.
	Side   term.Side `json:"side"`
	Pieces []Piece   `json:"pieces,omitempty"`
	Square string    `json:"square,omitempty"`
	Count  int       `json:"count,omitempty"`
	// Move is made on that board, and Reply is the opponent's move before it.
	Move  *Move `json:"move,omitempty"`
	Reply *Move `json:"reply,omitempty"`
	Cost  *Cost `json:"cost,omitempty"`
}

// BeforeMove is the Step of the board before the judged move, where the line starts after it.
const BeforeMove = -1

// Piece is a piece on its square.
type Piece struct {
	Side   term.Side `json:"side"`
	Kind   term.Kind `json:"kind"`
	Square string    `json:"square"`
}

// PiecesOn returns the pieces on some squares.
func PiecesOn(p *rules.Position, squares ...rules.Square) (pieces []Piece) {
	for _, at := range squares {
		pieces = append(pieces, Piece{term.SideOf(p.PieceAt(at).Color()), term.KindOf(p.PieceAt(at).Kind()), at.String()})
	}
	return pieces
}

// Move is a move with all that a sentence may say about it.
type Move struct {
	SAN     string    `json:"san"`
	Piece   term.Kind `json:"piece"`
	From    string    `json:"from"`
	To      string    `json:"to"`
	Action  Action    `json:"action"`
	Takes   term.Kind `json:"takes,omitempty"`
	Becomes term.Kind `json:"becomes,omitempty"`
	Check   bool      `json:"check,omitempty"`
	// Twin says that another piece of the kind could be meant, so that this one needs its square.
	Twin bool `json:"twin,omitempty"`
}

// Action is what a move does.
type Action string

// The actions.
const (
	Goes      Action = "goes"
	Castles   Action = "castles"
	Takes     Action = "takes"
	TakesIt   Action = "takesIt"   // the piece that has just moved
	TakesBack Action = "takesBack" // the piece that has just captured
	EnPassant Action = "enPassant"
)

// NewMove describes a legal move.
func NewMove(p *rules.Position, m rules.Move) *Move {
	piece, after := p.PieceAt(m.From()), p.After(m)
	move := &Move{
		SAN: p.SAN(m), Piece: term.KindOf(piece.Kind()), From: m.From().String(), To: m.Landing().String(),
		Action: Goes, Check: after.InCheck(),
	}
	if taken := p.Captured(m); taken != rules.NoKind {
		move.Action, move.Takes = Takes, term.KindOf(taken)
	}
	if m.Promotion() != rules.NoKind {
		move.Becomes = term.KindOf(m.Promotion())
	}
	if m.IsCastling() {
		move.Action = Castles
	} else if m.IsEnPassant() {
		move.Action = EnPassant
	}
	for _, other := range p.LegalMoves() {
		move.Twin = move.Twin || other.To() == m.To() && other.From() != m.From() && p.PieceAt(other.From()) == piece
	}
	return move
}

// Cost is the material that a side has lost at the end of the line. Even trades are left out.
type Cost struct {
	// Lost and Got have the most valuable first. Both are empty if a promotion is part of the cost.
	Lost  []term.Kind `json:"lost,omitempty"`
	Got   []term.Kind `json:"got,omitempty"`
	Pawns int         `json:"pawns"` // the net worth
	// WithMove says that what the judged move captured is counted too.
	WithMove bool `json:"withMove,omitempty"`
}
