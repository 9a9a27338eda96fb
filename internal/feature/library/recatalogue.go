package library

import (
	"context"
	"database/sql"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// Recatalogue fills in the blank catalogue rows of games whose text alone was rescued
// from a damaged database.
func Recatalogue(ctx context.Context, tx *sql.Tx) error {
	ids, err := store.Column[int64](ctx, tx, "SELECT id FROM games WHERE plies < 0")
	if err != nil {
		return err
	}
	var records recorder
	for _, id := range ids {
		var written string
		if err := tx.QueryRowContext(ctx, "SELECT pgn FROM game_texts WHERE game_id = ?", id).Scan(&written); err != nil {
			return err
		}
		// A text that cannot be read as a game can still be exported.
		if game, err := pgn.Parse(written); err == nil {
			rescued := records.record(game)
			rescued.pgn = written
			if err := replace(ctx, tx, id, rescued); err != nil {
				return err
			}
		}
	}
	return store.SQL("UPDATE games SET plies = 0 WHERE plies < 0")(ctx, tx)
}
