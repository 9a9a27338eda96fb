// Package solved knows perfect play for king and queen, rook or pawn against a bare king. Each
// table is worked out backwards from the end on first use, in a few hundredths of a second.
package solved

import (
	"sync"

	"github.com/tabiya-chess/tabiya/rules"
)

// table holds, by the squares of White's king, White's piece and Black's king, with Black to move,
// one more than the moves that White needs to mate or to promote. It is 0 where White cannot win.
type table [64][64][64]uint8

// layer is a set of positions: Black's king squares, by the squares of White's king and piece.
type layer [64][64]rules.Bitboard

var (
	queen = sync.OnceValue(func() *table { return solve(rules.Queen, nil) })
	rook  = sync.OnceValue(func() *table { return solve(rules.Rook, nil) })
	pawn  = sync.OnceValue(func() *table { return solve(rules.Pawn, []*table{queen(), rook()}) })
)

// promotion is more than the moves that any queen or rook needs to mate.
const promotion = 20

// Distance tells whether the side that has just moved wins with one piece against a bare king. If
// so it gives a count that the best move lowers each turn: for a queen or rook, the moves to mate.
func Distance(p *rules.Position) (moves int, wins bool) {
	loser, winner := p.Turn(), p.Turn().Other()
	piece := p.Occupied() &^ p.ByKind(rules.King)
	if piece.Count() != 1 || piece&p.ByColor(winner) == 0 {
		return 0, false
	}
	var known *table
	switch p.PieceAt(piece.First()).Kind() {
	case rules.Queen:
		known = queen()
	case rules.Rook:
		known = rook()
	case rules.Pawn:
		known, moves = pawn(), promotion
	default:
		return 0, false
	}
	flip := rules.Square(56 * winner)
	entry := int(known[p.King(winner)^flip][piece.First()^flip][p.King(loser)^flip])
	return moves + entry - 1, entry > 0
}

func solve(kind rules.Kind, promoted []*table) *table {
	s := solver{piece: rules.NewPiece(rules.White, kind)}
	known := new(table)
	for steps := uint8(1); ; steps++ {
		grew := false
		s.each(func(king, piece rules.Square) {
			lost := s.blackLoses(king, piece)
			for prey := range (lost &^ s.lost[king][piece]).Squares() {
				known[king][piece][prey], grew = steps, true
			}
			s.lost[king][piece] = lost
		})
		if steps == 1 && kind == rules.Pawn {
			s.seedPromotions(promoted)
		} else if !grew {
			return known
		}
		s.each(func(king, piece rules.Square) { s.won[king][piece] = s.whiteWins(king, piece) })
	}
}

// solver holds the positions so far known to be won with White to move, and lost with Black to move.
type solver struct {
	piece     rules.Piece
	won, lost layer
}

func (s *solver) each(visit func(king, piece rules.Square)) {
	first, end := rules.Square(0), rules.NoSquare
	if s.piece.Kind() == rules.Pawn {
		first, end = 8, 56
	}
	for king := range rules.NoSquare {
		for piece := first; piece < end; piece++ {
			if king != piece {
				visit(king, piece)
			}
		}
	}
}

// seedPromotions counts a pawn on the last rank as having won wherever a new piece there wins.
func (s *solver) seedPromotions(promoted []*table) {
	for _, known := range promoted {
		for king := range known {
			for piece := 56; piece < 64; piece++ {
				for prey, entry := range known[king][piece] {
					if entry > 0 {
						s.lost[king][piece] |= 1 << prey
					}
				}
			}
		}
	}
}

func (s *solver) blackLoses(king, piece rules.Square) rules.Bitboard {
	checked := rules.Attacks(s.piece, piece, king.Bitboard())
	apart := ^(king.Bitboard() | neighbours(king.Bitboard()))
	open := apart &^ checked
	escapes := open &^ s.won[king][piece]
	return apart &^ piece.Bitboard() &^ neighbours(escapes) & (neighbours(open) | checked)
}

func (s *solver) whiteWins(king, piece rules.Square) (wins rules.Bitboard) {
	for to := range (neighbours(king.Bitboard()) &^ piece.Bitboard()).Squares() {
		wins |= s.lost[to][piece]
	}
	checked := rules.Attacks(s.piece, piece, king.Bitboard())
	moves := checked
	if s.piece.Kind() == rules.Pawn {
		if moves = piece.Bitboard() << 8; piece.Rank() == 1 && king != piece+8 {
			moves |= moves << 8
		}
	}
	for to := range (moves &^ king.Bitboard()).Squares() {
		wins |= s.lost[king][to] &^ rules.Between(piece, to)
	}
	return wins &^ checked &^ piece.Bitboard()
}

// neighbours returns the squares a king's step from any of some squares.
func neighbours(b rules.Bitboard) rules.Bitboard {
	const fileA = 0x0101010101010101
	sideways := b&^fileA>>1 | b<<1&^fileA
	return sideways | (b|sideways)<<8 | (b|sideways)>>8
}
