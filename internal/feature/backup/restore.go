package backup

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// unpackingShare is how much of a restore's progress goes to unpacking.
const unpackingShare = 0.1

// Restored is what a restore did. If it failed, this is what it did before that, and it stays.
type Restored struct {
	feature.RestoreCounts
	// Began says that something may have changed.
	Began bool `json:"-"`
	// Fresh are the people here who were given the backup's settings and boards.
	Fresh []int64 `json:"-"`
}

// Message states the counts in sentences.
func (r Restored) Message() text.Message {
	sentences := []text.Message{text.New("backup.counts", "added", r.Added, "duplicates", r.Duplicates)}
	if r.InBin > 0 {
		sentences = append(sentences, text.New("backup.in-bin", "count", r.InBin))
	}
	if r.Merged > 0 {
		sentences = append(sentences, text.New("backup.merged", "count", r.Merged))
	}
	if r.Refused > 0 {
		sentences = append(sentences, text.New("backup.left-out", "count", r.Refused))
	}
	if r.People > 0 {
		sentences = append(sentences, text.New("backup.people", "count", r.People))
	}
	return text.Sentences(sentences...)
}

// Restore joins a backup to a data folder, with each feature's part in the order given. onBegun is
// called once the people have their places.
func Restore(ctx context.Context, data *store.Store, from *store.Backup, parts []feature.Restorer, progress store.Progress, onBegun func(Restored)) (done Restored, err error) {
	if err := data.Write(ctx, func(*sql.Tx) error { return nil }); err != nil {
		return done, err
	}
	unpacked, err := data.Unpack(ctx, from, func(done float64) { progress(unpackingShare * done) })
	if err != nil {
		return done, err
	}
	defer unpacked.Close()
	total, err := countRows(ctx, unpacked.Tx)
	if err = cmp.Or(err, store.SQL(feature.RestoreTables)(ctx, unpacked.Tx)); err != nil {
		return done, cmp.Or(ctx.Err(), err)
	}
	var dealtWith int
	r := &feature.Restore{Store: data, Backup: unpacked.Tx, Uses: anyUses(parts), Advance: func(rows int) {
		dealtWith += rows
		progress(unpackingShare + (1-unpackingShare)*min(float64(dealtWith)/float64(max(total, 1)), 1))
	}}
	err = data.WriteBulk(ctx, func(tx *sql.Tx) (err error) {
		for _, part := range parts {
			if err == nil && part.Begin != nil {
				err = part.Begin(ctx, tx, r)
			}
		}
		return err
	})
	if err != nil {
		return done, cmp.Or(ctx.Err(), err)
	}
	done.Began = true
	for _, person := range r.Fresh {
		done.Fresh = append(done.Fresh, r.People[person])
	}
	onBegun(done)
	for _, part := range parts {
		if err == nil && part.Join != nil {
			err = part.Join(ctx, r)
		}
	}
	if done.RestoreCounts = r.Counts; err != nil {
		return done, cmp.Or(ctx.Err(), err)
	}
	return done, nil
}

func anyUses(parts []feature.Restorer) func(context.Context, *sql.Tx, int64) (bool, error) {
	return func(ctx context.Context, tx *sql.Tx, person int64) (uses bool, err error) {
		for _, part := range parts {
			if part.Uses != nil && !uses && err == nil {
				uses, err = part.Uses(ctx, tx, person)
			}
		}
		return uses, err
	}
}

func countRows(ctx context.Context, tx *sql.Tx) (total int, err error) {
	tables, err := store.Columns(ctx, tx)
	for table := range tables {
		var rows int
		err = cmp.Or(err, tx.QueryRowContext(ctx, fmt.Sprintf("SELECT count(*) FROM %q", table)).Scan(&rows))
		total += rows
	}
	return total, err
}

// Failure says why a restore ended early, and what that leaves.
func (r Restored) Failure(err error) text.Message {
	switch cancelled := errors.Is(err, context.Canceled); {
	case cancelled && r.Began:
		return text.Sentences(text.New("backup.restore-cancelled"), text.New("backup.partly-restored"))
	case cancelled:
		return text.New("backup.restore-cancelled")
	case r.Began:
		return text.Sentences(text.Of(err), text.New("backup.partly-restored"))
	}
	return text.Of(err)
}
