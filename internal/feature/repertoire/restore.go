package repertoire

import (
	"context"
	"database/sql"

	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// Restorer joins a backup's repertoires to those here, as an import of them would.
func Restorer() feature.Restorer {
	return feature.Restorer{
		Uses: func(ctx context.Context, tx *sql.Tx, person int64) (uses bool, err error) {
			err = tx.QueryRowContext(ctx, "SELECT EXISTS (SELECT 1 FROM repertoire_chapters WHERE person = ?)", person).Scan(&uses)
			return uses, err
		},
		Begin: func(ctx context.Context, tx *sql.Tx, r *feature.Restore) error {
			return feature.BringValue[int](ctx, tx, r, ratingName, nil)
		},
		Join: func(ctx context.Context, r *feature.Restore) error {
			owners, err := store.Collect(ctx, r.Backup, func(rows *sql.Rows, o *owner) error { return rows.Scan(&o.person, &o.side) },
				"SELECT DISTINCT person, side FROM repertoire_chapters JOIN local_people ON local_people.id = person ORDER BY 1, 2")
			for i := 0; i < len(owners) && err == nil; i++ {
				err = restore(ctx, r, owners[i])
			}
			return err
		},
	}
}

func restore(ctx context.Context, r *feature.Restore, theirs owner) error {
	texts, err := theirs.texts(ctx, r.Backup)
	if err != nil {
		return err
	}
	var games []*tree.Game
	for _, stored := range texts {
		if store.Intact(stored.pgn) == nil {
			games = append(games, stored.game())
		}
	}
	return r.Store.WriteBulk(ctx, func(tx *sql.Tx) error {
		_, err := owner{r.People[theirs.person], theirs.side}.change(ctx, tx, Restore, func(b *book) error { b.join(games); return nil })
		return err
	})
}
