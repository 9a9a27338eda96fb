package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/tabiya-chess/tabiya/internal/platform/store/salvage"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// Loss is what a damaged database cost.
type Loss struct {
	Games int
	// AtLeast says that more games may be gone, of which no trace is left.
	AtLeast bool
	// FromCopy counts the games that the latest automatic copy gave back. They are not among the lost.
	FromCopy int
}

// Message says how many games were lost.
func (l Loss) Message() text.Message {
	lost := text.New("store.lost", "games", l.Games)
	if l.AtLeast {
		lost = text.New("store.lost-at-least", "games", l.Games)
	}
	if l.FromCopy > 0 {
		return text.Sentences(lost, text.New("store.from-copy", "games", l.FromCopy))
	}
	return lost
}

// rescueToFile puts a fresh database with the readable rows in the place of a
// damaged one, and returns where that one went.
func rescueToFile(folder string, schema Schema) (aside string, loss Loss, err error) {
	draft := filepath.Join(folder, draftName)
	defer func() { _ = os.Remove(draft) }()
	if err := createDraft(draft); err != nil {
		return "", loss, err
	}
	db, err := connect(draft, "_pragma=journal_mode(MEMORY)", "_pragma=synchronous(FULL)")
	if err != nil {
		return "", loss, err
	}
	conn, err := db.Conn(context.Background())
	if err == nil {
		loss, err = rescue(conn, filepath.Join(folder, databaseName), schema)
		_ = conn.Close()
	}
	if err = errors.Join(err, db.Close()); err != nil && !isSystemFailure(err) {
		// The rows are of no use to this version, and play must still be saved.
		loss, err = Loss{AtLeast: true}, createDraft(draft)
	}
	if err == nil {
		err = os.Rename(draft, filepath.Join(folder, rescuedName))
	}
	if err == nil {
		suffix := ""
		if loss.Games == 0 && !loss.AtLeast {
			suffix = wholeSuffix
		}
		if aside, err = finishRescue(folder, suffix); aside == "" {
			_ = os.Remove(filepath.Join(folder, rescuedName))
		}
	}
	return aside, loss, err
}

// finishRescue swaps in a rescued database, if there is one. After a kill it can be run again.
func finishRescue(folder, asideSuffix string) (aside string, err error) {
	rescued, database := filepath.Join(folder, rescuedName), filepath.Join(folder, databaseName)
	if _, err := os.Lstat(rescued); err != nil {
		return "", nil
	}
	aside = unusedPath(folder, damagedPrefix, asideSuffix)
	// The log goes with its database, as it may hold the latest games.
	for _, suffix := range []string{"", "-wal", "-shm"} {
		if err := os.Rename(database+suffix, aside+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			if suffix == "" {
				aside = ""
			}
			return aside, err
		}
	}
	return aside, os.Rename(rescued, database)
}

// rescue fills an empty database with the readable rows of the one at path, and with what the latest
// automatic copy has of the others, in the latest format.
func rescue(conn *sql.Conn, path string, schema Schema) (loss Loss, err error) {
	ctx := context.Background()
	file, err := salvage.Open(path)
	if err != nil {
		return loss, err
	}
	defer file.Close()
	latest := latestCopy(ctx, filepath.Dir(path), schema)
	if latest != nil {
		defer latest.Close()
	}
	version, known := file.Version()
	if !known || version < 1 || version > len(schema.Formats) {
		if version, err = likeliestFormat(ctx, conn, file, schema); err != nil {
			return loss, err
		}
		if latest != nil {
			version = max(version, int(latest.header.Format))
		}
	}
	format := Schema{Formats: schema.Formats[:version]}
	detach := attachCopy(ctx, conn, latest, filepath.Dir(path), format)
	if detach != nil {
		defer detach()
	}
	for _, stage := range []struct {
		foreignKeys bool
		step        Step
	}{
		{true, format.upgradeFrom(0)},
		{false, withoutTriggers(func(ctx context.Context, tx *sql.Tx) error {
			traces, err := file.CopyInto(ctx, tx, schema.Marks)
			if err == nil && detach != nil {
				err = refill(ctx, tx, schema, traces)
			}
			if err == nil && schema.Mend != nil {
				loss, err = schema.Mend(ctx, tx, traces)
			}
			return errors.Join(err, dropDangling(ctx, tx))
		})},
		{true, schema.upgradeFrom(version)},
		{true, schema.Rebuild},
	} {
		if _, err := conn.ExecContext(ctx, fmt.Sprint("PRAGMA foreign_keys = ", stage.foreignKeys)); err != nil || stage.step == nil {
			return loss, err
		}
		if err := transact(ctx, conn, func(tx *sql.Tx) error { return stage.step(ctx, tx) }); err != nil {
			return loss, err
		}
	}
	return loss, nil
}

// likeliestFormat stands in for the version in a lost header.
func likeliestFormat(ctx context.Context, conn *sql.Conn, file *salvage.File, schema Schema) (likeliest int, err error) {
	tx, err := conn.BeginTx(ctx, nil)
	if err != nil {
		return 0, err
	}
	defer func() { _ = tx.Rollback() }()
	best := -1
	for version := 1; version <= len(schema.Formats); version++ {
		if err := (Schema{Formats: schema.Formats[:version]}).upgradeFrom(version-1)(ctx, tx); err != nil {
			return 0, err
		}
		same, err := file.Likeness(ctx, tx)
		if err != nil {
			return 0, err
		}
		if same > best {
			likeliest, best = version, same
		}
	}
	return likeliest, nil
}

// withoutTriggers runs a step on emptied tables, since the rows that it copies
// include those that a format or a trigger once made.
func withoutTriggers(step Step) Step {
	return func(ctx context.Context, tx *sql.Tx) error {
		var before, after string
		err := tx.QueryRowContext(ctx, `
			SELECT group_concat(printf(iif(type = 'table', 'DELETE FROM "%w";', 'DROP TRIGGER "%w";'), name), '' ORDER BY type DESC),
				group_concat(iif(type = 'table', '', sql || ';'), '')
			FROM sqlite_schema WHERE type IN ('table', 'trigger')`).Scan(&before, &after)
		for _, step := range []Step{SQL(before), step, SQL(after + "SELECT 1")} {
			if err == nil {
				err = step(ctx, tx)
			}
		}
		return err
	}
}

// dropDangling treats each row whose parent is lost as deleting the parent would have.
func dropDangling(ctx context.Context, tx *sql.Tx) error {
	statements, err := Column[string](ctx, tx, `
		SELECT printf('%s WHERE %s AND NOT EXISTS (SELECT 1 FROM "%w" AS parent WHERE %s)',
			iif(on_delete = 'SET NULL',
				printf('UPDATE "%w" AS child SET %s', s.name, group_concat(printf('"%w" = NULL', "from"))),
				printf('DELETE FROM "%w" AS child', s.name)),
			group_concat(printf('"%w" NOT NULL', "from"), ' AND '), "table",
			group_concat(printf('parent."%w" = child."%w"',
				coalesce("to", (SELECT name FROM pragma_table_info(k."table") WHERE pk = k.seq + 1)), "from"), ' AND '))
		FROM sqlite_schema s, pragma_foreign_key_list(s.name) k WHERE s.type = 'table' GROUP BY s.name, k.id`)
	for again := err == nil; again; {
		again = false
		for _, statement := range statements {
			result, err := tx.ExecContext(ctx, statement)
			if err != nil {
				return err
			}
			changed, _ := result.RowsAffected()
			again = again || changed > 0
		}
	}
	return err
}
