package library

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/fold"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

const (
	longestCollectionName = 100
	// namesInError bounds the collections that are offered in place of an unknown one.
	namesInError = 20
)

// Collection is a named group of games. Games counts those that are not in the bin.
type Collection struct {
	ID    int64  `json:"id"`
	Name  string `json:"name"`
	Games int    `json:"games"`
}

// Moved names the games that a move has put into one collection and taken out of another.
type Moved struct {
	Joined []int64 `json:"joined"`
	Left   []int64 `json:"left"`
}

// Collections lists those that are not in the bin, by name.
func (l *Library) Collections(ctx context.Context) (all []Collection, err error) {
	err = l.store.Read(ctx, func(tx *sql.Tx) (err error) {
		all, err = store.Collect(ctx, tx, func(rows *sql.Rows, c *Collection) error { return rows.Scan(&c.ID, &c.Name, &c.Games) }, `
			SELECT id, name, (SELECT count(*) FROM collection_games WHERE collection_id = id) - coalesce(binned, 0)
			FROM collections LEFT JOIN (
				SELECT collection_id AS holder, count(*) AS binned FROM games CROSS JOIN collection_games ON game_id = id
				WHERE deleted_at IS NOT NULL GROUP BY 1) ON holder = id
			WHERE deleted_at IS NULL`)
		return err
	})
	slices.SortFunc(all, func(a, b Collection) int { return cmp.Compare(fold.Text(a.Name), fold.Text(b.Name)) })
	return all, err
}

// CollectionNamed finds a collection, whatever the case and accents. The error for an unknown name lists the known ones.
func (l *Library) CollectionNamed(ctx context.Context, name string) (id int64, err error) {
	all, err := l.Collections(ctx)
	if err != nil {
		return 0, err
	}
	var names []string
	for _, c := range all {
		if collectionKey(c.Name) == collectionKey(name) {
			return c.ID, nil
		}
		names = append(names, fmt.Sprintf("%q", c.Name))
	}
	return 0, text.New("collections.unknown", "name", name, "count", len(names), "more", max(0, len(names)-namesInError),
		"names", strings.Join(names[:min(len(names), namesInError)], ", "))
}

// AddCollection makes an empty collection.
func (l *Library) AddCollection(ctx context.Context, name string) (id int64, err error) {
	err = l.store.Write(ctx, func(tx *sql.Tx) (err error) {
		if name, err = unusedName(ctx, tx, 0, name); err == nil {
			id, err = addCollection(ctx, tx, name, "")
		}
		return err
	})
	return id, err
}

// RenameCollection refuses a name that another collection has.
func (l *Library) RenameCollection(ctx context.Context, id int64, name string) error {
	return l.store.Write(ctx, func(tx *sql.Tx) (err error) {
		if name, err = unusedName(ctx, tx, id, name); err == nil {
			_, err = tx.ExecContext(ctx, "UPDATE collections SET name = ? WHERE id = ?", name, id)
		}
		return cmp.Or(err, requireCollection(ctx, tx, id))
	})
}

// MoveGames takes games out of one collection and puts them into another. Either may be 0, for none.
func (l *Library) MoveGames(ctx context.Context, ids []int64, from, to int64) (Moved, error) {
	moved := Moved{Joined: []int64{}, Left: []int64{}}
	if from == to {
		return moved, nil
	}
	err := l.inBatches(ctx, ids, func(tx *sql.Tx, batch []int64, _ *view.GamesChange) error {
		if to != 0 {
			if err := requireCollection(ctx, tx, to); err != nil {
				return err
			}
		}
		joined, joinErr := queryIDs(ctx, tx, joinCollection+" RETURNING game_id", to, idList(batch))
		left, err := queryIDs(ctx, tx, "DELETE FROM collection_games WHERE collection_id = ? AND game_id "+inList+" RETURNING game_id", from, idList(batch))
		moved.Joined, moved.Left = append(moved.Joined, joined...), append(moved.Left, left...)
		return cmp.Or(joinErr, err)
	})
	return moved, err
}

// joinCollection takes a collection and a list of games, and passes over whatever is gone for good.
const joinCollection = `INSERT OR IGNORE INTO collection_games (collection_id, game_id)
	SELECT collections.id, games.id FROM collections CROSS JOIN json_each(?2) CROSS JOIN games WHERE collections.id = ?1 AND games.id = value`

func addCollection(ctx context.Context, tx *sql.Tx, name, file string) (id int64, err error) {
	err = tx.QueryRowContext(ctx, "INSERT INTO collections (name, file) VALUES (?, ?) RETURNING id", name, file).Scan(&id)
	return id, err
}

func requireCollection(ctx context.Context, tx *sql.Tx, id int64) error {
	found, err := queryIDs(ctx, tx, "SELECT id FROM collections WHERE id = ? AND deleted_at IS NULL", id)
	if err == nil && len(found) == 0 {
		return text.New("collections.gone")
	}
	return err
}

func collectionKey(name string) string { return fold.Text(view.OneLine(name)) }

func checkedName(typed string) (string, error) {
	switch name := view.OneLine(typed); {
	case name == "":
		return "", text.New("collections.no-name")
	case utf8.RuneCountInString(name) > longestCollectionName:
		return "", text.New("collections.long-name", "limit", longestCollectionName)
	default:
		return name, nil
	}
}

// collectionNames has the collections that are not in the bin, by collectionKey.
type collectionNames map[string]int64

func readCollectionNames(ctx context.Context, tx *sql.Tx) (collectionNames, error) {
	all, err := store.Collect(ctx, tx, func(rows *sql.Rows, c *Collection) error { return rows.Scan(&c.ID, &c.Name) },
		"SELECT id, name FROM collections WHERE deleted_at IS NULL")
	names := make(collectionNames, len(all))
	for _, c := range all {
		names[collectionKey(c.Name)] = c.ID
	}
	return names, err
}

// free numbers a name that is taken.
func (names collectionNames) free(wanted string) string {
	name := wanted
	for number := 2; names[collectionKey(name)] != 0; number++ {
		suffix := fmt.Sprint(" ", number)
		name = strings.TrimSpace(clip(wanted, longestCollectionName-len(suffix))) + suffix
	}
	return name
}

// unusedName checks a name that the user has typed for the collection id.
func unusedName(ctx context.Context, tx *sql.Tx, id int64, typed string) (string, error) {
	name, nameErr := checkedName(typed)
	names, err := readCollectionNames(ctx, tx)
	if owner := names[collectionKey(name)]; nameErr == nil && owner != 0 && owner != id {
		return "", text.New("collections.name-taken", "name", name)
	}
	return name, cmp.Or(nameErr, err)
}
