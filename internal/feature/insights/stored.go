package insights

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/clock"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

const (
	// readBatch is how many games are read while the page waits, and in each transaction after that.
	readBatch        = 200
	progressInterval = time.Second
)

// complete gives games what the catalogue and their reviews say, and their facts if those are up to date.
func (s *Service) complete(ctx context.Context, tx *sql.Tx, games []game) error {
	ids, byID := make([]int64, len(games)), map[int64]*game{}
	for i := range games {
		ids[i], byID[games[i].Game.ID] = games[i].Game.ID, &games[i]
	}
	entries, entriesErr := s.config.Library.Entries(ctx, tx, ids)
	reviews, reviewsErr := s.config.Reviews.Summaries(ctx, tx)
	for id, g := range byID {
		summary, reviewed := reviews[id]
		if g.opening, g.reviewed, g.accuracy = entries[id].Opening, reviewed, summary.Accuracy.White; g.Side == term.Black {
			g.accuracy = summary.Accuracy.Black
		}
		g.stamp = fmt.Sprint(factsVersion, entries[id].Fingerprint, entries[id].Revision, summary.Method, " ", summary.Line)
	}
	_, err := store.Collect(ctx, tx, func(rows *sql.Rows, id *int64) error {
		var side, stamp, encoded sql.RawBytes
		err := rows.Scan(id, &side, &stamp, &encoded)
		if g := byID[*id]; g != nil && string(side) == string(g.Side) && string(stamp) == g.stamp {
			g.isRead = json.Unmarshal(encoded, &g.facts) == nil
		}
		return err
	}, "SELECT game_id, side, stamp, facts FROM insight_facts WHERE game_id IN (SELECT value FROM json_each(?))", store.List(ids))
	return cmp.Or(entriesErr, reviewsErr, err)
}

// catchUp works out the facts that games lack: some at once, and the rest in a job. It returns how many those are.
func (s *Service) catchUp(games []game) (left int, err error) {
	var now, later []*game
	for i, g := range games {
		switch {
		case g.isRead:
		case len(now) < readBatch:
			now = append(now, &games[i])
		default:
			later = append(later, &g) // a copy, which the job may change
		}
	}
	if len(now) == 0 || len(later) > 0 && s.reading.Load() {
		return len(now) + len(later), nil
	}
	if err := s.readFacts(now); err != nil {
		return 0, err
	}
	// A report needs no writing. Without it, the next one only has the same work again.
	if s.keep(s.env.Jobs.Context(), now) == nil && len(later) > 0 && s.reading.CompareAndSwap(false, true) {
		s.env.Jobs.Start(func(ctx context.Context) error { return s.readAll(ctx, later) }, func(err error) {
			if s.reading.Store(false); err == nil {
				s.changed()
			}
		})
	}
	return len(later), nil
}

func (s *Service) changed() { s.env.Emit(EventChanged, nil) }

func (s *Service) readAll(ctx context.Context, games []*game) error {
	report := s.env.Jobs.Throttle(progressInterval, s.changed)
	for batch := range slices.Chunk(games, readBatch) {
		if err := s.readFacts(batch); err != nil {
			return err
		}
		if err := s.keep(ctx, batch); err != nil {
			return err
		}
		report()
	}
	return nil
}

func (s *Service) readFacts(games []*game) error {
	return s.read(func(ctx context.Context, tx *sql.Tx) error {
		for _, g := range games {
			stored, err := s.config.Library.Load(ctx, tx, g.Game.ID)
			if err != nil { // a game whose text is damaged still has its result
				if g.facts = (facts{Speed: clock.Untimed}); ctx.Err() != nil {
					return ctx.Err()
				}
				continue
			}
			var judged *review.Review
			if g.reviewed {
				if judged, err = s.config.Reviews.Load(ctx, tx, feature.Subject{GameID: g.Game.ID, Line: stored.Game.Line()}); err != nil {
					return err
				}
			}
			g.facts = factsOf(stored.Game, g.Side, judged)
		}
		return nil
	})
}

func (s *Service) keep(ctx context.Context, games []*game) error {
	return s.env.Store.WriteBulk(ctx, func(tx *sql.Tx) error {
		insert, err := tx.PrepareContext(ctx, "INSERT OR REPLACE INTO insight_facts (game_id, side, stamp, facts) SELECT id, ?, ?, ? FROM games WHERE id = ?")
		for i := 0; i < len(games) && err == nil; i++ {
			encoded, _ := json.Marshal(games[i].facts) // plain values always encode
			_, err = insert.ExecContext(ctx, games[i].Side, games[i].stamp, string(encoded), games[i].Game.ID)
		}
		return err
	})
}
