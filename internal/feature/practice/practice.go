// Package practice closes the loop from playing to improving. It turns the
// reviews of the user's own games into drills, schedules them, keeps imported
// puzzles, and runs rounds of either.
package practice

import (
	"context"
	"database/sql"
	"encoding/json"
	"sync"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/fault"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// Reviews is where the reviews of games come from.
type Reviews interface {
	// Load returns a game's main line with its review, if it has one.
	Load(ctx context.Context, gameID int64) (line.Line, review.Review, bool, error)
	// Enqueue asks for a review in the background. Reviewed or Skip must follow.
	Enqueue(gameID int64)
	// Hold keeps background work waiting until release is called.
	Hold() (release func())
}

// Config is what the service works with.
type Config struct {
	Store   *store.Store
	Faults  *fault.Log
	Reviews Reviews
	// Search says how to search. Its Engine is for background work only.
	Search review.Options
	// InBackground reports whether games may be reviewed unasked.
	InBackground func() bool
	Emit         func(name string, payload any)
	Now          func() time.Time
}

// Service is practice. It is safe for concurrent use.
type Service struct {
	config    Config
	collector collector
	importer  importer
	// adopting keeps two updates of the user's sides apart.
	adopting sync.Mutex

	mu       sync.Mutex
	round    *round
	lastNode int64
}

// New returns a service that does no background work until Start.
func New(config Config) *Service {
	return &Service{config: config, collector: collector{wake: make(chan struct{}, 1)}}
}

// Stop ends the background work and the round. Start may follow.
func (s *Service) Stop() {
	s.collector.halt()
	s.CancelImport()
	s.importer.forget()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.round = nil
}

func (s *Service) changed() { s.config.Emit(view.EventPractice, nil) }

func scanCount(rows *sql.Rows, count *view.NamedCount) error {
	return rows.Scan(&count.Name, &count.Count)
}

func scanValue[T any](rows *sql.Rows, value *T) error { return rows.Scan(value) }

// jsonList writes a list for SQLite's json_each.
func jsonList[T int64 | string](items []T) string {
	text, _ := json.Marshal(append([]T{}, items...)) // numbers and strings always encode
	return string(text)
}
