// Package table is the file format of the ending tables, which package endings reads and the
// command solve writes.
package table

import (
	"strings"

	"github.com/tabiya-chess/tabiya/rules"
)

// MostMen is the number of men, kings included, up to which endings are solved.
const MostMen = 4

// Outcome is what best play gives the side to move. Zero stands for an impossible position.
type Outcome uint8

// The outcomes, from worst to best.
const (
	Loss Outcome = iota + 1
	Draw
	Win
)

// Reversed returns the outcome for the other side.
func (o Outcome) Reversed() Outcome { return Loss + Win - o }

// Board is a position without rights or counters.
type Board struct {
	Pieces  [MostMen]rules.Piece
	Squares [MostMen]rules.Square
	Men     int
	Turn    rules.Color
}

// Add puts a piece on a square.
func (b *Board) Add(piece rules.Piece, s rules.Square) {
	b.Pieces[b.Men], b.Squares[b.Men] = piece, s
	b.Men++
}

// Standardize gives White the most valuable piece, and sorts the men from pawns to kings, White's first.
func (b *Board) Standardize() {
	b.sort()
	if b.Men > 2 && b.Pieces[b.Men-3].Color() == rules.Black && b.Pieces[0] != otherColor(b.Pieces[b.Men-3]) {
		for i := range b.Men {
			b.Pieces[i], b.Squares[i] = otherColor(b.Pieces[i]), b.Squares[i]^56
		}
		b.Turn = b.Turn.Other()
		b.sort()
	}
}

func otherColor(p rules.Piece) rules.Piece { return rules.NewPiece(p.Color().Other(), p.Kind()) }

func (b *Board) sort() {
	rank := func(i int) int { return int(b.Pieces[i].Kind())*2 + int(b.Pieces[i].Color()) }
	for i := 1; i < b.Men; i++ {
		for j := i; j > 0 && rank(j) < rank(j-1); j-- {
			b.Pieces[j], b.Pieces[j-1] = b.Pieces[j-1], b.Pieces[j]
			b.Squares[j], b.Squares[j-1] = b.Squares[j-1], b.Squares[j]
		}
	}
}

// Material numbers the pieces of a standardized board.
func (b *Board) Material() uint8 { return uint8(b.Pieces[0]<<4 | b.Pieces[1]) }

// FileName returns the name of a standardized board's table, such as "KRvKP.bin".
func (b *Board) FileName() string {
	var sides [2]string
	for _, piece := range b.Pieces[:b.Men] {
		sides[piece.Color()] = string(" PNBRQK"[piece.Kind()]) + sides[piece.Color()]
	}
	return strings.Join(sides[:], "v") + ".bin"
}

// Index returns the squares as one number, with six bits a man and the last man lowest.
func (b *Board) Index() (index int) {
	for _, s := range b.Squares[:b.Men] {
		index = index<<6 | int(s)
	}
	return index
}

// SetIndex puts the men on the squares of an index.
func (b *Board) SetIndex(index int) {
	for i := b.Men - 1; i >= 0; i-- {
		b.Squares[i] = rules.Square(index & 63)
		index >>= 6
	}
}

// HasPawn reports whether the board can be mirrored only from left to right.
func (b *Board) HasPawn() bool {
	for _, piece := range b.Pieces {
		if piece.Kind() == rules.Pawn {
			return true
		}
	}
	return false
}

const pawnRanks rules.Bitboard = 0x00ffffffffffff00

// LegalSquares returns where one man can stand, given the others, in a legal position.
func (b *Board) LegalSquares(man int) rules.Bitboard {
	var occupied rules.Bitboard
	waitingKing := 0
	for i, piece := range b.Pieces[:b.Men] {
		if piece == rules.NewPiece(b.Turn.Other(), rules.King) {
			waitingKing = i
		}
		if i == man {
			continue
		}
		if occupied.Has(b.Squares[i]) || piece.Kind() == rules.Pawn && !pawnRanks.Has(b.Squares[i]) {
			return 0
		}
		occupied |= b.Squares[i].Bitboard()
	}
	legal, king := ^occupied, b.Squares[waitingKing]
	if b.Pieces[man].Kind() == rules.Pawn {
		legal &= pawnRanks
	}
	for i, piece := range b.Pieces[:b.Men] {
		switch {
		case piece.Color() != b.Turn:
		case man == waitingKing:
			legal &^= rules.Attacks(piece, b.Squares[i], occupied)
		case i == man:
			legal &^= rules.Attacks(otherColor(piece), king, occupied)
		case rules.Attacks(piece, b.Squares[i], occupied).Has(king):
			legal &= rules.Between(b.Squares[i], king)
		}
	}
	return legal
}
