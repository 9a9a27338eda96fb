// Package search is the full-strength search: principal variation search with pruning, reductions
// and extensions, over the evaluation network. It does not allocate.
package search

import (
	"github.com/tabiya-chess/tabiya/engine/internal/deepen"
	"github.com/tabiya-chess/tabiya/engine/internal/nnue"
	"github.com/tabiya-chess/tabiya/internal/platform/hugepage"
	"github.com/tabiya-chess/tabiya/rules"
)

// UnitsPerCentipawn is the scale of this package's scores and margins.
const UnitsPerCentipawn = nnue.UnitsPerCentipawn

// Pool is the searchers of all threads, and the table through which they help each other.
type Pool struct {
	table   *table
	workers []*worker
}

// ownTables are what one thread reads at random. Together they fill one huge page.
type ownTables struct {
	evaluator nnue.Evaluator
	history   history
}

// NewPool returns searchers that share a table of the given size.
func NewPool(megabytes, threads int) *Pool {
	pool := &Pool{table: newTable(megabytes)}
	for range threads {
		tables := hugepage.New[ownTables]()
		pool.workers = append(pool.workers, &worker{table: pool.table, network: nnue.Embedded(), history: &tables.history, margins: &tables.history.margins, evaluator: &tables.evaluator})
	}
	pool.Use(&Tuned)
	return pool
}

// Use replaces the margins, for the tuner.
func (p *Pool) Use(margins *Margins) {
	for _, w := range p.workers {
		w.history.margins = *margins
	}
}

// Reset forgets all earlier searches.
func (p *Pool) Reset() {
	clear(p.table.buckets)
	p.table.age = 0
	for _, w := range p.workers {
		w.history.learnt = learnt{}
	}
}

// NextSearch ages what is stored, and returns the searchers.
func (p *Pool) NextSearch() []deepen.Searcher {
	p.table.age = (p.table.age + 1) % ages
	searchers := make([]deepen.Searcher, len(p.workers))
	for i, w := range p.workers {
		searchers[i] = w
	}
	return searchers
}

// framesBeforeRoot lets every node look back at earlier plies without a test.
const framesBeforeRoot = 4

// frame is the state of one ply.
type frame struct {
	position     rules.Position
	sums         *nnue.Accumulator
	before, next *frame
	ply          int
	eval         int // the corrected static evaluation, or noEval in check
	doubt        int // how far that evaluation was corrected
	move         rules.Move
	arrival      arrival // of move
	reduced      int     // plies by which move is searched less
	threats      threats // empty until they are needed
	killer       rules.Move
	cutoffs      int  // how often the children of the parent have failed high
	doubled      int  // double extensions on the way here
	probed       bool // the ending tables have been asked, and the search goes on
	// The second picker serves the search that tests whether the table's move is the only good one.
	pickers [2]picker
}

// worker is one thread's search.
type worker struct {
	sums      [deepen.MaxPly + 1]nnue.Accumulator // first, for the alignment that a large allocation has
	stack     [framesBeforeRoot + deepen.MaxPly + 2]frame
	history   *history
	margins   *Margins
	path      deepen.Path
	table     *table
	network   *nnue.Network
	evaluator *nnue.Evaluator
	meter     *deepen.Meter
	rootDepth int
}

// Begin implements [deepen.Searcher].
func (w *worker) Begin(job *deepen.Job, meter *deepen.Meter) {
	w.meter = meter
	for i := range w.stack {
		f := &w.stack[i]
		f.ply, f.eval, f.move, f.killer, f.cutoffs, f.doubled = i-framesBeforeRoot, noEval, rules.NoMove, rules.NoMove, 0, 0
		f.before, f.next = &w.stack[max(i-1, 0)], &w.stack[min(i+1, len(w.stack)-1)]
		f.arrival, f.reduced, f.doubt, f.threats.any = arrivalOfPass(job.Position.Turn()^rules.Color(i&1)), 0, 0, 0
	}
	root := &w.stack[framesBeforeRoot]
	root.position, root.sums = job.Position, &w.sums[0]
	w.network.Refresh(root.sums, &root.position)
	if !root.position.InCheck() {
		root.eval = w.evaluate(root)
	}
	w.path.Begin(job)
}

// Try implements [deepen.Searcher].
func (w *worker) Try(m rules.Move, index, depth, alpha, beta int) (int, []rules.Move) {
	w.rootDepth = depth
	n := node{frame: &w.stack[framesBeforeRoot], depth: depth, alpha: alpha, beta: beta, tried: index}
	n.principal, n.wasPrincipal, n.improving = true, true, true
	n.next.next.cutoffs = 0
	return w.searchMove(&n, w.describe(n.frame, m), 0), w.path.Line(1)
}

// play makes a move into the next frame.
func (w *worker) play(f *frame, m rules.Move) {
	next := f.next
	next.position = f.position
	next.position.Play(m)
	prefetch(w.table.bucket(next.position.Hash()))
	f.move, f.arrival = m, arrivalOf(&f.position, m)
	next.doubled, next.sums, next.threats.any = f.doubled, &w.sums[next.ply], 0
	// This is not put off until an evaluation needs it, because it fills the wait for the table.
	w.network.Update(next.sums, f.sums, &f.position, &next.position, m)
	w.path.Enter(next.ply, &next.position, false)
	w.meter.Count()
}

// pass gives the other side a second move in a row.
func (w *worker) pass(f *frame) {
	next := f.next
	next.position = f.position
	next.position.Pass()
	prefetch(w.table.bucket(next.position.Hash()))
	f.move, f.arrival = rules.NoMove, arrivalOfPass(f.position.Turn())
	next.doubled, next.sums, next.threats.any = f.doubled, f.sums, 0
	w.path.Enter(next.ply, &next.position, true)
	w.meter.Count()
}
