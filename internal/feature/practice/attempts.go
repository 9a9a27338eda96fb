package practice

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// source is where an exercise comes from. It is stored.
type source string

const (
	fromDrill      source = "drill"
	fromPuzzle     source = "puzzle"
	fromOwn        source = "own"
	fromRepertoire source = "repertoire"
)

// identity names an exercise for good, whatever becomes of its review or its puzzle file.
type identity struct {
	source source
	// gameID is 0 unless it comes from a game of the library.
	gameID   int64
	position line.Key
	// moves are a drill's mistake, all the moves of a puzzle, or the solution that came with the person's own.
	moves string
}

// keep returns an exercise's row, which it adds if need be.
func (id identity) keep(ctx context.Context, tx *sql.Tx) (row int64, err error) {
	err = tx.QueryRowContext(ctx, `INSERT INTO exercises (source, game_id, position, moves) VALUES (?, nullif(?, 0), ?, ?)
		ON CONFLICT DO UPDATE SET moves = excluded.moves RETURNING id`, id.source, id.gameID, id.position, id.moves).Scan(&row)
	return row, err
}

// attemptLog is the person's attempts. It is safe for concurrent use.
type attemptLog struct {
	person int64
	*outbox[entry]
}

// entry is an attempt with its exercise.
type entry struct {
	identity
	attempt
}

func newAttemptLog(env feature.Env) attemptLog {
	return attemptLog{env.Person, newOutbox(env, func(ctx context.Context, tx *sql.Tx, e entry) (err error) {
		if e.gameID == 0 { // a game's drill has its row, unless the game has gone for good
			_, err = e.keep(ctx, tx)
		}
		if err == nil {
			_, err = tx.ExecContext(ctx, `INSERT OR IGNORE INTO attempts (person, exercise, at, day, grade, rating) SELECT ?, id, ?, ?, ?, ? FROM exercises
				WHERE source = ? AND coalesce(game_id, 0) = ? AND position = ? AND moves = ?`,
				env.Person, e.at, e.day, e.grade, e.rating, e.source, e.gameID, e.position, e.moves)
		}
		return err
	})}
}

// history is a person's attempts in the order of time, which is the same on every computer that has them.
type history []entry

func (l attemptLog) history(ctx context.Context, tx *sql.Tx) (history, error) {
	unsaved := l.waiting()
	entries, err := store.Collect(ctx, tx, func(rows *sql.Rows, e *entry) error {
		return rows.Scan(&e.source, &e.gameID, &e.position, &e.moves, &e.at, &e.day, &e.grade, &e.streak, &e.due, &e.rating)
	}, `SELECT source, coalesce(game_id, 0), position, moves, at, day, grade, streak, due, rating
		FROM attempts JOIN exercises ON exercises.id = exercise WHERE person = ?`, l.person)
	return inOrder(append(entries, unsaved...), time.Now()), err
}

// inOrder puts first the attempts that seem to lie ahead. They were made while the date was wrong,
// and must not have the last word until that date comes.
func inOrder(entries []entry, now time.Time) history {
	horizon := now.Add(24 * time.Hour).Unix()
	slices.SortFunc(entries, func(a, b entry) int {
		if (a.at > horizon) != (b.at > horizon) {
			return cmp.Compare(b.at, a.at)
		}
		return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.position, b.position), cmp.Compare(a.moves, b.moves),
			cmp.Compare(b.grade, a.grade), cmp.Compare(a.gameID, b.gameID))
	})
	return slices.Compact(entries)
}

// schedules returns those of the exercises that have been tried.
func (h history) schedules() map[identity]schedule {
	schedules := map[identity]schedule{}
	for _, e := range h {
		schedules[e.identity] = schedules[e.identity].after(e.attempt)
	}
	return schedules
}
