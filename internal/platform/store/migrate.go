package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/tabiya-chess/tabiya/internal/platform/store/salvage"
)

// Schema is all that the store knows of the features' tables.
type Schema struct {
	// Formats holds format 1 first.
	Formats []Format
	// Marks tell a table from others of its shape in a damaged database, by how its last column begins.
	Marks map[string]string
	// Mend runs on the rows rescued from a damaged database, still in its format and with
	// foreign keys off. Rows whose parents are missing are dropped after it.
	Mend func(context.Context, *sql.Tx, map[string]salvage.Trace) (Loss, error)
	// Rebuild runs last in a rescue, in the latest format. It is optional, like Mend.
	Rebuild Step
	// Kin is a query for whether the database "copy" is an earlier state of the one being rescued,
	// and Blank one for whether nothing is stored yet. It need not name a table with a column "person".
	// Both are optional.
	Kin, Blank string
}

// Rebuilding returns the schema with a feature's step as its Rebuild.
func (s Schema) Rebuilding(step Step) Schema {
	s.Rebuild = step
	return s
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

func (s Schema) upgradeFrom(version int) Step {
	return func(ctx context.Context, tx *sql.Tx) error {
		for i, format := range s.Formats[version:] {
			for _, step := range format {
				if err := step(ctx, tx); err != nil {
					return fmt.Errorf("upgrade to format %d: %w", version+i+1, err)
				}
			}
		}
		return SQL(fmt.Sprint("PRAGMA user_version = ", len(s.Formats)))(ctx, tx)
	}
}

type rowQuerier interface {
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

func formatVersion(db rowQuerier) (version int, err error) {
	err = db.QueryRowContext(context.Background(), "PRAGMA user_version").Scan(&version)
	return version, err
}

// migrate brings the database to the latest format, all or nothing, after
// taking a backup of any data in it.
func migrate(db *sql.DB, folder string, schema Schema) (err error) {
	ctx := context.Background()
	version, err := formatVersion(db)
	if err != nil || version == len(schema.Formats) {
		return err
	}
	backup := ""
	if version > 0 && version < len(schema.Formats) {
		if backup, err = backUp(db, folder, version); err != nil {
			return err
		}
	}
	err = transact(ctx, db, func(tx *sql.Tx) error {
		// A process that could not lock the folder may have got here first.
		var objects int
		err := tx.QueryRowContext(ctx, "SELECT user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version").Scan(&version, &objects)
		switch {
		case err != nil:
			return err
		case version > len(schema.Formats):
			return ErrNewer
		case version < 0 || version == 0 && objects > 0:
			return errForeign
		}
		return schema.upgradeFrom(version)(ctx, tx)
	})
	if err != nil && backup != "" {
		_ = os.Remove(backup) // the database is as it was, and the disk may be full
	}
	return err
}

// backUp names a copy only once it is whole. The name comes from its contents, so
// that an upgrade which is tried again replaces its own backup and no other.
func backUp(db *sql.DB, folder string, version int) (string, error) {
	draft := filepath.Join(folder, draftName)
	defer func() { _ = os.Remove(draft) }()
	if err := createDraft(draft); err != nil {
		return "", err
	}
	if _, err := db.ExecContext(context.Background(), "VACUUM INTO ?", draft); err != nil {
		return "", err
	}
	file, err := os.OpenFile(draft, os.O_RDWR, 0)
	if err != nil {
		return "", err
	}
	digest := sha256.New()
	_, err = io.Copy(digest, file)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return "", err
	}
	backup := filepath.Join(folder, fmt.Sprintf("%sv%d-%x.db", backupPrefix, version, digest.Sum(nil)[:4]))
	return backup, os.Rename(draft, backup)
}
