package rules

import (
	"iter"
	"math/bits"
)

// Bitboard is a set of squares, one bit for each [Square].
type Bitboard uint64

const (
	fileA       Bitboard = 0x0101010101010101
	fileH                = fileA << 7
	rank1       Bitboard = 0xff
	rank3                = rank1 << 16
	rank8                = rank1 << 56
	backRanks            = rank1 | rank8
	darkSquares Bitboard = 0xaa55aa55aa55aa55
	allSquares           = ^Bitboard(0)
)

// Has reports whether the square is in the set.
func (b Bitboard) Has(s Square) bool { return b>>(s&63)&1 != 0 }

// Count returns the number of squares.
func (b Bitboard) Count() int { return bits.OnesCount64(uint64(b)) }

// First returns the lowest square, or [NoSquare] if the set is empty.
func (b Bitboard) First() Square { return Square(bits.TrailingZeros64(uint64(b))) }

// Squares yields the squares from lowest to highest.
func (b Bitboard) Squares() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for rest := b; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

func (b Bitboard) hasSeveral() bool { return b&(b-1) != 0 }

// shifted moves every square by step, which may be negative. Squares must not cross the board's edge.
func (b Bitboard) shifted(step Square) Bitboard {
	return Bitboard(bits.RotateLeft64(uint64(b), int(step)))
}
