package play

import (
	"context"
	"database/sql"
	"fmt"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// The names of the table's values in the store.
const (
	settingsName = "settings"
	choicesName  = "play"
)

type liveRow struct {
	key, state string
	libraryID  int64
}

// load reads what it can. Whatever it cannot read stays as on a first launch.
func (t *Table) load() {
	ctx := context.Background()
	t.opening = t.config.Store.Health().Openings
	var rows []liveRow
	err := t.config.Store.Read(ctx, func(tx *sql.Tx) (err error) {
		settings, chosen := t.settings, t.choices
		if store.GetValue(ctx, tx, settingsName, &settings) == nil && checkSettings(settings) == nil {
			t.settings = settings
		}
		if store.GetValue(ctx, tx, choicesName, &chosen) == nil && chosen.valid() {
			t.choices = chosen
		}
		if t.record, err = readRecord(ctx, tx); err != nil {
			return err
		}
		rows, err = store.Collect(ctx, tx,
			func(rows *sql.Rows, row *liveRow) error { return rows.Scan(&row.key, &row.state, &row.libraryID) },
			`SELECT key, state, coalesce(game_id, 0) FROM live_games LEFT JOIN played_games USING (key) ORDER BY saved_at`)
		return err
	})
	health := t.config.Store.Health()
	t.saveErr = health.Err
	if err != nil && health.Err == nil && health.SetAside == "" {
		t.config.Faults.Printf("read the saved games: %v", err)
		t.warn(view.WarnFault, err)
	}
	for _, row := range rows {
		t.resume(row)
	}
}

func (t *Table) resume(row liveRow) {
	g, err := decodeGame(row.state)
	if err != nil {
		t.config.Faults.Printf("cannot resume %s: %v", row.state, err)
		t.warn(view.WarnFault, fmt.Errorf("a saved game could not be resumed, and was copied to the log: %w", err))
		t.unsaved.unreadable = append(t.unsaved.unreadable, row.key)
		return
	}
	g.serial, g.node, g.libraryID = t.nextID(), t.nextID(), row.libraryID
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

func readRecord(ctx context.Context, tx *sql.Tx) (record, error) {
	return store.Collect(ctx, tx,
		func(rows *sql.Rows, r *result) error {
			return rows.Scan(&r.opponent.Level, &r.opponent.Rating, &r.outcome)
		},
		`SELECT level, rating, outcome FROM played_games WHERE counted AND user_color != '' ORDER BY id`)
}
