package play

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/rules"
)

// archive adds a finished or abandoned game at a host's board to the library and the record. One that
// was left and resumed takes its own earlier place. It returns 0 if there was nothing to store.
func (t *Table) archive(ctx context.Context, tx *sql.Tx, g *game, host int64) (id int64, err error) {
	var earlier view.Outcome
	err = tx.QueryRowContext(ctx, "SELECT coalesce(game_id, 0), outcome FROM played_games WHERE key = ?", g.Key).Scan(&id, &earlier)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	if err != nil || !g.wasPlayed() {
		return 0, err
	}
	if earlier != "" && earlier != view.Abandoned {
		return t.archiveReplay(ctx, tx, g, host, id)
	}
	if id, err = t.store(ctx, tx, id, g.export()); err != nil {
		return 0, err
	}
	against, seats := g.Options.opponent(), t.config.Preferences().seats(g, host)
	_, err = tx.ExecContext(ctx, `INSERT OR REPLACE INTO played_games
		(person, white_person, black_person, key, game_id, user_color, level, rating, outcome, counted, ended_at)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, unixepoch())`,
		host, seats[rules.White], seats[rules.Black], g.Key, id, g.You, against.Level, against.Rating, g.outcome(), g.counts())
	return id, err
}

// replayMark ends the key of a game that went on here after another computer had finished it.
const replayMark = "+"

// archiveReplay deals with a game that has its result already. If a restore brought that, and the
// game went another way here, it is kept as a game of its own that does not count.
func (t *Table) archiveReplay(ctx context.Context, tx *sql.Tx, g *game, host, finishedID int64) (id int64, err error) {
	if g.archived || g.libraryID != 0 {
		return 0, nil
	}
	finished, err := t.config.Library.Load(ctx, tx, finishedID)
	if err == nil && startsWith(finished.Game.Moves(), g.history.Moves()) {
		return finishedID, nil
	}
	replay := *g
	replay.Key += replayMark
	return t.archive(ctx, tx, &replay, host)
}

func startsWith(moves, first []rules.Move) bool {
	return len(first) <= len(moves) && slices.Equal(moves[:len(first)], first)
}

// store puts a game in the library. If that has it under an id already, the notes made there stay.
func (t *Table) store(ctx context.Context, tx *sql.Tx, id int64, game *tree.Game) (int64, error) {
	stored, err := t.config.Library.Load(ctx, tx, id)
	if errors.Is(err, store.ErrNotFound) {
		return t.config.Library.AddPlayed(ctx, tx, game)
	}
	if err != nil {
		return 0, err
	}
	// The user may have edited these while the game was left.
	for _, name := range []string{"Event", "Site", "Date", "Round", "White", "Black"} {
		game.SetTag(name, stored.Game.Tag(name))
	}
	game.Absorb(stored.Game)
	return id, cmp.Or(t.config.Library.Update(ctx, tx, id, stored.Revision, game), t.config.OnLengthened(ctx, tx, id, game.Line().Digest()))
}

// shelve puts a game from live_games in the library as left at a host's board.
func (t *Table) shelve(ctx context.Context, tx *sql.Tx, host int64, state string) error {
	g, err := decodeGame(state)
	if err != nil {
		_, err = t.config.Library.AddPlayed(ctx, tx, salvage(state))
		return err
	}
	_, err = t.archive(ctx, tx, g, host)
	return err
}

// ClearBoardOf shelves the games on another person's board.
func (t *Table) ClearBoardOf(ctx context.Context, tx *sql.Tx, person int64) error {
	states, err := store.Column[string](ctx, tx, "DELETE FROM live_games WHERE person = ? RETURNING state", person)
	for _, state := range states {
		err = cmp.Or(err, t.shelve(ctx, tx, person, state))
	}
	return err
}

// RenameInGames gives a person's new name to their sides in the library that have the former one.
func (t *Table) RenameInGames(ctx context.Context, tx *sql.Tx, person int64, former, name string) error {
	for _, tag := range []string{"White", "Black"} {
		ids, err := store.Column[int64](ctx, tx, "SELECT game_id FROM played_games WHERE "+tag+"_person = ? AND game_id NOT NULL", person)
		for i := 0; err == nil && i < len(ids); i++ {
			// A game in the bin, or one that cannot be read, stays as it is.
			if stored, unread := t.config.Library.Load(ctx, tx, ids[i]); unread == nil && stored.Game.Tag(tag) == former {
				stored.Game.SetTag(tag, name)
				err = t.config.Library.Update(ctx, tx, ids[i], stored.Revision, stored.Game)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Played returns the games in the library that the person played, or that were played at their board.
func (t *Table) Played(ctx context.Context, tx *sql.Tx) ([]feature.PlayedGame, error) {
	return store.Collect(ctx, tx, func(rows *sql.Rows, g *feature.PlayedGame) error {
		return rows.Scan(&g.GameID, &g.Sides[rules.White], &g.Sides[rules.Black], &g.Opponent.Level, &g.Opponent.Rating, &g.Abandoned, &g.Counted, &g.Resumable)
	}, `SELECT game_id, white_person = ?1, black_person = ?1, level, rating, outcome = 'abandoned', counted, outcome = 'abandoned'
		FROM played_games WHERE ?1 IN (person, white_person, black_person) AND game_id IS NOT NULL`, t.env.Person)
}

// ClearFinished takes finished games off the board, if they have one of some ids in the library.
func (t *Table) ClearFinished(ids []int64) {
	t.publish(func() {
		for mode, g := range t.games {
			if g.ending != nil && slices.Contains(ids, g.libraryID) {
				t.unsaved.retired = append(t.unsaved.retired, g)
				delete(t.games, mode)
			}
		}
		t.fillSeat()
	})
}

// ForgetFinished is ClearFinished for everybody's stored boards.
func ForgetFinished(ctx context.Context, tx *sql.Tx, ids []int64) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM live_games WHERE iif(json_valid(state), state -> 'ending' NOT NULL, 1) AND key IN (
		SELECT key FROM played_games WHERE outcome != 'abandoned' AND game_id IN (SELECT value FROM json_each(?)))`, store.List(ids))
	return err
}
