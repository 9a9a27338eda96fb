package app

import (
	"context"
	"database/sql"
	"errors"
	"path/filepath"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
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

func (g *Games) Restore(ids []int64) (int, error) {
	return Call(g.app, func(s *Session) (int, error) { return s.Library.Restore(s.Jobs.Context(), ids) })
}

func (g *Games) Bin(limit int) (library.BinContents, error) {
	return Call(g.app, func(s *Session) (library.BinContents, error) { return s.Bin.Contents(s.Jobs.Context(), limit) })
}

func (g *Games) RestoreBin() (int, error) {
	return Call(g.app, func(s *Session) (int, error) { return s.Bin.RestoreAll(s.Jobs.Context()) })
}

func (g *Games) EmptyBin() error {
	return Try(g.app, func(s *Session) error { return s.Bin.Empty(s.Jobs.Context()) })
}

// Export asks for a file and writes games to it.
func (g *Games) Export(ids []int64) (library.Exported, error) {
	return Call(g.app, func(s *Session) (export library.Exported, err error) {
		export.Path, err = g.app.Desktop.SaveFile(text.New("library.chooser.export").String(), s.Library.FileName(s.Jobs.Context(), ids))
		if err != nil || export.Path == "" {
			return export, err
		}
		return s.export(export.Path, ids)
	})
}

// export writes games as they stand, saved or not. An export of them all has those that the library lacks too.
func (s *Session) export(path string, ids []int64) (library.Exported, error) {
	all, err := s.Library.Search(s.Jobs.Context(), library.GameQuery{})
	if err != nil {
		return library.Exported{}, err
	}
	unsaved := library.Unsaved{Texts: map[int64]string{}}
	for _, game := range s.Unsaved() {
		if game.ID != 0 {
			unsaved.Texts[game.ID] = pgn.Format(game.Game)
		} else if len(ids) >= all.Total {
			unsaved.Extra = append(unsaved.Extra, pgn.Format(game.Game))
		}
	}
	return s.Library.ExportFile(s.Jobs.Context(), path, ids, unsaved)
}

// ChooseFiles asks for files, in the folder from which the person last chose, and starts to import them.
func (g *Games) ChooseFiles() error {
	return Try(g.app, func(s *Session) error {
		paths, err := g.app.Desktop.OpenFilesIn(s.ImportFolder(), text.New("library.chooser.import").String(), text.New("library.chooser.kind").String(),
			"pgn", "epd", "fen", "gz", "zip", "zst", "bz2")
		s.ImportChosen(paths)
		return err
	})
}

const importFolderName = "import-folder"

// ImportFolder returns the folder from which the person last chose games, if any.
func (s *Session) ImportFolder() (folder string) {
	_ = s.Recall(importFolderName, &folder) // the dialog works without it
	return folder
}

// ImportChosen starts to import files, and remembers their folder.
func (s *Session) ImportChosen(paths []string) {
	if len(paths) > 0 {
		// A folder that cannot be remembered is not worth a warning.
		_ = s.Save(func(ctx context.Context, tx *sql.Tx) error {
			return s.Remember(ctx, tx, importFolderName, filepath.Dir(paths[0]))
		})
	}
	s.Imports.AddFiles(paths)
}

func (g *Games) News(added library.IDRange, seen []int64) (library.ImportNews, error) {
	return Call(g.app, func(s *Session) (library.ImportNews, error) { return s.Library.News(s.Env, added, seen) })
}

func (g *Games) ImportText(pasted string) error {
	return Do(g.app, func(s *Session) { s.Imports.AddText(pasted) })
}

// ChooseEncoding answers the import's question about a file that is not Unicode.
func (g *Games) ChooseEncoding(answer library.EncodingAnswer) error {
	return Do(g.app, func(s *Session) { s.Imports.Answer(answer) })
}

func (g *Games) CancelImport() error { return Do(g.app, func(s *Session) { s.Imports.Cancel() }) }

func (g *Games) ImportStatus() (library.ImportStatus, error) {
	return Get(g.app, func(s *Session) library.ImportStatus { return s.Imports.Status() })
}
