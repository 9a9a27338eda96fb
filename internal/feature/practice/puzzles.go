package practice

import (
	"context"
	"database/sql"
	"errors"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/rules"
)

// StartPuzzles begins a round of the puzzles that match, each once: first those
// never tried, in a random order, then the missed, then the solved.
func (s *Service) StartPuzzles(ctx context.Context, filter view.PuzzleFilter) (view.ExerciseReply, error) {
	return s.startRound(ctx, &round{filter: &filter})
}

// nextPuzzle returns nil when every match has been offered in this round.
func nextPuzzle(ctx context.Context, tx *sql.Tx, filter view.PuzzleFilter, offered []int64) (*exercise, error) {
	if filter.MinRating > filter.MaxRating {
		return nil, nil
	}
	theme := ""
	if filter.Theme != "" {
		theme = " " + filter.Theme + " "
	}
	const matching = `SELECT id, fen, moves, rating, themes FROM puzzles
		WHERE rating BETWEEN ? AND ? AND instr(themes, ?) AND id NOT IN (SELECT value FROM json_each(?)) AND `
	// Starting at a random rating is as good as a shuffle, and needs only the index.
	pivot := filter.MinRating + rand.IntN(filter.MaxRating-filter.MinRating+1)
	for _, search := range []struct {
		from, to int
		rest     string
	}{
		{pivot, filter.MaxRating, "tried_at = 0 ORDER BY rating"},
		{filter.MinRating, pivot, "tried_at = 0 ORDER BY rating DESC"},
		{filter.MinRating, filter.MaxRating, "tried_at > 0 ORDER BY solved, tried_at"},
	} {
		var id int64
		var fen, moves, themes string
		var rating int
		err := tx.QueryRowContext(ctx, matching+search.rest+" LIMIT 1", search.from, search.to, theme, jsonList(offered)).
			Scan(&id, &fen, &moves, &rating, &themes)
		if errors.Is(err, sql.ErrNoRows) {
			continue
		}
		if err != nil {
			return nil, err
		}
		return newPuzzle(id, fen, moves, view.PuzzleSource{Rating: rating, Themes: strings.Fields(themes)})
	}
	return nil, nil
}

func newPuzzle(id int64, fen, moves string, source view.PuzzleSource) (*exercise, error) {
	position, _, err := rules.ParseFEN(fen)
	if err != nil {
		return nil, err
	}
	e, err := newExercise(id, position, moves)
	if err != nil {
		return nil, err
	}
	e.advance(e.solution[0])
	e.side, e.solution, e.puzzle = e.position.Turn(), e.solution[1:], &source
	return e, nil
}

func gradePuzzle(ctx context.Context, tx *sql.Tx, id int64, attempt grade, now time.Time) error {
	_, err := tx.ExecContext(ctx, "UPDATE puzzles SET solved = ?, tried_at = ? WHERE id = ?", attempt == clean, now.Unix(), id)
	return err
}

func readShelf(ctx context.Context, tx *sql.Tx) (shelf view.PuzzleShelf, err error) {
	err = tx.QueryRowContext(ctx, `SELECT
		(SELECT coalesce(sum(puzzles), 0) FROM puzzle_themes WHERE name = ''),
		(SELECT count(*) FROM puzzles WHERE solved = 1 AND tried_at > 0),
		coalesce((SELECT min(rating) FROM puzzles), 0), coalesce((SELECT max(rating) FROM puzzles), 0)`).
		Scan(&shelf.Count, &shelf.Solved, &shelf.MinRating, &shelf.MaxRating)
	if err == nil {
		shelf.Themes, err = store.Collect(ctx, tx, scanCount, "SELECT name, puzzles FROM puzzle_themes WHERE name != '' ORDER BY name")
	}
	return shelf, err
}

// RemovePuzzles deletes every imported puzzle.
func (s *Service) RemovePuzzles(ctx context.Context) error {
	s.CancelImport()
	defer s.changed()
	s.importer.forget()
	return s.config.Store.WriteBulk(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, "DELETE FROM puzzles; DELETE FROM puzzle_themes")
		return err
	})
}
