package practice

import (
	"context"
	"database/sql"
	"sync"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// source is where an exercise comes from. It is stored.
type source string

const (
	fromDrill  source = "drill"
	fromPuzzle source = "puzzle"
)

// identity names an exercise for good, whatever becomes of its review or its puzzle file.
type identity struct {
	source source
	// gameID is 0 for a puzzle.
	gameID   int64
	position line.Key
	// moves are a drill's mistake, or all the moves of a puzzle.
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
	env    feature.Env
	report func(error)

	mu      sync.Mutex
	unsaved []entry
}

// entry is an attempt with its exercise.
type entry struct {
	identity
	attempt
}

func newAttemptLog(env feature.Env) *attemptLog {
	l := &attemptLog{env: env}
	l.report = env.Saves.Add(func() { l.add() })
	return l
}

// add saves entries, and any that are waiting from before.
func (l *attemptLog) add(entries ...entry) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.unsaved = append(l.unsaved, entries...); len(l.unsaved) == 0 {
		return
	}
	err := l.env.Save(func(ctx context.Context, tx *sql.Tx) error {
		for _, e := range l.unsaved {
			var err error
			if e.source != fromDrill { // a drill has its row, unless its game has gone for good
				_, err = e.keep(ctx, tx)
			}
			if err == nil {
				_, err = tx.ExecContext(ctx, `INSERT INTO attempts (person, exercise, at, day, grade) SELECT ?, id, ?, ?, ? FROM exercises
					WHERE source = ? AND coalesce(game_id, 0) = ? AND position = ? AND moves = ?`,
					l.env.Person, e.at, e.day, e.grade, e.source, e.gameID, e.position, e.moves)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
	if l.report(err); err == nil {
		l.unsaved = nil
	}
}

// schedules returns those of a source's exercises that have been tried.
func (l *attemptLog) schedules(ctx context.Context, tx *sql.Tx, from source) (map[identity]schedule, error) {
	entries, err := store.Collect(ctx, tx, func(rows *sql.Rows, e *entry) error {
		return rows.Scan(&e.source, &e.gameID, &e.position, &e.moves, &e.at, &e.day, &e.grade, &e.streak, &e.due)
	}, `SELECT source, coalesce(game_id, 0), position, moves, at, day, grade, streak, due
		FROM attempts JOIN exercises ON exercises.id = exercise WHERE person = ? AND source = ? ORDER BY attempts.id`, l.env.Person, from)
	l.mu.Lock()
	defer l.mu.Unlock()
	schedules := map[identity]schedule{}
	for _, e := range append(entries, l.unsaved...) {
		if e.source == from {
			schedules[e.identity] = schedules[e.identity].after(e.attempt)
		}
	}
	return schedules, err
}
