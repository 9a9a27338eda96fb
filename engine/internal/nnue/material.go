package nnue

import "github.com/tabiya-chess/tabiya/rules"

// Material counts the pieces, in four bits for each [rules.Piece]. Bishops on dark squares are counted apart.
type Material uint64

const darkBishop = rules.King + 1

// MaterialOf returns the material of one piece.
func MaterialOf(piece rules.Piece, s rules.Square) Material {
	if piece.Kind() == rules.Bishop && (s>>3^s)&1 == 0 {
		piece = rules.NewPiece(piece.Color(), darkBishop)
	}
	return 1 << (piece & 15 * 4)
}

// army is one side's part of a [Material].
type army uint32

func (a army) count(kind rules.Kind) int { return int(a >> (4 * kind) & 15) }
func (a army) minors() int {
	return a.count(rules.Knight) + a.count(rules.Bishop) + a.count(darkBishop)
}
func (a army) queen() int { return min(a.count(rules.Queen), 1) }

func (a army) points() int {
	return a.count(rules.Pawn) + 3*a.minors() + 5*a.count(rules.Rook) + 9*a.count(rules.Queen)
}

const pieceSets, pawnSets, largestLead = 4 * 3 * 2, 6, 6

func (a army) pieceSet() int {
	return min(a.minors(), 3) + 4*min(a.count(rules.Rook), 2) + 12*a.queen()
}

func (a army) pawnSet() int {
	pawns := a.count(rules.Pawn)
	return min(pawns, (pawns+3)/2, pawnSets-1)
}

// bishopColours has a bit for light squares and one for dark.
func (a army) bishopColours() int {
	return min(a.count(rules.Bishop), 1) + 2*min(a.count(darkBishop), 1)
}

// Where each group of output rows begins.
const (
	ourPieceRows   = GameKinds
	theirPieceRows = ourPieceRows + pieceSets
	pawnRows       = theirPieceRows + pieceSets
	leadRows       = pawnRows + pawnSets*pawnSets

	// Outputs is the number of output rows.
	Outputs = leadRows + 2*largestLead + 1
	// GameKinds is the size of the first group: who has a queen, and whether the bishops are opposite.
	GameKinds = 8
)

// OutputRows is one row of each group.
type OutputRows [5]int32

// Outputs returns the rows whose sum judges positions with this material. What a hidden unit sees, such as
// a loose king or a far pawn, is worth more with some pieces on the board than with others.
func (m Material) Outputs(mover rules.Color) OutputRows {
	ours, theirs := army(m>>(32*mover)), army(m>>(32*mover.Other()))
	kind := ours.queen() + 2*theirs.queen()
	if ours.bishopColours()*theirs.bishopColours() == 2 {
		kind += 4
	}
	return OutputRows{
		int32(kind),
		int32(ourPieceRows + ours.pieceSet()),
		int32(theirPieceRows + theirs.pieceSet()),
		int32(pawnRows + ours.pawnSet()*pawnSets + theirs.pawnSet()),
		int32(leadRows + largestLead + max(-largestLead, min(largestLead, ours.points()-theirs.points()))),
	}
}
