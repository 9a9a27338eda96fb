package practice

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tabiya-chess/tabiya/internal/coach/drill"
	"github.com/tabiya-chess/tabiya/rules"
)

// startDelay leaves the machine to the window while the app starts.
const startDelay = 3 * time.Second

// undrilled is the FROM clause of the user's sides that may still give drills.
// Its parameter lists the games to leave out.
const undrilled = ` FROM own_games LEFT JOIN reviews USING (game_id)
	WHERE (game_id, color) NOT IN drilled_sides AND game_id NOT IN (SELECT value FROM json_each(?)) `

// collector is the state of the goroutine that makes drills.
type collector struct {
	wake chan struct{}
	// asked is whether the user wants the waiting games reviewed, whatever the setting.
	asked atomic.Bool

	mu   sync.Mutex
	stop func()
	// failed lists the games that are not tried again in this run.
	failed []int64
}

func (c *collector) halt() {
	c.mu.Lock()
	stop := c.stop
	c.stop = nil
	c.mu.Unlock()
	if stop != nil {
		stop()
	}
}

func (c *collector) failures() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return jsonList(c.failed)
}

// Start makes drills in the background, until ctx ends or Stop is called.
func (s *Service) Start(ctx context.Context) {
	ctx, cancel := context.WithCancel(ctx)
	done := make(chan struct{})
	s.collector.mu.Lock()
	defer s.collector.mu.Unlock()
	s.collector.stop, s.collector.failed = func() { cancel(); <-done }, nil
	go func() {
		defer close(done)
		for first := time.After(startDelay); ; {
			select {
			case <-ctx.Done():
				return
			case <-first:
			case <-s.collector.wake:
			}
			for s.collectNext(ctx) {
				s.changed()
			}
		}
	}()
}

// Wake says that there may be new games, or that the setting has changed.
func (s *Service) Wake() {
	select {
	case s.collector.wake <- struct{}{}:
	default:
	}
}

// ReviewNow works through the waiting games even with background review off.
func (s *Service) ReviewNow() {
	s.collector.asked.Store(true)
	s.Wake()
	s.changed()
}

// Reviewed says that a game's review has been stored.
func (s *Service) Reviewed(gameID int64) {
	s.collector.mu.Lock()
	s.collector.failed = slices.DeleteFunc(s.collector.failed, func(id int64) bool { return id == gameID })
	s.collector.mu.Unlock()
	s.Wake()
	s.changed()
}

// Skip gives up, for this run, a game that could not be reviewed.
func (s *Service) Skip(gameID int64) {
	s.collector.mu.Lock()
	s.collector.failed = append(s.collector.failed, gameID)
	s.collector.mu.Unlock()
	s.Wake()
	s.changed()
}

func (s *Service) mayReview() bool { return s.config.InBackground() || s.collector.asked.Load() }

// collectNext takes the newest waiting side, those with a review first. It
// reports false when there is nothing to do until the next Wake.
func (s *Service) collectNext(ctx context.Context) bool {
	var gameID int64
	var color string
	err := s.adopt(ctx)
	if err == nil {
		err = s.config.Store.Read(ctx, func(tx *sql.Tx) error {
			return tx.QueryRowContext(ctx, "SELECT game_id, color"+undrilled+"ORDER BY reviews.game_id IS NULL, day DESC, game_id DESC LIMIT 1",
				s.collector.failures()).Scan(&gameID, &color)
		})
	}
	if errors.Is(err, sql.ErrNoRows) {
		s.collector.asked.Store(false)
	}
	if err != nil {
		return false // trouble with the data folder has its own warning
	}
	var reviewed bool
	err = s.config.Faults.Run(func() (err error) {
		reviewed, err = s.collect(ctx, gameID, color)
		return err
	})
	switch {
	case ctx.Err() != nil:
		return false
	case err != nil:
		s.config.Faults.Printf("make drills from game %d: %v", gameID, err)
		s.Skip(gameID)
		return true
	case !reviewed && s.mayReview():
		// One at a time, so that turning the setting off soon stops the work.
		s.config.Reviews.Enqueue(gameID)
	}
	return reviewed
}

func (s *Service) collect(ctx context.Context, gameID int64, color string) (reviewed bool, err error) {
	game, judged, reviewed, err := s.config.Reviews.Load(ctx, gameID)
	if err != nil || !reviewed {
		return false, err
	}
	side := rules.White
	if color == rules.Black.String() {
		side = rules.Black
	}
	drills, err := drill.Find(ctx, game, judged, s.config.Search, side)
	if err != nil {
		return true, err
	}
	return true, s.config.Store.WriteBulk(ctx, func(tx *sql.Tx) error { return keepDrills(ctx, tx, gameID, color, drills) })
}

// keepDrills replaces a side's drills. Those that it had before keep their schedule.
func keepDrills(ctx context.Context, tx *sql.Tx, gameID int64, color string, drills []drill.Drill) error {
	// The game may have been edited or deleted during the search, and its review with it.
	marked, err := tx.ExecContext(ctx, "INSERT OR REPLACE INTO drilled_sides SELECT game_id, ? FROM reviews WHERE game_id = ?", color, gameID)
	if err != nil {
		return err
	}
	if rows, err := marked.RowsAffected(); err != nil || rows == 0 {
		return err
	}
	var mistakes []string
	for _, d := range drills {
		text, err := json.Marshal(d)
		if err != nil {
			return err
		}
		mistake := fmt.Sprint(d.FEN, " ", d.Played)
		mistakes = append(mistakes, mistake)
		_, err = tx.ExecContext(ctx, `INSERT INTO drills (game_id, color, mistake, motif, drill) VALUES (?, ?, ?, ?, ?)
			ON CONFLICT DO UPDATE SET motif = excluded.motif, drill = excluded.drill`, gameID, color, mistake, string(d.Motif), string(text))
		if err != nil {
			return err
		}
	}
	_, err = tx.ExecContext(ctx, "DELETE FROM drills WHERE game_id = ? AND color = ? AND mistake NOT IN (SELECT value FROM json_each(?))",
		gameID, color, jsonList(mistakes))
	return err
}
