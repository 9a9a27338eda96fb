package library

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

type storedCollection struct {
	id                   int64
	name, file, identity string
	deletedAt            *int64
	tookGames            bool
}

func readCollections(ctx context.Context, tx *sql.Tx) ([]storedCollection, error) {
	return store.Collect(ctx, tx, func(rows *sql.Rows, c *storedCollection) error {
		return rows.Scan(&c.id, &c.name, &c.file, &c.identity, &c.deletedAt, &c.tookGames)
	}, "SELECT id, name, file, identity, deleted_at, took_games FROM collections ORDER BY id")
}

// restoreCollections joins each collection of a backup to the same one here, or else to its namesake.
// One that is here keeps its name and its place in or out of the bin.
func restoreCollections(ctx context.Context, r *feature.Restore) error {
	theirs, err := readCollections(ctx, r.Backup)
	for i := 0; err == nil && i < len(theirs); i++ {
		var local int64
		err = r.Store.WriteBulk(ctx, func(tx *sql.Tx) (err error) {
			local, err = placeCollection(ctx, tx, theirs[i])
			return err
		})
		if err == nil && local != 0 {
			err = restoreMembers(ctx, r, theirs[i].id, local)
		}
	}
	return err
}

func restoreMembers(ctx context.Context, r *feature.Restore, theirs, local int64) error {
	members := fmt.Sprint("SELECT local FROM collection_games JOIN local_games ON id = game_id WHERE collection_id = ", theirs)
	return r.Batches(ctx, members, func(rows [][]any) error {
		ids := make([]int64, len(rows))
		for i, row := range rows {
			ids[i], _ = row[0].(int64)
		}
		return r.Store.WriteBulk(ctx, func(tx *sql.Tx) error {
			_, err := tx.ExecContext(ctx, joinCollection, local, idList(ids))
			return err
		})
	})
}

// placeCollection returns 0 for a collection that was thrown away there and is in use here.
func placeCollection(ctx context.Context, tx *sql.Tx, their storedCollection) (id int64, err error) {
	ours, err := readCollections(ctx, tx)
	if err != nil {
		return 0, err
	}
	their.name = cmp.Or(view.OneLine(their.name), fmt.Sprint("#", their.id)) // damage may have zeroed it
	at := slices.IndexFunc(ours, func(our storedCollection) bool { return our.identity == their.identity })
	if at < 0 && their.deletedAt == nil {
		at = slices.IndexFunc(ours, func(our storedCollection) bool {
			return our.deletedAt == nil && collectionKey(our.name) == collectionKey(their.name)
		})
	}
	switch {
	case at < 0:
		err = tx.QueryRowContext(ctx, "INSERT INTO collections (name, file, identity, deleted_at, took_games) VALUES (?, ?, ?, ?, ?) RETURNING id",
			their.name, their.file, their.identity, their.deletedAt, their.tookGames).Scan(&id)
	case their.deletedAt == nil || ours[at].deletedAt != nil:
		id = ours[at].id
	}
	return id, err
}
