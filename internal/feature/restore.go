package feature

import (
	"context"
	"database/sql"
	"errors"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// Restorer is a feature's part in joining a backup to a data folder. Any of its steps may be nil.
// Running one again must change nothing, and must finish what a kill cut short.
type Restorer struct {
	// Uses reports whether the feature keeps anything that a person has done here.
	Uses func(ctx context.Context, tx *sql.Tx, person int64) (bool, error)
	// Begin runs in one transaction with that of every other feature, before any Join.
	Begin func(context.Context, *sql.Tx, *Restore) error
	// Join writes in short batches, so that play goes on.
	Join func(context.Context, *Restore) error
}

// RestoreTables are added to the backup, so that its queries can give the ids that things have here.
const RestoreTables = `
	CREATE TABLE local_people (id INTEGER PRIMARY KEY, local INTEGER NOT NULL);
	-- same_line is false where the game here has another main line.
	CREATE TABLE local_games (id INTEGER PRIMARY KEY, local INTEGER NOT NULL, same_line INTEGER NOT NULL);
	CREATE INDEX local_games_taken ON local_games (local);
	-- Games that are one game here too, however far each has come. With 0 the game is left out.
	CREATE TABLE paired_games (id INTEGER PRIMARY KEY, local INTEGER NOT NULL);
	CREATE INDEX paired_games_taken ON paired_games (local)`

// Restore is a backup being joined to a data folder.
type Restore struct {
	Store *store.Store
	// Backup is a scratch copy in today's format, with RestoreTables.
	Backup *sql.Tx
	// Uses asks every feature's Uses.
	Uses func(ctx context.Context, tx *sql.Tx, person int64) (bool, error)
	// Advance is told of rows of the backup that have been dealt with.
	Advance func(rows int)

	// People gives the id here of each person in the backup, and Names has everyone here by their id.
	People map[int64]int64
	Names  map[int64]string
	// Fresh has, by their ids in the backup, the people who have done nothing here. They get its
	// settings and its boards.
	Fresh  []int64
	Counts RestoreCounts
}

// RestoreCounts count games as an import does, without those in the backup's bin.
type RestoreCounts struct {
	Added      int `json:"added"`
	Duplicates int `json:"duplicates"`
	Refused    int `json:"refused"`
	Merged     int `json:"merged"`
	// InBin counts the duplicates that have been deleted here.
	InBin int `json:"-"`
	// People counts those who had no place here.
	People int `json:"people,omitempty"`
}

// BringValue gives each fresh person one of their small values, unless they have chosen one here.
// adapt, if not nil, replaces the backup's ids in it.
func BringValue[T any](ctx context.Context, tx *sql.Tx, r *Restore, name string, adapt func(*T)) error {
	for _, person := range r.Fresh {
		var ours, theirs *T
		here := ValuePrefix(r.People[person]) + name
		// A value that cannot be read counts as none, as it does at launch.
		_, _ = store.GetValue(ctx, tx, here, &ours), store.GetValue(ctx, r.Backup, ValuePrefix(person)+name, &theirs)
		if ours != nil || theirs == nil {
			continue
		}
		if adapt != nil {
			adapt(theirs)
		}
		if err := store.PutValue(ctx, tx, here, theirs); err != nil {
			return err
		}
	}
	return nil
}

// A batch ends at either bound.
const restoreBatchRows, restoreBatchBytes = 1000, 2 << 20

// Batches hands over the rows of a query of the backup, a transaction's worth at a time.
func (r *Restore) Batches(ctx context.Context, query string, take func(rows [][]any) error) error {
	rows, err := r.Backup.QueryContext(context.WithoutCancel(ctx), query)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	columns, err := rows.Columns()
	places := make([]any, len(columns))
	for more := true; more && err == nil; {
		var batch [][]any
		for size := 0; len(batch) < restoreBatchRows && size < restoreBatchBytes; {
			if more = rows.Next(); !more {
				break
			}
			row := make([]any, len(columns))
			for i := range row {
				places[i] = &row[i]
			}
			if err := rows.Scan(places...); err != nil {
				return err
			}
			for _, value := range row {
				written, _ := value.(string)
				size += len(written)
			}
			batch = append(batch, row)
		}
		if err = errors.Join(rows.Err(), ctx.Err()); err == nil && len(batch) > 0 {
			err = take(batch)
			r.Advance(len(batch))
		}
	}
	return err
}

// Copy runs statements here with each row of a query of the backup as their arguments. It leaves out
// a row whose text was zeroed by damage, and one whose game has been removed for good meanwhile.
func (r *Restore) Copy(ctx context.Context, query string, statements ...string) error {
	batchCtx := context.WithoutCancel(ctx) // the driver would watch each row from a goroutine
	return r.Batches(ctx, query, func(rows [][]any) error {
		rows = slices.DeleteFunc(rows, IsSpoiled)
		return r.Store.WriteBulk(batchCtx, func(tx *sql.Tx) error {
			for _, statement := range statements {
				prepared, err := tx.PrepareContext(batchCtx, statement)
				for i := 0; err == nil && i < len(rows); i++ {
					if _, err = prepared.ExecContext(batchCtx, rows[i]...); store.IsOrphan(err) {
						err = nil
					}
				}
				if err != nil {
					return err
				}
			}
			return nil
		})
	})
}

// IsSpoiled reports a row with a text that damage has zeroed.
func IsSpoiled(row []any) bool {
	return slices.ContainsFunc(row, func(value any) bool {
		written, _ := value.(string)
		return store.Intact(written) != nil
	})
}
