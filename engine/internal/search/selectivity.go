package search

import (
	"math"

	"github.com/tabiya-chess/tabiya/engine/internal/deepen"
	"github.com/tabiya-chess/tabiya/engine/internal/exchange"
	"github.com/tabiya-chess/tabiya/rules"
)

// Reductions are summed in fractions of a ply.
const wholePly = 256

// baseReductions are by depth and by how many moves came first.
var baseReductions [64][64]int16

func init() {
	for depth := 1; depth < 64; depth++ {
		for tried := 1; tried < 64; tried++ {
			baseReductions[depth][tried] = int16(wholePly * (0.8 + 0.42*math.Log(float64(depth))*math.Log(float64(tried+1))))
		}
	}
}

func (n *node) baseReduction() int {
	return int(baseReductions[min(n.depth, 63)&63][min(n.tried, 63)&63])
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
	// Reverse futility: no reply is likely to win back this much.
	if n.depth <= 8 && n.estimate-95*(n.depth-one(n.improving))-15 >= n.beta {
		return (n.estimate + n.beta) / 2, true
	}
	// Razoring: only a capture could make up this much.
	if n.depth <= 4 && n.estimate+150+320*n.depth <= n.alpha {
		if score := w.quiesce(n.frame, n.alpha, n.beta); score <= n.alpha {
			return score, true
		}
	}
	if score, settled := w.tryPassing(n); settled {
		return score, true
	}
	return w.tryWinningCaptures(n)
}

func hasOnlyPawns(p *rules.Position) bool {
	return p.ByColor(p.Turn())&^(p.ByKind(rules.Pawn)|p.ByKind(rules.King)) == 0
}

// tryPassing is null-move pruning: if doing nothing is good enough, some move will be.
func (w *worker) tryPassing(n *node) (score int, settled bool) {
	p := &n.position
	// With only pawns, or against a lone king, having to move is often the point.
	zugzwangProne := hasOnlyPawns(p) || p.ByColor(p.Turn().Other()).Count() == 1
	if n.depth < 3 || n.estimate < n.beta || n.eval < n.beta+140-24*n.depth || n.before.move == rules.NoMove || zugzwangProne {
		return 0, false
	}
	reduction := 4 + n.depth/3 + min((n.estimate-n.beta)/250, 3)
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
	target := n.beta + 260 - 60*one(n.improving)
	if n.depth <= shallower || n.known.depth() > n.depth-shallower && n.known.score(n.ply) < target {
		return 0, false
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
func (n *node) pruneMove(c candidate, moves *picker) bool {
	p := &n.position
	if !c.quiet {
		return moves.stage == pickBadNoisy && n.depth <= 8 && !exchange.AtLeast(p, c.move, -95*n.depth-c.history/64)
	}
	// In check, or with only king and pawns, there are few moves, and often just one of them holds.
	if p.InCheck() || hasOnlyPawns(p) {
		return false
	}
	depth := max(0, n.depth-n.baseReduction()/wholePly+c.history/12000)
	late := n.tried >= (4+n.depth*n.depth)>>one(!n.improving)
	futile := depth <= 7 && n.eval+170+130*depth <= n.alpha && n.alpha < deepen.Decisive
	if late || futile {
		moves.skipQuiet = true
		return true
	}
	return n.depth <= 4 && c.history < -3500*n.depth || !exchange.AtLeast(p, c.move, -22*depth*depth-10)
}

// reduction returns how many plies less a late move is searched at first.
func (n *node) reduction(c candidate) int {
	r := n.baseReduction()
	if c.quiet {
		r -= c.history / 40
		r += wholePly * 3 / 4 * one(n.tableMove != rules.NoMove && !isQuiet(&n.position, n.tableMove))
	} else {
		r = r/2 - c.history/32
	}
	r += wholePly * 3 / 2 * one(n.expectCutoff)
	r += wholePly * 3 / 4 * (one(!n.improving) + one(n.next.cutoffs > 2) - one(n.next.position.InCheck()))
	r -= wholePly * 3 / 4 * (one(n.wasPrincipal) + one(n.principal) + one(c.move == n.killer))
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
	target := known - 3*n.depth/2
	score = w.search(n.frame, (n.depth-1)/2, target-1, target, n.expectCutoff, n.tableMove)
	w.path.ClearLine(n.ply)
	switch {
	case score < target:
		return 1 + one(!n.principal && score < target-22 && n.doubled < 7), -deepen.Infinite
	case score >= n.beta && !n.principal && !deepen.IsMate(score):
		return 0, score
	case known >= n.beta || n.expectCutoff:
		return -2 + one(n.principal), -deepen.Infinite
	}
	return 0, -deepen.Infinite
}
