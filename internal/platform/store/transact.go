package store

import (
	"context"
	"database/sql"
	"sync"
	"sync/atomic"

	"github.com/gofrs/flock"
)

// Read runs read on one consistent view of the data. It never waits for a
// write, nor holds one up. A read that meets damage is run a second
// time, on what could be rescued.
func (s *Store) Read(ctx context.Context, read func(*sql.Tx) error) error {
	err := s.readOnce(ctx, read)
	if isDamage(err) {
		return s.readOnce(ctx, read)
	}
	return err
}

func (s *Store) readOnce(ctx context.Context, read func(*sql.Tx) error) error {
	tx, reader, err := s.beginRead(ctx)
	if reader == nil {
		return err
	}
	if err == nil {
		err = finish(ctx, tx, read)
	}
	if isDamage(err) {
		s.writing.Lock()
		defer s.writing.Unlock()
		return s.meetDamage(reader, err)
	}
	return explain(err, s.folder)
}

func (s *Store) beginRead(ctx context.Context) (*sql.Tx, *sql.DB, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if s.handles.reader == nil {
		return nil, nil, s.health.Err
	}
	tx, err := s.handles.reader.BeginTx(ctx, nil)
	return tx, s.handles.reader, err
}

// Write runs write as one transaction, which is on disk when Write returns
// nil. It goes ahead of bulk writes, in this process or another. write must not
// call the store.
func (s *Store) Write(ctx context.Context, write func(*sql.Tx) error) error {
	defer s.turns.claim()()
	return s.write(ctx, write)
}

// WriteBulk is Write for one batch of a long job. It lets every waiting Write
// go first, so a move waits for one batch at most: keep batches short.
func (s *Store) WriteBulk(ctx context.Context, write func(*sql.Tx) error) error {
	defer s.turns.yield()()
	return s.write(ctx, write)
}

func (s *Store) write(ctx context.Context, write func(*sql.Tx) error) error {
	return s.withWriter(func(db *sql.DB) error { return transact(ctx, db, write) })
}

func (s *Store) withWriter(work func(*sql.DB) error) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	if s.Health().Err != nil || s.fileChanged() || isSuspect(s.folder) {
		if err := s.reopen(); err != nil {
			return err
		}
	}
	err := work(s.handles.writer)
	if isDamage(err) {
		return s.meetDamage(s.handles.reader, err)
	}
	if err = explain(err, s.folder); needsReopening(err) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.health.Err = err
	}
	return err
}

type beginner interface {
	BeginTx(ctx context.Context, options *sql.TxOptions) (*sql.Tx, error)
}

func transact(ctx context.Context, db beginner, work func(*sql.Tx) error) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	return finish(ctx, tx, work)
}

func finish(ctx context.Context, tx *sql.Tx, work func(*sql.Tx) error) error {
	defer func() { _ = tx.Rollback() }() // also after a panic
	err := work(tx)
	if err == nil {
		err = tx.Commit()
	}
	// The end of ctx closes the transaction under the work, which then fails in other words.
	if err != nil && ctx.Err() != nil && !isDamage(err) {
		return ctx.Err()
	}
	return err
}

// turns gives ordinary writes the right of way. SQLite's lock has no queue, so
// an import's batches could otherwise keep a move waiting until the last one.
// An ordinary write holds a lock file, and a bulk write waits until it is free.
// Failing to lock it loses only the priority.
type turns struct {
	path           string
	ordinary, bulk sync.Mutex
	// waiting counts the ordinary writes that want their turn, and interrupt ends a borrowed one.
	waiting   atomic.Int32
	interrupt atomic.Pointer[context.CancelFunc]
}

func (t *turns) claim() (release func()) {
	t.waiting.Add(1)
	defer t.waiting.Add(-1)
	if interrupt := t.interrupt.Load(); interrupt != nil {
		(*interrupt)()
	}
	return t.hold()
}

// borrow keeps bulk writes waiting. Its context ends as soon as an ordinary write wants its turn.
func (t *turns) borrow(ctx context.Context) (borrowed context.Context, release func()) {
	borrowed, cancel := context.WithCancel(ctx)
	letGo := t.hold()
	if t.interrupt.Store(&cancel); t.waiting.Load() > 0 {
		cancel()
	}
	return borrowed, func() {
		cancel()
		letGo()
	}
}

func (t *turns) hold() (release func()) {
	t.ordinary.Lock()
	file := flock.New(t.path)
	_ = file.Lock()
	return func() {
		_ = file.Close()
		t.ordinary.Unlock()
	}
}

func (t *turns) yield() (release func()) {
	t.bulk.Lock()
	file := flock.New(t.path)
	_ = file.RLock()
	_ = file.Close()
	return t.bulk.Unlock
}
