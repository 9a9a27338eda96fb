package app

import (
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/repertoire"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// Repertoire binds the person's repertoires. A node is one of the analysis board.
type Repertoire struct{ app *App }

func (r *Repertoire) Contents(side string) (repertoire.Contents, error) {
	return Call(r.app, func(s *Session) (repertoire.Contents, error) { return s.Repertoire.Contents(term.Side(side)) })
}

func (r *Repertoire) ChapterText(id int64) (string, error) {
	return Call(r.app, func(s *Session) (string, error) { return s.Repertoire.ChapterText(id) })
}

func (r *Repertoire) Lines(side, typed string) ([]view.NamedWay, error) {
	return Call(r.app, func(s *Session) ([]view.NamedWay, error) { return s.Repertoire.Lines(term.Side(side), typed) })
}

func (r *Repertoire) Gaps(side string) (repertoire.Gaps, error) {
	return Call(r.app, func(s *Session) (repertoire.Gaps, error) { return s.Repertoire.Gaps(term.Side(side)) })
}

func (r *Repertoire) SetRating(rating int) error {
	return Try(r.app, func(s *Session) error { return s.Repertoire.SetRating(rating) })
}

func (r *Repertoire) Look(side string, node int64) (repertoire.Here, error) {
	return Call(r.app, func(s *Session) (repertoire.Here, error) {
		return s.Repertoire.Look(term.Side(side), s.Board.NotedLineTo(node))
	})
}

func (r *Repertoire) Add(side string, node int64) (repertoire.Change, error) {
	return Call(r.app, func(s *Session) (repertoire.Change, error) {
		return s.Repertoire.Add(term.Side(side), s.Board.NotedLineTo(node))
	})
}

func (r *Repertoire) Remove(side, fen, move string) (repertoire.Change, error) {
	return Call(r.app, func(s *Session) (repertoire.Change, error) { return s.Repertoire.Remove(term.Side(side), fen, move) })
}

func (r *Repertoire) RemoveChapter(side string, id int64) (repertoire.Change, error) {
	return Call(r.app, func(s *Session) (repertoire.Change, error) { return s.Repertoire.RemoveChapter(term.Side(side), id) })
}

func (r *Repertoire) Clear(side string) (repertoire.Change, error) {
	return Call(r.app, func(s *Session) (repertoire.Change, error) { return s.Repertoire.Clear(term.Side(side)) })
}

func (r *Repertoire) Undo(side string, change int64) error {
	return Try(r.app, func(s *Session) error { return s.Repertoire.Undo(term.Side(side), change) })
}

// ChooseFiles asks for files to import, and returns their paths.
func (r *Repertoire) ChooseFiles(side string) ([]string, error) {
	paths, err := r.app.Desktop.OpenFiles(text.New("repertoire.import.chooser", "side", side).String(), text.New("repertoire.import.files").String(),
		"pgn", "txt", "gz", "zst", "zip", "bz2")
	return append([]string{}, paths...), err
}

func (r *Repertoire) Import(side, path, encoding string) (repertoire.Imported, error) {
	return Call(r.app, func(s *Session) (repertoire.Imported, error) {
		return s.Repertoire.Import(term.Side(side), path, encoding)
	})
}

// Export asks for a file and writes a repertoire to it. It returns the path, or "" if the user cancels.
func (r *Repertoire) Export(side string) (string, error) {
	path, err := r.app.Desktop.SaveFile(text.New("repertoire.export.chooser").String(), text.New("repertoire.export.name", "side", side).String())
	if err != nil || path == "" {
		return "", err
	}
	return path, Try(r.app, func(s *Session) error { return s.Repertoire.Export(term.Side(side), path) })
}

func (r *Repertoire) Departure() (repertoire.Departure, error) {
	return Call(r.app, (*Session).Departure)
}

// Departure says where the game on the analysis board left the repertoire, and brings the person's slip due.
func (s *Session) Departure() (repertoire.Departure, error) {
	of := s.Board.Subject()
	left, err := s.Repertoire.Departure(of)
	if left.Cause == repertoire.ByMe {
		left.Due, _ = s.Practice.CountSlip(of) // if that fails, the next look at the review tries again
	}
	return left, err
}
