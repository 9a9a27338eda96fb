// Package library keeps every game that was played or imported: as PGN, with a
// catalogue for searching.
//
// The methods that take a transaction let another feature store a game together
// with its own data.
package library

import (
	"context"
	"database/sql"
	"strconv"
	"sync"
	"sync/atomic"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// Library searches, imports, exports and deletes games. It is safe for
// concurrent use, also beside another process.
type Library struct {
	// Accuracies and Outcomes tell Rows what other features know. Set them before use, or leave them nil.
	Accuracies Lookup[view.Accuracies]
	Outcomes   Lookup[string]
	// Mine tells the present person's games, for a search that asks for them.
	Mine func(context.Context, *sql.Tx) (view.Ownership, error)

	// OnUnite runs when two stored copies of a game become one.
	OnUnite []TakeOver

	store *store.Store
	// importing counts the imports under way, and wakeIndexer starts indexing in the background, if anything does that.
	importing   atomic.Int32
	wakeIndexer func()

	mu        sync.Mutex
	listeners []func(view.GamesChange)
}

// TakeOver gives a game what a feature keeps about its copy, which is about to go.
type TakeOver func(ctx context.Context, tx *sql.Tx, kept, gone int64) error

// Lookup returns a value for those of the games that have one.
type Lookup[T any] func(ctx context.Context, tx *sql.Tx, ids []int64) (map[int64]T, error)

func (lookup Lookup[T]) find(ctx context.Context, tx *sql.Tx, ids []int64) (map[int64]T, error) {
	if lookup == nil {
		return nil, nil
	}
	return lookup(ctx, tx, ids)
}

// New returns the library in a store.
func New(s *store.Store) *Library { return &Library{store: s, wakeIndexer: func() {}} }

// OnChange has listen called after each commit that changes games, with no lock held. An import
// waits for it.
func (l *Library) OnChange(listen func(view.GamesChange)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.listeners = append(l.listeners, listen)
}

// Announce tells the listeners of a change. The library does so for its own transactions. Whoever
// passes one in does so after committing it.
func (l *Library) Announce(change view.GamesChange) {
	l.mu.Lock()
	listeners := l.listeners
	l.mu.Unlock()
	for _, listen := range listeners {
		listen(change)
	}
}

// change runs one batch of a long job, and announces what it did.
func (l *Library) change(ctx context.Context, work func(*sql.Tx, *view.GamesChange) error) error {
	var done view.GamesChange
	err := l.store.WriteBulk(ctx, func(tx *sql.Tx) error { return work(tx, &done) })
	if err == nil && len(done.Added)+len(done.Merged)+len(done.Reread)+len(done.Deleted)+len(done.Restored) > 0 {
		l.Announce(done)
	}
	return err
}

// batchGames is the most games that one transaction touches. Saving a move
// waits for one such transaction at most.
const batchGames = 1000

// inList, with idList as its argument, is IN for any number of ids.
const inList = "IN (SELECT value FROM json_each(?))"

func idList(ids []int64) string {
	list := []byte{'['}
	for i, id := range ids {
		if i > 0 {
			list = append(list, ',')
		}
		list = strconv.AppendInt(list, id, 10)
	}
	return string(append(list, ']'))
}

func queryIDs(ctx context.Context, tx *sql.Tx, query string, arguments ...any) ([]int64, error) {
	return store.Collect(ctx, tx, func(rows *sql.Rows, id *int64) error { return rows.Scan(id) }, query, arguments...)
}
