package search

import (
	"github.com/tabiya-chess/tabiya/engine/internal/endings"
	"github.com/tabiya-chess/tabiya/engine/internal/exchange"
	"github.com/tabiya-chess/tabiya/rules"
)

// solvedWin is a little below what a bare king scores, so that no material is given away to reach a table.
const solvedWin = 1200

// isProven reports whether a score is large enough to come from a mate or from the tables.
func isProven(score int) bool { return max(score, -score) >= solvedWin*UnitsPerCentipawn*3/4 }

// entersEnding reports whether to ask the ending tables: after a capture or a pawn move, and all along a
// principal line, which is shown. Elsewhere the answer would cost more than it is worth.
func (f *frame) entersEnding(principal bool) bool {
	return (principal || f.position.HalfMoves() == 0) && endings.Covers(&f.position) && !f.probed
}

// searchEnding scores a position that the tables cover. A win is searched further only where a better
// score, such as a mate, could matter.
func (w *worker) searchEnding(f *frame, depth, alpha, beta int, expectCutoff bool) int {
	p := &f.position
	sign := int(endings.Verdict(p)) - int(endings.Draw)
	if sign == 0 {
		return 0
	}
	lead := material(p, p.Turn()) - material(p, p.Turn().Other())
	floor := (solvedWin+sign*lead)*UnitsPerCentipawn - f.ply
	if sign > 0 && floor >= beta || sign < 0 && -floor <= alpha {
		return sign * floor
	}
	f.probed = true
	score := w.search(f, depth, alpha, beta, expectCutoff, rules.NoMove)
	f.probed = false
	if sign*score >= floor {
		return score
	}
	w.path.ClearLine(f.ply)
	return sign * floor
}

func material(p *rules.Position, side rules.Color) (centipawns int) {
	for s := range (p.ByColor(side) &^ p.ByKind(rules.King)).Squares() {
		centipawns += exchange.Values[p.PieceAt(s).Kind()]
	}
	return centipawns
}
