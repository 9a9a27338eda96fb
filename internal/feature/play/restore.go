package play

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/rules"
)

// Restorers returns the two parts of play in a restore, which go before and after the library's.
// Of the config they use Library and OnLengthened.
func Restorers(config Config) (before, after feature.Restorer) {
	return feature.Restorer{Uses: hasPlayed, Begin: bringBoards, Join: func(ctx context.Context, r *feature.Restore) error { return pairGames(ctx, r, config) }},
		feature.Restorer{Join: func(ctx context.Context, r *feature.Restore) error {
			if err := joinRecord(ctx, r); err != nil {
				return err
			}
			config.Preferences = func() Preferences { return Preferences{People: r.Names} }
			return New(feature.Env{}, config).shelveBoards(ctx, r)
		}}
}

// ReloadRecord reads the results again, after a restore has added some.
func (t *Table) ReloadRecord() {
	t.publish(func() {
		ctx := t.env.Jobs.Context()
		_ = t.env.Store.Read(ctx, func(tx *sql.Tx) error { // trouble with the data folder has its own warning
			stored, err := t.readRecord(ctx, tx)
			if err == nil && !t.unsaved.failed {
				t.record = stored
			}
			return err
		})
	})
}

func hasPlayed(ctx context.Context, tx *sql.Tx, person int64) (played bool, err error) {
	states, statesErr := store.Column[string](ctx, tx, "SELECT state FROM live_games WHERE person = ?", person)
	err = tx.QueryRowContext(ctx, "SELECT EXISTS (SELECT 1 FROM played_games WHERE ? IN (person, white_person, black_person))", person).Scan(&played)
	return played || slices.ContainsFunc(states, func(state string) bool {
		g, err := decodeGame(state)
		return err != nil || g.wasPlayed()
	}), cmp.Or(statesErr, err)
}

// board is a game on a board in the backup, with the ids that its people have here.
type board struct {
	*game
	host, savedAt int64
	fresh         bool
}

// boardsOf leaves out a game that cannot be read, and counts it.
func boardsOf(ctx context.Context, r *feature.Restore) (boards []board, unreadable int, err error) {
	_, err = store.Collect(ctx, r.Backup, func(rows *sql.Rows, state *string) error {
		var b board
		var person int64
		err := rows.Scan(&person, &b.host, &b.savedAt, state)
		if g, err := decodeGame(*state); err != nil {
			unreadable++
		} else if g.wasPlayed() {
			g.Options.reseat(r.People)
			b.game, b.fresh = g, slices.Contains(r.Fresh, person)
			boards = append(boards, b)
		}
		return err
	}, "SELECT person, local, saved_at, state FROM live_games JOIN local_people ON id = person ORDER BY saved_at")
	return boards, unreadable, err
}

func (o *storedOptions) reseat(people map[int64]int64) {
	for _, seat := range []*int64{&o.White, &o.Black} {
		if *seat != Host {
			*seat = cmp.Or(people[*seat], Guest)
		}
	}
}

// bringBoards gives fresh people their games and their choices, as they left them.
func bringBoards(ctx context.Context, tx *sql.Tx, r *feature.Restore) error {
	boards, _, err := boardsOf(ctx, r)
	for _, b := range boards {
		state, encodeErr := b.encode()
		if err = cmp.Or(err, encodeErr); err == nil && b.fresh {
			_, err = tx.ExecContext(ctx, `INSERT OR IGNORE INTO live_games (person, key, saved_at, state)
				SELECT ?1, ?2, ?3, ?4 WHERE NOT EXISTS (SELECT 1 FROM played_games WHERE key = ?2)`, b.host, b.Key, b.savedAt, state)
		}
	}
	return cmp.Or(err, feature.BringValue(ctx, tx, r, choicesName, func(chosen *choices) { chosen.Together.reseat(r.People) }))
}

// pairGames tells the library which games are the same by their keys. It leaves out the stub that
// another computer made of a game, if a board here has all its moves.
func pairGames(ctx context.Context, r *feature.Restore, config Config) error {
	return r.Batches(ctx, `SELECT game_id, key, outcome = 'abandoned' AND key NOT IN (SELECT key FROM live_games)
		FROM played_games WHERE game_id NOT NULL`, func(rows [][]any) error {
		return r.Store.Read(ctx, func(tx *sql.Tx) error {
			for _, row := range rows {
				var local sql.NullInt64
				err := tx.QueryRowContext(ctx, `SELECT coalesce((SELECT game_id FROM played_games WHERE key = ?1), (SELECT 0 FROM live_games WHERE key = ?1 AND ?2))`,
					row[1], row[2]).Scan(&local)
				if id, _ := row[0].(int64); err == nil && local.Valid && local.Int64 == 0 {
					// One that is in the backup's bin, or damaged, has nothing to add.
					if stub, unread := config.Library.Load(ctx, r.Backup, id); unread == nil {
						local.Valid, err = isOnBoard(ctx, tx, row[1], stub.Game.Moves())
					}
				}
				if err == nil && local.Valid {
					_, err = r.Backup.ExecContext(ctx, "INSERT OR REPLACE INTO paired_games VALUES (?, ?)", row[0], local)
				}
				if err != nil {
					return err
				}
			}
			return nil
		})
	})
}

// isOnBoard reports whether a board here has the game of a key, with these moves or more.
func isOnBoard(ctx context.Context, tx *sql.Tx, key any, moves []rules.Move) (bool, error) {
	states, err := store.Column[string](ctx, tx, "SELECT state FROM live_games WHERE key = ?", key)
	return slices.ContainsFunc(states, func(state string) bool {
		g, err := decodeGame(state)
		return err == nil && startsWith(g.history.Moves(), moves)
	}), err
}

// joinRecord counts each key once. A result takes the place of a game that was left, and somebody
// who had been removed here gets their results back.
func joinRecord(ctx context.Context, r *feature.Restore) error {
	here := func(person string) string {
		return "coalesce((SELECT local FROM local_people WHERE id = " + person + "), 0)"
	}
	everyone := store.List(slices.Collect(maps.Keys(r.Names)))
	orElse := func(person string) string {
		return fmt.Sprintf("%s = iif(%[1]s IN (SELECT value FROM json_each('%s')), %[1]s, excluded.%[1]s)", person, everyone)
	}
	const rest = "person, white_person, black_person, game_id, user_color, level, rating, outcome, counted, ended_at"
	const values = "?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11"
	return r.Copy(ctx, `
		SELECT key, `+here("person")+", "+here("white_person")+", "+here("black_person")+`, (SELECT local FROM local_games WHERE id = game_id),
			user_color, level, rating, outcome, counted, ended_at
		FROM played_games WHERE NOT EXISTS (SELECT 1 FROM paired_games WHERE id = game_id AND local = 0) ORDER BY id`,
		"UPDATE played_games SET ("+rest+") = ("+values+") WHERE key = ?1 AND outcome = 'abandoned' AND ?9 != 'abandoned'",
		"INSERT INTO played_games (key, "+rest+") VALUES (?1, "+values+`) ON CONFLICT (key) DO UPDATE SET
			game_id = coalesce(game_id, excluded.game_id), `+orElse("person")+", "+orElse("white_person")+", "+orElse("black_person"))
}

// shelveBoards puts the backup's unfinished games in the library, unless a board here has all their moves.
func (t *Table) shelveBoards(ctx context.Context, r *feature.Restore) error {
	boards, unreadable, err := boardsOf(ctx, r)
	r.Counts.Refused += unreadable
	for _, b := range boards {
		if err != nil {
			break
		}
		counts := r.Counts
		if err = r.Store.WriteBulk(ctx, func(tx *sql.Tx) error { return t.shelveBoard(ctx, tx, b, &counts) }); err == nil {
			r.Counts = counts
		}
	}
	return err
}

func (t *Table) shelveBoard(ctx context.Context, tx *sql.Tx, b board, counts *feature.RestoreCounts) error {
	var finished bool
	var id int64
	onBoard, boardErr := isOnBoard(ctx, tx, b.Key, b.history.Moves())
	err := tx.QueryRowContext(ctx, `SELECT coalesce(game_id, 0), coalesce(outcome != 'abandoned', 0)
		FROM (SELECT 1) LEFT JOIN played_games ON key = ?1`, b.Key).Scan(&id, &finished)
	if err = cmp.Or(boardErr, err); err != nil || onBoard || finished && (id == 0 || b.ending != nil) {
		return err
	}
	if id == 0 {
		counts.Added++
		_, err = t.archive(ctx, tx, b.game, b.host)
		return err
	}
	stored, err := t.config.Library.Load(ctx, tx, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil // it stays in the bin
	} else if err != nil {
		return err
	}
	theirs := b.export()
	switch moves := stored.Game.Moves(); {
	case !finished && len(theirs.Moves()) > len(moves) && startsWith(theirs.Moves(), moves):
		_, err = t.archive(ctx, tx, b.game, b.host)
	case stored.Game.Absorb(theirs):
		err = t.config.Library.Update(ctx, tx, id, stored.Revision, stored.Game)
	default:
		return nil
	}
	counts.Duplicates, counts.Merged = counts.Duplicates+1, counts.Merged+1
	return err
}
