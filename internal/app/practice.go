package app

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/practice"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

// Practice binds drills, puzzles and progress.
type Practice struct {
	env     *Env
	service *practice.Service
}

func (p *Practice) start() {
	env, reviews := p.env, p.env.Analysis.reviews
	inBackground := func() bool { return env.Table.Settings().BackgroundReview }
	p.service = practice.New(practice.Config{
		Store:        env.Store,
		Faults:       env.Faults,
		Reviews:      reviews,
		Search:       review.Options{Engine: reviews.Search},
		InBackground: inBackground,
		Emit:         env.Desktop.Emit,
		Now:          time.Now,
	})
	reviews.OnReviewed(p.service.Reviewed)
	reviews.OnFailed(p.service.Skip)
	env.Table.OnFinished(func(int64) { p.service.Wake() })
	var wasOn atomic.Bool
	wasOn.Store(inBackground())
	env.Table.OnChange(func() {
		if on := inBackground(); wasOn.Swap(on) != on {
			p.service.Wake()
		}
	})
	env.OnStop(p.service.Stop)
	env.OnErase(p.service.Stop, func() { p.service.Start(env.Context) })
	p.service.Start(env.Context)
}

func (p *Practice) exercise(command func(*practice.Service, context.Context, int64) (view.ExerciseReply, error), node int64) (view.ExerciseReply, error) {
	return Call(p.env, func() (view.ExerciseReply, error) { return command(p.service, p.env.Context, node) })
}

// Overview returns what is due, the user's progress and the puzzles.
func (p *Practice) Overview() (view.PracticeOverview, error) {
	return Call(p.env, func() (view.PracticeOverview, error) { return p.service.Overview(p.env.Context) })
}

// Watch says whether the user is looking at the overview, and so waiting for drills.
func (p *Practice) Watch(watched bool) error {
	return Do(p.env, func() error { p.env.Analysis.reviews.Hurry(watched); return nil })
}

// ReviewNow reviews the user's waiting games, whatever the setting.
func (p *Practice) ReviewNow() error {
	return Do(p.env, func() error { p.service.ReviewNow(); return nil })
}

// FindPlayers searches the names in imported games.
func (p *Practice) FindPlayers(text string) ([]view.NamedCount, error) {
	return Call(p.env, func() ([]view.NamedCount, error) { return p.env.Games.library.Players(p.env.Context, text) })
}

// SetPlayers says which of those names are the user's.
func (p *Practice) SetPlayers(names []string) error {
	return Do(p.env, func() error { return p.service.SetPlayers(p.env.Context, names) })
}

// StartDrills begins a round of the drills that are due, or of one motif.
func (p *Practice) StartDrills(motif string) (view.ExerciseReply, error) {
	return Call(p.env, func() (view.ExerciseReply, error) { return p.service.StartDrills(p.env.Context, motif) })
}

// StartPuzzles begins a round of puzzles.
func (p *Practice) StartPuzzles(filter view.PuzzleFilter) (view.ExerciseReply, error) {
	return Call(p.env, func() (view.ExerciseReply, error) { return p.service.StartPuzzles(p.env.Context, filter) })
}

// Answer judges a move.
func (p *Practice) Answer(node int64, input view.MoveInput) (view.ExerciseReply, error) {
	return Call(p.env, func() (view.ExerciseReply, error) { return p.service.Answer(p.env.Context, node, input) })
}

// Hint shows which piece to move.
func (p *Practice) Hint(node int64) (view.ExerciseReply, error) {
	return p.exercise((*practice.Service).Hint, node)
}

// Solution shows the answer.
func (p *Practice) Solution(node int64) (view.ExerciseReply, error) {
	return p.exercise((*practice.Service).Solution, node)
}

// Next goes on to the round's next exercise.
func (p *Practice) Next(node int64) (view.ExerciseReply, error) {
	return p.exercise((*practice.Service).Next, node)
}

// ImportPuzzles asks for a puzzle file and begins adding up to limit of its puzzles.
func (p *Practice) ImportPuzzles(limit int) error {
	return Do(p.env, func() error {
		paths, err := p.env.Desktop.OpenFiles("Import puzzles", "Lichess puzzles", "csv", "gz", "zst", "tsv", "txt")
		if err != nil || len(paths) == 0 {
			return err
		}
		return p.service.ImportPuzzles(p.env.Context, paths, limit)
	})
}

// CancelImport stops the import of puzzles.
func (p *Practice) CancelImport() error {
	return Do(p.env, func() error { p.service.CancelImport(); return nil })
}

// RemovePuzzles deletes every imported puzzle.
func (p *Practice) RemovePuzzles() error {
	return Do(p.env, func() error { return p.service.RemovePuzzles(p.env.Context) })
}
