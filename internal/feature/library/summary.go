package library

import (
	"context"
	"database/sql"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// whenPlayed is [view.GameSummary.When] in SQL.
const whenPlayed = "iif(day, day * 1000000 + moment, 0)"

// byName is [view.GameSource.GoesByName] in SQL.
const byName = "source IN ('imported', 'entered')"

// Summaries describes games in the order of their ids. It leaves out those that are gone.
func (l *Library) Summaries(ctx context.Context, tx *sql.Tx, ids []int64) ([]view.GameSummary, error) {
	return summaries(ctx, tx, "id "+inList, idList(ids))
}

// ImportedWith is Summaries for the imported or entered games in which a player has one of some folded names.
func (l *Library) ImportedWith(ctx context.Context, tx *sql.Tx, keys []string) ([]view.GameSummary, error) {
	return summaries(ctx, tx, byName+" AND (white_key IN (SELECT value FROM json_each(?1)) OR black_key IN (SELECT value FROM json_each(?1)))", store.List(keys))
}

// Entries returns those of some games.
func (l *Library) Entries(ctx context.Context, tx *sql.Tx, ids []int64) (map[int64]view.GameEntry, error) {
	return store.ByID(ctx, tx, func(e *view.GameEntry) []any { return []any{&e.Opening, &e.Fingerprint, &e.Revision} },
		"SELECT id, opening, fingerprint, revision FROM games WHERE id "+inList, idList(ids))
}

// TimeControls returns the TimeControl tags of some games, with "" for one that has none.
func (l *Library) TimeControls(ctx context.Context, tx *sql.Tx, ids []int64) (map[int64]string, error) {
	tags, err := store.ByID(ctx, tx, func(tag *string) []any { return []any{tag} }, `
		SELECT game_id, iif(instr(pgn, ?1), substr(pgn, instr(pgn, ?1) + length(?1), 40), '')
		FROM game_texts WHERE game_id IN (SELECT value FROM json_each(?2))`, "\n[TimeControl \"", store.List(ids))
	for id, rest := range tags {
		tags[id], _, _ = strings.Cut(rest, `"`)
	}
	return tags, err
}

// HasGames reports whether there is any game, even in the bin.
func (l *Library) HasGames(ctx context.Context, tx *sql.Tx) (found bool, err error) {
	err = tx.QueryRowContext(ctx, "SELECT EXISTS (SELECT 1 FROM games)").Scan(&found)
	return found, err
}

// HasImported reports whether any game was imported or entered.
func (l *Library) HasImported(ctx context.Context, tx *sql.Tx) (found bool, err error) {
	err = tx.QueryRowContext(ctx, "SELECT EXISTS (SELECT 1 FROM games WHERE "+byName+" AND deleted_at IS NULL)").Scan(&found)
	return found, err
}

func summaries(ctx context.Context, tx *sql.Tx, condition string, argument any) ([]view.GameSummary, error) {
	scan := func(rows *sql.Rows, game *view.GameSummary) error {
		return rows.Scan(&game.ID, &game.Source, &game.White, &game.Black, &game.WhiteKey, &game.BlackKey,
			&game.Result, &game.Day, &game.When, &game.Setup, &game.Plies)
	}
	return store.Collect(ctx, tx, scan, `
		SELECT id, source, white, black, white_key, black_key, result, day, `+whenPlayed+`, setup, plies
		FROM games WHERE deleted_at IS NULL AND `+condition+" ORDER BY id", argument)
}
