package library

import (
	"context"
	"database/sql"

	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// This file serves the features that still import the library. Delete it with its last caller.

// ErrNotFound is [store.ErrNotFound].
var ErrNotFound = store.ErrNotFound

// AddPlayed is [Library.AddPlayed].
func AddPlayed(ctx context.Context, tx *sql.Tx, game *tree.Game) (int64, error) {
	return new(Library).AddPlayed(ctx, tx, game)
}

// AddAnalysis is [Library.AddAnalysis].
func AddAnalysis(ctx context.Context, tx *sql.Tx, game *tree.Game) (int64, error) {
	return new(Library).AddAnalysis(ctx, tx, game)
}

// Load is [Library.Load].
func Load(ctx context.Context, tx *sql.Tx, id int64) (*tree.Game, error) {
	stored, err := new(Library).Load(ctx, tx, id)
	return stored.Game, err
}

// Update is [Library.Update].
func Update(ctx context.Context, tx *sql.Tx, id int64, game *tree.Game) error {
	stored, err := new(Library).Load(ctx, tx, id)
	if err != nil {
		return err
	}
	return new(Library).Update(ctx, tx, id, stored.Revision, game)
}
