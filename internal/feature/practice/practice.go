// Package practice closes the loop from playing to improving. Drills from the person's games, their
// own positions, their repertoire and puzzles are sources of one exercise, with one round and one log of
// attempts, from which schedules and the rating follow.
package practice

import (
	"context"
	"database/sql"
	"sync"

	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature"
)

// People says which games are the person's.
type People interface {
	Names(context.Context, *sql.Tx) ([]string, error)
	OwnSides(context.Context, *sql.Tx) ([]feature.OwnSide, error)
}

// Reviews is where drills come from.
type Reviews interface {
	Summaries(context.Context, *sql.Tx) (map[int64]feature.ReviewSummary, error)
	Load(context.Context, *sql.Tx, feature.Subject) (*review.Review, error)
	// Working reports whether games get reviewed unasked, and Skipped whether one will not.
	Working() bool
	Skipped(gameID int64) bool
	// Wake says that [Service.ToReview] may have changed.
	Wake()
}

// Config is what the service needs of the other features.
type Config struct {
	People           People
	Reviews          Reviews
	Repertoire       Repertoire
	Subject          func(context.Context, *sql.Tx, int64) (feature.Subject, error)
	HasImportedGames func(context.Context, *sql.Tx) (bool, error)
	// TimeControls returns the TimeControl tags of some games.
	TimeControls func(context.Context, *sql.Tx, []int64) (map[int64]string, error)
}

// Service is safe for concurrent use.
type Service struct {
	env      feature.Env
	config   Config
	log      attemptLog
	caught   *outbox[kept]
	importer importer
	wake     func()
	// failed holds the ids of the games that are not searched for drills again in this run.
	failed sync.Map

	mu    sync.Mutex
	round round
}

// New returns a service that looks for drills at each Wake.
func New(env feature.Env, config Config) *Service {
	s := &Service{env: env, config: config, log: newAttemptLog(env), caught: newOutbox(env, keeper(env.Person))}
	s.wake = env.Jobs.Backlog(s.collectNext)
	return s
}

// Wake says that the person's games or their reviews have changed.
func (s *Service) Wake() {
	s.wake()
	s.changed()
}

func (s *Service) changed() { s.env.Emit(EventOverview, nil) }

func (s *Service) read(work func(context.Context, *sql.Tx) error) error {
	ctx := s.env.Jobs.Context()
	return s.env.Store.Read(ctx, func(tx *sql.Tx) error { return work(ctx, tx) })
}
