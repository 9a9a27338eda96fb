package library

import (
	"context"
	"database/sql"
	"time"

	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

const (
	binClockName  = "bin-clock"
	secondsPerDay = 24 * 60 * 60
	// longestStep is the most that the date may have moved, either way, and still be believed.
	longestStep = 45 * secondsPerDay
)

// readBinClock returns the time by which the bin counts, in Unix seconds. It follows the system's
// but never steps back. A leap may be a wrong date and so counts for nothing: it is to be added to
// the time of each deletion.
func readBinClock(ctx context.Context, tx *sql.Tx) (now, leap int64, err error) {
	now = time.Now().Unix()
	last := now
	err = store.GetValue(ctx, tx, binClockName, &last)
	if step := now - last; step > longestStep || step < -longestStep {
		return now, step, err
	}
	return max(now, last), 0, err
}

// windBinClock stores the bin's time and returns it.
func windBinClock(ctx context.Context, tx *sql.Tx) (now int64, err error) {
	now, leap, err := readBinClock(ctx, tx)
	if err == nil && leap != 0 {
		_, err = tx.ExecContext(ctx, `UPDATE games SET deleted_at = min(deleted_at + ?1, ?2) WHERE deleted_at IS NOT NULL;
			UPDATE collections SET deleted_at = min(deleted_at + ?1, ?2) WHERE deleted_at IS NOT NULL`, leap, now)
	}
	if err != nil {
		return 0, err
	}
	return now, store.PutValue(ctx, tx, binClockName, now)
}
