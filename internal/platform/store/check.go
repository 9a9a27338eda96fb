package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/platform/store/salvage"
)

// checkedSize is the largest database that is always checked on opening. In a
// larger one that would slow the start.
const checkedSize = 8 << 20

// Intact returns ErrDamaged for stored text with a NUL in it. SQLite hands out a
// page of zeros in a long text without a complaint.
func Intact(text string) error {
	if strings.Contains(text, "\x00") {
		return ErrDamaged
	}
	return nil
}

// inspect looks at a database before any connection that could write is made, and
// returns ErrNewer or damage. A large one is checked only if there is a reason to:
// damage was met in it, or a quick search finds a page of zeros. That search is left
// out of the app's ordinary launch.
func inspect(path string, schema Schema, searchLarge bool) error {
	info, err := os.Stat(path)
	if err == nil && info.Size() == 0 && len(copiesIn(filepath.Dir(path))) > 0 {
		return fmt.Errorf("%w: it is empty", ErrDamaged)
	}
	if err != nil || info.Size() == 0 {
		return nil
	}
	version, err := versionAt(path)
	switch {
	case version > len(schema.Formats):
		return ErrNewer
	case isDamage(err):
		return err
	case info.Size()%salvage.PageSize != 0 && !hasLog(path):
		return fmt.Errorf("%w: it is cut short", ErrDamaged)
	}
	small := info.Size() <= checkedSize
	suspect := isSuspect(filepath.Dir(path)) || info.Size()%salvage.PageSize != 0 ||
		(small || searchLarge || version < len(schema.Formats)) && hasBlankPage(path)
	if !small && !suspect {
		return nil
	}
	db, err := connectUntouched(path)
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }()
	err = transact(context.Background(), db, func(tx *sql.Tx) error { return check(context.Background(), tx, suspect) })
	if isDamage(err) {
		return err
	}
	return nil // any other trouble shows on opening
}

func hasBlankPage(path string) bool {
	file, err := salvage.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	return file.HasBlankPage()
}

func check(ctx context.Context, tx *sql.Tx, thorough bool) error {
	var verdict string
	pragma := "PRAGMA quick_check(1)"
	if thorough {
		pragma = "PRAGMA integrity_check(1)"
	}
	if err := tx.QueryRowContext(ctx, pragma).Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return fmt.Errorf("%w: %s", ErrDamaged, verdict)
	}
	if !thorough {
		return nil
	}
	queries, err := Column[string](ctx, tx, `
		SELECT printf('SELECT EXISTS (SELECT 1 FROM "%w" WHERE %s)', s.name, group_concat(printf('instr("%w", char(0))', c.name), ' OR '))
		FROM sqlite_schema s, pragma_table_info(s.name) c WHERE s.type = 'table' AND c.type = 'TEXT' GROUP BY s.name`)
	for _, query := range queries {
		var spoiled bool
		if err = errors.Join(err, tx.QueryRowContext(ctx, query).Scan(&spoiled)); spoiled {
			return fmt.Errorf("%w: a text is zeroed", ErrDamaged)
		}
	}
	return err
}

// markSuspect tells every process that damage was met. The mark only makes them
// check, so one that outlives its database does no harm.
func markSuspect(folder string) { _ = os.WriteFile(filepath.Join(folder, suspectName), nil, 0o600) }

func isSuspect(folder string) bool {
	_, err := os.Lstat(filepath.Join(folder, suspectName))
	return err == nil
}
