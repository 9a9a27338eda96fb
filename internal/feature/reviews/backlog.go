package analysis

import (
	"context"
	"database/sql"
	"errors"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/feature/library"
)

// pick starts on the next game of the backlog. If that needs no review, the
// update at the end brings on another turn.
func (r *Reviews) pick(ctx context.Context) {
	var of subject
	var gameID int64
	var automatic, needed bool
	err := r.config.Faults.Run(func() (err error) {
		if gameID, automatic, err = r.nextGame(ctx); err != nil || gameID == 0 {
			return err
		}
		return r.config.Store.Read(ctx, func(tx *sql.Tx) (err error) {
			if of, err = loadSubject(ctx, tx, gameID); err != nil {
				return err
			}
			_, reviewed, err := loadReview(ctx, tx, of)
			needed = err == nil && !reviewed && len(of.game.Moves) > 0
			return err
		})
	})
	if err != nil && ctx.Err() == nil && !errors.Is(err, library.ErrNotFound) {
		r.config.Faults.Printf("find a game to review: %v", err)
	}
	if err != nil && gameID != 0 {
		r.tell(&r.onFailed, gameID)
	}
	r.update(func() {
		r.picking = false
		switch {
		case needed && r.jobs[of.key] == nil:
			if j := r.launch(of); j != nil {
				j.automatic = automatic
			}
		case !needed && automatic:
			r.skipped[gameID] = true
		}
	})
}

// nextGame returns the game just finished before any that was enqueued, or 0.
func (r *Reviews) nextGame(ctx context.Context) (gameID int64, automatic bool, err error) {
	var finished []int64
	if r.config.Automatic() && r.takeUnreviewed() {
		err = r.config.Store.Read(ctx, func(tx *sql.Tx) (err error) {
			finished, err = unreviewedGames(ctx, tx)
			return err
		})
		if err != nil {
			return 0, false, err
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	isWanted := func(id int64) bool { return !r.skipped[id] }
	if at := slices.IndexFunc(finished, isWanted); at >= 0 {
		r.unreviewed = true
		return finished[at], true, nil
	}
	if len(r.queue) > 0 {
		gameID, r.queue = r.queue[0], r.queue[1:]
	}
	return gameID, false, nil
}

// takeUnreviewed clears the flag ahead of the query, so that a game that finishes during it is not missed.
func (r *Reviews) takeUnreviewed() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	unreviewed := r.unreviewed
	r.unreviewed = false
	return unreviewed
}
