package analysis

import (
	"context"
	"database/sql"
	"runtime"
	"time"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

const (
	mostReviewCores  = 6
	progressInterval = 150 * time.Millisecond
	// progressPerPly spaces out the reports on a very long game, as each carries all of it.
	progressPerPly = 500 * time.Microsecond
)

// job is one review under way. The service's lock guards all but its subject.
type job struct {
	subject
	status
	cancel context.CancelFunc
	// urgent is set while the user is waiting.
	urgent bool
	// automatic is set if nobody asked for it.
	automatic bool
}

// status is a review as far as it has come.
type status struct {
	revision int64
	state    string
	result   review.Review
	err      error
}

// launch returns the job for a subject, and starts one if need be. It returns
// nil while the service is halted. The caller holds the lock.
func (r *Reviews) launch(of subject) *job {
	if r.ctx.Err() != nil {
		return nil
	}
	if j := r.jobs[of.key]; j != nil {
		return j
	}
	if r.troubled != nil && r.troubled.key == of.key {
		r.troubled = nil
	}
	ctx, cancel := context.WithCancel(r.ctx)
	j := &job{subject: of, status: status{state: view.ReviewRunning}, cancel: cancel}
	r.jobs[of.key] = j
	r.work.Go(func() {
		defer cancel()
		r.finish(j, r.run(ctx, j))
	})
	return j
}

// drop cancels a job and makes room for another on its subject. The caller holds the lock.
func (r *Reviews) drop(j *job) {
	j.cancel()
	if r.jobs[j.key] == j {
		delete(r.jobs, j.key)
	}
}

func (r *Reviews) run(ctx context.Context, j *job) status {
	interval := progressInterval + time.Duration(len(j.game.Moves))*progressPerPly
	report := throttle(interval, func() {
		if current, known := r.statusInMemory(j.key); known && ctx.Err() == nil {
			r.config.Publish(describeReview(j.subject, current))
		}
	})
	options := review.Options{Engine: repeatableSearch, Workers: min(runtime.GOMAXPROCS(0), mostReviewCores), Nodes: r.config.Nodes}
	options.Engine = func(ctx context.Context, request engine.Request) (engine.Result, error) {
		return r.search(ctx, j, request)
	}
	options.Progress = func(move review.Move) {
		r.mu.Lock()
		defer r.mu.Unlock()
		j.result.Moves = append(j.result.Moves, move)
		report()
	}

	outcome := status{state: view.ReviewFailed}
	outcome.err = r.config.Faults.Run(func() (err error) {
		if outcome.result, err = review.Run(ctx, j.game, options); err != nil {
			return err
		}
		outcome.state = view.ReviewDone
		return r.config.Store.Write(ctx, func(tx *sql.Tx) error { return saveReview(ctx, tx, j.key, outcome.result) })
	})
	if outcome.err != nil && ctx.Err() != nil {
		return status{state: view.ReviewNone}
	}
	return outcome
}

func (r *Reviews) finish(j *job, outcome status) {
	if outcome.state == view.ReviewFailed {
		r.config.Faults.Printf("review game %d: %v", j.gameID, outcome.err)
	}
	var replaced bool
	r.update(func() {
		r.drop(j)
		r.revision++
		outcome.revision = r.revision
		j.status = outcome
		if outcome.err != nil {
			r.troubled, r.skipped[j.gameID] = j, true
		}
		replaced = r.jobs[j.key] != nil || r.ctx.Err() != nil
	})
	if !replaced {
		r.config.Publish(describeReview(j.subject, outcome))
	}
	if outcome.state == view.ReviewDone && outcome.err == nil {
		r.tell(&r.onReviewed, j.gameID)
	} else if !replaced {
		r.tell(&r.onFailed, j.gameID)
	}
}
