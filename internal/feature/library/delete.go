package library

import (
	"context"
	"database/sql"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

// Delete moves games to the bin.
func (l *Library) Delete(ctx context.Context, ids []int64) error {
	return l.inBatches(ctx, ids, func(tx *sql.Tx, batch []int64, done *view.GamesChange) error {
		now, err := windBinClock(ctx, tx)
		if err == nil {
			done.Deleted, err = queryIDs(ctx, tx,
				"UPDATE games SET deleted_at = ? WHERE deleted_at IS NULL AND id "+inList+" RETURNING id", now, idList(batch))
		}
		return err
	})
}

// Restore undoes Delete, and returns how many of the games were still in the bin. A game that has been
// imported again meanwhile takes over the notes and the drills of its copy, which goes.
func (l *Library) Restore(ctx context.Context, ids []int64) (restored int, err error) {
	err = l.inBatches(ctx, ids, func(tx *sql.Tx, batch []int64, done *view.GamesChange) (err error) {
		done.Restored, err = queryIDs(ctx, tx,
			"UPDATE games SET deleted_at = NULL WHERE deleted_at IS NOT NULL AND id "+inList+" RETURNING id", idList(batch))
		if err != nil {
			return err
		}
		restored += len(done.Restored)
		return l.uniteRestored(ctx, tx, done)
	})
	return restored, err
}

func (l *Library) uniteRestored(ctx context.Context, tx *sql.Tx, done *view.GamesChange) error {
	shared, err := queryIDs(ctx, tx, `
		SELECT DISTINCT fingerprint FROM games WHERE id `+inList+` AND EXISTS (
			SELECT 1 FROM games AS other WHERE other.fingerprint = games.fingerprint AND other.id != games.id)`, idList(done.Restored))
	if err != nil {
		return err
	}
	s, err := openShelf(ctx, tx, done, shared...)
	if err != nil {
		return err
	}
	s.onUnite = l.OnUnite
	for _, fingerprint := range shared {
		for _, game := range s.games[fingerprint] {
			if slices.Contains(done.Restored, game.id) {
				if err := s.unite(game); err != nil {
					return err
				}
			}
		}
	}
	done.Restored = slices.DeleteFunc(done.Restored, func(id int64) bool { return slices.Contains(done.Deleted, id) })
	return nil
}

func (l *Library) inBatches(ctx context.Context, ids []int64, work func(*sql.Tx, []int64, *view.GamesChange) error) error {
	// In the order of the table, each batch touches few pages.
	for batch := range slices.Chunk(slices.Sorted(slices.Values(ids)), batchGames) {
		if err := l.change(ctx, func(tx *sql.Tx, done *view.GamesChange) error { return work(tx, batch, done) }); err != nil {
			return err
		}
	}
	return nil
}
