package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"strings"
)

//go:embed schema/*.sql
var schema embed.FS

// migrations returns one script for each format version. Version n is made of
// all the files schema/00n_*.sql, in the order of their names.
func migrations() []string {
	var steps []string
	for {
		names, _ := fs.Glob(schema, fmt.Sprintf("schema/%03d_*.sql", len(steps)+1))
		if len(names) == 0 {
			return steps
		}
		var script strings.Builder
		for _, name := range names {
			text, _ := schema.ReadFile(name) // an embedded file is always readable
			script.Write(text)
			script.WriteByte('\n')
		}
		steps = append(steps, script.String())
	}
}

type rowQuerier interface {
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

func formatVersion(db rowQuerier) (version int, err error) {
	err = db.QueryRowContext(context.Background(), "PRAGMA user_version").Scan(&version)
	return version, err
}

// migrate brings the database to the latest version, all or nothing, after
// taking a backup of any data in it.
func migrate(db *sql.DB, folder string, steps []string) error {
	ctx := context.Background()
	version, err := formatVersion(db)
	if err != nil || version == len(steps) {
		return err
	}
	if version > 0 && version < len(steps) {
		backup := unusedPath(folder, fmt.Sprintf("%sv%d-", backupPrefix, version))
		if _, err := db.ExecContext(ctx, "VACUUM INTO ?", backup); err != nil {
			_ = os.Remove(backup)
			return fmt.Errorf("back up before upgrading: %w", err)
		}
	}
	return transact(ctx, db, func(tx *sql.Tx) error {
		// Another process may have got here first.
		version, err := formatVersion(tx)
		if err != nil {
			return err
		}
		var objects int
		if err := tx.QueryRowContext(ctx, "SELECT count(*) FROM sqlite_schema").Scan(&objects); err != nil {
			return err
		}
		switch {
		case version > len(steps):
			return ErrNewer
		case version < 0 || version == 0 && objects > 0:
			return fmt.Errorf("%w: it is not Tabiya's", ErrDamaged)
		}
		return apply(ctx, tx, steps, version)
	})
}

func apply(ctx context.Context, tx *sql.Tx, steps []string, from int) error {
	for version := from + 1; version <= len(steps); version++ {
		script := fmt.Sprintf("%s\nPRAGMA user_version = %d", steps[version-1], version)
		if _, err := tx.ExecContext(ctx, script); err != nil {
			return fmt.Errorf("upgrade to format %d: %w", version, err)
		}
	}
	return nil
}
