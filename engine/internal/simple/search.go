// Package simple is the search behind levels 1 to 5: alpha-beta with a transposition table,
// captures first and quiescence, over material and placement. People measure themselves against
// these levels for years, so its play must not change; a test pins it.
package simple

import (
	"github.com/tabiya-chess/tabiya/engine/internal/deepen"
	"github.com/tabiya-chess/tabiya/engine/internal/exchange"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	tableSize = 1 << 17
	// Nothing is skipped with less depth than this left, so a three-ply search sees every mate in two.
	selectiveDepth = 3
)

// entry holds bounds on a position's score at some depth.
type entry struct {
	hash         uint64
	move         rules.Move
	lower, upper int16
	depth        int8
}

type frame struct {
	position rules.Position
	list     rules.MoveList
	ranks    [256]int
	killer   rules.Move
}

// Searcher is a [deepen.Searcher]. Each search starts with an empty table, so a fixed depth sees no further than it says.
type Searcher struct {
	table   [tableSize]entry
	serial  uint64 // mixed into the hashes, which empties the table without the cost of clearing it
	stack   [deepen.MaxPly + 1]frame
	history [16][64]int
	path    deepen.Path
	meter   *deepen.Meter
}

// Begin implements [deepen.Searcher].
func (s *Searcher) Begin(job *deepen.Job, meter *deepen.Meter) {
	s.meter, s.history = meter, [16][64]int{}
	s.serial += tableSize
	for ply := range s.stack {
		s.stack[ply].killer = rules.NoMove
	}
	s.stack[0].position = job.Position
	s.path.Begin(job)
}

// Try implements [deepen.Searcher].
func (s *Searcher) Try(m rules.Move, index, depth, alpha, beta int) (int, []rules.Move) {
	return s.tryMove(0, m, index, depth, alpha, beta), s.path.Line(1)
}

func (s *Searcher) play(ply int, m rules.Move) *rules.Position {
	next := &s.stack[ply+1].position
	if *next = s.stack[ply].position; m == rules.NoMove {
		next.Pass()
	} else {
		next.Play(m)
	}
	s.path.Enter(ply+1, next, m == rules.NoMove)
	s.meter.Count()
	return next
}

// tryMove expects each move after the first to be worse, and searches it fully only if it is not.
func (s *Searcher) tryMove(ply int, m rules.Move, index, depth, alpha, beta int) int {
	here, next := &s.stack[ply].position, s.play(ply, m)
	if index >= 4 && ply > 0 && depth >= selectiveDepth && exchange.Gain(here, m) == 0 && !here.InCheck() && !next.InCheck() {
		if score := -s.search(ply+1, depth-2, -alpha-1, -alpha); score <= alpha {
			return score
		}
	}
	if index > 0 && beta-alpha > 1 {
		if score := -s.search(ply+1, depth-1, -alpha-1, -alpha); score <= alpha {
			return score
		}
	}
	return -s.search(ply+1, depth-1, -beta, -alpha)
}

func (s *Searcher) search(ply, depth, alpha, beta int) int {
	f := &s.stack[ply]
	p := &f.position
	s.path.ClearLine(ply)
	if s.meter.Stopped || s.path.IsDraw(ply, p) {
		return 0
	}
	if depth <= 0 {
		return s.quiesce(ply, alpha, beta, true)
	}
	slot, known := &s.table[p.Hash()%tableSize], entry{}
	if slot.hash == p.Hash()^s.serial {
		known = *slot
	}
	if beta-alpha == 1 {
		if score, settled := s.shortcut(ply, depth, beta, known); settled {
			return score
		}
	}

	p.Generate(&f.list, rules.AllMoves)
	moves := s.rank(f, known.move)
	if len(moves) == 0 {
		return scoreWithoutMoves(p, ply)
	}
	best, found := -deepen.Infinite, entry{p.Hash() ^ s.serial, known.move, -deepen.Infinite, deepen.Infinite, int8(depth)}
	for index := 0; index < len(moves) && best < beta; index++ {
		m := f.pick(index)
		score := s.tryMove(ply, m, index, depth, max(alpha, best), beta)
		if score > max(alpha, best) {
			found.move = m
			s.path.Improve(ply, m)
		}
		best = max(best, score)
	}
	if best > alpha {
		found.lower = int16(deepen.ShiftMate(best, ply))
	}
	if best < beta {
		found.upper = int16(deepen.ShiftMate(best, ply))
	} else if exchange.Gain(p, found.move) == 0 {
		f.killer = found.move
		s.history[p.PieceAt(found.move.From())][found.move.To()] += depth * depth
	}
	*slot = found
	return best
}

// shortcut settles a node by the table, or by showing that even a pass would be good enough.
func (s *Searcher) shortcut(ply, depth, beta int, known entry) (score int, settled bool) {
	if int(known.depth) >= depth {
		if lower := deepen.ShiftMate(int(known.lower), -ply); lower >= beta {
			return lower, true
		}
		if upper := deepen.ShiftMate(int(known.upper), -ply); upper < beta {
			return upper, true
		}
	}
	p := &s.stack[ply].position
	// With only pawns, or against a lone king, having to move is often the point.
	hasPieces := p.ByColor(p.Turn())&^(p.ByKind(rules.Pawn)|p.ByKind(rules.King)) != 0
	if depth < selectiveDepth || p.InCheck() || !hasPieces || p.Occupied().Count() < 6 || deepen.IsMate(beta) || evaluate(p) < beta {
		return 0, false
	}
	s.play(ply, rules.NoMove)
	return beta, -s.search(ply+1, depth-3, -beta, 1-beta) >= beta
}

// quiesce plays out captures. At the horizon it also looks for stalemate.
func (s *Searcher) quiesce(ply, alpha, beta int, atHorizon bool) int {
	f := &s.stack[ply]
	p := &f.position
	if s.meter.Stopped || ply >= deepen.MaxPly-1 {
		return 0
	}
	best, stage := ply-deepen.Mate, rules.AllMoves
	if !p.InCheck() {
		if atHorizon && p.ByColor(p.Turn()).Count() <= 4 && p.Ending() == rules.Stalemate {
			return 0
		}
		if best, stage = evaluate(p), rules.NoisyMoves; best >= beta {
			return best
		}
	}
	p.Generate(&f.list, stage)
	for index := range s.rank(f, rules.NoMove) {
		m := f.pick(index)
		if !p.InCheck() && !exchange.AtLeast(p, m, 0) {
			continue
		}
		score := 0
		if !s.path.IsDraw(ply+1, s.play(ply, m)) {
			score = -s.quiesce(ply+1, -beta, -max(alpha, best), false)
		}
		if best = max(best, score); best >= beta {
			break
		}
	}
	return best
}

func scoreWithoutMoves(p *rules.Position, ply int) int {
	if p.InCheck() {
		return ply - deepen.Mate
	}
	return 0
}

// rank orders the generated moves: the table's move, captures of the largest piece by the smallest,
// the move that last refuted a sibling, then by history.
func (s *Searcher) rank(f *frame, first rules.Move) []rules.Move {
	const step = 1 << 24
	moves := f.list.Moves()
	for i, m := range moves {
		piece := f.position.PieceAt(m.From())
		switch gain := exchange.Gain(&f.position, m); {
		case m == first:
			f.ranks[i] = 3 * step
		case gain > 0:
			f.ranks[i] = 2*step + 8*gain - int(piece.Kind())
		case m == f.killer:
			f.ranks[i] = step
		default:
			f.ranks[i] = s.history[piece][m.To()]
		}
	}
	return moves
}

// pick swaps the best of the moves from index on into that place.
func (f *frame) pick(index int) rules.Move {
	moves, best := f.list.Moves(), index
	for i := index + 1; i < len(moves); i++ {
		if f.ranks[i] > f.ranks[best] {
			best = i
		}
	}
	moves[index], moves[best], f.ranks[best] = moves[best], moves[index], f.ranks[index]
	return moves[index]
}
