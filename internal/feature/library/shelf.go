package library

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// shelf holds the stored games that have some fingerprints, for one transaction. It finds and
// merges the copies of a game.
type shelf struct {
	ctx    context.Context
	tx     *sql.Tx
	done   *view.GamesChange
	games  map[int64][]*shelved // by fingerprint
	former map[int64][]formerFingerprint
	// onUnite is Library.OnUnite, which unite needs.
	onUnite []TakeOver
}

type shelved struct {
	id, fingerprint int64
	pgn             string
	source          view.GameSource
	addedAt         int64
	deleted         bool
	cachedOccasion  *occasion
}

func (g *shelved) occasion() *occasion {
	if g.cachedOccasion == nil {
		g.cachedOccasion = occasionOf(g.pgn)
	}
	return g.cachedOccasion
}

func openShelf(ctx context.Context, tx *sql.Tx, done *view.GamesChange, fingerprints ...int64) (*shelf, error) {
	s := &shelf{ctx: ctx, tx: tx, done: done, games: make(map[int64][]*shelved, len(fingerprints)), former: map[int64][]formerFingerprint{}}
	edited, formerErr := formerFingerprints(ctx, tx, "fingerprint", fingerprints)
	for _, former := range edited {
		s.former[former.was], fingerprints = append(s.former[former.was], former), append(slices.Clip(fingerprints), former.now)
	}
	scan := func(rows *sql.Rows, g *shelved) error {
		return cmp.Or(rows.Scan(&g.id, &g.fingerprint, &g.pgn, &g.source, &g.addedAt, &g.deleted), store.Intact(g.pgn))
	}
	found, err := store.Collect(ctx, tx, scan, `
		SELECT id, fingerprint, pgn, source, added_at, deleted_at IS NOT NULL FROM games JOIN game_texts ON game_id = id
		WHERE fingerprint `+inList+" ORDER BY id", idList(fingerprints))
	for i := range found {
		s.put(&found[i])
	}
	return s, cmp.Or(formerErr, err)
}

func (s *shelf) put(game *shelved) {
	s.games[game.fingerprint] = append(s.games[game.fingerprint], game)
}

// twin returns the stored game that is most surely another copy of this one, or nil.
func (s *shelf) twin(game *shelved) (best *shelved) {
	most := -1
	for _, other := range s.games[game.fingerprint] {
		if other == game || other.deleted {
			continue
		}
		if other.pgn == game.pgn {
			return other
		}
		if shared := game.occasion().agreement(other.occasion()); shared > most {
			best, most = other, shared
		}
	}
	return best
}

// merge gives a stored game the notes of a copy. It holds them all afterwards, unless it is damaged
// or would outgrow the reader's limits.
func (s *shelf) merge(into *shelved, written string) (changed, holdsAll bool, err error) {
	if into.pgn == written {
		return false, true, nil
	}
	own, theirs := parseWhole(into.pgn), parseWhole(written)
	if own == nil || theirs == nil {
		return false, false, nil
	}
	if !own.Merge(theirs) {
		return false, true, nil
	}
	if changed, err = s.revise(into, own); changed {
		s.done.Merged = append(s.done.Merged, into.id)
	}
	return changed, changed, err
}

// revise stores what an import has made of a game, if that can be read again.
func (s *shelf) revise(stored *shelved, game *tree.Game) (saved bool, err error) {
	revised, unreadable := readableRecord(game)
	if unreadable != nil {
		return false, nil
	}
	if _, err := s.tx.ExecContext(s.ctx, "UPDATE games SET revision = revision + 1 WHERE id = ?", stored.id); err != nil {
		return false, err
	}
	if revised.fingerprint != stored.fingerprint {
		s.games[stored.fingerprint] = slices.DeleteFunc(s.games[stored.fingerprint], func(g *shelved) bool { return g == stored })
		stored.fingerprint = revised.fingerprint
		s.put(stored)
	}
	stored.pgn, stored.cachedOccasion = revised.pgn, nil
	return true, replace(s.ctx, s.tx, stored.id, revised)
}

// unite makes one game of a stored one and its twins, if the later ones were imported. The earliest
// stays, with the notes of all.
func (s *shelf) unite(earlier *shelved) error {
	later := s.twin(earlier)
	if later == nil || earlier.deleted {
		return nil
	}
	if later.id < earlier.id {
		earlier, later = later, earlier
	}
	if later.source != view.SourceImported {
		return nil
	}
	if _, holdsAll, err := s.merge(earlier, later.pgn); err != nil || !holdsAll {
		return err
	}
	for _, takeOver := range s.onUnite {
		if err := takeOver(s.ctx, s.tx, earlier.id, later.id); err != nil {
			return err
		}
	}
	later.deleted = true
	s.done.Deleted = append(s.done.Deleted, later.id)
	if _, err := s.tx.ExecContext(s.ctx, `UPDATE OR IGNORE collection_games SET game_id = ?1 WHERE game_id = ?2;
		DELETE FROM games WHERE id = ?2`, earlier.id, later.id); err != nil {
		return err
	}
	return s.unite(earlier)
}

// tellApart gives time tags to the games made here that share a fingerprint, so that an import of
// their export does not take them for one.
func tellApart(ctx context.Context, tx *sql.Tx, fingerprint int64) error {
	s, err := openShelf(ctx, tx, nil, fingerprint)
	if err != nil || len(s.games[fingerprint]) < 2 {
		return err
	}
	taken := map[string]bool{}
	for _, stored := range s.games[fingerprint] {
		taken[stored.occasion().utcTime()] = true
	}
	for _, stored := range s.games[fingerprint] {
		if stored.source == view.SourceImported || stored.occasion().utcTime() != "" {
			continue
		}
		game := parseWhole(stored.pgn)
		if game == nil {
			continue
		}
		added := time.Unix(stored.addedAt, 0).UTC()
		for taken[added.Format(time.TimeOnly)] {
			added = added.Add(time.Second)
		}
		taken[added.Format(time.TimeOnly)] = true
		if game.Tag("UTCDate") == "" && dayOf(game.Tag("Date")) != 0 {
			game.SetTag("UTCDate", added.Format(dateLayout))
		}
		game.SetTag("UTCTime", added.Format(time.TimeOnly))
		if err := replace(ctx, tx, stored.id, new(recorder).record(game)); err != nil {
			return err
		}
	}
	return nil
}

// parseWhole returns nil for a stored text that is damaged.
func parseWhole(written string) *tree.Game {
	if game, err := pgn.Parse(written); err == nil && isWhole(written) {
		return game
	}
	return nil
}
