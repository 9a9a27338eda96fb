package search

import (
	"github.com/tabiya-chess/tabiya/engine/internal/deepen"
	"github.com/tabiya-chess/tabiya/engine/internal/endings"
	"github.com/tabiya-chess/tabiya/engine/internal/simple"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	noEval      = -deepen.Infinite
	largestEval = 9500 * UnitsPerCentipawn
)

// evaluate judges a position that is not in check, without searching.
func (w *worker) evaluate(f *frame) int {
	p := &f.position
	correction := w.history.correction(f)
	f.doubt = max(correction, -correction)
	// An advantage fades as the fifty-move draw comes nearer.
	score := w.evaluator.Evaluate(w.network, f.sums, p.Turn())*(256-p.HalfMoves())/256 + correction
	if !endings.IsOrdinary(p) {
		score = adjustForEnding(p, score)
	}
	return max(-largestEval, min(largestEval, score))
}

func adjustForEnding(p *rules.Position, score int) int {
	// Nearly every such position is won, so the network has nothing to say about making progress in it.
	if centipawns, applies := simple.BareKing(p); applies {
		score = centipawns * UnitsPerCentipawn
	}
	return score * endings.Scale(p, p.Turn()^rules.Color(one(score < 0))) / endings.FullScale
}
