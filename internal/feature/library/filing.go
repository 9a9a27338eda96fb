package library

import (
	"cmp"
	"context"
	"database/sql"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

var fileEndings = regexp.MustCompile(`(?i)(\.(pgn|epd|fen|txt|gz|zip|zst|bz2))+$`)

// Filing puts the games of one import into a collection. The zero value puts them into none.
type Filing struct {
	name string
	// chosen says that the user gave the name, and not the file.
	chosen bool
	// Collection is where the games went, without its count. It is zero until that is known.
	Collection Collection
	// waiting has the duplicates that were read before then.
	waiting []int64
}

// FilingUnder files games in the collection with a name, which is made if need be.
func FilingUnder(name string) (*Filing, error) {
	name, err := checkedName(name)
	return &Filing{name: name, chosen: true}, err
}

// FilingByFile makes a collection of a file, if it adds a game. A pipe has no name to give one.
func FilingByFile(path string) *Filing {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || path == "-" || path == "/dev/stdin" {
		return &Filing{}
	}
	file := filepath.Base(path)
	name := cmp.Or(view.OneLine(fileEndings.ReplaceAllString(file, "")), view.OneLine(file))
	return &Filing{name: strings.TrimSpace(clip(name, longestCollectionName))}
}

// IsRenamed reports whether the collection is called otherwise than the user would expect.
func (f *Filing) IsRenamed() bool {
	return f.Collection.ID != 0 && collectionKey(f.Collection.Name) != collectionKey(f.name)
}

// file takes the games of a batch, in the transaction that stores them.
func (f *Filing) file(ctx context.Context, tx *sql.Tx, games []Outcome) (err error) {
	if f.name == "" {
		return nil
	}
	var ids []int64
	var anyNew bool
	for _, game := range games {
		if game.Refusal == nil {
			ids, anyNew = append(ids, game.ID), anyNew || !game.Duplicate
		}
	}
	if f.Collection.ID == 0 {
		var id int64
		if id, err = f.choose(ctx, tx, ids, anyNew); err != nil || id == 0 {
			f.waiting = append(f.waiting, ids...)
			return err
		}
		err = tx.QueryRowContext(ctx, "SELECT id, name FROM collections WHERE id = ?", id).Scan(&f.Collection.ID, &f.Collection.Name)
	}
	if err == nil {
		_, err = tx.ExecContext(ctx, joinCollection, f.Collection.ID, idList(ids))
	}
	return err
}

// choose returns 0 while a file has no collection and has added nothing. A file is the same as an
// earlier one if it has its name and one of its games: many different downloads are called games.pgn.
func (f *Filing) choose(ctx context.Context, tx *sql.Tx, games []int64, anyNew bool) (int64, error) {
	names, err := readCollectionNames(ctx, tx)
	namesake := names[collectionKey(f.name)]
	switch {
	case err != nil || f.chosen && namesake != 0:
		return namesake, err
	case f.chosen:
		return addCollection(ctx, tx, f.name, "")
	}
	const hasGames = "EXISTS (SELECT 1 FROM collection_games JOIN games ON games.id = game_id WHERE collection_id = collections.id AND games.deleted_at IS NULL"
	same, err := queryIDs(ctx, tx, `SELECT id FROM collections WHERE deleted_at IS NULL AND (file = ? OR id = ?)
		AND (`+hasGames+" AND game_id "+inList+") OR ? AND NOT "+hasGames+")) ORDER BY id DESC", f.name, namesake, idList(games), anyNew)
	switch {
	case len(same) > 0:
		return same[0], err
	case err != nil || !anyNew:
		return 0, err
	}
	return addCollection(ctx, tx, names.free(f.name), f.name)
}

// catchUp files the games that were waiting for their collection.
func (l *Library) catchUp(ctx context.Context, f *Filing) error {
	if f.Collection.ID == 0 {
		return nil
	}
	waiting := f.waiting
	f.waiting = nil
	return l.inBatches(ctx, waiting, func(tx *sql.Tx, batch []int64, _ *view.GamesChange) error {
		_, err := tx.ExecContext(ctx, joinCollection, f.Collection.ID, idList(batch))
		return err
	})
}
