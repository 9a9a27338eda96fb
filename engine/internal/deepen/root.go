package deepen

import (
	"slices"

	"github.com/tabiya-chess/tabiya/rules"
)

const (
	maxDepth = MaxPly - 8
	// From this depth on the score is steady enough to search in a narrow window round the last one.
	firstWindowDepth = 5
	firstWindow      = 18
	// With only a time limit, a mate stands once the search is this much deeper than the mate is long.
	mateMargin = 6
)

type rootMove struct {
	line  []rules.Move
	score int
	nodes int64
}

// root is one thread's view of the root. The moves stay ordered, best first.
type root struct {
	meter    Meter
	job      *Job
	searcher Searcher
	leads    bool
	moves    []rootMove
	lines    int
	depth    int // the last one finished
}

func newRoot(job *Job, searcher Searcher, leads bool) *root {
	r := &root{job: job, searcher: searcher, leads: leads, meter: Meter{job: job, nextCheck: nodesPerCheck}}
	r.lines = max(1, min(job.Lines, len(job.Moves)))
	for _, m := range job.Moves {
		r.moves = append(r.moves, rootMove{line: []rules.Move{m}})
	}
	searcher.Begin(job, &r.meter)
	return r
}

func (r *root) deepen() {
	defer r.meter.flush()
	last := maxDepth
	if r.leads {
		last = r.job.LastDepth()
	}
	stableDepths := 0
	for depth := 1; depth <= last && !r.meter.Stopped; depth++ {
		bestBefore, scoreBefore := r.moves[0].line[0], r.moves[0].score
		for slot := 0; slot < r.lines && !r.meter.Stopped; slot++ {
			r.searchSlot(slot, depth)
			if !r.meter.Stopped {
				slices.SortStableFunc(r.moves[:slot+1], func(a, b rootMove) int { return b.score - a.score })
			}
		}
		if r.meter.Stopped {
			return
		}
		r.depth, r.meter.hasResult = depth, true
		r.meter.check()
		if stableDepths++; r.moves[0].line[0] != bestBefore {
			stableDepths = 0
		}
		if r.leads && r.job.Report != nil {
			r.job.Report(r.report())
		}
		if r.leads && r.shouldStop(stableDepths, scoreBefore-r.moves[0].score) {
			return
		}
	}
}

func (r *root) shouldStop(stableDepths, scoreDrop int) bool {
	allotted, best := r.job.Time, r.moves[0]
	if allotted.Most > 0 && r.lines == 1 && best.score >= Decisive && r.depth >= 2*(Mate-best.score)+mateMargin {
		return true
	}
	if allotted.Usual == 0 {
		return false
	}
	bestShare := float64(best.nodes) / float64(max(1, r.meter.nodes))
	return len(r.moves) == 1 && r.depth >= firstWindowDepth ||
		r.job.Elapsed() >= allotted.stretched(stableDepths, bestShare, scoreDrop)
}

// searchSlot brings the best of the moves from a slot on into that slot, with an exact score.
func (r *root) searchSlot(slot, depth int) {
	alpha, beta, window := -Infinite, Infinite, firstWindow
	if score := r.moves[slot].score; depth >= firstWindowDepth && !IsMate(score) {
		window += score * score / 20000
		alpha, beta = max(score-window, -Infinite), min(score+window, Infinite)
	}
	for discount := 0; ; window += window / 2 {
		score := r.tryAll(slot, depth-discount, alpha, beta)
		switch {
		case r.meter.Stopped || alpha < score && score < beta:
			return
		case score <= alpha:
			alpha, beta, discount = max(score-window, -Infinite), (alpha+beta)/2, 0
		default:
			// A move that beats expectations is confirmed more cheaply, unless it is a mate to be measured.
			beta, discount = min(score+window, Infinite), min(discount+1, 2)
			if IsMate(score) {
				discount = 0
			}
		}
	}
}

func (r *root) tryAll(slot, depth, alpha, beta int) int {
	best := -Infinite
	candidates := r.moves[slot:]
	for index := 0; index < len(candidates) && alpha < beta; index++ {
		move, nodesBefore := candidates[index], r.meter.nodes
		score, line := r.searcher.Try(move.line[0], index, depth, alpha, beta)
		if r.meter.Stopped {
			break
		}
		move.nodes += r.meter.nodes - nodesBefore
		candidates[index], best = move, max(best, score)
		if score > alpha {
			alpha, move.score, move.line = score, score, append(move.line[:1], line...)
			copy(candidates[1:index+1], candidates[:index])
			candidates[0] = move
		}
	}
	return best
}

func (r *root) report() Report {
	report := Report{Depth: r.depth, Nodes: r.meter.flush(), Elapsed: r.job.Elapsed()}
	for _, move := range r.moves[:r.lines] {
		report.Lines = append(report.Lines, Line{Moves: slices.Clone(move.line), Score: move.score})
	}
	// A stop between two slots leaves lines of two depths.
	slices.SortStableFunc(report.Lines, func(a, b Line) int { return b.Score - a.Score })
	return report
}
