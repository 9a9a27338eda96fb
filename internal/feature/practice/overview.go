package practice

import (
	"context"
	"database/sql"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

const (
	chartedGames     = 40
	chartedOpponents = 10
)

// Overview returns what is due, the user's progress and the puzzles.
func (s *Service) Overview(ctx context.Context) (o view.PracticeOverview, err error) {
	_ = s.adopt(ctx) // where nothing can be saved, show what there is
	s.Wake()
	o.Import = s.importer.get()
	err = s.config.Store.Read(ctx, func(tx *sql.Tx) (err error) {
		if err = s.readDue(ctx, tx, &o); err != nil {
			return err
		}
		if err = readProgress(ctx, tx, &o); err != nil {
			return err
		}
		o.Puzzles, err = readShelf(ctx, tx)
		return err
	})
	return o, err
}

func (s *Service) readDue(ctx context.Context, tx *sql.Tx, o *view.PracticeOverview) error {
	now := s.config.Now()
	var next string
	err := tx.QueryRowContext(ctx, `SELECT count(*), count(*) FILTER (WHERE due <= ?1), coalesce(min(due) FILTER (WHERE due > ?1), ''),
		EXISTS (SELECT 1 FROM games WHERE source = 'imported' AND deleted_at IS NULL) FROM own_drills`, dayOf(now)).
		Scan(&o.Drills, &o.Due, &next, &o.HasImportedGames)
	if err != nil {
		return err
	}
	var reviewed int
	err = tx.QueryRowContext(ctx, "SELECT count(DISTINCT game_id), count(reviews.game_id)"+undrilled, s.collector.failures()).
		Scan(&o.Unreviewed, &reviewed)
	if err != nil {
		return err
	}
	o.NextInDays, o.Reviewing = daysUntil(next, now), o.Unreviewed > 0 && (reviewed > 0 || s.mayReview())
	o.Players, err = store.Collect(ctx, tx, scanValue[string], "SELECT name FROM own_names ORDER BY name")
	return err
}

// readProgress leaves shared games out of accuracy and results, which are one person's.
func readProgress(ctx context.Context, tx *sql.Tx, o *view.PracticeOverview) (err error) {
	o.Accuracy, err = store.Collect(ctx, tx, func(rows *sql.Rows, game *view.GameAccuracy) error {
		err := rows.Scan(&game.GameID, &game.Day, &game.Opponent, &game.Accuracy)
		game.Opponent = opponentName(game.Opponent)
		return err
	}, `SELECT game_id, day, opponent, iif(color = 'white', white_accuracy, black_accuracy) AS accuracy
		FROM own_games JOIN reviews USING (game_id) WHERE NOT shared AND accuracy IS NOT NULL
		ORDER BY day DESC, game_id DESC LIMIT ?`, chartedGames)
	if err != nil {
		return err
	}
	slices.Reverse(o.Accuracy)

	// Like the record, the results leave out games from a set-up position.
	o.Opponents, err = store.Collect(ctx, tx, func(rows *sql.Rows, results *view.OpponentResults) error {
		err := rows.Scan(&results.Name, &results.Tally.Wins, &results.Tally.Losses, &results.Tally.Draws)
		results.Name = opponentName(results.Name)
		return err
	}, `SELECT opponent, sum(result = iif(color = 'white', '1-0', '0-1')), sum(result = iif(color = 'white', '0-1', '1-0')), sum(result = '1/2-1/2')
		FROM own_games LEFT JOIN played_games USING (game_id) WHERE NOT shared AND result != '*' AND coalesce(counted, 1)
		GROUP BY opponent ORDER BY count(*) DESC, max(game_id) DESC LIMIT ?`, chartedOpponents)
	if err != nil {
		return err
	}
	o.Mistakes, err = store.Collect(ctx, tx, scanCount, "SELECT motif, count(*) FROM own_drills GROUP BY motif ORDER BY 2 DESC, motif")
	return err
}
