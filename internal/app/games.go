package app

import (
	"errors"

	"github.com/tabiya-chess/tabiya/internal/feature/library"
)

// Games binds the library of games.
type Games struct{ app *App }

func (g *Games) Search(query library.GameQuery) (library.GameMatches, error) {
	return Call(g.app, func(s *Session) (library.GameMatches, error) {
		matches, err := s.Library.Search(s.Jobs.Context(), query)
		if bad, ok := errors.AsType[*library.QueryError](err); ok {
			return library.GameMatches{IDs: []int64{}, BadField: bad.Field}, nil
		}
		return matches, err
	})
}

func (g *Games) Rows(ids []int64) ([]library.GameRow, error) {
	return Call(g.app, func(s *Session) ([]library.GameRow, error) { return s.Library.Rows(s.Jobs.Context(), ids) })
}

func (g *Games) Delete(ids []int64) error {
	return Try(g.app, func(s *Session) error { return s.Library.Delete(s.Jobs.Context(), ids) })
}

func (g *Games) Restore(ids []int64) error {
	return Try(g.app, func(s *Session) error { return s.Library.Restore(s.Jobs.Context(), ids) })
}

// Export asks for a file and writes games to it.
func (g *Games) Export(ids []int64) (library.Exported, error) {
	return Call(g.app, func(s *Session) (export library.Exported, err error) {
		export.Path, err = g.app.Desktop.SaveFile("Export games", s.Library.FileName(s.Jobs.Context(), ids))
		if err == nil && export.Path != "" {
			export.Games, err = s.Library.ExportFile(s.Jobs.Context(), export.Path, ids)
		}
		return export, err
	})
}

// ChooseFiles asks for files and starts to import them.
func (g *Games) ChooseFiles() error {
	return Try(g.app, func(s *Session) error {
		paths, err := g.app.Desktop.OpenFiles("Import games", "Chess games", "pgn")
		s.Imports.AddFiles(s.Jobs.Context(), paths)
		return err
	})
}

func (g *Games) ImportText(pasted string) error {
	return Do(g.app, func(s *Session) { s.Imports.AddText(s.Jobs.Context(), pasted) })
}

func (g *Games) CancelImport() error { return Do(g.app, func(s *Session) { s.Imports.Cancel() }) }

func (g *Games) ImportStatus() (library.ImportStatus, error) {
	return Get(g.app, func(s *Session) library.ImportStatus { return s.Imports.Status() })
}
