package play

import (
	"context"
	"database/sql"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

const choicesName = "play"

type liveRow struct {
	key, state string
	libraryID  int64
}

// load reads what it can. Whatever it cannot read stays as on a first launch.
func (t *Table) load() {
	ctx := context.Background()
	t.opening = t.env.Store.Health().Openings
	if chosen := t.choices; t.env.Recall(choicesName, &chosen) == nil && chosen.valid() {
		t.choices = chosen
	}
	var rows []liveRow
	err := t.env.Store.Read(ctx, func(tx *sql.Tx) (err error) {
		if t.record, err = t.readRecord(ctx, tx); err != nil {
			return err
		}
		rows, err = store.Collect(ctx, tx,
			func(rows *sql.Rows, row *liveRow) error { return rows.Scan(&row.key, &row.state, &row.libraryID) },
			`SELECT key, state, iif(outcome = 'abandoned', 0, coalesce(game_id, 0)) FROM live_games LEFT JOIN played_games USING (key) WHERE live_games.person = ? ORDER BY saved_at`, t.env.Person)
		return err
	})
	health := t.env.Store.Health()
	t.unsaved.failed = health.Err != nil
	if err != nil && health.Err == nil && health.SetAside == "" {
		t.env.Jobs.Log.Printf("read the saved games: %v", err)
		t.env.Warn(view.WarnFault, err)
	}
	for _, row := range rows {
		t.resume(row)
	}
}

func (t *Table) resume(row liveRow) {
	g, err := decodeGame(row.state)
	if err != nil {
		t.env.Jobs.Log.Printf("resume a saved game: %v", err)
		t.env.Warn(view.WarnNotResumed, err)
		t.unsaved.unreadable = append(t.unsaved.unreadable, row)
		return
	}
	if g.archived {
		g.libraryID = row.libraryID
	}
	// A mode has two games if a run could not read the first before it saved the
	// second. One stays on the board, and the other goes to the library.
	if earlier := t.games[g.mode()]; earlier != nil {
		if earlier.inProgress() && !g.inProgress() {
			g, earlier = earlier, g
		}
		t.unsaved.retired = append(t.unsaved.retired, earlier)
	}
	t.games[g.mode()] = g
}

func (t *Table) readRecord(ctx context.Context, tx *sql.Tx) (record, error) {
	return store.Collect(ctx, tx,
		func(rows *sql.Rows, r *result) error {
			return rows.Scan(&r.opponent.Level, &r.opponent.Rating, &r.outcome)
		},
		`SELECT level, rating, outcome FROM played_games WHERE person = ? AND counted AND user_color != '' ORDER BY ended_at, id`, t.env.Person)
}
