package practice

import (
	"context"
	"database/sql"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/coach/review"
)

// At about a minute each, these leave time for a lesson within ten minutes.
const todaysExercises, todaysMostDrills = 8, 6

// Positions of the repertoire take seconds, and come on top.
const todaysMostPrepared = 5

// themesOf has the puzzles that train a kind of mistake, where they go by another name.
var themesOf = map[review.Motif]string{
	review.Mate: "mate", review.MissedMate: "mate", review.MateThreat: "mate",
	review.Ending: "endgame",
}

func (d *deck) today() Today {
	plan := Today{Drills: min(d.count(isDue), todaysMostDrills)}
	plan.Puzzles = todaysExercises - plan.Drills
	for _, mistake := range d.commonestMistakes() {
		if plan.Theme = themeFor(review.Motif(mistake.Name)); plan.Theme != "" {
			break
		}
	}
	return plan
}

// StartToday begins a short round: what is due of the repertoire and the drills, and then puzzles on the commonest kind of mistake.
func (s *Service) StartToday() (Reply, error) {
	prepared := 0
	return s.startRound(round{total: todaysExercises, next: func(ctx context.Context, tx *sql.Tx, r *round) (*exercise, error) {
		d, err := s.readDeck(ctx, tx)
		if err != nil || len(r.offered) >= r.total {
			return nil, err
		}
		if len(r.offered) == prepared && prepared < todaysMostPrepared {
			repertoire, err := s.readRepertoire(ctx, tx, d.attempts)
			due := r.unoffered(repertoire.cards, isDue)
			if r.total = todaysExercises + min(prepared+len(due), todaysMostPrepared); err != nil {
				return nil, err
			}
			if len(due) > 0 {
				prepared++
				return s.loadPrepared(ctx, tx, slices.MinFunc(due, byUrgency))
			}
		}
		drillsOnly := len(r.offered) == 0 || r.offered[len(r.offered)-1].source != fromPuzzle
		if due := r.unoffered(d.cards, isDue); len(due) > 0 && drillsOnly && len(r.offered) < prepared+todaysMostDrills {
			return s.loadCard(ctx, tx, slices.MinFunc(due, byUrgency))
		}
		return choosePuzzle(ctx, tx, Filter{Theme: d.today().Theme}, d.attempts, r.offered)
	}})
}
