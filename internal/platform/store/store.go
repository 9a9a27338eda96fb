// Package store keeps the app's data in one SQLite file. It owns the folder,
// the connections and the format; each feature runs its own SQL through Read,
// Write and WriteBulk.
package store

import (
	"errors"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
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
	// searchLarge has even a large database searched for damage on opening.
	searchLarge bool

	// writing is held for a whole write, and to replace the connections.
	writing sync.Mutex

	// copying is held while automatic copies are made or removed. checked is when the latest was found to be up to date.
	copying sync.Mutex
	checked time.Time
	// checkedWrites are the writeTimes as they were then.
	checkedWrites [2]time.Time
	// shrinking counts the jobs that are making the file smaller on purpose.
	shrinking atomic.Int32

	mu        sync.RWMutex
	handles   handles
	health    Health
	onReset   func()
	restUntil time.Time
}

// Health says whether the data can be saved.
type Health struct {
	// Err is why the database is not open for writing. Each write tries again.
	Err error
	// SetAside is where a damaged database was moved during this run.
	SetAside string
	// Loss is what damage cost, or nil if none was found. Without SetAside, the damaged
	// file is still in place, and its readable rows are served from memory.
	Loss *Loss
	// Openings counts the times the database was opened for writing. When it
	// changes, what was saved earlier may no longer be there.
	Openings int
}

// Damage tells the user of the damage that was found, or is nil.
func (h Health) Damage() *text.Message {
	switch {
	case h.Loss == nil:
		return nil
	case h.SetAside != "":
		return new(text.Sentences(h.Loss.Message(), text.New("store.set-aside", "path", h.SetAside)))
	case isDamage(h.Err):
		return new(text.Sentences(text.Of(h.Err), h.Loss.Message()))
	}
	return new(text.Sentences(ErrDamaged, h.Loss.Message()))
}

// Open opens a data folder for a tool, which may run beside the app. It fails if
// nothing can be read, and Health tells whether anything can be written. A damaged
// database is left untouched for the app to rescue.
func Open(folder string, schema Schema) (*Store, error) {
	s := newStore(folder, schema)
	s.searchLarge = true
	return s.openForTool()
}

// OpenQuickly is Open for a tool that reads little. Like the app, it does not search a large database
// for damage first.
func OpenQuickly(folder string, schema Schema) (*Store, error) {
	return newStore(folder, schema).openForTool()
}

func (s *Store) openForTool() (*Store, error) {
	if err := s.reopen(); err != nil && s.handles.reader == nil {
		_ = s.Close()
		return nil, err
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

// Schema returns the formats that the store knows.
func (s *Store) Schema() Schema { return s.schema }

// Path returns the database file.
func (s *Store) Path() string { return filepath.Join(s.folder, databaseName) }

// IndexFolder returns the place for files that can be made again from the database. No backup holds
// them, and Erase removes them.
func (s *Store) IndexFolder() string { return filepath.Join(s.folder, indexName) }

// Health returns the state of the database.
func (s *Store) Health() Health {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.health
}

// OnReset has notify called, on a goroutine of its own, when a damaged database
// has been replaced by a rescued one, on disk or in memory.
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
	err := errors.Join(s.disconnect(false), s.users.Close())
	s.health.Err = errClosed
	if s.owner != nil {
		err = errors.Join(err, s.owner.Close())
	}
	return err
}
