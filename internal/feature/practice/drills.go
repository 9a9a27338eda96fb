package practice

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/coach/drill"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	// roundLength keeps a round short enough to finish, however many drills are due.
	roundLength = 20
	// shownSolution is how much of the best play after a drill's answer is shown.
	shownSolution = 5
)

// StartDrills begins a round of the drills that are due. With a motif it takes
// the drills of that kind instead, those that are due first.
func (s *Service) StartDrills(motif review.Motif) (Reply, error) {
	return s.startRound(round{next: func(ctx context.Context, tx *sql.Tx, r *round) (*exercise, error) {
		sides, sidesErr := s.config.People.OwnSides(ctx, tx)
		drills, err := s.ownDrills(ctx, tx, sides)
		if err = cmp.Or(sidesErr, err); err != nil {
			return nil, err
		}
		day := today()
		drills = slices.DeleteFunc(drills, func(d ownDrill) bool {
			return slices.Contains(r.offered, d.identity) || motif == "" && d.schedule.daysUntilDue(day) > 0 || motif != "" && d.motif != motif
		})
		// A round shrinks if its games are deleted, and does not grow when new drills are found.
		if r.total = min(cmp.Or(r.total, roundLength), len(r.offered)+len(drills)); len(r.offered) >= r.total {
			return nil, nil
		}
		return loadDrill(ctx, tx, slices.MinFunc(drills, func(a, b ownDrill) int {
			return cmp.Or(cmp.Compare(a.schedule.urgency(day), b.schedule.urgency(day)), cmp.Compare(a.schedule.at, b.schedule.at))
		}))
	}})
}

// urgency puts repeats before new drills, which would otherwise crowd them out after an import.
func (s schedule) urgency(day string) int {
	const repeat, untried, early = 0, 1, 2
	switch {
	case s.due == "":
		return untried
	case s.daysUntilDue(day) > 0:
		return early
	}
	return repeat
}

func loadDrill(ctx context.Context, tx *sql.Tx, own ownDrill) (*exercise, error) {
	var encoded []byte
	var d drill.Drill
	if err := tx.QueryRowContext(ctx, `SELECT drill FROM drills WHERE exercise = ?1
		UNION ALL SELECT content -> 'drill' FROM kept_exercises WHERE exercise = ?1`, own.row).Scan(&encoded); err != nil {
		return nil, err
	}
	if err := json.Unmarshal(encoded, &d); err != nil {
		return nil, err
	}
	position, err := d.Position()
	if err != nil {
		return nil, err
	}
	solution, solutionErr := line.Parse(position, d.Solution)
	played, err := position.ParseMove(d.Played)
	if err = cmp.Or(solutionErr, err); err != nil {
		return nil, err
	}
	e := &exercise{
		identity: own.identity, schedule: own.schedule,
		played: leadUp(d, position), solution: solution.Upto(shownSolution).Moves, firstMoveOnly: true, judge: d.Try,
	}
	e.describe = func(shown *Exercise) {
		shown.Drill = &Drill{
			GameID: own.own.Game.ID, Ply: d.Ply - 1, Opponent: own.own.Opponent.Title(), Day: own.own.Game.Day, Played: view.NewMove(position, played),
		}
		if e.status != Open {
			shown.Drill.DueInDays, shown.Drill.Reason = e.schedule.daysUntilDue(today()), new(d.Reason.Message(e.side))
		}
	}
	return e, nil
}

// leadUp returns the move before a drill's position, if there was one.
func leadUp(d drill.Drill, position rules.Position) line.Line {
	d.FEN = d.PreviousFEN
	if before, err := d.Position(); err == nil {
		if previous, err := line.Parse(before, []string{d.Previous}); err == nil {
			return previous
		}
	}
	return line.From(position)
}
