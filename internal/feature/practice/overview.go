package practice

import (
	"cmp"
	"context"
	"database/sql"
	"maps"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/fold"
)

const (
	chartedGames     = 40
	chartedOpponents = 10
)

// Overview returns what is due, the user's progress and the puzzles.
func (s *Service) Overview() (o Overview, err error) {
	o.Import = s.importer.get()
	err = s.read(func(ctx context.Context, tx *sql.Tx) error {
		var errs [7]error
		var d deck
		var sides []feature.OwnSide
		var reviews map[int64]feature.ReviewSummary
		var waiting []gameSide
		d, errs[0] = s.readDeck(ctx, tx)
		reviews, errs[1] = s.config.Reviews.Summaries(ctx, tx)
		sides, errs[2] = s.wanted(ctx, tx, d, reviews)
		waiting, errs[3] = s.undrilled(ctx, tx, sides, reviews)
		o.Players, errs[4] = s.config.People.Names(ctx, tx)
		o.HasImportedGames, errs[5] = s.config.HasImportedGames(ctx, tx)
		o.Puzzles, errs[6] = readShelf(ctx, tx, d.attempts)

		waiting = slices.CompactFunc(waiting, func(a, b gameSide) bool { return a.gameID == b.gameID })
		o.Unreviewed = len(waiting)
		o.Reviewing = slices.ContainsFunc(waiting, func(one gameSide) bool { return reviews[one.gameID].Line != "" || s.config.Reviews.Working() })
		o.countCards(d.cards)
		o.Mistakes, o.Today, o.Rating = d.commonestMistakes(), d.today(), d.attempts.rating()
		// Accuracy and results are one person's, and like the record they leave out games from a set-up position.
		sides = slices.DeleteFunc(d.sides, func(own feature.OwnSide) bool { return own.Shared || !own.Counted })
		o.Accuracy, o.Opponents = accuracyOverTime(sides, reviews), resultsByOpponent(sides)
		return cmp.Or(errs[:]...)
	})
	return o, err
}

func (o *Overview) countCards(cards []card) {
	day := today()
	for _, c := range cards {
		if c.source == fromOwn {
			o.Own++
		}
		switch c.state {
		case Retired, Outside:
			o.SetAside++
			continue
		case Due:
			o.Due++
		case Waiting:
			o.Waiting, o.NextInDays = o.Waiting+1, 1
		case Later:
			days := c.schedule.daysUntilDue(day)
			o.NextInDays = min(cmp.Or(o.NextInDays, days), days)
		}
		o.Drills++
	}
}

func (d *deck) commonestMistakes() []view.NamedCount {
	counts, _ := d.mistakes()
	mistakes := []view.NamedCount{}
	for _, motif := range slices.Sorted(maps.Keys(counts)) {
		mistakes = append(mistakes, view.NamedCount{Name: string(motif), Count: counts[motif]})
	}
	slices.SortStableFunc(mistakes, func(a, b view.NamedCount) int { return b.Count - a.Count })
	return mistakes
}

// accuracyOverTime leaves out a game with no date, which has no place in time.
func accuracyOverTime(sides []feature.OwnSide, reviews map[int64]feature.ReviewSummary) []GameAccuracy {
	games := []GameAccuracy{}
	for _, own := range sides {
		accuracy := reviews[own.Game.ID].Accuracy.White
		if own.Side == term.Black {
			accuracy = reviews[own.Game.ID].Accuracy.Black
		}
		if accuracy != nil && own.Game.Day != 0 && len(games) < chartedGames {
			games = append(games, GameAccuracy{GameID: own.Game.ID, Day: own.Game.Day, Opponent: own.Opponent.Title(), Accuracy: *accuracy})
		}
	}
	slices.Reverse(games)
	return games
}

func resultsByOpponent(sides []feature.OwnSide) []OpponentResults {
	results, rows := []OpponentResults{}, map[view.Opponent]int{}
	for _, own := range sides {
		if own.Game.Result == term.Unfinished {
			continue
		}
		who := own.Opponent
		who.Name = fold.Text(who.Name)
		if _, met := rows[who]; !met {
			rows[who], results = len(results), append(results, OpponentResults{Name: own.Opponent.Title()})
		}
		results[rows[who]].Tally.Count(view.OutcomeFor(own.Side, own.Game.Result))
	}
	games := func(r OpponentResults) int { return r.Tally.Wins + r.Tally.Losses + r.Tally.Draws }
	slices.SortStableFunc(results, func(a, b OpponentResults) int { return games(b) - games(a) })
	return results[:min(len(results), chartedOpponents)]
}
