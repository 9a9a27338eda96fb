package library

import (
	"cmp"
	"context"
	"database/sql"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// offeredName holds the first game of the one import after which a person was offered a name.
const offeredName = "name-offered"

// News sums up the person's games among those that an import added. The next to review is the
// earliest with no review. Those reviewed in the background follow, and those already seen are passed over.
func (l *Library) News(env feature.Env, added IDRange, seen []int64) (news ImportNews, err error) {
	if added.First == 0 {
		return news, nil
	}
	ctx := env.Jobs.Context()
	mine, err := l.Search(ctx, GameQuery{Mine: true, Added: added, Order: "oldest"})
	if err != nil {
		return news, err
	}
	if mine.NeedsNames {
		news.LikelyName, err = l.offerName(ctx, env, added)
		return news, err
	}
	err = l.store.Read(ctx, func(tx *sql.Tx) error {
		outcomes, outcomesErr := l.Outcomes.find(ctx, tx, mine.IDs)
		reviewed, reviewsErr := l.Accuracies.find(ctx, tx, mine.IDs)
		moveless, err := queryIDs(ctx, tx, "SELECT id FROM games WHERE plies = 0 AND id BETWEEN ? AND ? ORDER BY id", added.First, added.Last)
		counts := map[view.Outcome]int{}
		var waiting []int64
		for _, id := range mine.IDs {
			counts[view.Outcome(outcomes[id])]++
			if _, isEmpty := slices.BinarySearch(moveless, id); !isEmpty && !slices.Contains(seen, id) {
				waiting = append(waiting, id)
			}
		}
		news = ImportNews{Games: len(mine.IDs), Won: counts[view.Win], Lost: counts[view.Loss], Drawn: counts[view.Draw], Waiting: len(waiting)}
		if len(waiting) > 0 {
			news.Next = waiting[max(0, slices.IndexFunc(waiting, func(id int64) bool { _, found := reviewed[id]; return !found }))]
		}
		return cmp.Or(outcomesErr, reviewsErr, err)
	})
	return news, err
}

// offerName returns the one name that stands in most of an import's games, unless an earlier import offered one.
func (l *Library) offerName(ctx context.Context, env feature.Env, added IDRange) (string, error) {
	offeredAt := added.First
	if err := env.Recall(offeredName, &offeredAt); err != nil || offeredAt != added.First {
		return "", err
	}
	var commonest []view.NamedCount
	var games int
	err := l.store.Read(ctx, func(tx *sql.Tx) (err error) {
		commonest, err = store.Collect(ctx, tx, func(rows *sql.Rows, player *view.NamedCount) error {
			return rows.Scan(&player.Name, &player.Count, &games)
		}, `WITH added AS NOT MATERIALIZED (SELECT * FROM games WHERE source = 'imported' AND deleted_at IS NULL AND id BETWEEN ? AND ?)
			SELECT min(name), count(*), (SELECT count(*) FROM added)
			FROM (SELECT white AS name, white_key AS key FROM added UNION ALL SELECT black, black_key FROM added WHERE black_key != white_key)
			WHERE name != '' GROUP BY key ORDER BY 2 DESC LIMIT 2`, added.First, added.Last)
		return err
	})
	// One game, or a match between two players, singles nobody out.
	if err != nil || len(commonest) == 0 || commonest[0].Count <= max(games/2, 1) || len(commonest) > 1 && commonest[1].Count == commonest[0].Count {
		return "", err
	}
	return commonest[0].Name, env.Save(func(ctx context.Context, tx *sql.Tx) error { return env.Remember(ctx, tx, offeredName, added.First) })
}
