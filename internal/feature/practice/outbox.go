package practice

import (
	"context"
	"database/sql"
	"slices"
	"sync"

	"github.com/tabiya-chess/tabiya/internal/feature"
)

// outbox holds rows until they are stored, and tries again while that fails. It is safe for concurrent use.
type outbox[T any] struct {
	env    feature.Env
	write  func(context.Context, *sql.Tx, T) error
	report func(error)

	// saving is held while the store is waited for, and mu never is.
	saving, mu sync.Mutex
	rows       []T
}

func newOutbox[T any](env feature.Env, write func(context.Context, *sql.Tx, T) error) *outbox[T] {
	o := &outbox[T]{env: env, write: write}
	o.report = env.Saves.Add(o.save)
	return o
}

func (o *outbox[T]) add(row T) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.rows = append(o.rows, row)
}

func (o *outbox[T]) waiting() []T {
	o.mu.Lock()
	defer o.mu.Unlock()
	return slices.Clone(o.rows)
}

func (o *outbox[T]) save() {
	o.saving.Lock()
	defer o.saving.Unlock()
	rows := o.waiting()
	if len(rows) == 0 {
		return
	}
	err := o.env.Save(func(ctx context.Context, tx *sql.Tx) (err error) {
		for i := 0; i < len(rows) && err == nil; i++ {
			err = o.write(ctx, tx, rows[i])
		}
		return err
	})
	if o.report(err); err == nil {
		o.mu.Lock()
		defer o.mu.Unlock()
		o.rows = o.rows[len(rows):]
	}
}
