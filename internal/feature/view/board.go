// Package view holds the types for the page that several features share. The page knows no chess
// rules, so these types spell out all that it draws or announces.
//
// Squares are written "e4", and an empty string means none. Slices are never nil, because nil would
// arrive as null.
package view

import "github.com/tabiya-chess/tabiya/internal/chess/term"

// Board is one position as the board component draws it.
type Board struct {
	FEN    string    `json:"fen"`
	Turn   term.Side `json:"turn" ts_type:"term.Side"`
	Pieces []Piece   `json:"pieces"`
	// Moves are the legal moves of the side to move.
	Moves []Target `json:"moves"`
	Last  *Move    `json:"last,omitempty"`
	// Check is the square of the king in check.
	Check      string `json:"check"`
	MoveNumber int    `json:"moveNumber"`
}

// Piece is a piece on its square.
type Piece struct {
	Square string    `json:"square"`
	Color  term.Side `json:"color" ts_type:"term.Side"`
	Kind   term.Kind `json:"kind" ts_type:"term.Kind"`
}

// Target is a square that a piece may be sent to. The four promotions are one
// target. Castling is the king's two-square move, or in Chess960 the king onto
// its own rook.
type Target struct {
	From      string `json:"from"`
	To        string `json:"to"`
	Capture   bool   `json:"capture"`
	Promotion bool   `json:"promotion"`
}

// Move is a move that was played, with what it takes to list and
// announce it. In castling, To is where the king lands.
type Move struct {
	SAN       string    `json:"san"`
	UCI       string    `json:"uci"`
	Number    int       `json:"number"`
	Color     term.Side `json:"color" ts_type:"term.Side"`
	Piece     term.Kind `json:"piece" ts_type:"term.Kind"`
	From      string    `json:"from"`
	To        string    `json:"to"`
	Captured  term.Kind `json:"captured,omitempty" ts_type:"term.Kind"`
	Promotion term.Kind `json:"promotion,omitempty" ts_type:"term.Kind"`
	EnPassant bool      `json:"enPassant"`
	Castle    Wing      `json:"castle,omitempty" ts_type:"'kingside' | 'queenside'"`
	Check     bool      `json:"check"`
	Mate      bool      `json:"mate"`
}

// Wing is the side of the board to which a king castles.
type Wing string

// The wings.
const (
	Kingside  Wing = "kingside"
	Queenside Wing = "queenside"
)

// Arrow is an arrow, or a ring if both ends are one square.
type Arrow struct {
	From   string    `json:"from"`
	To     string    `json:"to"`
	Kind   ArrowKind `json:"kind" ts_type:"'best' | 'threat' | 'drawn' | 'yellow'"`
	Dotted bool      `json:"dotted,omitempty"`
}

// ArrowKind decides an arrow's colour.
type ArrowKind string

// The kinds of arrow.
const (
	BestArrow   ArrowKind = "best"
	ThreatArrow ArrowKind = "threat"
	DrawnArrow  ArrowKind = "drawn"
	YellowArrow ArrowKind = "yellow"
)

// Frame is one position of a line that the page plays through.
type Frame struct {
	Board  Board   `json:"board"`
	Arrows []Arrow `json:"arrows"`
}

// Evaluation is a judgement from White's side.
type Evaluation struct {
	WinPercent float64 `json:"winPercent"`
	Centipawns int     `json:"centipawns"`
	// Mate is the number of moves to a forced mate, negative if Black gives it.
	Mate int `json:"mate,omitempty"`
	// Result is set, in place of a score, if the position ends the game.
	Result term.Result `json:"result,omitempty" ts_type:"term.Result"`
}
