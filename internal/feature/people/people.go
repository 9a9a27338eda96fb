package practice

import (
	"context"
	"database/sql"

	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// adoptedName is the stored value with the last game id that adopt has seen.
const adoptedName = "practice-adopted"

// SetPlayers says under which names the user plays in imported games. The
// drills of a name that is dropped are hidden, and return with it.
func (s *Service) SetPlayers(ctx context.Context, names []string) error {
	s.adopting.Lock()
	defer s.adopting.Unlock()
	defer s.changed()
	defer s.Wake()
	return s.config.Store.WriteBulk(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, "DELETE FROM own_names; DELETE FROM own_sides"); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, "INSERT OR IGNORE INTO own_names SELECT value FROM json_each(?) WHERE value != ''", jsonList(names))
		if err != nil {
			return err
		}
		return adoptAfter(ctx, tx, 0)
	})
}

// adopt notes the user's sides in the games that have been added since it last looked.
func (s *Service) adopt(ctx context.Context) error {
	s.adopting.Lock()
	defer s.adopting.Unlock()
	var seen, latest int64
	err := s.config.Store.Read(ctx, func(tx *sql.Tx) (err error) {
		if latest, err = latestGame(ctx, tx); err != nil {
			return err
		}
		return store.GetValue(ctx, tx, adoptedName, &seen)
	})
	if err != nil || latest <= seen {
		return err
	}
	return s.config.Store.WriteBulk(ctx, func(tx *sql.Tx) error { return adoptAfter(ctx, tx, seen) })
}

func latestGame(ctx context.Context, tx *sql.Tx) (id int64, err error) {
	err = tx.QueryRowContext(ctx, "SELECT coalesce(max(id), 0) FROM games").Scan(&id)
	return id, err
}

func adoptAfter(ctx context.Context, tx *sql.Tx, seen int64) error {
	// Both sides of a game for two players are somebody at this screen.
	_, err := tx.ExecContext(ctx, `
		WITH sides (color) AS (VALUES ('white'), ('black'))
		INSERT OR IGNORE INTO own_sides (game_id, color, shared)
		SELECT game_id, color, user_color = '' FROM played_games JOIN games ON games.id = game_id CROSS JOIN sides
		WHERE game_id > ?1 AND plies > 0 AND outcome != 'abandoned' AND user_color IN (color, '')
		UNION ALL
		SELECT id, color, white COLLATE NOCASE IN own_names AND black COLLATE NOCASE IN own_names FROM games CROSS JOIN sides
		WHERE EXISTS (SELECT 1 FROM own_names) AND id > ?1 AND plies > 0 AND source = 'imported'
			AND iif(color = 'white', white, black) COLLATE NOCASE IN own_names`, seen)
	if err != nil {
		return err
	}
	latest, err := latestGame(ctx, tx)
	if err != nil {
		return err
	}
	return store.PutValue(ctx, tx, adoptedName, latest)
}
