package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
)

// ErrTracesLeft means that Erase emptied the database but could not remove
// every copy of what was in it.
var ErrTracesLeft = errors.New("some copies of the erased data remain")

// Erase empties the database of every feature's data, and deletes the backups,
// the damaged databases and the log.
func (s *Store) Erase(ctx context.Context) error {
	defer s.turns.claim()()
	return s.withWriter(func(db *sql.DB) error {
		if err := recreate(ctx, db, s.steps); err != nil {
			return err
		}
		s.mu.Lock()
		s.health.SetAside = ""
		s.mu.Unlock()
		// Dropped rows linger in free pages and in the write-ahead log.
		_, err := db.ExecContext(ctx, "VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
		if err = errors.Join(err, removeCopies(s.folder)); err != nil {
			return fmt.Errorf("%w: %w", ErrTracesLeft, err)
		}
		return nil
	})
}

func recreate(ctx context.Context, db *sql.DB, steps []string) (err error) {
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	// With foreign keys on, dropping a table would delete its rows one by one.
	defer func() {
		_, restored := conn.ExecContext(context.WithoutCancel(ctx), "PRAGMA foreign_keys = 1")
		err = errors.Join(err, restored, conn.Close())
	}()
	if _, err := conn.ExecContext(ctx, "PRAGMA foreign_keys = 0"); err != nil {
		return err
	}
	return transact(ctx, conn, func(tx *sql.Tx) error {
		drops, err := Collect(ctx, tx, func(rows *sql.Rows, drop *string) error { return rows.Scan(drop) },
			`SELECT printf('DROP %s IF EXISTS "%w"', type, name) FROM sqlite_schema
			 WHERE type IN ('table', 'view') AND name NOT LIKE 'sqlite%'
			 ORDER BY sql LIKE 'CREATE VIRTUAL%' DESC`)
		if err != nil {
			return err
		}
		for _, drop := range drops {
			if _, err := tx.ExecContext(ctx, drop); err != nil {
				return err
			}
		}
		return apply(ctx, tx, steps, 0)
	})
}
