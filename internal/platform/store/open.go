package store

import (
	"cmp"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// A failed opening that took longer than slowOpening, as an upgrade on a nearly full
// disk does, is followed by a rest, so that retries do not hold up every move.
const (
	slowOpening = time.Second
	restFactor  = 20
)

// reopen replaces the connections with the best that can be had.
func (s *Store) reopen() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if time.Now().Before(s.restUntil) {
		return s.health.Err
	}
	return s.reopenLocked(nil)
}

// reopenLocked takes the damage that was met in use, if any.
func (s *Store) reopenLocked(damage error) error {
	if errors.Is(s.health.Err, errClosed) {
		return errClosed
	}
	// A copy in memory is dear to make, and is good while its file stays the same.
	kept := s.handles
	if kept.private == nil || s.fileChanged() {
		_ = s.disconnect(damage != nil)
		kept = handles{}
	}
	s.handles = handles{}

	err := s.claimFolder()
	if errors.Is(err, ErrInUse) {
		_ = kept.close()
		s.health.Err = err
		return err
	}
	// SQLite does not wait for its locks while it sets up a new database, and an upgrade
	// may outlast any timeout. A folder that cannot be locked cannot be written either.
	opening := flock.New(filepath.Join(s.folder, openingLockName))
	_ = opening.Lock()
	defer func() { _ = opening.Close() }()

	started := time.Now()
	damaged, err := s.connect(err, damage)
	if took := time.Since(started); err != nil && took > slowOpening {
		s.restUntil = time.Now().Add(restFactor * took)
	}
	switch {
	case err == nil:
		s.health.Openings++
		_ = errors.Join(os.Remove(filepath.Join(s.folder, suspectName)), kept.close())
	case errors.Is(err, ErrNewer):
		_ = kept.close()
	case kept.private != nil:
		s.handles = kept
	default:
		var loss Loss
		if s.handles, loss = openReadOnly(s.Path(), s.schema, damaged); damaged || loss != (Loss{}) {
			if s.health.Loss == nil && s.onReset != nil {
				go s.onReset()
			}
			s.health.SetAside, s.health.Loss = "", &loss
		}
	}
	s.health.Err = explainOpening(err, s.folder)
	return s.health.Err
}

// connect opens the database for writing, unless the folder could not be claimed.
// The app rescues a damaged database first; damaged says that one is still there.
func (s *Store) connect(unclaimed, damage error) (damaged bool, err error) {
	if unclaimed == nil {
		_, unclaimed = finishRescue(s.folder, "")
	}
	if err = damage; err == nil {
		err = inspect(s.Path(), s.schema, s.searchLarge)
	}
	if err == nil && unclaimed == nil {
		s.handles, err = openWritable(s.Path(), s.schema)
	}
	if !isDamage(err) {
		return false, cmp.Or(err, unclaimed)
	}
	markSuspect(s.folder)
	if s.owner == nil {
		return true, err
	}
	if unclaimed != nil {
		return true, unclaimed
	}
	aside, loss, err := rescueToFile(s.folder, s.schema)
	if err != nil {
		return true, err
	}
	s.health.SetAside, s.health.Loss = aside, &loss
	if s.onReset != nil {
		go s.onReset()
	}
	s.handles, err = openWritable(s.Path(), s.schema)
	return false, err
}

func (s *Store) claimFolder() error {
	if err := os.MkdirAll(s.folder, 0o700); err != nil {
		return err
	}
	makePrivate(s.folder)
	_ = s.users.RLock() // a folder that cannot be locked cannot be erased either
	if s.owner == nil {
		return nil
	}
	locked, err := s.owner.TryLock()
	if err == nil && !locked {
		return ErrInUse
	}
	return err
}

func (s *Store) disconnect(damaged bool) (err error) {
	if s.handles.writer != nil && (damaged || isSuspect(s.folder)) {
		s.handles.closeUntouched(s.Path())
	} else {
		err = s.handles.close()
	}
	s.handles = handles{}
	return err
}

// fileChanged reports a database that was deleted, replaced or cut short while open. SQLite
// would go on writing to it. With no writer here, any change counts.
func (s *Store) fileChanged() bool {
	info, err := os.Stat(s.Path())
	return err != nil || !os.SameFile(info, s.handles.file) || info.Size() < s.handles.file.Size() && s.shrinking.Load() == 0 ||
		s.handles.writer == nil && !info.ModTime().Equal(s.handles.file.ModTime())
}

// meetDamage rescues the data after damage was met through the given reader, unless
// that has been replaced since. The caller holds s.writing.
func (s *Store) meetDamage(reader *sql.DB, damage error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.handles.reader == reader && s.handles.private == nil {
		_ = s.reopenLocked(damage)
	}
	if s.health.Err != nil {
		return s.health.Err
	}
	return text.Because(damage, "store.damaged-met")
}
