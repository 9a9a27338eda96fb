package library

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// LineChanged is told the new digest of a game's main line, in the transaction that stores it.
type LineChanged func(ctx context.Context, tx *sql.Tx, gameID int64, line string) error

// Restorer merges a backup's games as an import would, except that each keeps its source and its
// place in or out of the bin, and that two games of the backup never become one.
func (l *Library) Restorer(onLineChanged LineChanged) feature.Restorer {
	return feature.Restorer{Join: func(ctx context.Context, r *feature.Restore) error {
		err := r.Copy(ctx, "SELECT name FROM game_encodings", "INSERT OR IGNORE INTO game_encodings (name) VALUES (?)")
		// The bin comes last, so that it takes no twin from a game that is out of it.
		for _, which := range []string{"IS NULL", "IS NOT NULL"} {
			if err != nil {
				break
			}
			err = r.Batches(ctx, `
				SELECT id, (SELECT local FROM paired_games WHERE paired_games.id = games.id), pgn, source, added_at, deleted_at, `+catalogueColumns+`
				FROM games CROSS JOIN game_texts ON game_id = id WHERE deleted_at `+which+" ORDER BY id",
				func(rows [][]any) error { return l.restoreBatch(context.WithoutCancel(ctx), r, rows, onLineChanged) })
		}
		if err == nil {
			err = r.Copy(ctx, "SELECT local, fingerprint FROM former_fingerprints JOIN local_games ON id = game_id WHERE same_line",
				"INSERT OR IGNORE INTO former_fingerprints (game_id, fingerprint) VALUES (?, ?)")
		}
		if err != nil {
			return err
		}
		return restoreCollections(ctx, r)
	}}
}

// backedUp is a game of a backup, with the id that it has there.
type backedUp struct {
	shelved
	// pair is the game here that it is known to be, if any.
	pair int64
	// former has the fingerprints that it had before its details were edited.
	former []int64
	// row has the values of source, added_at, deleted_at and catalogueColumns.
	row []any
}

// restoring is one batch of a restore.
type restoring struct {
	*shelf
	onLineChanged   LineChanged
	addRow, addText *sql.Stmt
	// taken has the games here that stand for another of the backup.
	taken  map[int64]bool
	counts feature.RestoreCounts
}

func (l *Library) restoreBatch(ctx context.Context, r *feature.Restore, rows [][]any, onLineChanged LineChanged) error {
	b := restoring{onLineChanged: onLineChanged, counts: r.Counts}
	var games []*backedUp
	var fingerprints []int64
	for _, row := range rows {
		game := &backedUp{row: row[3:]}
		game.id, _ = row[0].(int64)
		game.pair, _ = row[1].(int64)
		game.pgn, _ = row[2].(string)
		source, _ := row[3].(string)
		game.source, game.deleted = view.GameSource(source), row[5] != nil
		game.fingerprint, _ = row[6].(int64)
		switch {
		case row[1] != nil && game.pair == 0:
			b.counts.Duplicates++
		case feature.IsSpoiled(row) || !isWhole(game.pgn):
			b.counts.Refused++
		default:
			games, fingerprints = append(games, game), append(fingerprints, game.fingerprint)
		}
	}
	former, err := readFormer(ctx, r.Backup, games)
	if err != nil {
		return err
	}
	var places [][3]any
	err = l.change(ctx, func(tx *sql.Tx, done *view.GamesChange) (err error) {
		if err = b.open(ctx, tx, r.Backup, done, append(fingerprints, former...)); err != nil {
			return err
		}
		for _, game := range games {
			id, sameLine, err := b.take(game)
			if err != nil {
				return err
			}
			b.taken[id], places = true, append(places, [3]any{game.id, id, sameLine})
		}
		return nil
	})
	if err != nil {
		return err
	}
	r.Counts = b.counts
	r.Advance(len(rows))                                    // their texts
	noted, _ := json.Marshal(append([][3]any{}, places...)) // numbers and truths always encode
	_, err = r.Backup.ExecContext(ctx, "INSERT INTO local_games SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each(?)", string(noted))
	return err
}

func (b *restoring) open(ctx context.Context, tx, backup *sql.Tx, done *view.GamesChange, fingerprints []int64) (err error) {
	if b.shelf, err = openShelf(ctx, tx, done, fingerprints...); err != nil {
		return err
	}
	var ids []int64
	for _, twins := range b.games {
		for _, twin := range twins {
			ids = append(ids, twin.id)
		}
	}
	taken, takenErr := queryIDs(ctx, backup, `SELECT value FROM json_each(?)
		WHERE EXISTS (SELECT 1 FROM local_games WHERE local = value) OR EXISTS (SELECT 1 FROM paired_games WHERE local = value)`, idList(ids))
	b.taken = make(map[int64]bool, len(fingerprints))
	for _, id := range taken {
		b.taken[id] = true
	}
	var textErr error
	b.addRow, err = tx.PrepareContext(ctx, "INSERT INTO games (source, added_at, deleted_at, "+catalogueColumns+") VALUES (?, ?, ?, "+cataloguePlaces+")")
	b.addText, textErr = tx.PrepareContext(ctx, "INSERT INTO game_texts (game_id, pgn) VALUES (?, ?)")
	return cmp.Or(takenErr, err, textErr)
}

// take returns the game here that stands for one of the backup, having merged or added it.
func (b *restoring) take(game *backedUp) (id int64, sameLine bool, err error) {
	var changed, holdsAll bool
	own, err := b.paired(game.pair)
	if err == nil && own == nil && b.counterpart(game) == nil {
		var theirsAreLater bool
		if own, theirsAreLater = b.edited(game); own != nil && game.deleted && !own.deleted {
			holdsAll, sameLine = true, true
		} else if own != nil {
			changed, holdsAll, err = b.absorb(own, game.pgn, theirsAreLater)
			sameLine = true
		}
	} else if own != nil && own.fingerprint != game.fingerprint {
		changed, holdsAll, sameLine, err = b.carryOn(own, game)
	}
	if err == nil && !holdsAll {
		if own == nil || own.fingerprint != game.fingerprint {
			own = b.counterpart(game)
		}
		if sameLine = true; own != nil && game.deleted && !own.deleted {
			holdsAll = true // what was thrown away there is not wanted here
		} else if own != nil {
			changed, holdsAll, err = b.merge(own, game.pgn)
		}
	}
	if err != nil {
		return 0, false, err
	}
	if !holdsAll {
		id, err = b.add(game)
		return id, true, err
	}
	if !game.deleted {
		if b.counts.Duplicates++; changed {
			b.counts.Merged++
		}
		if own.deleted {
			b.counts.InBin++
		}
	}
	if own.source == view.SourceImported && game.source == view.SourcePlayed {
		_, err = b.tx.ExecContext(b.ctx, "UPDATE games SET source = ? WHERE id = ?", game.source, own.id)
	}
	return own.id, sameLine, err
}

func (b *restoring) paired(id int64) (*shelved, error) {
	if id == 0 {
		return nil, nil
	}
	fingerprints, err := queryIDs(b.ctx, b.tx, "SELECT fingerprint FROM games WHERE id = ?", id)
	if err != nil || len(fingerprints) == 0 {
		return nil, err
	}
	found, err := openShelf(b.ctx, b.tx, nil, fingerprints...)
	for _, game := range found.games[fingerprints[0]] {
		if game.id == id {
			return game, err
		}
	}
	return nil, cmp.Or[error](err, store.ErrDamaged)
}

// counterpart is like twin, but looks in the bin too. A game on the same side of the bin is best.
func (b *restoring) counterpart(game *backedUp) (best *shelved) {
	most := -1
	for _, own := range b.games[game.fingerprint] {
		if b.taken[own.id] {
			continue
		}
		likeness := len(occasionTags) + 1
		if own.pgn != game.pgn {
			likeness = game.occasion().agreement(own.occasion())
		}
		if likeness >= 0 && own.deleted == game.deleted {
			likeness += len(occasionTags) + 2
		}
		if likeness > most {
			best, most = own, likeness
		}
	}
	return best
}

// carryOn joins two states of a game that was left. A finished one leads, or else the backup's if it
// only goes further, and the other's own moves become a variation. Two finished ones stay two games.
func (b *restoring) carryOn(stored *shelved, game *backedUp) (changed, holdsAll, sameLine bool, err error) {
	own, theirs := parseWhole(stored.pgn), parseWhole(game.pgn)
	isLeft := func(g *tree.Game) bool { return term.Result(g.Result()) == term.Unfinished }
	if own == nil || theirs == nil || own.Start.Hash() != theirs.Start.Hash() {
		return false, false, false, nil
	}
	ownMoves, theirMoves := own.Moves(), theirs.Moves()
	sameLine = slices.Equal(ownMoves, theirMoves)
	if !isLeft(own) && !isLeft(theirs) && (!sameLine || own.Result() != theirs.Result()) {
		return false, false, false, nil
	}
	goesFurther := len(theirMoves) > len(ownMoves) && slices.Equal(theirMoves[:len(ownMoves)], ownMoves)
	theirsLeads := isLeft(own) && (!isLeft(theirs) || goesFurther)
	leader, other := own, theirs
	if theirsLeads {
		leader, other = theirs, own
	}
	if !leader.Absorb(other) && !theirsLeads {
		return false, true, sameLine, nil
	}
	if changed, err = b.revise(stored, leader); changed && err == nil {
		b.done.Merged = append(b.done.Merged, stored.id)
		err = b.onLineChanged(b.ctx, b.tx, stored.id, leader.Line().Digest())
	}
	return changed, changed, sameLine || theirsLeads, err
}

func (b *restoring) add(game *backedUp) (id int64, err error) {
	added, err := b.addRow.ExecContext(b.ctx, game.row...)
	if err == nil {
		id, err = added.LastInsertId()
	}
	if err == nil {
		_, err = b.addText.ExecContext(b.ctx, id, game.pgn)
	}
	if !game.deleted {
		b.counts.Added, b.done.Added = b.counts.Added+1, append(b.done.Added, id)
	}
	return id, err
}
