package store

import (
	"context"
	"database/sql"
	"fmt"
	"os"
)

// Schema is all that the store knows of the features' tables.
type Schema struct {
	// Formats holds format 1 first.
	Formats []Format
}

// Format is the steps that lead to it from the format before. They run in one
// transaction, with foreign keys on.
type Format []Step

// Step changes the database.
type Step func(context.Context, *sql.Tx) error

// SQL returns the step that runs a script.
func SQL(script string) Step {
	return func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, script)
		return err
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
func migrate(db *sql.DB, folder string, schema Schema) error {
	ctx := context.Background()
	version, err := formatVersion(db)
	if err != nil || version == len(schema.Formats) {
		return err
	}
	if version > 0 && version < len(schema.Formats) {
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
		case version > len(schema.Formats):
			return ErrNewer
		case version < 0 || version == 0 && objects > 0:
			return fmt.Errorf("%w: it is not Tabiya's", ErrDamaged)
		}
		return apply(ctx, tx, schema, version)
	})
}

func apply(ctx context.Context, tx *sql.Tx, schema Schema, from int) error {
	for version := from + 1; version <= len(schema.Formats); version++ {
		for _, step := range schema.Formats[version-1] {
			if err := step(ctx, tx); err != nil {
				return fmt.Errorf("upgrade to format %d: %w", version, err)
			}
		}
	}
	return SQL(fmt.Sprintf("PRAGMA user_version = %d", len(schema.Formats)))(ctx, tx)
}
