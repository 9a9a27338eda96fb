package library

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
)

// ErrNotFound means that there is no such game, or that it has been deleted.
var ErrNotFound = errors.New("the game is no longer in the library")

// AddPlayed stores a game that was played here, even if an equal one is stored.
func AddPlayed(ctx context.Context, tx *sql.Tx, game *tree.Game) (id int64, err error) {
	return add(ctx, tx, new(recorder).record(game), "played")
}

// AddAnalysis stores a game that was made on the analysis board.
func AddAnalysis(ctx context.Context, tx *sql.Tx, game *tree.Game) (id int64, err error) {
	edited, err := readableRecord(game)
	if err != nil {
		return 0, err
	}
	return add(ctx, tx, edited, "analysis")
}

func add(ctx context.Context, tx *sql.Tx, game record, source string) (id int64, err error) {
	insert, err := prepareInsert(ctx, tx)
	if err != nil {
		return 0, err
	}
	return insert(game, source)
}

// prepareInsert returns a function that adds games until the transaction ends.
func prepareInsert(ctx context.Context, tx *sql.Tx) (func(game record, source string) (id int64, err error), error) {
	catalogue, err := tx.PrepareContext(ctx,
		"INSERT INTO games (added_at, "+catalogueColumns+", source) VALUES (unixepoch(), "+cataloguePlaces+", ?)")
	if err != nil {
		return nil, err
	}
	text, err := tx.PrepareContext(ctx, "INSERT INTO game_texts (game_id, pgn) VALUES (?, ?)")
	if err != nil {
		return nil, err
	}
	return func(game record, source string) (id int64, err error) {
		added, err := catalogue.ExecContext(ctx, append(game.catalogue, source)...)
		if err == nil {
			id, err = added.LastInsertId()
		}
		if err == nil {
			_, err = text.ExecContext(ctx, id, game.pgn)
		}
		return id, err
	}, nil
}

// Load returns a stored game, which is the caller's to change.
func Load(ctx context.Context, tx *sql.Tx, id int64) (*tree.Game, error) {
	var text string
	err := tx.QueryRowContext(ctx,
		"SELECT game_texts.pgn FROM games JOIN game_texts ON game_id = id WHERE id = ? AND deleted_at IS NULL", id).Scan(&text)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, ErrNotFound
	}
	if err != nil {
		return nil, err
	}
	return pgn.Parse(text)
}

// Update replaces a stored game with an edited one.
func Update(ctx context.Context, tx *sql.Tx, id int64, game *tree.Game) error {
	edited, err := readableRecord(game)
	if err != nil {
		return err
	}
	err = tx.QueryRowContext(ctx,
		"UPDATE games SET ("+catalogueColumns+") = ("+cataloguePlaces+") WHERE id = ? AND deleted_at IS NULL RETURNING id",
		append(edited.catalogue, id)...).Scan(&id)
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, "UPDATE game_texts SET pgn = ? WHERE game_id = ?", edited.pgn, id)
	return err
}

// readableRecord refuses an edit that has taken a game past the reader's limits.
func readableRecord(game *tree.Game) (record, error) {
	edited := new(recorder).record(game)
	if _, err := pgn.Parse(edited.pgn); err != nil {
		return record{}, fmt.Errorf("the game was not saved, because it could not be read again: %w", err)
	}
	return edited, nil
}
