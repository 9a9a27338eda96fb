package library

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// Search returns the ids of all the games that match, in the query's order. A
// field that cannot be read gives a *QueryError.
func (l *Library) Search(ctx context.Context, query GameQuery) (matches GameMatches, err error) {
	where, err := newFilter(query)
	if err != nil {
		return matches, err
	}
	reaching, err := l.newPositionFilter(query.Position)
	if err != nil {
		return matches, err
	}
	var packedIDs, packedKeys string
	err = l.store.Read(ctx, func(tx *sql.Tx) error {
		if query.Mine {
			mine, err := l.Mine(ctx, tx)
			if err == nil && len(mine.Keys) == 0 {
				matches.NeedsNames, err = l.HasImported(ctx, tx)
			}
			if err != nil {
				return err
			}
			where.requireMine(mine, query)
		}
		if err := where.requireEvent(ctx, tx, query.Event); err != nil {
			return err
		}
		if matches.FEN, err = reaching.apply(ctx, tx, where); err != nil {
			return err
		}
		// One row of arrays, sorted in Go, is several times quicker than ORDER BY and a row a game.
		return tx.QueryRowContext(ctx, `
			SELECT json_group_array(id), json_group_array(`+sortKey(query.Order)+`),
			       (SELECT count(*) FROM games) - (SELECT count(*) FROM games WHERE deleted_at IS NOT NULL),
			       (SELECT count(*) FROM games WHERE deleted_at IS NOT NULL) + (SELECT count(*) FROM collections WHERE deleted_at IS NOT NULL)
			FROM games WHERE `+where.String(), where.arguments...).Scan(&packedIDs, &packedKeys, &matches.Total, &matches.Binned)
	})
	if err != nil {
		return matches, err
	}
	matches.IDs = parseList(packedIDs)
	found := make([]struct{ key, id int64 }, len(matches.IDs))
	for i, key := range parseList(packedKeys) {
		found[i].key, found[i].id = key, matches.IDs[i]
	}
	slices.SortFunc(found, func(a, b struct{ key, id int64 }) int {
		if a.key != b.key {
			return cmp.Compare(a.key, b.key)
		}
		return cmp.Compare(a.id, b.id)
	})
	for i, game := range found {
		matches.IDs[i] = game.id
	}
	if query.Order != "oldest" {
		slices.Reverse(matches.IDs)
	}
	return matches, nil
}

func sortKey(order string) string {
	switch order {
	case "added":
		return "0"
	case "oldest": // games with no date go last here too
		return "iif(day, " + whenPlayed + ", 1 << 62)"
	}
	return whenPlayed
}

// parseList undoes idList, several times quicker than encoding/json.
func parseList(list string) []int64 {
	numbers := []int64{}
	for digits := range strings.SplitSeq(strings.Trim(list, "[]"), ",") {
		if number, err := strconv.ParseInt(digits, 10, 64); err == nil {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

const rowColumns = "id, white, white_rating, black, black_rating, result, day, event, eco, opening, setup, plies, source"

// fields are where rowColumns go.
func (row *GameRow) fields() []any {
	return []any{
		&row.ID, &row.White.Name, &row.White.Rating, &row.Black.Name, &row.Black.Rating,
		&row.Result, &row.Day, &row.Event, &row.ECO, &row.Opening, &row.Setup, &row.Plies, &row.Source,
	}
}

// Rows describes games for the list, in no particular order. It leaves out
// those that are gone.
func (l *Library) Rows(ctx context.Context, ids []int64) (rows []GameRow, err error) {
	err = l.store.Read(ctx, func(tx *sql.Tx) error {
		accuracies, err := l.Accuracies.find(ctx, tx, ids)
		if err != nil {
			return err
		}
		outcomes, err := l.Outcomes.find(ctx, tx, ids)
		if err != nil {
			return err
		}
		scan := func(rows *sql.Rows, row *GameRow) error {
			err := rows.Scan(row.fields()...)
			row.White.Accuracy, row.Black.Accuracy, row.Outcome = accuracies[row.ID].White, accuracies[row.ID].Black, outcomes[row.ID]
			return err
		}
		rows, err = store.Collect(ctx, tx, scan, "SELECT "+rowColumns+" FROM games WHERE id "+inList+" AND deleted_at IS NULL", idList(ids))
		return err
	})
	return rows, err
}

// Players returns the commonest names in imported games that have every word of text. Names
// that fold alike are one player.
func (l *Library) Players(ctx context.Context, text string) (players []view.NamedCount, err error) {
	var where filter
	where.require("name != ''")
	for _, word := range firstWords(text) {
		where.require("instr(key, ?)", word)
	}
	scan := func(rows *sql.Rows, player *view.NamedCount) error { return rows.Scan(&player.Name, &player.Count) }
	err = l.store.Read(ctx, func(tx *sql.Tx) error {
		players, err = store.Collect(ctx, tx, scan, `
			WITH imported AS NOT MATERIALIZED (SELECT * FROM games WHERE `+byName+` AND deleted_at IS NULL)
			SELECT min(name), count(*)
			FROM (SELECT white AS name, white_key AS key FROM imported UNION ALL SELECT black, black_key FROM imported)
			WHERE `+where.String()+` GROUP BY key ORDER BY 2 DESC, 1 LIMIT 30`, where.arguments...)
		return err
	})
	return players, err
}
