package analysis

import (
	"context"
	"time"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/players/engines"
)

// A search that had to queue for the processor shows that other programs want
// it. Background work then rests in proportion, but never for good.
const (
	restFactor  = 10
	longestRest = 2 * time.Second
)

// turns is the state of the one core that background work shares.
type turns struct {
	taken bool
	// holds counts the tasks that go first.
	holds int
	// hurried is set while the user is looking at a screen that waits for the results.
	hurried           bool
	busyAt, restUntil time.Time
}

// Search makes one search of other background work, when the machine is free for it.
func (r *Reviews) Search(ctx context.Context, request engine.Request) (engine.Result, error) {
	return r.search(ctx, &job{}, request)
}

// Hold keeps background work waiting until release is called.
func (r *Reviews) Hold() (release func()) {
	r.update(func() { r.holds++ })
	return func() { r.update(func() { r.holds-- }) }
}

// Hurry says whether the user is waiting for background work, which then takes no pauses.
func (r *Reviews) Hurry(hurried bool) { r.update(func() { r.hurried = hurried }) }

func (r *Reviews) search(ctx context.Context, j *job, request engine.Request) (engine.Result, error) {
	done, err := r.awaitTurn(ctx, j)
	if err != nil {
		return engine.Result{}, err
	}
	defer done()
	return repeatableSearch(ctx, request)
}

// awaitTurn blocks until a job may make one search, after which it must call done.
func (r *Reviews) awaitTurn(ctx context.Context, j *job) (done func(), err error) {
	for wasBusy := false; ; {
		r.mu.Lock()
		changed, held := r.changed, r.holds > 0
		r.mu.Unlock()
		thinking, busy, calm := r.config.Thinking(), held || r.config.Busy(), r.config.Calm()

		r.mu.Lock()
		if busy || wasBusy {
			r.busyAt = time.Now()
		}
		wasBusy = busy
		done, retry := r.takeTurn(j, thinking, busy, calm)
		r.mu.Unlock()
		if done != nil {
			return done, nil
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-changed:
		case <-retry:
		}
	}
}

// takeTurn returns what ends the job's turn or, if it cannot have one yet,
// perhaps a timer to try again by. The caller holds the lock.
func (r *Reviews) takeTurn(j *job, thinking, busy bool, calm time.Duration) (done func(), retry <-chan time.Time) {
	if j.urgent && !thinking {
		return func() {}, nil
	}
	if thinking || busy || r.taken {
		return nil, nil
	}
	for _, other := range r.jobs {
		if other.urgent {
			return nil, nil
		}
	}
	if wait := max(calm-time.Since(r.busyAt), time.Until(r.restUntil)); wait > 0 && !r.hurried {
		return nil, time.After(wait)
	}
	r.taken = true
	began, used := time.Now(), cpuTime()
	return func() {
		rest := restAfter(time.Since(began), cpuTime()-used)
		r.update(func() { r.taken, r.restUntil = false, time.Now().Add(rest) })
	}, nil
}

func restAfter(elapsed, onProcessor time.Duration) time.Duration {
	return max(0, min(restFactor*(elapsed-onProcessor), longestRest))
}

var repeatableSearch = engines.New(0, 0).Client(engines.Watched).Search
