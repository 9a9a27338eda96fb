package schema

import (
	"context"
	"database/sql"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/platform/store/salvage"
)

// mend settles which games a rescue has saved: those whose text was read. It works in every format.
// A text without its catalogue row gets a blank one, marked by plies = -1, for Schema.Rebuild to fill in.
func mend(ctx context.Context, tx *sql.Tx, traces map[string]salvage.Trace) (loss store.Loss, err error) {
	games, texts := traces["games"], traces["game_texts"]
	loss.AtLeast = !games.Complete && !texts.Complete
	if loss.FromCopy, err = settleRefilled(ctx, tx, games, texts); err != nil {
		return loss, err
	}
	err = tx.QueryRowContext(ctx, `
		SELECT count(DISTINCT value) FROM json_each(?)
		WHERE value NOT IN (SELECT game_id FROM game_texts) AND value NOT IN (SELECT id FROM games WHERE deleted_at NOT NULL)`,
		store.List(slices.Concat(games.IDs, texts.IDs))).Scan(&loss.Games)
	if _, hasPeople := traces["people"]; hasPeople && err == nil {
		// A person's progress must outlive the row with their name.
		err = store.SQL(`INSERT OR IGNORE INTO people (id, name)
			SELECT 1, '' UNION SELECT person, '' FROM attempts UNION SELECT person, '' FROM own_names UNION SELECT person, '' FROM repertoire_chapters`)(ctx, tx)
	}
	if _, hasCollections := traces["collections"]; hasCollections && err == nil {
		// Games stay together even if the name of their collection is lost.
		err = store.SQL(`INSERT OR IGNORE INTO collections (id, name) SELECT DISTINCT collection_id, '#' || collection_id FROM collection_games`)(ctx, tx)
	}
	if _, hasStamps := traces["game_stamps"]; hasStamps && err == nil {
		// No trigger saw what was lost, so all of the index of positions is out of date.
		err = store.SQL("REPLACE INTO game_stamps VALUES (-1, randomblob(8))")(ctx, tx)
	}
	if err != nil {
		return loss, err
	}
	if !traces["live_games"].Whole {
		// A copy may have a game on the board that has been finished since.
		err = store.SQL(`DELETE FROM live_games WHERE key IN (SELECT key FROM played_games WHERE outcome != 'abandoned')
			AND iif(json_valid(state), state -> 'ending' IS NULL, 0)`)(ctx, tx)
	}
	if err != nil {
		return loss, err
	}
	return loss, store.SQL(`
		DELETE FROM games WHERE id NOT IN (SELECT game_id FROM game_texts);
		INSERT INTO games (id, source, added_at, result, white, black, date, plies)
		SELECT game_id, iif(game_id IN (SELECT game_id FROM played_games), 'played', 'imported'),
			coalesce((SELECT added_at FROM games WHERE id < game_id ORDER BY id DESC LIMIT 1), 0), '*', '', '', '', -1
		FROM game_texts WHERE game_id NOT IN (SELECT id FROM games)`)(ctx, tx)
}

// settleRefilled drops the games from a copy that had been removed since, and has the catalogue of the
// others follow their text. It counts the texts that came back.
func settleRefilled(ctx context.Context, tx *sql.Tx, games, texts salvage.Trace) (count int, err error) {
	_, err = tx.ExecContext(ctx, `
		DELETE FROM game_texts WHERE ?1 AND game_id IN (SELECT value FROM json_each(?2) EXCEPT SELECT value FROM json_each(?3));
		UPDATE games SET plies = -1 WHERE id IN (SELECT value FROM json_each(?2) UNION SELECT value FROM json_each(?4))`,
		games.Complete, store.List(texts.Refilled), store.List(games.IDs), store.List(games.Refilled))
	if err == nil {
		err = tx.QueryRowContext(ctx, `SELECT count(*) FROM game_texts WHERE game_id IN (SELECT value FROM json_each(?))
			AND game_id NOT IN (SELECT id FROM games WHERE deleted_at NOT NULL)`, store.List(texts.Refilled)).Scan(&count)
	}
	return count, err
}
