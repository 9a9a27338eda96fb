package app

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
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
	g.library.Accuracies, g.library.Outcomes = accuracies, outcomes
	g.imports = library.NewQueue(g.library, g.runImport, func(status library.ImportStatus) {
		env.Desktop.Emit(library.EventImport, status)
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
func (g *Games) Search(query library.GameQuery) (library.GameMatches, error) {
	return Call(g.env, func() (library.GameMatches, error) {
		matches, err := g.library.Search(g.env.Context, query)
		if bad, ok := errors.AsType[*library.QueryError](err); ok {
			return library.GameMatches{IDs: []int64{}, BadField: bad.Field}, nil
		}
		return matches, err
	})
}

// Rows describes the games on show.
func (g *Games) Rows(ids []int64) ([]library.GameRow, error) {
	return Call(g.env, func() ([]library.GameRow, error) { return g.library.Rows(g.env.Context, ids) })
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
func (g *Games) Export(ids []int64) (library.Exported, error) {
	return Call(g.env, func() (export library.Exported, err error) {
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
func (g *Games) ImportStatus() (library.ImportStatus, error) {
	return Call(g.env, func() (library.ImportStatus, error) { return g.imports.Status(), nil })
}

func accuracies(ctx context.Context, tx *sql.Tx, ids []int64) (map[int64]view.Accuracies, error) {
	return byGame(ctx, tx, ids, "SELECT game_id, white_accuracy, black_accuracy FROM reviews WHERE",
		func(found *view.Accuracies) []any { return []any{&found.White, &found.Black} })
}

func outcomes(ctx context.Context, tx *sql.Tx, ids []int64) (map[int64]string, error) {
	return byGame(ctx, tx, ids, "SELECT game_id, outcome FROM played_games WHERE user_color != '' AND",
		func(found *string) []any { return []any{found} })
}

func byGame[T any](ctx context.Context, tx *sql.Tx, ids []int64, query string, fields func(*T) []any) (map[int64]T, error) {
	list, _ := json.Marshal(ids) // numbers always encode
	found := map[int64]T{}
	_, err := store.Collect(ctx, tx, func(rows *sql.Rows, value *T) error {
		var id int64
		err := rows.Scan(append([]any{&id}, fields(value)...)...)
		found[id] = *value
		return err
	}, query+" game_id IN (SELECT value FROM json_each(?))", string(list))
	return found, err
}
