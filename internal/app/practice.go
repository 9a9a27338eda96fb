package app

import (
	"github.com/tabiya-chess/tabiya/internal/chess/term"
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

func (p *Practice) Trainable() ([]string, error) {
	return Call(p.app, func(s *Session) ([]string, error) { return s.Practice.Trainable() })
}

func (p *Practice) StartKind(motif string) (practice.Reply, error) {
	return Call(p.app, func(s *Session) (practice.Reply, error) { return s.Practice.StartKind(review.Motif(motif)) })
}

func (p *Practice) StartPuzzles(filter practice.Filter) (practice.Reply, error) {
	return Call(p.app, func(s *Session) (practice.Reply, error) { return s.Practice.StartPuzzles(filter) })
}

func (p *Practice) Ranges(theme string) ([]practice.Filter, error) {
	return Call(p.app, func(s *Session) ([]practice.Filter, error) { return s.Practice.Ranges(theme) })
}

func (p *Practice) StartToday() (practice.Reply, error) {
	return Call(p.app, func(s *Session) (practice.Reply, error) { return s.Practice.StartToday() })
}

func (p *Practice) StartOwn() (practice.Reply, error) {
	return Call(p.app, func(s *Session) (practice.Reply, error) { return s.Practice.StartOwn() })
}

func (p *Practice) Rehearsal(side string) (practice.Rehearsal, error) {
	return Call(p.app, func(s *Session) (practice.Rehearsal, error) { return s.Practice.Rehearsal(term.Side(side)) })
}

func (p *Practice) StartRepertoire(side string) (practice.Reply, error) {
	return Call(p.app, func(s *Session) (practice.Reply, error) { return s.Practice.StartRepertoire(term.Side(side)) })
}

func (p *Practice) StartOne(id int64) (practice.Reply, error) {
	return Call(p.app, func(s *Session) (practice.Reply, error) { return s.Practice.StartOne(id) })
}

func (p *Practice) StartPosition(fen string) (practice.Reply, error) {
	return Call(p.app, func(s *Session) (practice.Reply, error) { return s.Practice.StartPosition(fen) })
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

func (p *Practice) List(states []string, most int) (practice.List, error) {
	return Call(p.app, func(s *Session) (practice.List, error) { return s.Practice.List(states, most) })
}

func (p *Practice) Retire(id int64, retired bool) error {
	return Try(p.app, func(s *Session) error { return s.Practice.Retire(id, retired) })
}

func (p *Practice) SetLimits(limits practice.Limits) error {
	return Try(p.app, func(s *Session) error { return s.Practice.SetLimits(limits) })
}

func (p *Practice) AddPosition(fen string) (bool, error) {
	return Call(p.app, func(s *Session) (bool, error) { return s.Practice.AddPosition(fen) })
}

func (p *Practice) RemoveOwn() error {
	return Try(p.app, func(s *Session) error { return s.Practice.RemoveOwn() })
}

// AddFiles asks for files of exercises and adds them. It returns nil if none was chosen.
func (p *Practice) AddFiles() (*practice.PuzzleImport, error) {
	return Call(p.app, func(s *Session) (*practice.PuzzleImport, error) {
		paths, err := p.app.Desktop.OpenFiles(text.New("practice.own.chooser").String(), text.New("practice.own.files").String(),
			"pgn", "epd", "fen", "txt", "gz", "zst", "zip", "bz2")
		if err != nil || len(paths) == 0 {
			return nil, err
		}
		return new(s.Practice.AddFiles(paths)), nil
	})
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
