// Package feature is what the features share. Each folder below it owns its tables and its types
// for the page, and imports no other but view. Package app joins them through small interfaces.
package feature

import (
	"context"
	"database/sql"
	"fmt"
	"sync/atomic"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/jobs"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/players/engines"
)

// Env is an open data folder as one person uses it.
type Env struct {
	Store   *store.Store
	Jobs    *jobs.Runner
	Saves   *jobs.Saves
	Engines *engines.Service
	Person  int64
	// Emit sends the page an event, and Warn shows a warning until it is dismissed.
	Emit func(event string, payload any)
	Warn func(view.WarningCode, error)
	// Nodes, if set, replaces the size of the coach's searches.
	Nodes int64
}

// Search returns the options with which the coach searches as a client of the engine service.
func (e Env) Search(client *engines.Client) review.Options {
	return review.Options{Engine: client.Search, Workers: e.Engines.Cores(), Nodes: e.Nodes}
}

// Recall reads one of the person's small values. If there is none, value stays as it is.
func (e Env) Recall(name string, value any) error {
	ctx := context.Background()
	return e.Store.Read(ctx, func(tx *sql.Tx) error { return store.GetValue(ctx, tx, e.valueName(name), value) })
}

// Remember stores one of the person's small values.
func (e Env) Remember(ctx context.Context, tx *sql.Tx, name string, value any) error {
	return store.PutValue(ctx, tx, e.valueName(name), value)
}

func (e Env) valueName(name string) string { return ValuePrefix(e.Person) + name }

// ValuePrefix starts the names of a person's small values in the store.
func ValuePrefix(person int64) string { return fmt.Sprint(person, "/") }

// Save runs a write that closing the app must not cancel.
func (e Env) Save(write func(context.Context, *sql.Tx) error) error {
	ctx := context.Background()
	return e.Jobs.Log.Run(func() error {
		return e.Store.Write(ctx, func(tx *sql.Tx) error { return write(ctx, tx) })
	})
}

var lastSerial atomic.Int64

// NextSerial returns a number above all it has returned before. The page outlives a data folder,
// and tells stale positions and snapshots by such numbers.
func NextSerial() int64 { return lastSerial.Add(1) }

// Subject is a game's main line to review.
type Subject struct {
	// GameID is 0 for a game that is not in the library.
	GameID int64
	Line   line.Line
	// You is the side that the sentences address, if any.
	You term.Side
}

// PlayedGame is a game that was played here, by the person or at their board.
type PlayedGame struct {
	GameID int64
	// Sides says, by colour, which the person is credited with.
	Sides [2]bool
	// Opponent is the computer, if it played.
	Opponent           view.Opponent
	Abandoned, Counted bool
	// Resumable is set for a game that was left at the person's board.
	Resumable bool
}

// OwnSide is a side that the person had in a game of the library.
type OwnSide struct {
	Game     view.GameSummary
	Side     term.Side
	Opponent view.Opponent
	// Shared is set if the other side is the person's too, and Counted if the result belongs in their record.
	Shared, Counted bool
}

// ReviewSummary is what lists need of a stored review.
type ReviewSummary struct {
	// Line is the digest of the main line that was reviewed, and Method the version of the coach that did it.
	Line     string
	Method   int
	Accuracy view.Accuracies
}

// UnsavedGame is a game as it stands in memory, while saving fails. Its id is 0 if the library lacks it.
type UnsavedGame struct {
	ID   int64
	Game *tree.Game
}
