package practice

import (
	"cmp"
	"context"
	"database/sql"
	"maps"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

// Overview returns what is due, the user's progress and the puzzles.
func (s *Service) Overview() (o Overview, err error) {
	o.Import = s.importer.get()
	err = s.read(func(ctx context.Context, tx *sql.Tx) error {
		var errs [8]error
		var d, prepared deck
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
		prepared, errs[7] = s.readRepertoire(ctx, tx, d.attempts)

		waiting = slices.CompactFunc(waiting, func(a, b gameSide) bool { return a.gameID == b.gameID })
		o.Unreviewed = len(waiting)
		o.Reviewing = slices.ContainsFunc(waiting, func(one gameSide) bool { return reviews[one.gameID].Line != "" || s.config.Reviews.Working() })
		o.countCards(d.cards)
		o.Today, o.Rating = d.today(), d.attempts.rating()
		o.Repertoire, o.Today.Prepared = prepared.rehearsal(""), min(prepared.count(isDue), todaysMostPrepared)
		o.HasReviews = slices.ContainsFunc(d.sides, func(own feature.OwnSide) bool { return reviews[own.Game.ID].Line != "" })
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
