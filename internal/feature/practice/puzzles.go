package practice

import (
	"cmp"
	"context"
	"database/sql"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/rules"
)

// StartPuzzles begins a round of the puzzles that match, each once: first those
// never tried, in a random order, and then the others as they come due.
func (s *Service) StartPuzzles(filter Filter) (Reply, error) {
	return s.startRound(round{next: func(ctx context.Context, tx *sql.Tx, r *round) (*exercise, error) {
		attempts, err := s.log.history(ctx, tx)
		schedules := attempts.schedules()
		if err != nil || filter.MinRating > filter.MaxRating {
			return nil, err
		}
		var best *exercise
		for e, err := range matchingPuzzles(ctx, tx, filter) {
			if err != nil {
				return nil, err
			}
			switch e.schedule = schedules[e.identity]; {
			case slices.Contains(r.offered, e.identity):
			case e.schedule.due == "":
				return e, nil
			case best == nil || cmp.Or(cmp.Compare(e.schedule.due, best.schedule.due), cmp.Compare(e.schedule.at, best.schedule.at)) < 0:
				best = e
			}
		}
		return best, nil
	}})
}

// matchingPuzzles starts at a random rating, which is as good as a shuffle and needs only the index.
func matchingPuzzles(ctx context.Context, tx *sql.Tx, filter Filter) iter.Seq2[*exercise, error] {
	const matching = "SELECT fen, moves, rating, themes FROM puzzles WHERE (?1 = '' OR instr(themes, ' ' || ?1 || ' ')) AND rating BETWEEN "
	pivot := filter.MinRating + rand.IntN(filter.MaxRating-filter.MinRating+1)
	return func(yield func(*exercise, error) bool) {
		rows, err := tx.QueryContext(ctx, "SELECT * FROM ("+matching+"?2 AND ?4 ORDER BY rating) UNION ALL SELECT * FROM ("+matching+"?3 AND ?2 - 1 ORDER BY rating DESC)",
			filter.Theme, pivot, filter.MinRating, filter.MaxRating)
		if err != nil {
			yield(nil, err)
			return
		}
		defer rows.Close()
		for rows.Next() {
			if !yield(scanPuzzle(rows)) {
				return
			}
		}
		if err := rows.Err(); err != nil {
			yield(nil, err)
		}
	}
}

func scanPuzzle(rows *sql.Rows) (*exercise, error) {
	var fen, moves, themes string
	var rating int
	if err := rows.Scan(&fen, &moves, &rating, &themes); err != nil {
		return nil, err
	}
	start, _, err := rules.ParseFEN(fen)
	if err != nil {
		return nil, err
	}
	whole, err := line.Parse(start, strings.Fields(moves))
	if err != nil {
		return nil, err
	}
	e := &exercise{identity: identity{fromPuzzle, 0, line.KeyOf(&start), moves}, rating: rating, played: whole.Upto(1), solution: whole.Moves[1:]}
	e.judge = func(ctx context.Context, move rules.Move, search review.Options) (review.Verdict, error) {
		verdict, err := review.Try(ctx, line.From(e.played.Position()), move, search)
		verdict.Accepted = false // a puzzle has one answer
		return verdict, err
	}
	e.describe = func(shown *Exercise) {
		if shown.Puzzle = (&Puzzle{Rating: rating, Themes: []string{}}); e.status != Open {
			shown.Puzzle.Themes = strings.Fields(themes)
		}
	}
	return e, nil
}

func (s *Service) readShelf(ctx context.Context, tx *sql.Tx) (shelf Shelf, err error) {
	err = tx.QueryRowContext(ctx, `SELECT (SELECT coalesce(sum(puzzles), 0) FROM puzzle_themes WHERE name = ''),
		coalesce((SELECT min(rating) FROM puzzles), 0), coalesce((SELECT max(rating) FROM puzzles), 0)`).
		Scan(&shelf.Count, &shelf.MinRating, &shelf.MaxRating)
	attempts, schedulesErr := s.log.history(ctx, tx)
	for id, last := range attempts.schedules() {
		if id.source == fromPuzzle && last.grade == clean {
			shelf.Solved++
		}
	}
	themes, themesErr := store.Collect(ctx, tx, func(rows *sql.Rows, theme *view.NamedCount) error { return rows.Scan(&theme.Name, &theme.Count) },
		"SELECT name, puzzles FROM puzzle_themes WHERE name != '' ORDER BY name")
	shelf.Themes = themes
	return shelf, cmp.Or(err, schedulesErr, themesErr)
}

// RemovePuzzles deletes every imported puzzle, with the attempts at it.
func (s *Service) RemovePuzzles() error {
	s.CancelImport()
	defer s.changed()
	s.importer.set(nil)
	return s.env.Save(func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, "DELETE FROM puzzles; DELETE FROM puzzle_themes; DELETE FROM exercises WHERE source = ?", fromPuzzle)
		return err
	})
}
