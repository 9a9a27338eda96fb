// Package deepen runs a search one depth after another: root moves, several lines, aspiration
// windows, limits and threads. What happens below the root is a [Searcher]'s business.
package deepen

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tabiya-chess/tabiya/rules"
)

// Job is one search. Zero limits are none.
type Job struct {
	Position rules.Position
	Earlier  []uint64 // hashes of the game's positions before this one
	Moves    []rules.Move
	Lines    int
	Depth    int
	Nodes    int64
	Time     Allotment
	Report   func(Report)

	started time.Time
	stop    atomic.Bool
	nodes   atomic.Int64
}

// NewJob returns a job whose time runs from now.
func NewJob(position rules.Position) *Job { return &Job{Position: position, started: time.Now()} }

// Elapsed returns the time that the job has taken.
func (j *Job) Elapsed() time.Duration { return time.Since(j.started) }

// IsShortOfTime reports whether work that cannot change the move should be left out.
func (j *Job) IsShortOfTime() bool { return j.Time.Most > 0 && j.Elapsed() >= j.Time.Most/8 }

// LastDepth returns the depth at which the job is done.
func (j *Job) LastDepth() int {
	if j.Depth > 0 {
		return min(j.Depth, maxDepth)
	}
	return maxDepth
}

// Report is the state of a search.
type Report struct {
	Lines   []Line
	Depth   int
	Nodes   int64
	Elapsed time.Duration
	Exact   bool // it was looked up, not searched
}

// Line is a root move with its continuation.
type Line struct {
	Moves []rules.Move
	Score int
}

// Searcher is one thread's search below the root.
type Searcher interface {
	// Begin prepares for a job. The searcher must count each node on the meter, and unwind once it has stopped.
	Begin(job *Job, meter *Meter)
	// Try scores the root move that is tried after index others, and gives the line that follows it.
	// A score outside the window is only a bound.
	Try(m rules.Move, index, depth, alpha, beta int) (score int, line []rules.Move)
}

// Run searches with the first searcher. The others search the same position on their own
// goroutines, which helps through what they share with the first.
func Run(ctx context.Context, job *Job, searchers []Searcher) Report {
	defer context.AfterFunc(ctx, func() { job.stop.Store(true) })()
	var helpers sync.WaitGroup
	var fault atomic.Pointer[any]
	finish := func() {
		job.stop.Store(true)
		helpers.Wait()
	}
	defer finish()
	for _, searcher := range searchers[1:] {
		helpers.Go(func() {
			// A panic here would end the process; the caller can recover only from one on its own goroutine.
			defer func() {
				if cause := recover(); cause != nil {
					fault.Store(&cause)
					job.stop.Store(true)
				}
			}()
			newRoot(job, searcher, false).deepen()
		})
	}
	leader := newRoot(job, searchers[0], true)
	leader.deepen()
	finish()
	if cause := fault.Load(); cause != nil {
		panic(*cause)
	}
	return leader.report()
}

// nodesPerCheck is about half a millisecond of search.
const nodesPerCheck = 1024

// Meter counts one thread's nodes and tells it when to stop.
type Meter struct {
	Stopped bool

	job                       *Job
	nodes, flushed, nextCheck int64
	hasResult                 bool     // the node limit waits for one finished depth
	_                         [64]byte // keeps two threads' counters off one cache line
}

// Count adds a node.
func (m *Meter) Count() {
	if m.nodes++; m.nodes >= m.nextCheck {
		m.check()
	}
}

func (m *Meter) check() {
	job, total := m.job, m.flush()
	m.nextCheck = m.nodes + nodesPerCheck
	if job.Nodes > 0 && m.hasResult {
		m.nextCheck = min(m.nextCheck, m.nodes+job.Nodes-total)
		m.Stopped = m.Stopped || total >= job.Nodes
	}
	m.Stopped = m.Stopped || job.stop.Load() || job.Time.Most > 0 && job.Elapsed() >= job.Time.Most
}

// flush adds this thread's new nodes to the job's, and returns the total.
func (m *Meter) flush() int64 {
	total := m.job.nodes.Add(m.nodes - m.flushed)
	m.flushed = m.nodes
	return total
}
