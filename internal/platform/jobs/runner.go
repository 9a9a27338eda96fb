// Package jobs runs the work that outlasts a call: searches, imports, backlogs and retried saves.
package jobs

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tabiya-chess/tabiya/internal/platform/fault"
)

// Runner owns goroutines. None outlives Close, and a panic in one costs only that job.
type Runner struct {
	// Log is for failures that the user is not waiting on.
	Log *fault.Log

	onPanic func(error)
	ctx     context.Context
	cancel  context.CancelFunc
	mu      sync.Mutex // keeps starting apart from closing
	running sync.WaitGroup
}

// NewRunner returns a runner that logs each panic and then tells onPanic.
func NewRunner(log *fault.Log, onPanic func(error)) *Runner {
	r := &Runner{Log: log, onPanic: onPanic}
	r.ctx, r.cancel = context.WithCancel(context.Background())
	return r
}

// Context ends when the runner is closed.
func (r *Runner) Context() context.Context { return r.ctx }

// Close cancels every job and waits for it.
func (r *Runner) Close() {
	r.mu.Lock()
	r.cancel()
	r.mu.Unlock()
	r.running.Wait()
}

// Guard calls work, and returns a panic in it as an error.
func (r *Runner) Guard(work func() error) error {
	var returned bool
	err := r.Log.Run(func() error {
		err := work()
		returned = true
		return err
	})
	if !returned {
		r.onPanic(err)
	}
	return err
}

// Job is work under way. The methods of a nil job do nothing.
type Job struct {
	cancel context.CancelFunc
	done   chan struct{}
}

// Start runs work on a goroutine, and then gives its error to finish, which may be nil. A closed
// runner starts nothing and returns nil.
func (r *Runner) Start(work func(context.Context) error, finish func(error)) *Job {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.ctx.Err() != nil {
		return nil
	}
	ctx, cancel := context.WithCancel(r.ctx)
	job := &Job{cancel, make(chan struct{})}
	r.running.Go(func() {
		defer close(job.done)
		defer cancel()
		if err := r.Guard(func() error { return work(ctx) }); finish != nil {
			_ = r.Guard(func() error { finish(err); return nil }) // a panic has been reported
		}
	})
	return job
}

// After runs work once a time has passed, unless the job is cancelled first.
func (r *Runner) After(wait time.Duration, work func()) *Job {
	return r.Start(func(ctx context.Context) error {
		if Sleep(ctx, wait) {
			work()
		}
		return nil
	}, nil)
}

// Sleep waits, and reports whether ctx lasted that long.
func Sleep(ctx context.Context, wait time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-time.After(wait):
	}
	return ctx.Err() == nil
}

// Cancel asks the job to end.
func (j *Job) Cancel() {
	if j != nil {
		j.cancel()
	}
}

// Wait returns once the job has ended.
func (j *Job) Wait() {
	if j != nil {
		<-j.done
	}
}

// Stop cancels the job and waits for it.
func (j *Job) Stop() {
	j.Cancel()
	j.Wait()
}

// Backlog calls step until it has no more to do, and again after each call of wake. In between it
// uses no processor time.
func (r *Runner) Backlog(step func(context.Context) (more bool)) (wake func()) {
	woken := make(chan struct{}, 1)
	r.Start(func(ctx context.Context) error {
		for {
			select {
			case <-ctx.Done():
				return nil
			case <-woken:
			}
			for more := true; more && ctx.Err() == nil; {
				more = false
				_ = r.Guard(func() error { more = step(ctx); return nil }) // a panic has been reported
			}
		}
	}, nil)
	return func() {
		select {
		case woken <- struct{}{}:
		default:
		}
	}
}

// Throttle returns a function that has report called after an interval, once for however many
// calls come in that time.
func (r *Runner) Throttle(interval time.Duration, report func()) func() {
	var due atomic.Bool
	return func() {
		if due.CompareAndSwap(false, true) {
			r.After(interval, func() {
				due.Store(false)
				report()
			})
		}
	}
}

// State is how far a job has come.
type State string

// The states of a job.
const (
	Running   State = "running"
	Done      State = "done"
	Cancelled State = "cancelled"
	Failed    State = "failed"
)

// StateAfter returns the state of a job that has returned err.
func StateAfter(err error) State {
	switch {
	case err == nil:
		return Done
	case errors.Is(err, context.Canceled):
		return Cancelled
	}
	return Failed
}
