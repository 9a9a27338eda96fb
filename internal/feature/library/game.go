package library

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// AddPlayed stores a game that was played here, even if an equal one is stored.
func (l *Library) AddPlayed(ctx context.Context, tx *sql.Tx, game *tree.Game) (id int64, err error) {
	return add(ctx, tx, new(recorder).record(game), view.SourcePlayed)
}

// AddAnalysis stores a game that was made on the analysis board.
func (l *Library) AddAnalysis(ctx context.Context, tx *sql.Tx, game *tree.Game) (id int64, err error) {
	edited, err := readableRecord(game)
	if err != nil {
		return 0, err
	}
	return add(ctx, tx, edited, view.SourceAnalysis)
}

func add(ctx context.Context, tx *sql.Tx, game record, source view.GameSource) (id int64, err error) {
	insert, err := prepareInsert(ctx, tx)
	if err != nil {
		return 0, err
	}
	if id, err = insert(game, source); err != nil {
		return 0, err
	}
	if err := timeByAddition(ctx, tx, id, game); err != nil {
		return 0, err
	}
	return id, tellApart(ctx, tx, game.fingerprint)
}

// inserter adds games until its transaction ends.
type inserter func(game record, source view.GameSource) (id int64, err error)

func prepareInsert(ctx context.Context, tx *sql.Tx) (inserter, error) {
	catalogue, err := tx.PrepareContext(ctx,
		"INSERT INTO games (added_at, "+catalogueColumns+", source) VALUES (unixepoch(), "+cataloguePlaces+", ?)")
	if err != nil {
		return nil, err
	}
	texts, err := tx.PrepareContext(ctx, "INSERT INTO game_texts (game_id, pgn) VALUES (?, ?)")
	if err != nil {
		return nil, err
	}
	return func(game record, source view.GameSource) (id int64, err error) {
		added, err := catalogue.ExecContext(ctx, append(game.catalogue, string(source))...)
		if err == nil {
			id, err = added.LastInsertId()
		}
		if err == nil {
			_, err = texts.ExecContext(ctx, id, game.pgn)
		}
		return id, err
	}, nil
}

// Load returns a stored game, or [store.ErrNotFound] if it has been deleted.
func (l *Library) Load(ctx context.Context, tx *sql.Tx, id int64) (stored view.StoredGame, err error) {
	var written string
	err = tx.QueryRowContext(ctx,
		"SELECT pgn, source, revision FROM games JOIN game_texts ON game_id = id WHERE id = ? AND deleted_at IS NULL", id).
		Scan(&written, &stored.Source, &stored.Revision)
	if err = cmp.Or(err, store.Intact(written)); err != nil {
		return stored, orNotFound(err)
	}
	if !isWhole(written) {
		return stored, text.New("library.damaged-game")
	}
	stored.Game, err = pgn.Parse(written)
	return stored, err
}

// Update replaces a stored game with an edited one. revision is what Load gave, and 0 for a game
// that the caller added. If an import has changed the game since, the notes of both are kept.
func (l *Library) Update(ctx context.Context, tx *sql.Tx, id, revision int64, game *tree.Game) error {
	var latest int64
	if err := tx.QueryRowContext(ctx, "SELECT revision FROM games WHERE id = ? AND deleted_at IS NULL", id).Scan(&latest); err != nil {
		return orNotFound(err)
	}
	if latest != revision {
		stored, err := l.Load(ctx, tx, id)
		if err != nil {
			return err
		}
		if game = game.Clone(); game.Start.Hash() == stored.Game.Start.Hash() {
			game.Absorb(stored.Game)
		}
	}
	edited, err := readableRecord(game)
	if err != nil {
		return err
	}
	if err := l.keepFingerprint(ctx, tx, id, game, edited.fingerprint); err != nil {
		return err
	}
	if err := replace(ctx, tx, id, edited); err != nil {
		return err
	}
	return tellApart(ctx, tx, edited.fingerprint)
}

func replace(ctx context.Context, tx *sql.Tx, id int64, game record) error {
	_, err := tx.ExecContext(ctx, "UPDATE games SET ("+catalogueColumns+") = ("+cataloguePlaces+") WHERE id = ?", append(game.catalogue, id)...)
	if err == nil {
		_, err = tx.ExecContext(ctx, "UPDATE game_texts SET pgn = ? WHERE game_id = ?", game.pgn, id)
	}
	if err == nil {
		err = timeByAddition(ctx, tx, id, game)
	}
	return err
}

// timeByAddition places a game that was made here, and has no time tag, by when it was added.
func timeByAddition(ctx context.Context, tx *sql.Tx, id int64, game record) error {
	var added int64
	var source view.GameSource
	err := tx.QueryRowContext(ctx, "SELECT added_at, source FROM games WHERE id = ?", id).Scan(&added, &source)
	if err == nil && game.moment == 0 && source != view.SourceImported {
		_, err = tx.ExecContext(ctx, "UPDATE games SET moment = ? WHERE id = ?", momentAt(game.day, time.Unix(added, 0)), id)
	}
	return err
}

// RemoveAnalysis takes back AddAnalysis. It spares a game into which an import has merged notes.
func (l *Library) RemoveAnalysis(ctx context.Context, tx *sql.Tx, id int64) error {
	_, err := tx.ExecContext(ctx, "DELETE FROM games WHERE id = ? AND source IN ('analysis', 'entered') AND revision = 0", id)
	return err
}

// SetEntered says whether a game that was made on the analysis board has had its players named.
func (l *Library) SetEntered(ctx context.Context, tx *sql.Tx, id int64, entered bool) error {
	_, err := tx.ExecContext(ctx, "UPDATE games SET source = iif(?, 'entered', 'analysis') WHERE id = ? AND source IN ('analysis', 'entered')", entered, id)
	return err
}

func orNotFound(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return store.ErrNotFound
	}
	return err
}

// readableRecord refuses an edit that has taken a game past the reader's limits.
func readableRecord(game *tree.Game) (record, error) {
	edited := new(recorder).record(game)
	if _, err := pgn.Parse(edited.pgn); err != nil {
		return record{}, text.Because(err, "library.unreadable-edit")
	}
	return edited, nil
}
