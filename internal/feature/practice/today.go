package practice

import (
	"cmp"
	"context"
	"database/sql"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/coach/puzzles"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
)

// At about a minute each, these leave time for a lesson within ten minutes.
const todaysExercises, todaysMostDrills = 8, 6

// themesOf has the puzzles that train a kind of mistake, where they go by another name.
var themesOf = map[review.Motif]string{
	review.Mate: "mate", review.MissedMate: "mate", review.MateThreat: "mate",
	review.DoubleCheck: "discoveredAttack", review.Ending: "endgame", review.Zugzwang: "endgame",
}

func (d *deck) today() Today {
	plan := Today{Drills: min(d.count(isDue), todaysMostDrills)}
	plan.Puzzles = todaysExercises - plan.Drills
	for _, mistake := range d.commonestMistakes() {
		if theme, named := themesOf[review.Motif(mistake.Name)]; named || slices.Contains(puzzles.Offered(), mistake.Name) {
			plan.Theme = cmp.Or(theme, mistake.Name)
			break
		}
	}
	return plan
}

// StartToday begins a short round: what is due, and then puzzles on the commonest kind of mistake.
func (s *Service) StartToday() (Reply, error) {
	return s.startRound(round{total: todaysExercises, next: func(ctx context.Context, tx *sql.Tx, r *round) (*exercise, error) {
		d, err := s.readDeck(ctx, tx)
		if err != nil || len(r.offered) >= r.total {
			return nil, err
		}
		drillsOnly := len(r.offered) == 0 || r.offered[len(r.offered)-1].source != fromPuzzle
		if due := r.unoffered(d.cards, isDue); len(due) > 0 && drillsOnly && len(r.offered) < todaysMostDrills {
			return s.loadCard(ctx, tx, slices.MinFunc(due, byUrgency))
		}
		return choosePuzzle(ctx, tx, Filter{Theme: d.today().Theme}, d.attempts, r.offered)
	}})
}
