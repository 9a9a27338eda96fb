// Package store keeps the app's data in one SQLite file. It owns the folder,
// the connections and the format; each feature runs its own SQL through Read,
// Write and WriteBulk.
package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"github.com/gofrs/flock"
)

// Store is a data folder in use. It is safe for concurrent use.
type Store struct {
	folder string
	schema Schema
	// owner is held by the one app that plays in this folder; nil in a tool.
	owner *flock.Flock
	// users is shared by every process that has the database open.
	users *flock.Flock
	turns turns

	// writing is held for a whole write, and to replace the connections.
	writing sync.Mutex

	mu      sync.RWMutex
	handles handles
	health  Health
	onReset func()
}

// Health says whether the data can be saved.
type Health struct {
	// Err is why the database is not open for writing. Each write tries again.
	Err error
	// SetAside is where a damaged database was moved during this run.
	SetAside string
	// Openings counts the times the database was opened for writing. When it
	// changes, what was saved earlier may no longer be there.
	Openings int
}

// Open opens a data folder for a tool, which may run beside the app. It leaves
// a damaged database for the app to set aside.
func Open(folder string, schema Schema) (*Store, error) {
	s := newStore(folder, schema)
	if err := s.reopen(); err != nil && (s.handles.reader == nil || isDamage(err)) {
		_ = s.Close()
		if isDamage(err) {
			err = fmt.Errorf("%w; start Tabiya to set it aside", err)
		}
		return nil, fmt.Errorf("%s: %w", s.Path(), err)
	}
	return s, nil
}

// OpenForApp locks a data folder and opens it. It cannot fail, because play
// must go on: Health tells what is wrong.
func OpenForApp(folder string, schema Schema) *Store {
	s := newStore(folder, schema)
	s.owner = flock.New(filepath.Join(s.folder, ownerLockName))
	_ = s.reopen() // kept in s.health
	return s
}

func newStore(folder string, schema Schema) *Store {
	if absolute, err := filepath.Abs(folder); err == nil {
		folder = absolute
	}
	return &Store{folder: folder, schema: schema, users: flock.New(filepath.Join(folder, usersLockName)), turns: turns{path: filepath.Join(folder, turnLockName)}}
}

// Folder returns the data folder.
func (s *Store) Folder() string { return s.folder }

// Path returns the database file.
func (s *Store) Path() string { return filepath.Join(s.folder, databaseName) }

// Health returns the state of the database.
func (s *Store) Health() Health {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.health
}

// OnReset has notify called, on a goroutine of its own, when damage is met in
// use and the database has been replaced by an empty one.
func (s *Store) OnReset(notify func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.onReset = notify
}

// Close waits for the write under way and releases the folder.
func (s *Store) Close() error {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	err := errors.Join(s.handles.close(), s.users.Close())
	s.handles, s.health.Err = handles{}, errClosed
	if s.owner != nil {
		err = errors.Join(err, s.owner.Close())
	}
	return err
}

// reopen replaces the connections with the best that can be had.
func (s *Store) reopen() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.reopenLocked()
}

func (s *Store) reopenLocked() error {
	if errors.Is(s.health.Err, errClosed) {
		return errClosed
	}
	_ = s.handles.close()
	s.handles = handles{}
	err := s.claimFolder()
	if err == nil {
		s.handles, err = openWritable(s.Path(), s.schema)
	}
	if isDamage(err) && s.owner != nil {
		if err = s.setAside(); err == nil {
			s.handles, err = openWritable(s.Path(), s.schema)
		}
	}
	switch {
	case err == nil:
		s.health.Openings++
	case errors.Is(err, ErrInUse):
	case errors.Is(refuseNewer(s.Path(), s.schema), ErrNewer):
		err = ErrNewer
	default:
		s.handles = openReadOnly(s.Path(), s.schema)
	}
	s.health.Err = err
	return err
}

func (s *Store) claimFolder() error {
	if err := os.MkdirAll(s.folder, 0o700); err != nil {
		return err
	}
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

func (s *Store) setAside() error {
	aside, err := moveAside(s.Path())
	if err == nil {
		s.health.SetAside = aside
	}
	return err
}

// replaceDamaged starts afresh after damage was met through the connections of
// the given opening. The caller holds s.writing.
func (s *Store) replaceDamaged(opening int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.owner == nil || s.handles.writer == nil || s.health.Openings != opening {
		return
	}
	_ = s.handles.close()
	s.handles = handles{}
	// If the file cannot be moved, what is sound in it stays in use.
	moved := s.setAside() == nil
	_ = s.reopenLocked()
	if moved && s.onReset != nil {
		go s.onReset()
	}
}
