package main

import (
	"bytes"
	"slices"

	"github.com/tabiya-chess/tabiya/engine/internal/endings/table"
	"github.com/tabiya-chess/tabiya/rules"
)

// solve works out an ending, one placing of its pawns at a time. The most advanced come first, so
// the value of every capture and pawn move is known already.
func (l *library) solve(men table.Board) *ending {
	e := newEnding(men)
	l[men.Material()] = e
	pawnCount := pawns(&men)
	size := 1 << (6 * (men.Men - pawnCount))
	var firsts []int
	for placing := range 1 << (6 * pawnCount) {
		if first := placing * size; e.fold(first) == first {
			firsts = append(firsts, first)
		}
	}
	advance := func(first int) (ranks int) {
		men.SetIndex(first)
		for i := range pawnCount {
			ranks += men.Squares[i].Rank() * (1 - 2*int(men.Pieces[i].Color()))
		}
		return ranks
	}
	slices.SortStableFunc(firsts, func(a, b int) int { return advance(b) - advance(a) })
	for _, first := range firsts {
		s := stage{ending: e, first: first, end: first + size}
		s.seed(l)
		s.spread(&e.mate)
		s.spread(&e.zeroing)
	}
	return e
}

// stage is the positions that share a placing of the pawns. Quiet moves lead from one to another.
type stage struct {
	*ending
	first, end int
	// open counts each position's moves that are not yet known to lose.
	open [2][]uint8
}

// seed values each position by its captures and pawn moves alone. One that may yet be lost is a draw
// for now, and holds the plies of its slowest loss.
func (s *stage) seed(known *library) {
	b, last := s.men, s.men.Men-1
	for b.Turn = range rules.Color(2) {
		s.open[b.Turn] = make([]uint8, s.end-s.first)
		for row := s.first; row < s.end; row += 64 {
			if s.fold(row) != row {
				continue
			}
			b.SetIndex(row)
			for b.Squares[last] = range b.LegalSquares(last).Squares() {
				s.seedPosition(known, &b, row+int(b.Squares[last]))
			}
		}
	}
}

func (s *stage) seedPosition(known *library, b *table.Board, index int) {
	sides, after, open := sidesOf(b), *b, 0
	after.Turn = b.Turn.Other()
	for man, piece := range b.Pieces[:b.Men] {
		if piece.Color() == b.Turn && piece.Kind() != rules.Pawn {
			open += (rules.Attacks(piece, b.Squares[man], sides[0]|sides[1]) & after.LegalSquares(man)).Count()
		}
	}
	mate := known.bestZeroing(b, sides)
	zeroing := value{mate.outcome, min(mate.plies, 1)}
	switch {
	case mate.outcome == table.Draw:
		mate.plies, zeroing.plies = 0, 0
		open++
	case mate.outcome == table.Win:
	case open > 0:
		mate.outcome, zeroing.outcome = table.Draw, table.Draw
	case mate.outcome == table.Loss:
	case after.LegalSquares(0).Has(b.Squares[0]): // stalemate
		mate.outcome, zeroing.outcome = table.Draw, table.Draw
	default:
		mate.outcome, zeroing.outcome = table.Loss, table.Loss
	}
	s.mate.set(b.Turn, index, mate)
	s.zeroing.set(b.Turn, index, zeroing)
	s.open[b.Turn][index-s.first] = uint8(open)
}

func sidesOf(b *table.Board) (sides [2]rules.Bitboard) {
	for i, piece := range b.Pieces[:b.Men] {
		sides[piece.Color()] |= b.Squares[i].Bitboard()
	}
	return sides
}

// spread carries wins and losses backwards over the quiet moves, the shortest first.
func (s *stage) spread(v *values) {
	open := [2][]uint8{slices.Clone(s.open[0]), slices.Clone(s.open[1])}
	longest := max(slices.Max(v[0].plies[s.first:s.end]), slices.Max(v[1].plies[s.first:s.end]))
	b := s.men
	for plies := uint8(0); plies <= longest; plies++ {
		for b.Turn = range rules.Color(2) {
			for index := s.first; ; index++ {
				skipped := bytes.IndexByte(v[b.Turn].plies[index:s.end], plies)
				if skipped < 0 {
					break
				}
				index += skipped
				if outcome := v[b.Turn].outcomes[index]; outcome == table.Win || outcome == table.Loss {
					b.SetIndex(index)
					s.takeBack(v, &b, index, open[b.Turn.Other()])
					longest = max(longest, plies+1)
				}
			}
		}
	}
}

// takeBack tells each position that is a quiet move before a decided one.
func (s *stage) takeBack(v *values, b *table.Board, index int, open []uint8) {
	sides, mover, reached := sidesOf(b), b.Turn.Other(), v.at(b.Turn, index).before()
	occupied, outcomes, plies := sides[0]|sides[1], v[mover].outcomes, v[mover].plies
	for man, piece := range b.Pieces[:b.Men] {
		if piece.Color() != mover || piece.Kind() == rules.Pawn {
			continue
		}
		shift := 6 * (b.Men - 1 - man)
		for origins := rules.Attacks(piece, b.Squares[man], occupied) &^ occupied; origins != 0; origins &= origins - 1 {
			earlier := s.fold(index ^ int(origins.First()^b.Squares[man])<<shift)
			switch outcome := outcomes[earlier]; {
			case reached.outcome == table.Win:
				if outcome == table.Draw || outcome == table.Win && plies[earlier] > reached.plies {
					outcomes[earlier], plies[earlier] = table.Win, reached.plies
				}
			case outcome == table.Draw:
				if open[earlier-s.first]--; open[earlier-s.first] == 0 {
					outcomes[earlier], plies[earlier] = table.Loss, max(plies[earlier], reached.plies)
				}
			}
		}
	}
}
