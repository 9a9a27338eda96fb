package library

import (
	"cmp"
	"context"
	"database/sql"
	"maps"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// Correcting a name changes a game's fingerprint. The former ones are kept, so that the file or the
// backup that has the game as it was does not add it a second time.

// keepFingerprint runs before a stored game is replaced. With other moves it is another game.
func (l *Library) keepFingerprint(ctx context.Context, tx *sql.Tx, id int64, edited *tree.Game, fingerprint int64) error {
	former, err := queryIDs(ctx, tx, "SELECT fingerprint FROM games WHERE id = ? AND fingerprint != ?", id, fingerprint)
	if len(former) == 0 {
		return err
	}
	stored, err := l.Load(ctx, tx, id)
	if err != nil {
		return err
	}
	if stored.Game.Line().Digest() == edited.Line().Digest() {
		_, err = tx.ExecContext(ctx, "INSERT OR IGNORE INTO former_fingerprints (game_id, fingerprint) VALUES (?, ?)", id, former[0])
	} else {
		_, err = tx.ExecContext(ctx, "DELETE FROM former_fingerprints WHERE game_id = ?", id)
	}
	return err
}

type formerFingerprint struct{ game, was, now int64 }

// formerFingerprints reads those in which a column of former_fingerprints has one of some values.
func formerFingerprints(ctx context.Context, tx *sql.Tx, column string, values []int64) ([]formerFingerprint, error) {
	return store.Collect(ctx, tx, func(rows *sql.Rows, f *formerFingerprint) error { return rows.Scan(&f.game, &f.was, &f.now) }, `
		SELECT id, former.fingerprint, games.fingerprint FROM former_fingerprints AS former JOIN games ON id = game_id
		WHERE (SELECT EXISTS (SELECT 1 FROM former_fingerprints)) AND former.`+column+" "+inList, idList(values))
}

// editedSince returns the stored games that once had a fingerprint, and were played on the same occasion as a game.
func (s *shelf) editedSince(fingerprint int64, game *shelved) (edited []*shelved) {
	for _, former := range s.former[fingerprint] {
		for _, stored := range s.games[former.now] {
			if stored.id == former.game && stored.occasion().agreement(game.occasion()) >= 0 {
				edited = append(edited, stored)
			}
		}
	}
	return edited
}

// absorb is merge for two copies whose details differ. Those of the stored game stand, unless theirs are later.
func (s *shelf) absorb(into *shelved, written string, theirsAreLater bool) (changed, holdsAll bool, err error) {
	later, earlier := parseWhole(into.pgn), parseWhole(written)
	if later == nil || earlier == nil || later.Line().Digest() != earlier.Line().Digest() {
		return false, false, nil
	}
	if theirsAreLater {
		later, earlier = earlier, later
	}
	// A detail that was cleared must not come back.
	earlier.Tags = slices.DeleteFunc(earlier.Tags, func(tag tree.Tag) bool { return slices.Contains(editedTags, tag.Name) })
	if !later.Absorb(earlier) && !theirsAreLater {
		return false, true, nil
	}
	if changed, err = s.revise(into, later); changed {
		s.done.Merged = append(s.done.Merged, into.id)
	}
	return changed, changed, err
}

// editedTags are those beside the standard seven that editing the details may remove.
var editedTags = []string{"WhiteElo", "BlackElo", "Termination"}

// readFormer gives the games of a backup their former fingerprints, and returns them all.
func readFormer(ctx context.Context, backup *sql.Tx, games []*backedUp) (all []int64, err error) {
	byID := make(map[int64]*backedUp, len(games))
	for _, game := range games {
		byID[game.id] = game
	}
	found, err := formerFingerprints(ctx, backup, "game_id", slices.Collect(maps.Keys(byID)))
	for _, former := range found {
		byID[former.game].former, all = append(byID[former.game].former, former.was), append(all, former.was)
	}
	return all, err
}

// edited finds the game here of which one of a backup is an earlier or a later state.
func (b *restoring) edited(game *backedUp) (own *shelved, theirsAreLater bool) {
	isFree := func(own *shelved) bool { return !b.taken[own.id] && own.occasion().agreement(game.occasion()) >= 0 }
	first := func(games []*shelved) *shelved {
		if at := slices.IndexFunc(games, isFree); at >= 0 {
			return games[at]
		}
		return nil
	}
	if own = first(b.editedSince(game.fingerprint, &game.shelved)); own != nil {
		return own, false
	}
	for _, was := range game.former {
		if unedited := first(b.games[was]); unedited != nil {
			return unedited, true
		}
		own = cmp.Or(own, first(b.editedSince(was, &game.shelved)))
	}
	return own, false
}
