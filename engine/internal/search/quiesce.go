package search

import (
	"github.com/tabiya-chess/tabiya/engine/internal/deepen"
	"github.com/tabiya-chess/tabiya/engine/internal/exchange"
	"github.com/tabiya-chess/tabiya/rules"
)

// quiesce plays out captures and answers checks, so that only calm positions are evaluated. Every
// safe way out of check is tried, since the table would spread the false loss of a poor first one.
func (w *worker) quiesce(f *frame, alpha, beta int) int {
	p, principal := &f.position, beta-alpha > 1
	w.path.ClearLine(f.ply)
	if w.meter.Stopped || f.ply >= deepen.MaxPly-1 || w.path.IsDraw(f.ply, p) {
		return 0
	}
	if f.entersEnding(principal) {
		return w.searchEnding(f, 0, alpha, beta, false)
	}
	if beta <= 0 && f.canRepeat() {
		return 0
	}
	known := w.table.probe(p.Hash())
	if score := known.score(f.ply); !principal && known.proves(score, beta) {
		return score
	}
	best := w.standPat(f, known)
	if best >= beta {
		return temper(best, beta)
	}
	alpha = max(alpha, best)

	moves, bestMove, first := &f.pickers[0], rules.NoMove, known.move()
	if first != rules.NoMove && (!p.InCheck() && isQuiet(p, first) || !p.IsLegal(first)) {
		first = rules.NoMove
	}
	moves.start(first, rules.NoMove, !p.InCheck())
	for tried := 0; alpha < beta; tried++ {
		m := moves.next(f, w.history)
		if m == rules.NoMove {
			break
		}
		if !p.InCheck() && !w.worthCapturing(f, m, tried, alpha) {
			continue
		}
		if p.InCheck() && best > -deepen.Decisive && !exchange.AtLeast(p, m, 0) {
			continue
		}
		w.play(f, m)
		score := -w.quiesce(f.next, -beta, -alpha)
		if best = max(best, score); score > alpha {
			if alpha, bestMove = score, m; principal {
				w.path.Improve(f.ply, m)
			}
		}
	}
	if best > beta && !principal {
		best = temper(best, beta)
	}
	if !w.meter.Stopped {
		kind := [2]bound{atMost, atLeast}[one(best >= beta)]
		w.table.store(p.Hash(), bestMove, deepen.ShiftMate(best, f.ply), 0, kind, known.wasPrincipal())
	}
	return best
}

// temper draws a score that fails high without a search towards the window.
func temper(score, beta int) int {
	if deepen.IsMate(score) || deepen.IsMate(beta) {
		return score
	}
	return (score + beta) / 2
}

// standPat returns the score that the mover can have without capturing, which in check is mate.
func (w *worker) standPat(f *frame, known entry) int {
	p := &f.position
	if p.InCheck() {
		f.eval = noEval
		return f.ply - deepen.Mate
	}
	if ours := p.ByColor(p.Turn()); ours&(ours-1) == 0 && p.Ending() == rules.Stalemate {
		return 0
	}
	f.eval = w.evaluate(f)
	if score := known.score(f.ply); known.proves(score, f.eval) && !deepen.IsMate(score) {
		return score
	}
	return f.eval
}

func (w *worker) worthCapturing(f *frame, m rules.Move, tried, alpha int) bool {
	if m.To() == f.before.move.To() || m.Promotion() != rules.NoKind {
		return true
	}
	return tried < 3 && (f.eval+w.margins.CalmGap > alpha || exchange.AtLeast(&f.position, m, 30))
}
