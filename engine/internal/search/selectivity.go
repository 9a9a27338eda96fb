package search

import (
	"math"

	"github.com/tabiya-chess/tabiya/engine/internal/deepen"
	"github.com/tabiya-chess/tabiya/engine/internal/exchange"
	"github.com/tabiya-chess/tabiya/rules"
)

// Reductions are summed in fractions of a ply.
const wholePly = 256

// logarithms are natural, in 64ths.
var logarithms = func() (table [64]int) {
	for i := 1; i < len(table); i++ {
		table[i] = int(64 * math.Log(float64(i)))
	}
	return table
}()

// baseReduction grows with the depth and with how many moves came first.
func (w *worker) baseReduction(n *node) int {
	return w.margins.ReduceBase + w.margins.ReduceGrowth*logarithms[min(n.depth, 63)&63]*logarithms[min(n.tried+1, 63)&63]>>12
}

// hindsight corrects a reduction by a ply, now that the position after the move has been evaluated.
func (n *node) hindsight() int {
	if n.before.reduced == 0 || n.excluded != rules.NoMove || n.eval == noEval || n.before.eval == noEval {
		return 0
	}
	gained := -n.eval - n.before.eval
	return one(n.before.reduced >= 3 && gained > 0) - one(n.depth >= 2 && gained < -3*tempo)
}

// pruneNode settles a node that is so far from the window that its moves need no full search.
func (w *worker) pruneNode(n *node) (score int, settled bool) {
	if n.principal || n.excluded != rules.NoMove || n.position.InCheck() || deepen.IsMate(n.beta) {
		return 0, false
	}
	if w.isFarAhead(n) {
		return (n.estimate + n.beta) / 2, true
	}
	// Razoring: only a capture could make up this much.
	if n.depth <= 4 && n.estimate+w.margins.RazorBase+w.margins.RazorPerPly*n.depth <= n.alpha {
		if score := w.quiesce(n.frame, n.alpha, n.beta); score <= n.alpha {
			return score, true
		}
	}
	if score, settled := w.tryPassing(n); settled {
		return score, true
	}
	return w.tryWinningCaptures(n)
}

// isFarAhead is reverse futility: no reply is likely to win back this much.
func (w *worker) isFarAhead(n *node) bool {
	m := w.margins
	spare := n.estimate - n.beta - max(0, m.LeadBase+m.LeadPerPly*n.depth-m.LeadImproving*one(n.improving)+m.LeadDoubt*n.doubt/64)
	return n.depth <= 10 && spare >= 0 && (spare >= m.LeadThreat || !n.isThreatened())
}

func hasOnlyPawns(p *rules.Position) bool {
	return p.ByColor(p.Turn())&^(p.ByKind(rules.Pawn)|p.ByKind(rules.King)) == 0
}

// tryPassing is null-move pruning: if doing nothing is good enough, some move will be.
func (w *worker) tryPassing(n *node) (score int, settled bool) {
	p := &n.position
	// With only pawns, or against a lone king, having to move is often the point.
	zugzwangProne := hasOnlyPawns(p) || p.ByColor(p.Turn().Other()).Count() == 1
	if n.depth < 3 || n.estimate < n.beta || n.eval < n.beta+w.margins.PassLead-24*n.depth || n.before.move == rules.NoMove || zugzwangProne {
		return 0, false
	}
	reduction := (w.margins.PassReduction+n.depth*wholePly/3)/wholePly + min((n.estimate-n.beta)/250, 3)
	w.pass(n.frame)
	score = -w.search(n.next, n.depth-reduction, -n.beta, -n.alpha, !n.expectCutoff, rules.NoMove)
	if score >= deepen.Decisive {
		score = n.beta
	}
	return score, score >= n.beta
}

// tryWinningCaptures is ProbCut: a capture that wins by a wide margin at low depth would win at full depth.
func (w *worker) tryWinningCaptures(n *node) (score int, settled bool) {
	const shallower = 4
	target := n.beta + w.margins.ProbCutLead - 60*one(n.improving)
	if n.depth <= shallower || n.known.depth() > n.depth-shallower && n.known.score(n.ply) < target {
		return 0, false
	}
	if score = n.known.score(n.ply); n.known.depth() > n.depth-shallower && n.known.bound()&atLeast != 0 && score >= target+2*tempo && !isProven(score) {
		return target, true
	}
	moves := &n.pickers[0]
	moves.start(rules.NoMove, rules.NoMove, true)
	for m := moves.next(n.frame, w.history); m != rules.NoMove; m = moves.next(n.frame, w.history) {
		if !exchange.AtLeast(&n.position, m, (target-n.eval)/UnitsPerCentipawn) {
			continue
		}
		w.play(n.frame, m)
		if score = -w.quiesce(n.next, -target, 1-target); score >= target {
			score = -w.search(n.next, n.depth-shallower, -target, 1-target, !n.expectCutoff, rules.NoMove)
		}
		if score >= target && !w.meter.Stopped {
			w.table.store(n.position.Hash(), m, deepen.ShiftMate(score, n.ply), n.depth-shallower+1, atLeast, n.wasPrincipal)
			return score, true
		}
	}
	return 0, false
}

// pruneMove reports whether a move is too unpromising to search. It may give up all quiet moves.
func (w *worker) pruneMove(n *node, c candidate, moves *picker) bool {
	p, m := &n.position, w.margins
	if !c.quiet {
		return w.pruneCapture(n, c, moves.stage == pickBadNoisy)
	}
	// With only king and pawns, as in check, there are few moves, and often just one of them holds.
	if hasOnlyPawns(p) {
		return false
	}
	depth := max(0, n.depth-w.baseReduction(n)/wholePly+c.history*m.HistoryDepth/65536)
	if !p.InCheck() {
		late := n.tried >= (m.LateBase+m.LatePerSquaredPly*n.depth*n.depth)>>(4+one(!n.improving))
		futile := depth <= 7 && n.eval+m.FutileBase+m.FutilePerPly*depth <= n.alpha && n.alpha < deepen.Decisive
		if late || futile {
			moves.skipQuiet = true
			return true
		}
		if n.depth <= 4 && c.history < -m.PoorHistoryPerPly*n.depth {
			return true
		}
	}
	return !exchange.AtLeast(p, c.move, -m.QuietLossPerSquare*depth*depth-10)
}

func (w *worker) pruneCapture(n *node, c candidate, losing bool) bool {
	p, m := &n.position, w.margins
	if !losing || n.depth > 8 {
		return false
	}
	futile := !p.InCheck() && n.eval+m.FutileCaptureBase+m.FutilePerPly*n.depth+c.history/32 <= n.alpha && n.alpha < deepen.Decisive
	if futile && !checkingSquares(p)[p.PieceAt(c.move.From()).Kind()].Has(c.move.To()) {
		return true
	}
	return !exchange.AtLeast(p, c.move, -m.CaptureLossPerPly*n.depth-c.history/64)
}

// reduction returns how many plies less a late move is searched at first.
func (w *worker) reduction(n *node, c candidate) int {
	r, m := w.baseReduction(n), w.margins
	if c.quiet {
		r -= c.history * m.SpareHistory / 1024
		r += m.ReduceBesideNoisy * one(n.tableMove != rules.NoMove && !isQuiet(&n.position, n.tableMove))
	} else {
		r = r/2 + m.ReduceCapture - c.history/32
	}
	r += m.ReduceExpected*one(n.expectCutoff) + m.ReduceNotImproving*one(!n.improving) + m.ReduceOftenCut*one(n.next.cutoffs > 2)
	r -= m.SpareCheck*one(n.next.position.InCheck()) + m.SpareKiller*one(c.move == n.killer)
	r -= m.SparePrincipal*(one(n.wasPrincipal)+one(n.principal)) + m.SpareDoubt*n.doubt/32
	return r / wholePly
}

func (w *worker) mayBeSingular(n *node) bool {
	return n.depth >= 6 && n.ply < 2*w.rootDepth && n.known.depth() >= n.depth-3 &&
		n.known.bound()&atLeast != 0 && !deepen.IsMate(n.known.score(n.ply))
}

// testSingular searches the node without the table's move. If nothing else comes close, that move
// is extended. If something else also beats the window, the returned score settles the node.
func (w *worker) testSingular(n *node) (extension, score int) {
	known := n.known.score(n.ply)
	target := known - n.depth
	score = w.search(n.frame, (n.depth-1)/2, target-1, target, n.expectCutoff, n.tableMove)
	w.path.ClearLine(n.ply)
	switch {
	case score < target:
		return 1 + one(!n.principal && score < target-w.margins.DoubleExtensionLead && n.doubled < 7), -deepen.Infinite
	case score >= n.beta && !n.principal && !deepen.IsMate(score):
		return 0, score
	case known >= n.beta || n.expectCutoff:
		return -2 + one(n.principal), -deepen.Infinite
	}
	return 0, -deepen.Infinite
}
