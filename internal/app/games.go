package app

import (
	"errors"
	"time"

	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

// Games binds the library of games.
type Games struct {
	env     *Env
	library *library.Library
	imports *library.Queue
}

func (g *Games) start() {
	env := g.env
	g.library = library.New(env.Store)
	g.imports = library.NewQueue(g.library, g.runImport, func(status view.ImportStatus) {
		env.Desktop.Emit(view.EventImport, status)
	})
	env.OnStop(g.imports.Cancel)
	env.OnErase(g.imports.Forget, func() {})
	env.Desktop.OnFiles(func(paths []string) { g.imports.AddFiles(env.Context, paths) })

	// A deletion can be undone until the app closes.
	started := time.Now()
	go env.Guard(func() {
		if err := g.library.Purge(env.Context, started); err != nil && env.Context.Err() == nil && env.Store.Health().Err == nil {
			env.Faults.Printf("remove deleted games: %v", err)
		}
	})
}

// runImport has background reviews wait for an import, and then look at its games.
func (g *Games) runImport(work func()) {
	g.env.Guard(func() {
		defer g.env.Practice.service.Wake()
		defer g.env.Analysis.reviews.Hold()()
		work()
	})
}

// Search lists the games that match.
func (g *Games) Search(query view.GameQuery) (view.GameMatches, error) {
	return Call(g.env, func() (view.GameMatches, error) {
		matches, err := g.library.Search(g.env.Context, query)
		if bad, ok := errors.AsType[*library.QueryError](err); ok {
			return view.GameMatches{IDs: []int64{}, BadField: bad.Field}, nil
		}
		return matches, err
	})
}

// Rows describes the games on show.
func (g *Games) Rows(ids []int64) ([]view.GameRow, error) {
	return Call(g.env, func() ([]view.GameRow, error) { return g.library.Rows(g.env.Context, ids) })
}

// Delete deletes games in a way that Restore can undo.
func (g *Games) Delete(ids []int64) error {
	return Do(g.env, func() error { return g.library.Delete(g.env.Context, ids) })
}

// Restore brings deleted games back.
func (g *Games) Restore(ids []int64) error {
	return Do(g.env, func() error { return g.library.Restore(g.env.Context, ids) })
}

// Export asks for a file and writes games to it.
func (g *Games) Export(ids []int64) (view.Exported, error) {
	return Call(g.env, func() (export view.Exported, err error) {
		export.Path, err = g.env.Desktop.SaveFile("Export games", g.library.FileName(g.env.Context, ids))
		if err == nil && export.Path != "" {
			export.Games, err = g.library.ExportFile(g.env.Context, export.Path, ids)
		}
		return export, err
	})
}

// ChooseFiles asks for files and starts to import them.
func (g *Games) ChooseFiles() error {
	return Do(g.env, func() error {
		paths, err := g.env.Desktop.OpenFiles("Import games", "Chess games", "pgn")
		g.imports.AddFiles(g.env.Context, paths)
		return err
	})
}

// ImportText starts to import pasted PGN.
func (g *Games) ImportText(text string) error {
	return Do(g.env, func() error { g.imports.AddText(g.env.Context, text); return nil })
}

// CancelImport stops the import under way.
func (g *Games) CancelImport() error {
	return Do(g.env, func() error { g.imports.Cancel(); return nil })
}

// ImportStatus returns what the latest import event carried.
func (g *Games) ImportStatus() (view.ImportStatus, error) {
	return Call(g.env, func() (view.ImportStatus, error) { return g.imports.Status(), nil })
}
