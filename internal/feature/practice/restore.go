package practice

import (
	"cmp"
	"context"
	"database/sql"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/feature"
)

// Restorer joins a backup's exercises, attempts and puzzles. Schedules follow from the joined log.
func Restorer() feature.Restorer {
	return feature.Restorer{
		Uses: func(ctx context.Context, tx *sql.Tx, person int64) (uses bool, err error) {
			err = tx.QueryRowContext(ctx, `SELECT ? IN (
				SELECT person FROM attempts UNION ALL SELECT person FROM kept_exercises UNION ALL SELECT person FROM retirements)`, person).Scan(&uses)
			return uses, err
		},
		Begin: func(ctx context.Context, tx *sql.Tx, r *feature.Restore) error {
			return feature.BringValue[Limits](ctx, tx, r, limitsName, nil)
		},
		Join: func(ctx context.Context, r *feature.Restore) error {
			for _, table := range joinedTables {
				if err := r.Copy(ctx, table.query, table.statement); err != nil {
					return err
				}
			}
			return r.Batches(ctx, "SELECT fen, moves, rating, themes FROM puzzles ORDER BY id", func(rows [][]any) error {
				return r.Store.WriteBulk(ctx, func(tx *sql.Tx) error { return restorePuzzles(context.WithoutCancel(ctx), tx, rows) })
			})
		},
	}
}

// A row of the backup starts with the identity of its exercise, by which ofIdentity finds that here.
const (
	identityHere = "source, games.local, position, moves"
	withGameHere = " LEFT JOIN local_games AS games ON games.id = game_id"
	gameIsHere   = " WHERE (game_id IS NULL OR games.local NOT NULL)"
	ofIdentity   = " FROM exercises WHERE source = ?1 AND coalesce(game_id, 0) = coalesce(?2, 0) AND position = ?3 AND moves = ?4"
)

var joinedTables = []struct{ query, statement string }{
	{
		"SELECT " + identityHere + " FROM exercises" + withGameHere + gameIsHere + " ORDER BY exercises.id",
		"INSERT INTO exercises (source, game_id, position, moves) SELECT ?1, ?2, ?3, ?4 WHERE NOT EXISTS (SELECT 1" + ofIdentity + ")",
	}, {
		"SELECT " + identityHere + ", side, motif, drill FROM drills JOIN exercises ON exercises.id = exercise" + withGameHere + gameIsHere,
		"INSERT OR IGNORE INTO drills (exercise, side, motif, drill) SELECT id, ?5, ?6, ?7" + ofIdentity,
	}, {
		"SELECT local, side, line, method FROM drilled_sides JOIN local_games ON id = game_id WHERE same_line",
		"INSERT OR IGNORE INTO drilled_sides (game_id, side, line, method) VALUES (?, ?, ?, ?)",
	}, {
		"SELECT games.local, people.local FROM counted_slips JOIN local_games AS games ON games.id = game_id JOIN local_people AS people ON people.id = person",
		"INSERT OR IGNORE INTO counted_slips (game_id, person) VALUES (?, ?)",
	}, {
		personal("attempts", "at, day, grade, streak, due, rating"),
		"INSERT OR IGNORE INTO attempts (exercise, person, at, day, grade, streak, due, rating) SELECT id, ?5, ?6, ?7, ?8, ?9, ?10, ?11" + ofIdentity,
	}, {
		personal("kept_exercises", "at, content"),
		"INSERT OR IGNORE INTO kept_exercises (exercise, person, at, content) SELECT id, ?5, ?6, ?7" + ofIdentity,
	}, {
		personal("retirements", "at, retired"),
		"INSERT INTO retirements (exercise, person, at, retired) SELECT id, ?5, ?6, ?7" + ofIdentity +
			" ON CONFLICT DO UPDATE SET (at, retired) = (excluded.at, excluded.retired) WHERE excluded.at > at",
	},
}

// personal is the query for a table whose rows belong to an exercise and a person.
func personal(table, columns string) string {
	return "SELECT " + identityHere + ", people.local, " + columns + " FROM " + table +
		" JOIN local_people AS people ON people.id = person JOIN exercises ON exercises.id = exercise" + withGameHere + gameIsHere
}

func restorePuzzles(ctx context.Context, tx *sql.Tx, rows [][]any) error {
	insert, err := tx.PrepareContext(ctx, "INSERT OR IGNORE INTO puzzles (fen, moves, rating, themes) VALUES (?, ?, ?, ?)")
	counts := map[string]int{}
	for _, row := range rows {
		if err != nil || feature.IsSpoiled(row) {
			continue
		}
		var result sql.Result
		if result, err = insert.ExecContext(ctx, row...); err != nil {
			break
		}
		if added, _ := result.RowsAffected(); added > 0 {
			themes, _ := row[3].(string)
			for _, theme := range append(strings.Fields(themes), "") {
				counts[theme]++
			}
		}
	}
	return cmp.Or(err, countThemes(ctx, tx, counts))
}
