package engine

import (
	"context"
	"errors"
	"sync"

	"github.com/tabiya-chess/tabiya/engine/internal/deepen"
	"github.com/tabiya-chess/tabiya/engine/internal/endings"
	"github.com/tabiya-chess/tabiya/engine/internal/search"
	"github.com/tabiya-chess/tabiya/engine/internal/simple"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
)

// ErrNoMoves is returned for a position that is checkmate or stalemate.
var ErrNoMoves = errors.New("the position has no legal move")

// Options size an engine. The zero value gives 16 MB and one thread.
type Options struct {
	HashMB  int // memory for positions already searched
	Threads int // more than one makes results vary from run to run
}

// Engine searches positions and remembers what it found for the next search. Calls from several
// goroutines take turns.
type Engine struct {
	options Options
	mutex   sync.Mutex
	full    *search.Pool
	simple  *simple.Searcher
}

// New returns an engine. It takes its memory at the first search.
func New(options Options) *Engine {
	if options.HashMB <= 0 {
		options.HashMB = 16
	}
	options.Threads = max(1, options.Threads)
	return &Engine{options: options}
}

// Reset forgets earlier searches, so that on one thread the next gives what a new engine would.
func (e *Engine) Reset() {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if e.full != nil {
		e.full.Reset()
	}
}

// Search looks for the best moves until a limit of the request is reached. If ctx ends first, it
// stops promptly and returns the best result so far, which has a legal move, with the context's error.
func (e *Engine) Search(ctx context.Context, request Request) (Result, error) {
	job, err := newJob(&request)
	if err != nil {
		return Result{}, err
	}
	e.mutex.Lock()
	defer e.mutex.Unlock()
	unit := search.UnitsPerCentipawn
	if request.Simple {
		unit = 1
	}
	if request.Progress != nil {
		job.Report = func(r deepen.Report) { request.Progress(newResult(r, unit)) }
	}
	if !request.Simple && endings.Covers(&job.Position) {
		return newResult(endings.Answer(ctx, job), unit), ctx.Err()
	}
	return newResult(deepen.Run(ctx, job, e.searchers(request.Simple)), unit), ctx.Err()
}

// searchers returns one searcher a thread.
func (e *Engine) searchers(wantSimple bool) []deepen.Searcher {
	if wantSimple {
		if e.simple == nil {
			e.simple = new(simple.Searcher)
		}
		return []deepen.Searcher{e.simple}
	}
	if e.full == nil {
		e.full = search.NewPool(e.options.HashMB, e.options.Threads)
	}
	return e.full.NextSearch()
}

func newJob(request *Request) (*deepen.Job, error) {
	job := deepen.NewJob(request.Start)
	now, err := line.From(request.Start, request.Moves...).Turn(request.Only)
	if err != nil {
		return nil, err
	}
	if len(now.Allowed) == 0 {
		return nil, ErrNoMoves
	}
	job.Position, job.Earlier, job.Moves = now.Position, now.Earlier, now.Allowed
	job.Lines, job.Depth, job.Nodes = request.Lines, request.Depth, request.Nodes
	job.Time = deepen.Allot(request.MoveTime, request.Clock.Remaining, request.Clock.Increment, request.Clock.MovesToGo)
	return job, nil
}
