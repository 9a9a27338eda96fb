package search

import (
	"github.com/tabiya-chess/tabiya/engine/internal/deepen"
	"github.com/tabiya-chess/tabiya/engine/internal/simple"
)

const (
	noEval      = -deepen.Infinite
	largestEval = 9500 * UnitsPerCentipawn
)

// evaluate judges a position that is not in check, without searching.
func (w *worker) evaluate(f *frame) int {
	p := &f.position
	// Every such position is won, so the network has nothing to say about making progress in it.
	if centipawns, applies := simple.BareKing(p); applies {
		return centipawns * UnitsPerCentipawn
	}
	score := w.network.Evaluate(f.sums, p)
	// An advantage fades as the fifty-move draw comes nearer.
	score = score*(256-p.HalfMoves())/256 + w.history.correction(p)
	return max(-largestEval, min(largestEval, score))
}
