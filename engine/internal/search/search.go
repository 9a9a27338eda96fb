package search

import (
	"github.com/tabiya-chess/tabiya/engine/internal/deepen"
	"github.com/tabiya-chess/tabiya/rules"
)

// tempo is about what the evaluations before and after an ordinary move add up to.
const tempo = 50

// node is one visit to a position.
type node struct {
	*frame
	depth, alpha, beta int
	estimate           int // the evaluation, sharpened by the table
	tried              int // moves handed out so far
	best               int
	known              entry
	tableMove          rules.Move
	bestMove           rules.Move
	excluded           rules.Move // left out, to learn whether any other move is nearly as good
	principal          bool       // the window is open, so the exact score matters
	wasPrincipal       bool
	expectCutoff       bool
	improving          bool // the evaluation is higher than two plies ago
}

// candidate is a move with what pruning and reducing need to know of it.
type candidate struct {
	move    rules.Move
	quiet   bool
	history int
}

func (w *worker) search(f *frame, depth, alpha, beta int, expectCutoff bool, excluded rules.Move) int {
	if depth <= 0 {
		return w.quiesce(f, alpha, beta)
	}
	w.path.ClearLine(f.ply)
	if w.meter.Stopped || f.ply >= deepen.MaxPly-1 || w.path.IsDraw(f.ply, &f.position) {
		return 0
	}
	if excluded == rules.NoMove && f.entersEnding(beta-alpha > 1) {
		return w.searchEnding(f, depth, alpha, beta, expectCutoff)
	}
	n := node{frame: f, depth: min(depth, deepen.MaxPly-1), principal: beta-alpha > 1, expectCutoff: expectCutoff, excluded: excluded}
	// No line from here can beat a mate that is already shorter.
	if n.alpha, n.beta = max(alpha, f.ply-deepen.Mate), min(beta, deepen.Mate-f.ply-1); n.alpha >= n.beta {
		return n.alpha
	}
	if n.beta <= 0 && excluded == rules.NoMove && f.canRepeat() {
		return 0
	}
	if score, settled := w.consultTable(&n); settled {
		return score
	}
	w.assess(&n)
	n.depth += n.hindsight()
	if score, settled := w.pruneNode(&n); settled {
		return score
	}
	// Without a move from the table the order is poor, so look less deep and leave one for next time.
	if n.tableMove == rules.NoMove && n.depth >= 4 && (n.principal || expectCutoff) {
		n.depth--
	}
	return w.searchMoves(&n)
}

func (w *worker) consultTable(n *node) (score int, settled bool) {
	if n.excluded != rules.NoMove {
		return 0, false
	}
	n.known = w.table.probe(n.position.Hash())
	n.wasPrincipal = n.principal || n.known.wasPrincipal()
	score = n.known.score(n.ply)
	// Close to the fifty-move draw a score from another path cannot be trusted.
	if !n.principal && n.known.depth() >= n.depth && n.known.proves(score, n.beta) && n.position.HalfMoves() < 90 {
		return score, true
	}
	if m := n.known.move(); m != rules.NoMove && n.position.IsLegal(m) {
		n.tableMove = m
	}
	return 0, false
}

func (w *worker) assess(n *node) {
	n.next.killer, n.next.next.cutoffs = rules.NoMove, 0
	if n.position.InCheck() {
		n.eval, n.doubt = noEval, 0
		return
	}
	if n.excluded == rules.NoMove {
		n.eval = w.evaluate(n.frame)
	}
	n.estimate = n.eval
	if score := n.known.score(n.ply); n.known.proves(score, n.eval) && !deepen.IsMate(score) {
		n.estimate = score
	}
	earlier := n.before.before
	if earlier.eval == noEval {
		earlier = earlier.before.before
	}
	n.improving = n.eval > earlier.eval || n.eval >= n.beta+2*tempo
	// What a quiet move does to the evaluation is a first sign of its worth.
	if before := n.before; n.excluded == rules.NoMove && n.known == 0 && before.eval != noEval && before.move != rules.NoMove && isQuiet(&before.position, before.move) {
		quiet := w.history.quietAt(before)
		quiet.bySquares(before.move).add(max(-600, min(900, w.margins.EvalBonus*(tempo-n.eval-before.eval))))
	}
}

func (w *worker) searchMoves(n *node) int {
	moves := &n.pickers[one(n.excluded != rules.NoMove)]
	moves.start(n.tableMove, n.killer, false)
	n.best = -deepen.Infinite
	for ; n.alpha < n.beta; n.tried++ {
		m := moves.next(n.frame, w.history)
		if m == n.excluded && m != rules.NoMove {
			m = moves.next(n.frame, w.history)
		}
		if m == rules.NoMove {
			break
		}
		c := w.describe(n.frame, m)
		if n.best > -deepen.Decisive && w.pruneMove(n, c, moves) {
			continue
		}
		extension := 0
		if m == n.tableMove && w.mayBeSingular(n) {
			var cutoff int
			if extension, cutoff = w.testSingular(n); cutoff >= n.beta {
				return cutoff
			}
		}
		score := w.searchMove(n, c, extension)
		if w.meter.Stopped {
			return 0
		}
		if n.best = max(n.best, score); score <= n.alpha {
			moves.noteFailed(m)
			continue
		}
		if n.alpha, n.bestMove = score, m; n.principal {
			w.path.Improve(n.ply, m)
		}
		// With one good move in hand, a better one is less likely.
		n.depth -= one(score < n.beta && n.depth > 4 && n.depth < 12 && !deepen.IsMate(score))
	}
	return w.conclude(n, moves)
}

func (w *worker) describe(f *frame, m rules.Move) candidate {
	if !isQuiet(&f.position, m) {
		return candidate{m, false, int(*w.history.noisyAt(&f.position, m))}
	}
	quiet := w.history.quietAt(f)
	return candidate{m, true, quiet.score(f.position.PieceAt(m.From()), m)}
}

// searchMove expects each move after the first to fail low, and tries to show that cheaply first.
func (w *worker) searchMove(n *node, c candidate, extension int) int {
	w.play(n.frame, c.move)
	next, depth, alpha := n.next, n.depth-1+extension, n.alpha
	next.doubled += one(extension > 1)
	score := alpha + 1
	switch {
	case n.depth >= 2 && n.tried > one(n.ply == 0):
		reduced := max(1, min(depth-w.reduction(n, c), depth))
		n.reduced = depth - reduced
		score = -w.search(next, reduced, -alpha-1, -alpha, true, rules.NoMove)
		n.reduced = 0
		if score > alpha && reduced < depth {
			if n.ply > 0 {
				depth += one(score > n.best+w.margins.DeeperLead+4*depth) - one(score < n.best+12)
			}
			if reduced < depth {
				score = -w.search(next, depth, -alpha-1, -alpha, !n.expectCutoff, rules.NoMove)
			}
		}
	case !n.principal || n.tried > 0:
		score = -w.search(next, depth, -alpha-1, -alpha, !n.expectCutoff, rules.NoMove)
	}
	if n.principal && score > alpha {
		score = -w.search(next, depth, -n.beta, -alpha, false, rules.NoMove)
	}
	return score
}

// conclude stores and learns from a node whose moves have been searched.
func (w *worker) conclude(n *node, moves *picker) int {
	p := &n.position
	switch {
	case n.tried > 0:
	case n.excluded != rules.NoMove:
		return n.alpha
	case p.InCheck():
		return n.ply - deepen.Mate
	default:
		return 0
	}
	kind := atMost
	if n.best >= n.beta {
		kind = atLeast
		n.cutoffs++
		surprise := one(n.eval <= n.beta-1) + one(n.best > n.beta+120)
		w.history.reward(n.frame, n.bestMove, moves.failed[:moves.failedCount], n.depth+surprise)
		// A shallow search tends to overstate how far it has passed the window.
		if n.depth > 1 && !isProven(n.best) && !isProven(n.beta) {
			n.best -= (n.best - n.beta) / (n.depth + 2)
		}
	} else if n.bestMove != rules.NoMove {
		kind = exactly
	} else if n.excluded == rules.NoMove {
		// The move that led here has turned out well, and the more so if that was not expected.
		w.history.credit(n.before, bonusFor(n.depth, w.margins.BonusPerPly)*(one(n.expectCutoff)+one(n.best < n.eval-100)+one(n.depth > 4))/3)
	}
	if n.excluded != rules.NoMove {
		return n.best
	}
	w.table.store(p.Hash(), n.bestMove, deepen.ShiftMate(n.best, n.ply), n.depth, kind, n.wasPrincipal)
	// A capture explains a surprise by itself, and a bound on the wrong side of the evaluation is none.
	informative := kind == exactly || (kind == atLeast) == (n.best > n.eval)
	if informative && !p.InCheck() && !deepen.IsMate(n.best) && (n.bestMove == rules.NoMove || isQuiet(p, n.bestMove)) {
		w.history.learnError(n.frame, n.best-n.eval, n.depth)
	}
	return n.best
}
