package library

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// Delete hides games until they are restored or purged.
func (l *Library) Delete(ctx context.Context, ids []int64) error {
	return l.inBatches(ctx, ids, "UPDATE games SET deleted_at = unixepoch() WHERE id "+inList)
}

// Restore undoes Delete.
func (l *Library) Restore(ctx context.Context, ids []int64) error {
	return l.inBatches(ctx, ids, "UPDATE games SET deleted_at = NULL WHERE id "+inList)
}

// Purge removes for good the games that were deleted before a time, and with
// them what other features keep about them.
func (l *Library) Purge(ctx context.Context, before time.Time) error {
	var ids []int64
	err := l.store.Read(ctx, func(tx *sql.Tx) (err error) {
		ids, err = store.Collect(ctx, tx, func(rows *sql.Rows, id *int64) error { return rows.Scan(id) },
			"SELECT id FROM games WHERE deleted_at < ?", before.Unix())
		return err
	})
	if err != nil {
		return err
	}
	return l.inBatches(ctx, ids, "DELETE FROM games WHERE deleted_at IS NOT NULL AND id "+inList)
}

func (l *Library) inBatches(ctx context.Context, ids []int64, statement string) error {
	// In the order of the table, each batch touches few pages.
	for batch := range slices.Chunk(slices.Sorted(slices.Values(ids)), batchGames) {
		err := l.store.WriteBulk(ctx, func(tx *sql.Tx) error {
			_, err := tx.ExecContext(ctx, statement, idList(batch))
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
