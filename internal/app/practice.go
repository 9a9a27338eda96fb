package app

import (
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/practice"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// Practice binds drills, puzzles and progress.
type Practice struct{ app *App }

func (p *Practice) Overview() (practice.Overview, error) {
	return Call(p.app, func(s *Session) (practice.Overview, error) { return s.Practice.Overview() })
}

// Watch says whether the user is looking at the overview, and so waiting for drills.
func (p *Practice) Watch(watched bool) error {
	return Do(p.app, func(s *Session) { s.Engines.SetBackgroundAwaited(watched); s.Reviews.Wake() })
}

func (p *Practice) ReviewNow() error {
	return Do(p.app, func(s *Session) { s.Reviews.CatchUp() })
}

func (p *Practice) FindPlayers(words string) ([]view.NamedCount, error) {
	return Call(p.app, func(s *Session) ([]view.NamedCount, error) { return s.Library.Players(s.Jobs.Context(), words) })
}

func (p *Practice) SetPlayers(names []string) error {
	return Try(p.app, func(s *Session) error { return s.SetNames(names) })
}

func (p *Practice) StartDrills(motif string) (practice.Reply, error) {
	return Call(p.app, func(s *Session) (practice.Reply, error) { return s.Practice.StartDrills(review.Motif(motif)) })
}

func (p *Practice) StartPuzzles(filter practice.Filter) (practice.Reply, error) {
	return Call(p.app, func(s *Session) (practice.Reply, error) { return s.Practice.StartPuzzles(filter) })
}

func (p *Practice) Answer(node int64, input view.MoveInput) (practice.Reply, error) {
	return Call(p.app, func(s *Session) (practice.Reply, error) { return s.Practice.Answer(node, input) })
}

func (p *Practice) Hint(node int64) (practice.Reply, error) {
	return Call(p.app, func(s *Session) (practice.Reply, error) { return s.Practice.Hint(node) })
}

func (p *Practice) Solution(node int64) (practice.Reply, error) {
	return Call(p.app, func(s *Session) (practice.Reply, error) { return s.Practice.Solution(node) })
}

func (p *Practice) Next(node int64) (practice.Reply, error) {
	return Call(p.app, func(s *Session) (practice.Reply, error) { return s.Practice.Next(node) })
}

func (p *Practice) CancelImport() error {
	return Do(p.app, func(s *Session) { s.Practice.CancelImport() })
}

func (p *Practice) RemovePuzzles() error {
	return Try(p.app, func(s *Session) error {
		err := s.Practice.RemovePuzzles()
		if err == nil {
			s.Jobs.Start(s.Store.Compact, nil) // if it fails, the next launch takes it up
		}
		return err
	})
}

// ImportPuzzles asks for puzzle files and begins adding up to limit of their puzzles.
func (p *Practice) ImportPuzzles(limit int) error {
	return Try(p.app, func(s *Session) error {
		paths, err := p.app.Desktop.OpenFiles(text.New("dialog.import-puzzles").String(), text.New("dialog.puzzle-files").String(),
			"csv", "tsv", "txt", "gz", "zst", "zip", "bz2")
		if err != nil || len(paths) == 0 {
			return err
		}
		return s.Practice.ImportPuzzles(paths, limit)
	})
}
