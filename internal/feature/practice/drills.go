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

// StartDrills begins a round of what is due. With a motif it takes the drills of that kind instead,
// those that are due first.
func (s *Service) StartDrills(motif review.Motif) (Reply, error) {
	if motif == "" {
		return s.startCards(isDue)
	}
	return s.startCards(func(c card) bool { return c.motif == motif && c.state.inUse() })
}

// StartOne begins a round of one row of the list.
func (s *Service) StartOne(id int64) (Reply, error) {
	return s.startCards(func(c card) bool { return c.row == id })
}

func (s *Service) startCards(matches func(card) bool) (Reply, error) {
	return s.startRound(round{next: func(ctx context.Context, tx *sql.Tx, r *round) (*exercise, error) {
		d, err := s.readDeck(ctx, tx)
		cards := r.unoffered(d.cards, matches)
		// A round shrinks if its games are deleted, and does not grow when new drills are found.
		if r.total = min(cmp.Or(r.total, roundLength), len(r.offered)+len(cards)); err != nil || len(r.offered) >= r.total {
			return nil, err
		}
		return s.loadCard(ctx, tx, slices.MinFunc(cards, byUrgency))
	}})
}

func (r *round) unoffered(cards []card, matches func(card) bool) []card {
	return slices.DeleteFunc(slices.Clone(cards), func(c card) bool { return !matches(c) || slices.Contains(r.offered, c.identity) })
}

func (s *Service) loadCard(ctx context.Context, tx *sql.Tx, c card) (e *exercise, err error) {
	var encoded []byte
	var stored kept
	err = tx.QueryRowContext(ctx, `SELECT '{"drill":' || drill || '}' FROM drills WHERE exercise = ?1
		UNION ALL SELECT content FROM kept_exercises WHERE exercise = ?1 AND person = ?2`, c.content, s.env.Person).Scan(&encoded)
	if err = cmp.Or(err, json.Unmarshal(encoded, &stored)); err != nil {
		return nil, err
	}
	if stored.Own != nil {
		e, err = stored.Own.exercise(c.row)
	} else {
		e, err = drillExercise(stored.Drill, c)
	}
	if err == nil {
		e.identity, e.schedule = c.identity, c.schedule
	}
	return e, err
}

func drillExercise(d *drill.Drill, c card) (*exercise, error) {
	position, err := d.Position()
	if err != nil {
		return nil, err
	}
	start := leadUp(*d, position)
	solution, solutionErr := line.Parse(position, d.Solution)
	played, err := position.ParseMove(d.Played)
	if err = cmp.Or(solutionErr, err); err != nil {
		return nil, err
	}
	frames, err := view.ReasonFrames(start.Then(played), d.Reason)
	e := &exercise{played: start, solution: solution.Upto(shownSolution).Moves, firstMoveOnly: true, knownRight: d.Accepted, judge: d.Try}
	e.describe = func(shown *Exercise) {
		shown.Drill = &Drill{ID: c.row, GameID: c.own.Game.ID, Ply: d.Ply - 1, Opponent: c.own.Opponent.Title(), Day: c.own.Game.Day}
		if e.status != Open {
			shown.Drill.Played, shown.Drill.DueInDays = new(view.NewMove(position, played)), e.schedule.daysUntilDue(today())
			shown.Drill.Reason = &Account{Text: d.Reason.Message(e.side), Frames: frames}
		}
	}
	return e, err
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
