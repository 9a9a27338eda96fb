package play

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"time"
)

// unsaved is what the disk lacks, beside the games that are marked themselves.
type unsaved struct {
	choices bool
	// retired are the games that have left the board, oldest first.
	retired    []*game
	unreadable []liveRow
	// failed asks for a save even if nothing else does.
	failed bool
}

// saved is what a save learned. It takes effect only after the commit.
type saved struct {
	opening    int
	libraryIDs map[*game]int64
	record     record
}

func (t *Table) hasUnsaved() bool {
	for _, g := range t.games {
		if g.unsaved {
			return true
		}
	}
	u := t.unsaved
	return t.env.Store.Health().Openings != t.opening || u.choices || u.failed || len(u.retired) > 0 || len(u.unreadable) > 0
}

// save writes everything unsaved in one transaction. If that fails, play goes
// on under a warning and the same is tried again later.
func (t *Table) save() {
	if !t.hasUnsaved() {
		return
	}
	done := saved{libraryIDs: map[*game]int64{}}
	err := t.env.Save(func(ctx context.Context, tx *sql.Tx) error { return t.write(ctx, tx, &done) })
	if t.report(err); err != nil {
		t.unsaved.failed = true
		return
	}
	t.unsaved, t.opening = unsaved{}, done.opening
	for _, g := range t.games {
		g.unsaved = false
	}
	for g, id := range done.libraryIDs {
		g.libraryID = id
		t.config.OnArchived()
	}
	if done.record != nil {
		t.record = done.record
	}
}

func (t *Table) write(ctx context.Context, tx *sql.Tx, done *saved) (err error) {
	// A database opened since the last save may lack what was saved before.
	done.opening = t.env.Store.Health().Openings
	reopened := done.opening != t.opening

	if t.unsaved.choices || reopened && t.choices != firstChoices() {
		if err := t.env.Remember(ctx, tx, choicesName, t.choices); err != nil {
			return err
		}
	}
	for _, row := range t.unsaved.unreadable {
		if row.libraryID == 0 {
			_, err = t.config.Library.AddPlayed(ctx, tx, salvage(row.state))
		}
		if err := cmp.Or(err, deleteLive(ctx, tx, row.key)); err != nil {
			return err
		}
	}
	for _, g := range t.unsaved.retired {
		if err := errors.Join(t.keep(ctx, tx, g, done), deleteLive(ctx, tx, g.Key)); err != nil {
			return err
		}
	}
	for _, g := range t.games {
		if g.unsaved || reopened {
			if err := t.writeLive(ctx, tx, g, done); err != nil {
				return err
			}
		}
	}
	if reopened || len(done.libraryIDs) > 0 {
		done.record, err = t.readRecord(ctx, tx)
	}
	return err
}

func deleteLive(ctx context.Context, tx *sql.Tx, key string) error {
	_, err := tx.ExecContext(ctx, "DELETE FROM live_games WHERE key = ?", key)
	return err
}

func (t *Table) writeLive(ctx context.Context, tx *sql.Tx, g *game, done *saved) error {
	state, err := g.encode()
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, "INSERT OR REPLACE INTO live_games (person, key, saved_at, state) VALUES (?, ?, ?, ?)",
		t.env.Person, g.Key, time.Now().UnixMilli(), state)
	if err != nil || g.ending == nil {
		return err
	}
	return t.keep(ctx, tx, g, done)
}

// keep archives a game of this board, and notes its id in the library.
func (t *Table) keep(ctx context.Context, tx *sql.Tx, g *game, done *saved) error {
	id, err := t.archive(ctx, tx, g, t.env.Person)
	if id != 0 {
		done.libraryIDs[g] = id
	}
	return err
}
