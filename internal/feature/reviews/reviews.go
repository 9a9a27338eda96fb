package analysis

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/fault"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// ReviewsConfig is what Reviews works with. Call [Reviews.Wake] when the answer
// of Automatic, Thinking or Busy may have changed.
type ReviewsConfig struct {
	Store   *store.Store
	Faults  *fault.Log
	Publish func(view.Review)
	// Automatic is whether finished games are reviewed without being asked for.
	Automatic func() bool
	// Thinking holds up every review, and Busy those that nobody is waiting for.
	Thinking, Busy func() bool
	// Calm is how long the machine must have been free for the latter to go on.
	Calm func() time.Duration
	// Nodes, if set, replaces the size of a review's searches.
	Nodes int64
}

// Reviews makes and stores reviews. It is safe for concurrent use, and has no
// goroutine or timer while there is nothing to do.
type Reviews struct {
	config ReviewsConfig
	work   sync.WaitGroup

	mu                   sync.Mutex
	onReviewed, onFailed []func(gameID int64)
	revision             int64
	// changed is closed and replaced to wake the jobs that are held up.
	changed chan struct{}
	turns
	backlog
}

// backlog is all that a halt forgets.
type backlog struct {
	ctx  context.Context
	halt context.CancelFunc
	jobs map[key]*job
	// troubled is the latest job that failed or could not be stored.
	troubled *job
	queue    []int64
	// skipped games have failed or been stopped. They wait to be asked for, or for the next launch.
	skipped map[int64]bool
	// unreviewed is false once the library is known to have no finished game to review.
	unreviewed bool
	picking    bool
}

// NewReviews returns a service that is halted until [Reviews.Resume].
func NewReviews(config ReviewsConfig) *Reviews {
	r := &Reviews{config: config, changed: make(chan struct{})}
	r.reset()
	r.halt()
	return r
}

func (r *Reviews) reset() {
	r.backlog = backlog{jobs: map[key]*job{}, skipped: map[int64]bool{}, unreviewed: true}
	r.busyAt = time.Now()
	r.ctx, r.halt = context.WithCancel(context.Background())
}

// Resume starts a halted service afresh, with the finished games that have no review yet.
func (r *Reviews) Resume() { r.update(r.reset) }

// Halt ends all work and waits for it.
func (r *Reviews) Halt() {
	r.update(func() { r.halt() })
	r.work.Wait()
}

// Wake has the service look again at whether it may work.
func (r *Reviews) Wake() { r.update(func() {}) }

// GameFinished tells of a newly finished game in the library.
func (r *Reviews) GameFinished() { r.update(func() { r.unreviewed = true }) }

// Enqueue has a game reviewed in the background, whatever the setting. One that
// has a review already, or no moves, is passed over.
func (r *Reviews) Enqueue(gameID int64) { r.update(func() { r.queue = append(r.queue, gameID) }) }

// OnReviewed has notify called after a review has been stored. It must return quickly.
func (r *Reviews) OnReviewed(notify func(gameID int64)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.onReviewed = append(r.onReviewed, notify)
}

// OnFailed has notify called when a review has ended without being stored, or
// the game cannot be read. It must return quickly.
func (r *Reviews) OnFailed(notify func(gameID int64)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.onFailed = append(r.onFailed, notify)
}

func (r *Reviews) tell(listeners *[]func(int64), gameID int64) {
	r.mu.Lock()
	all, halted := slices.Clone(*listeners), r.ctx.Err() != nil
	r.mu.Unlock()
	if halted {
		return
	}
	for _, notify := range all {
		_ = r.config.Faults.Run(func() error { notify(gameID); return nil }) // a panic is logged
	}
}

// Load returns a game's main line and its stored review, if it has one.
func (r *Reviews) Load(ctx context.Context, gameID int64) (game line.Line, result review.Review, found bool, err error) {
	err = r.config.Store.Read(ctx, func(tx *sql.Tx) error {
		of, err := loadSubject(ctx, tx, gameID)
		if err == nil {
			game = of.game
			result, found, err = loadReview(ctx, tx, of)
		}
		return err
	})
	if errors.Is(err, library.ErrNotFound) {
		err = nil
	}
	return game, result, found, err
}

// status returns a review as far as it has come.
func (r *Reviews) status(ctx context.Context, of subject) (status, error) {
	current, known := r.statusInMemory(of.key)
	if known || of.gameID == 0 {
		return current, nil
	}
	err := r.config.Store.Read(ctx, func(tx *sql.Tx) error {
		result, found, err := loadReview(ctx, tx, of)
		if found {
			current.state, current.result = view.ReviewDone, result
		}
		return err
	})
	return current, err
}

func (r *Reviews) statusInMemory(of key) (current status, known bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	current.state = view.ReviewNone
	if j := r.jobs[of]; j != nil {
		current, known = j.status, true
	} else if r.troubled != nil && r.troubled.key == of {
		current, known = r.troubled.status, true
	}
	r.revision++
	current.revision = r.revision
	return current, known
}

// demand has a game reviewed ahead of all others, unless that has been done.
func (r *Reviews) demand(ctx context.Context, of subject) (status, error) {
	current, err := r.status(ctx, of)
	if err != nil || current.state == view.ReviewDone || len(of.game.Moves) == 0 {
		return current, err
	}
	r.update(func() {
		r.relaxLocked()
		if j := r.launch(of); j != nil {
			j.urgent, j.automatic = true, false
		}
	})
	return r.status(ctx, of)
}

// relax lets the review that the user was waiting for go on in the background.
func (r *Reviews) relax() { r.update(r.relaxLocked) }

func (r *Reviews) relaxLocked() {
	for _, j := range r.jobs {
		j.urgent = false
	}
}

// abandon gives up a review that is under way.
func (r *Reviews) abandon(of key) {
	r.update(func() {
		if j := r.jobs[of]; j != nil {
			r.skipped[of.gameID] = true
			r.drop(j)
		}
	})
}

// update makes a change and brings the work in line with it.
func (r *Reviews) update(change func()) {
	automatic := r.config.Automatic()
	r.mu.Lock()
	defer r.mu.Unlock()
	change()
	close(r.changed)
	r.changed = make(chan struct{})
	for _, j := range r.jobs {
		if j.automatic && !automatic {
			r.unreviewed = true
			r.drop(j)
		}
	}
	hasWork := len(r.queue) > 0 || automatic && r.unreviewed
	if hasWork && len(r.jobs) == 0 && !r.picking && r.ctx.Err() == nil {
		r.picking = true
		ctx := r.ctx
		r.work.Go(func() { r.pick(ctx) })
	}
}
