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
	"github.com/tabiya-chess/tabiya/internal/chess/puzzle"
	"github.com/tabiya-chess/tabiya/internal/coach/puzzles"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	// A puzzle is chosen round a rating that is a little below the player's, so that most are solved.
	easierBy, ratingSpread = 50, 100
	// farthestFromAim is where a puzzle that was tried before suits better than a new one.
	farthestFromAim = 400
	bandWidth       = 200
)

// StartPuzzles begins a round of puzzles with no set end. None comes twice in it.
func (s *Service) StartPuzzles(filter Filter) (Reply, error) {
	return s.startRound(round{next: func(ctx context.Context, tx *sql.Tx, r *round) (*exercise, error) {
		attempts, err := s.log.history(ctx, tx)
		if err != nil || filter.MinRating > filter.MaxRating {
			return nil, err
		}
		return choosePuzzle(ctx, tx, filter, attempts, r.offered)
	}})
}

// choosePuzzle prefers, in this order, one within the filter's range, one that was never tried or
// else is longest due, and one near the rating that it aims at. It returns nil if the theme has no more.
func choosePuzzle(ctx context.Context, tx *sql.Tx, filter Filter, attempts history, offered []identity) (*exercise, error) {
	player, _ := attempts.ratings()
	aim := player.rounded() - easierBy + rand.IntN(2*ratingSpread+1) - ratingSpread
	if filter.MaxRating > 0 {
		aim = filter.MinRating + rand.IntN(filter.MaxRating-filter.MinRating+1)
	}
	missesBy := func(e *exercise) int {
		if filter.MaxRating == 0 {
			return max(0, max(e.rating-aim, aim-e.rating)-farthestFromAim)
		}
		return max(0, filter.MinRating-e.rating, e.rating-filter.MaxRating)
	}
	better := func(a, b *exercise) bool {
		return cmp.Or(cmp.Compare(min(1, missesBy(a)), min(1, missesBy(b))), cmp.Compare(a.schedule.due, b.schedule.due), cmp.Compare(missesBy(a), missesBy(b)),
			cmp.Compare(max(a.rating-aim, aim-a.rating), max(b.rating-aim, aim-b.rating))) < 0
	}
	builtIn, err := puzzles.BuiltIn()
	if err != nil {
		return nil, err
	}
	var best *exercise
	schedules := attempts.schedules()
	for _, away := range []iter.Seq2[puzzle.Puzzle, error]{
		builtInFrom(builtIn, aim, 1), builtInFrom(builtIn, aim, -1),
		importedFrom(ctx, tx, filter.Theme, "rating >= ?2 ORDER BY rating", aim), importedFrom(ctx, tx, filter.Theme, "rating < ?2 ORDER BY rating DESC", aim),
	} {
		for p, err := range away {
			if err != nil {
				return nil, err
			}
			if filter.Theme != "" && !slices.Contains(p.Themes, filter.Theme) {
				continue
			}
			e, err := puzzleExercise(p, player, filter)
			if err != nil {
				return nil, err
			}
			if e.schedule = schedules[e.identity]; slices.Contains(offered, e.identity) {
				continue
			}
			if e.rated = e.schedule.due == ""; best == nil || better(e, best) {
				best = e
			}
			if e.rated {
				break // those beyond it are only farther off
			}
		}
	}
	return best, nil
}

// builtInFrom goes up or down from a rating.
func builtInFrom(easiestFirst []puzzle.Puzzle, rating, step int) iter.Seq2[puzzle.Puzzle, error] {
	return func(yield func(puzzle.Puzzle, error) bool) {
		i, _ := slices.BinarySearchFunc(easiestFirst, rating, func(p puzzle.Puzzle, rating int) int { return p.Rating - rating })
		for i += min(0, step); i >= 0 && i < len(easiestFirst) && yield(easiestFirst[i], nil); {
			i += step
		}
	}
}

const hasTheme = "(?1 = '' OR instr(themes, ' ' || ?1 || ' '))"

// importedFrom needs only the index to pass over the puzzles of other themes.
func importedFrom(ctx context.Context, tx *sql.Tx, theme, direction string, rating int) iter.Seq2[puzzle.Puzzle, error] {
	return func(yield func(puzzle.Puzzle, error) bool) {
		rows, err := tx.QueryContext(ctx, "SELECT fen, moves, rating, themes FROM puzzles WHERE "+hasTheme+" AND "+direction, theme, rating)
		if err != nil {
			yield(puzzle.Puzzle{}, err)
			return
		}
		defer rows.Close()
		for rows.Next() {
			var p puzzle.Puzzle
			var moves, themes string
			err := rows.Scan(&p.FEN, &moves, &p.Rating, &themes)
			if p.Moves, p.Themes = strings.Fields(moves), strings.Fields(themes); !yield(p, err) {
				return
			}
		}
		if err := rows.Err(); err != nil {
			yield(puzzle.Puzzle{}, err)
		}
	}
}

func puzzleExercise(p puzzle.Puzzle, player solver, filter Filter) (*exercise, error) {
	whole, err := p.Line()
	if err != nil {
		return nil, err
	}
	e := &exercise{identity: identity{fromPuzzle, 0, line.KeyOf(&whole.Start), strings.Join(p.Moves, " ")}, rating: p.Rating, played: whole.Upto(1), solution: whole.Moves[1:]}
	e.judge = func(ctx context.Context, move rules.Move, search review.Options) (review.Verdict, error) {
		verdict, err := review.Try(ctx, e.played, move, search)
		verdict.Accepted = false // a puzzle has one answer
		return verdict, err
	}
	e.describe = func(shown *Exercise) {
		shown.Puzzle = &Puzzle{Rating: p.Rating, Themes: []string{}, Outside: filter.MaxRating > 0 && (p.Rating < filter.MinRating || p.Rating > filter.MaxRating)}
		if e.status != Open {
			shown.Puzzle.Themes = append(shown.Puzzle.Themes, p.Themes...)
		}
		if e.status != Open && e.rated {
			shown.Puzzle.Player = player.after(e.schedule.attempt).rounded()
			shown.Puzzle.Change = shown.Puzzle.Player - player.rounded()
		}
	}
	return e, nil
}

// readShelf does not unpack the built-in puzzles.
func readShelf(ctx context.Context, tx *sql.Tx, attempts history) (shelf Shelf, err error) {
	err = tx.QueryRowContext(ctx, "SELECT coalesce(sum(puzzles), 0) FROM puzzle_themes WHERE name = ''").Scan(&shelf.Count)
	for id, last := range attempts.schedules() {
		if id.source == fromPuzzle && last.grade == clean {
			shelf.Solved++
		}
	}
	themes, themesErr := store.Column[string](ctx, tx, "SELECT name FROM puzzle_themes WHERE name != ''")
	themes = append(themes, puzzles.Offered()...)
	slices.Sort(themes)
	shelf.Themes = slices.Compact(themes)
	return shelf, cmp.Or(err, themesErr)
}

// Ranges returns the bands of rating in which a theme has puzzles, the lowest first.
func (s *Service) Ranges(theme string) (ranges []Filter, err error) {
	var bands []int
	err = s.read(func(ctx context.Context, tx *sql.Tx) (err error) {
		bands, err = store.Column[int](ctx, tx, "SELECT DISTINCT rating / ?2 FROM puzzles WHERE "+hasTheme, theme, bandWidth)
		return err
	})
	builtIn, builtInErr := puzzles.BuiltIn()
	for _, p := range builtIn {
		if theme == "" || slices.Contains(p.Themes, theme) {
			bands = append(bands, p.Rating/bandWidth)
		}
	}
	slices.Sort(bands)
	ranges = []Filter{}
	for _, band := range slices.Compact(bands) {
		ranges = append(ranges, Filter{theme, band * bandWidth, (band + 1) * bandWidth})
	}
	return ranges, cmp.Or(err, builtInErr)
}

// RemovePuzzles deletes every imported puzzle. The attempts stay, since ratings follow from them.
func (s *Service) RemovePuzzles() error {
	s.CancelImport()
	defer s.changed()
	s.importer.set(nil)
	return s.env.Save(store.SQL("DELETE FROM puzzles; DELETE FROM puzzle_themes"))
}
