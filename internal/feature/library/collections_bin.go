package library

import (
	"cmp"
	"context"
	"database/sql"
	"errors"

	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// BinnedCollection is a deleted collection.
type BinnedCollection struct {
	ID       int64  `json:"id"`
	Name     string `json:"name"`
	DaysLeft int    `json:"daysLeft"`
}

// ownGames selects the games that are in one collection, and in no other that is out of the bin.
const ownGames = `FROM collection_games AS own JOIN games ON id = game_id WHERE collection_id = ?1 AND deleted_at IS NULL AND NOT EXISTS (
	SELECT 1 FROM collection_games AS other JOIN collections ON collections.id = other.collection_id
	WHERE other.game_id = own.game_id AND other.collection_id != ?1 AND collections.deleted_at IS NULL)`

// OnlyIn counts the games that DeleteCollection would move to the bin.
func (l *Library) OnlyIn(ctx context.Context, collection int64) (count int, err error) {
	err = l.store.Read(ctx, func(tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, "SELECT count(*) "+ownGames, collection).Scan(&count)
	})
	return count, err
}

// DeleteCollection moves a collection to the bin, and if asked those of its games that are in no other. It counts them.
func (l *Library) DeleteCollection(ctx context.Context, id int64, withGames bool) (binned int, err error) {
	var games []int64
	err = l.store.Write(ctx, func(tx *sql.Tx) error {
		now, err := windBinClock(ctx, tx)
		if err = cmp.Or(err, requireCollection(ctx, tx, id)); err == nil {
			_, err = tx.ExecContext(ctx, "UPDATE collections SET deleted_at = ?, took_games = ? WHERE id = ?", now, withGames, id)
		}
		return err
	})
	if err == nil && withGames {
		err = l.store.Read(ctx, func(tx *sql.Tx) (err error) {
			games, err = queryIDs(ctx, tx, "SELECT id "+ownGames, id)
			return err
		})
	}
	if err != nil {
		return 0, err
	}
	return len(games), l.Delete(ctx, games)
}

// RestoreCollection undoes DeleteCollection, and counts the games that came back. If the name has
// been taken meanwhile, it is numbered.
func (l *Library) RestoreCollection(ctx context.Context, id int64) (restored int, err error) {
	var games []int64
	err = l.store.Read(ctx, func(tx *sql.Tx) (err error) {
		games, err = queryIDs(ctx, tx, `
			SELECT game_id FROM collections JOIN collection_games ON collection_id = collections.id JOIN games ON games.id = game_id
			WHERE collections.id = ? AND took_games AND games.deleted_at >= collections.deleted_at`, id)
		return err
	})
	// The games come first, so that what a kill cuts short is still in the bin to be restored again.
	if err == nil {
		restored, err = l.Restore(ctx, games)
	}
	if err != nil {
		return restored, err
	}
	return restored, l.store.Write(ctx, func(tx *sql.Tx) error {
		var name string
		err := tx.QueryRowContext(ctx, "SELECT name FROM collections WHERE id = ? AND deleted_at IS NOT NULL", id).Scan(&name)
		if errors.Is(err, sql.ErrNoRows) {
			return requireCollection(ctx, tx, id)
		}
		names, namesErr := readCollectionNames(ctx, tx)
		if err = cmp.Or(err, namesErr); err == nil {
			_, err = tx.ExecContext(ctx, "UPDATE collections SET deleted_at = NULL, took_games = 0, name = ? WHERE id = ?", names.free(name), id)
		}
		return err
	})
}

func binnedCollections(ctx context.Context, tx *sql.Tx, daysLeft func(deleted int64) int) ([]BinnedCollection, error) {
	return store.Collect(ctx, tx, func(rows *sql.Rows, c *BinnedCollection) error {
		var deleted int64
		err := rows.Scan(&c.ID, &c.Name, &deleted)
		c.DaysLeft = daysLeft(deleted)
		return err
	}, "SELECT id, name, deleted_at FROM collections WHERE deleted_at IS NOT NULL ORDER BY deleted_at DESC, id DESC")
}
