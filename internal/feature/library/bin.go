package library

import (
	"cmp"
	"context"
	"database/sql"
	"math"
	"time"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/jobs"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

const (
	binDays     = 30
	expireEvery = 6 * time.Hour
)

// BinConfig is what the bin needs of the other features.
type BinConfig struct {
	// BeforeRemoval is told of games that are about to go for good, and OnRemove of each batch in its transaction.
	BeforeRemoval func(ids []int64)
	OnRemove      func(ctx context.Context, tx *sql.Tx, ids []int64) error
}

// Bin keeps deleted games and collections for 30 days. It is safe for concurrent use.
type Bin struct {
	library *Library
	runner  *jobs.Runner
	config  BinConfig
}

// NewBin returns the bin of a library. Nothing expires until it is tended.
func NewBin(library *Library, runner *jobs.Runner, config BinConfig) *Bin {
	return &Bin{library: library, runner: runner, config: config}
}

// Contents lists the collections, and up to limit games.
func (b *Bin) Contents(ctx context.Context, limit int) (contents BinContents, err error) {
	err = b.library.store.Read(ctx, func(tx *sql.Tx) error {
		now, leap, clockErr := readBinClock(ctx, tx)
		daysLeft := func(deleted int64) int { return min(max(binDays-int((now-leap-deleted)/secondsPerDay), 1), binDays) }
		collections, collectionsErr := binnedCollections(ctx, tx, daysLeft)
		contents.Collections = collections
		countErr := tx.QueryRowContext(ctx, "SELECT count(*) FROM games WHERE deleted_at IS NOT NULL").Scan(&contents.Count)
		contents.Games, err = store.Collect(ctx, tx, func(rows *sql.Rows, game *BinnedGame) error {
			var deleted int64
			err := rows.Scan(append(game.Row.fields(), &deleted)...)
			game.DaysLeft = daysLeft(deleted)
			return err
		}, "SELECT "+rowColumns+", deleted_at FROM games WHERE deleted_at IS NOT NULL ORDER BY deleted_at DESC, id DESC LIMIT ?", limit)
		return cmp.Or(clockErr, collectionsErr, countErr, err)
	})
	return contents, err
}

// RestoreAll is [Library.Restore] for the whole bin.
func (b *Bin) RestoreAll(ctx context.Context) (restored int, err error) {
	ids, collections, err := b.deletedBy(ctx, math.MaxInt64)
	if err == nil {
		restored, err = b.library.Restore(ctx, ids)
	}
	for i := 0; err == nil && i < len(collections); i++ {
		_, err = b.library.RestoreCollection(ctx, collections[i])
	}
	return restored, err
}

// Empty removes the bin's games for good, with all that other features keep about them, from every
// file of the data folder.
func (b *Bin) Empty(ctx context.Context) error {
	return b.remove(ctx, math.MaxInt64, b.library.store.Forget)
}

// Tend removes games as their time runs out, until ctx ends.
func (b *Bin) Tend(ctx context.Context) error {
	for more := true; more; more = jobs.Sleep(ctx, expireEvery) {
		// Trouble with the data folder has its own warning.
		if err := b.expire(ctx); err != nil && ctx.Err() == nil && b.library.store.Health().Err == nil {
			b.runner.Log.Printf("remove deleted games: %v", err)
		}
	}
	return nil
}

func (b *Bin) expire(ctx context.Context) error {
	var now int64
	ids, collections, err := b.deletedBy(ctx, math.MaxInt64)
	if len(ids)+len(collections) > 0 {
		err = b.library.store.WriteBulk(ctx, func(tx *sql.Tx) (err error) {
			now, err = windBinClock(ctx, tx)
			return err
		})
	}
	if err != nil {
		return err
	}
	// The automatic copies stay, or a bin in regular use would leave only ever one.
	return b.remove(ctx, now-binDays*secondsPerDay, b.library.store.Compact)
}

func (b *Bin) deletedBy(ctx context.Context, latest int64) (ids, collections []int64, err error) {
	err = b.library.store.Read(ctx, func(tx *sql.Tx) (err error) {
		if ids, err = queryIDs(ctx, tx, "SELECT id FROM games WHERE deleted_at <= ?", latest); err == nil {
			collections, err = queryIDs(ctx, tx, "SELECT id FROM collections WHERE deleted_at <= ?", latest)
		}
		return err
	})
	return ids, collections, err
}

// remove ends the games and collections that were deleted by a time, and then scrubs their traces.
func (b *Bin) remove(ctx context.Context, latest int64, scrub func(context.Context) error) error {
	ids, collections, err := b.deletedBy(ctx, latest)
	if len(ids)+len(collections) == 0 {
		return err
	}
	b.config.BeforeRemoval(ids)
	err = b.library.inBatches(ctx, ids, func(tx *sql.Tx, batch []int64, _ *view.GamesChange) error {
		// One may have been restored meanwhile.
		batch, err := queryIDs(ctx, tx, "SELECT id FROM games WHERE deleted_at <= ? AND id "+inList, latest, idList(batch))
		if err = cmp.Or(err, b.config.OnRemove(ctx, tx, batch)); err == nil {
			_, err = tx.ExecContext(ctx, "DELETE FROM games WHERE id "+inList, idList(batch))
		}
		return err
	})
	for i := 0; err == nil && i < len(collections); i++ {
		err = b.library.store.WriteBulk(ctx, func(tx *sql.Tx) error {
			_, err := tx.ExecContext(ctx, "DELETE FROM collections WHERE id = ? AND deleted_at <= ?", collections[i], latest)
			return err
		})
	}
	if err != nil && ctx.Err() == nil {
		return err
	}
	// If the app is closing, this only notes the work for the next launch.
	if err = cmp.Or(err, scrub(ctx)); err != nil {
		return err
	}
	// By now nobody is reading the games as they were, who could put them back into the index.
	return b.library.Index(ctx, nil)
}
