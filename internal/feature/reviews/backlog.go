package reviews

import (
	"cmp"
	"context"
	"database/sql"

	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature"
)

// Wake says that there may be new games, or that the setting has changed.
func (s *Service) Wake() {
	if !s.Working() {
		s.eachJob(func(j *job) {
			if !j.asked {
				s.drop(j)
			}
		})
	}
	s.wake()
}

// CatchUp works through the backlog even with the setting off.
func (s *Service) CatchUp() {
	s.setCatchingUp(true)
	s.wake()
}

// Working reports whether the backlog is worked through.
func (s *Service) Working() bool {
	automatic := s.config.Automatic()
	s.mu.Lock()
	defer s.mu.Unlock()
	return automatic || s.catchingUp
}

// Skipped reports whether the backlog has given up on a game.
func (s *Service) Skipped(gameID int64) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.skipped[gameID]
}

func (s *Service) setCatchingUp(catchingUp bool) {
	s.mu.Lock()
	changed := s.catchingUp != catchingUp
	s.catchingUp = catchingUp
	s.mu.Unlock()
	if changed {
		s.config.OnChange()
	}
}

func (s *Service) reviewNext(ctx context.Context) (more bool) {
	if !s.Working() {
		return false
	}
	var gameID int64
	var of feature.Subject
	var stale bool
	err := s.env.Store.Read(ctx, func(tx *sql.Tx) (err error) {
		if gameID, stale, err = s.nextGame(ctx, tx); gameID != 0 {
			of, err = s.config.Subject(ctx, tx, gameID)
		}
		return err
	})
	switch {
	case gameID == 0: // trouble with the data folder has its own warning
		s.setCatchingUp(false)
		return false
	case err != nil:
		s.mu.Lock()
		s.skipped[gameID] = true
		s.mu.Unlock()
		s.config.OnChange()
	default:
		s.launch(of, stale, false).Wait()
	}
	return true
}

// nextGame returns an own game with no review, or else one whose review is stale, or else 0.
func (s *Service) nextGame(ctx context.Context, tx *sql.Tx) (gameID int64, stale bool, err error) {
	sides, sidesErr := s.config.OwnSides(ctx, tx)
	reviewed, err := s.Summaries(ctx, tx)
	if err = cmp.Or(sidesErr, err); err != nil {
		return 0, false, err
	}
	for _, side := range sides {
		if _, found := reviewed[side.Game.ID]; !found && !s.Skipped(side.Game.ID) {
			return side.Game.ID, false, nil
		}
	}
	for id, summary := range reviewed {
		if summary.Method < review.Method && !s.Skipped(id) {
			gameID = max(gameID, id)
		}
	}
	return gameID, true, nil
}
