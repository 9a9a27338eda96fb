// Package reviews makes and keeps the reviews of games: at once for a user who waits, and otherwise
// when the machine is free.
package reviews

import (
	"cmp"
	"context"
	"database/sql"
	"sync"

	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/platform/jobs"
	"github.com/tabiya-chess/tabiya/internal/players/engines"
)

// Config is what the service needs of the other features.
type Config struct {
	// Subject loads a game of the library.
	Subject func(context.Context, *sql.Tx, int64) (feature.Subject, error)
	// OwnSides are the games to review unasked, in that order.
	OwnSides func(context.Context, *sql.Tx) ([]feature.OwnSide, error)
	// Automatic is whether the settings allow that.
	Automatic func() bool
	// OnChange is called when a review has ended, or the backlog has started or stopped. It must return quickly.
	OnChange func()
}

// Service is safe for concurrent use.
type Service struct {
	env    feature.Env
	config Config
	wake   func()

	mu   sync.Mutex
	jobs map[key]*job
	// unstored is the latest job that failed, or whose review has no place in the store.
	unstored *job
	// skipped games have failed or been stopped. They wait to be asked for, or for the next launch.
	skipped map[int64]bool
	// catchingUp has the backlog worked through, whatever the setting.
	catchingUp bool
}

// key names a review. The line's digest tells it from that of the same game before an edit.
type key struct {
	gameID int64
	line   string
}

func keyOf(of feature.Subject) key { return key{of.GameID, of.Line.Digest()} }

// New returns a service whose backlog waits for the first Wake.
func New(env feature.Env, config Config) *Service {
	s := &Service{env: env, config: config, jobs: map[key]*job{}, skipped: map[int64]bool{}}
	s.wake = env.Jobs.Backlog(s.reviewNext)
	return s
}

// Review returns a game's review as far as it has come.
func (s *Service) Review(of feature.Subject) (Review, error) {
	current, err := s.status(of)
	return describe(of, current), err
}

// Start has a game reviewed ahead of all others, unless it has a review by today's method.
func (s *Service) Start(of feature.Subject) (Review, error) {
	current, err := s.status(of)
	if err != nil || len(of.Line.Moves) == 0 || current.state == jobs.Done && current.result.Method >= review.Method {
		return describe(of, current), err
	}
	s.Relax()
	s.launch(of, current.state == jobs.Done, true)
	return s.Review(of)
}

// Relax lets the review that the user was waiting for go on in the background.
func (s *Service) Relax() {
	s.eachJob(func(j *job) { j.client.SetPriority(engines.Background) })
}

// Stop gives up a game's review.
func (s *Service) Stop(of feature.Subject) {
	s.eachJob(func(j *job) {
		if j.key.gameID == of.GameID {
			s.skipped[of.GameID] = true
			s.drop(j)
		}
	})
}

// Annotate returns a game with its review written in, if that is done.
func (s *Service) Annotate(game *tree.Game, of feature.Subject) (*tree.Game, error) {
	// A database that cannot be read is a reason to export, so it only costs the review.
	if current, _ := s.status(of); current.state == jobs.Done {
		return review.Annotate(game, current.result)
	}
	return game, nil
}

func (s *Service) eachJob(do func(*job)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, j := range s.jobs {
		do(j)
	}
}

// status is a review as far as it has come.
type status struct {
	revision int64
	state    jobs.State
	result   review.Review
	err      error
}

// status prefers a stored review to the one that will replace it.
func (s *Service) status(of feature.Subject) (status, error) {
	current, known := s.statusInMemory(keyOf(of))
	if known || of.GameID == 0 {
		return current, nil
	}
	ctx := s.env.Jobs.Context()
	err := s.env.Store.Read(ctx, func(tx *sql.Tx) error {
		stored, err := s.Load(ctx, tx, of)
		if stored != nil {
			current.state, current.result = jobs.Done, *stored
		}
		return err
	})
	return current, err
}

func (s *Service) statusInMemory(of key) (current status, known bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	current.state = None
	if j := cmp.Or(s.jobs[of], s.unstored); j != nil && j.key == of && (!j.replacing || j.state == jobs.Done) {
		current, known = j.status, true
	}
	current.revision = feature.NextSerial()
	return current, known
}
