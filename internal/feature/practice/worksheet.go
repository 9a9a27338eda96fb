package practice

import (
	"cmp"
	"context"
	"database/sql"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

// longestWorksheet fills ten pages.
const longestWorksheet = 60

// Problem is an exercise on paper. Printing it changes no schedule and no rating.
type Problem struct {
	Board view.Board `json:"board"`
	// Title and Task are those of a position of the person's own.
	Title string `json:"title"`
	Task  string `json:"task"`
	// Solution is the answer with the play after it, and AlsoRight the other first moves that are known to do.
	Solution  []view.Move `json:"solution"`
	AlsoRight []string    `json:"alsoRight"`
	// Played is a drill's mistake, and Rating a puzzle's.
	Played *view.Move `json:"played,omitempty"`
	Rating int        `json:"rating"`
}

// Worksheet returns some rows of the list, in the order given. The engine solves those that came without an answer.
func (s *Service) Worksheet(ids []int64) ([]Problem, error) {
	return s.problems(len(ids), func(ctx context.Context, tx *sql.Tx) (chosen []*exercise, err error) {
		d, err := s.readDeck(ctx, tx)
		for i := 0; err == nil && i < len(ids); i++ {
			if at := slices.IndexFunc(d.cards, func(c card) bool { return c.row == ids[i] }); at >= 0 {
				var e *exercise
				e, err = s.loadCard(ctx, tx, d.cards[at])
				chosen = append(chosen, e)
			}
		}
		return chosen, err
	})
}

// PuzzleWorksheet returns up to count puzzles, the easiest first. Unlike a round, it keeps strictly to a range.
func (s *Service) PuzzleWorksheet(filter Filter, count int) ([]Problem, error) {
	return s.problems(count, func(ctx context.Context, tx *sql.Tx) (chosen []*exercise, err error) {
		attempts, err := s.log.history(ctx, tx)
		var taken []identity
		for err == nil && len(chosen) < count && filter.MinRating <= filter.MaxRating {
			var e *exercise
			e, err = choosePuzzle(ctx, tx, filter, attempts, taken)
			if e == nil || filter.MaxRating > 0 && (e.rating < filter.MinRating || e.rating > filter.MaxRating) {
				break
			}
			chosen, taken = append(chosen, e), append(taken, e.identity)
		}
		slices.SortStableFunc(chosen, func(a, b *exercise) int { return cmp.Compare(a.rating, b.rating) })
		return chosen, err
	})
}

func (s *Service) problems(count int, choose func(context.Context, *sql.Tx) ([]*exercise, error)) (problems []Problem, err error) {
	if count > longestWorksheet {
		return nil, text.New("paper.too-many", "limit", longestWorksheet)
	}
	var chosen []*exercise
	err = s.read(func(ctx context.Context, tx *sql.Tx) (err error) {
		chosen, err = choose(ctx, tx)
		return err
	})
	if err != nil || len(chosen) == 0 {
		return nil, cmp.Or[error](err, text.New("paper.no-exercises"))
	}
	for _, e := range chosen {
		if len(e.solution) == 0 {
			if err := e.solve(s.env.Jobs.Context(), s.search()); err != nil {
				return nil, err
			}
		}
		problems = append(problems, e.problem())
	}
	return problems, nil
}

func (e *exercise) problem() Problem {
	position := e.played.Position()
	p := Problem{Board: view.BoardAfter(e.played), AlsoRight: []string{}, Rating: e.rating}
	for before, move := range line.From(position, e.solution...).Steps() {
		p.Solution = append(p.Solution, view.NewMove(*before, move))
	}
	for _, move := range position.LegalMoves() {
		if move != e.solution[0] && (slices.Contains(e.knownRight, position.UCI(move)) || e.played.Then(move).Game().Ending() == rules.Checkmate) {
			p.AlsoRight = append(p.AlsoRight, position.SAN(move))
		}
	}
	var shown Exercise
	e.begin()
	e.status, e.rated = Shown, false
	if e.describe(&shown); shown.Own != nil {
		p.Title, p.Task = shown.Own.Title, shown.Own.Task
	} else if shown.Drill != nil {
		p.Played = shown.Drill.Played
	}
	return p
}
