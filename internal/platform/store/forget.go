package store

import (
	"cmp"
	"context"
	"database/sql"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// Forget leaves no trace of deleted rows in the data folder, as emptying the bin by hand must. It
// replaces the automatic copies with a fresh one, removes the backups that upgrades took and the
// damaged databases whose rescue lost no game, and then compacts. Run it in a job, like Compact.
func (s *Store) Forget(ctx context.Context) error {
	mark := filepath.Join(s.folder, forgetName)
	_ = createDraft(mark) // without it the work is only not taken up again
	if err := s.replaceCopies(ctx); err != nil {
		return err
	}
	_ = os.Rename(mark, filepath.Join(s.folder, compactName))
	return s.Compact(ctx)
}

func (s *Store) replaceCopies(ctx context.Context) error {
	s.copying.Lock()
	defer s.copying.Unlock()
	sweep(s.folder)
	old := slices.Concat(filesIn(s.folder, copyName), filesIn(s.folder, supersededName))
	fresh := func() error { return s.addCopy(ctx, func(header) error { return nil }) }
	err := fresh()
	if isDiskFull(err) {
		return cmp.Or(removeAll(old), fresh()) // the bin may have been emptied to make room
	}
	if err != nil {
		return err
	}
	return removeAll(old)
}

// Compact rewrites the database, so that neither it nor its log holds anything of deleted rows, and
// their space is given back. Run it in a job: it gives way to each Write and then starts again, so
// it may take long. If it is cut short, Tidy finishes it.
func (s *Store) Compact(ctx context.Context) error {
	mark := filepath.Join(s.folder, compactName)
	_ = createDraft(mark) // without it the work is only not taken up again
	for _, step := range []func(context.Context) (done bool, err error){s.vacuum, s.emptyLog} {
		for rest := 250 * time.Millisecond; ; rest = min(2*rest, 30*time.Second) {
			done, err := step(ctx)
			if done {
				break
			}
			if err = cmp.Or(ctx.Err(), err); err != nil {
				return err
			}
			select {
			case <-ctx.Done():
			case <-time.After(rest):
			}
		}
	}
	_ = os.Remove(mark)
	return nil
}

// Tidy finishes what a kill or closing the app cut short.
func (s *Store) Tidy(ctx context.Context) error {
	sweep(s.folder)
	if s.Health().Err != nil {
		return nil
	}
	if _, err := os.Lstat(filepath.Join(s.folder, forgetName)); err == nil {
		return s.Forget(ctx)
	}
	if _, err := os.Lstat(filepath.Join(s.folder, compactName)); err == nil {
		return s.Compact(ctx)
	}
	return nil
}

func (s *Store) vacuum(ctx context.Context) (done bool, err error) {
	ctx, release := s.turns.borrow(ctx)
	defer release()
	err = s.withWriter(func(db *sql.DB) error {
		// Folding the log into the file is left to emptyLog, for which no write waits.
		if _, err := db.ExecContext(ctx, "PRAGMA wal_autocheckpoint = 0"); err != nil {
			return err
		}
		_, err := db.ExecContext(ctx, "VACUUM")
		_, _ = db.ExecContext(context.WithoutCancel(ctx), "PRAGMA wal_autocheckpoint = 1000")
		return err
	})
	if err != nil && ctx.Err() != nil {
		return false, nil
	}
	return err == nil, err
}

// emptyLog fails to finish while somebody still reads the data as it was.
func (s *Store) emptyLog(ctx context.Context) (done bool, err error) {
	s.shrinking.Add(1)
	defer s.shrinking.Add(-1)
	db, err := connect(s.Path(), "mode=rw", "_pragma=synchronous(FULL)")
	if err != nil {
		return false, err
	}
	defer func() { _ = db.Close() }()
	var busy bool
	var frames int
	err = db.QueryRowContext(ctx, "PRAGMA busy_timeout = 50; PRAGMA wal_checkpoint(PASSIVE); PRAGMA wal_checkpoint(TRUNCATE)").Scan(&busy, &frames, &frames)
	s.writing.Lock()
	defer s.writing.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	if info, err := os.Stat(s.Path()); err == nil && os.SameFile(info, s.handles.file) {
		s.handles.file = info
	}
	return err == nil && !busy, explain(err, s.folder)
}
