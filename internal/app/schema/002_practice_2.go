package schema

import (
	"context"
	"database/sql"
	"strings"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/rules"
)

func init() { goSteps["002_practice_2"] = logAttempts }

// logAttempts gives each drill and each tried puzzle an exercise, and puts its last attempt in the log.
func logAttempts(ctx context.Context, tx *sql.Tx) error {
	type old struct {
		source, fen, moves, grade, due string
		id, triedAt, streak, rating    int64
		gameID                         *int64
		chess960                       bool
	}
	// A drill's mistake is its FEN and then its move.
	all, err := store.Collect(ctx, tx, func(rows *sql.Rows, o *old) error {
		err := rows.Scan(&o.source, &o.id, &o.gameID, &o.fen, &o.moves, &o.chess960, &o.grade, &o.triedAt, &o.streak, &o.due, &o.rating)
		if cut := strings.LastIndex(o.fen, " "); o.source == "drill" && cut > 0 {
			o.fen, o.moves = o.fen[:cut], o.fen[cut+1:]
		}
		return err
	}, `SELECT 'drill', id, game_id, mistake, '', instr(drill, '"chess960":true') > 0, iif(streak, 'clean', 'missed'), tried_at, streak, due, 0 FROM old_drills
		UNION ALL SELECT 'puzzle', id, NULL, fen, moves, 0, iif(solved, 'clean', 'missed'), tried_at, 0, '', rating FROM puzzles WHERE tried_at > 0`)
	if err != nil {
		return err
	}
	for _, o := range all {
		parse := rules.ParseFEN
		if o.chess960 {
			parse = rules.ParseFEN960
		}
		position, _, _ := parse(o.fen) // format 1 stored only FENs that it wrote itself
		var exercise int64
		err := tx.QueryRowContext(ctx, `INSERT INTO exercises (source, game_id, position, moves) VALUES (?, ?, ?, ?)
			ON CONFLICT DO UPDATE SET moves = excluded.moves RETURNING id`, o.source, o.gameID, line.KeyOf(&position), o.moves).Scan(&exercise)
		if err == nil && o.source == "drill" {
			_, err = tx.ExecContext(ctx, "INSERT OR REPLACE INTO drills SELECT ?, color, motif, drill FROM old_drills WHERE id = ?", exercise, o.id)
		}
		if err == nil && (o.triedAt > 0 || o.due != "") {
			_, err = tx.ExecContext(ctx, "INSERT OR IGNORE INTO attempts (person, exercise, at, day, grade, streak, due, rating) VALUES (1, ?, ?, ?, ?, ?, ?, ?)",
				exercise, o.triedAt, time.Unix(o.triedAt, 0).Format(time.DateOnly), o.grade, o.streak, o.due, o.rating)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
