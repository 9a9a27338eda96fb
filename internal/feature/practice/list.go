package practice

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"time"
)

// List returns the first of the person's drills and positions that are in some states.
func (s *Service) List(states []string, most int) (list List, err error) {
	err = s.read(func(ctx context.Context, tx *sql.Tx) error {
		d, err := s.readDeck(ctx, tx)
		list.Limits, list.Outside = d.limits, d.count(func(c card) bool { return c.state == Outside })
		cards, day := slices.DeleteFunc(d.cards, func(c card) bool { return !slices.Contains(states, string(c.state)) }), today()
		slices.SortStableFunc(cards, func(a, b card) int {
			return cmp.Or(cmp.Compare(a.schedule.daysUntilDue(day), b.schedule.daysUntilDue(day)), byUrgency(a, b))
		})
		list.Total, list.Rows = len(cards), []Row{}
		for _, c := range cards[:max(0, min(most, len(cards)))] {
			row := Row{ID: c.row, Motif: c.motif, Title: c.title, Day: c.own.Game.Day, State: c.state, DueInDays: c.schedule.daysUntilDue(day)}
			if c.source == fromDrill {
				row.Opponent = new(c.own.Opponent.Title())
			}
			list.Rows = append(list.Rows, row)
		}
		return err
	})
	return list, err
}

// Retire takes a drill or a position out of practice, or brings it back with its schedule.
func (s *Service) Retire(id int64, retired bool) error {
	defer s.changed()
	return s.env.Save(func(ctx context.Context, tx *sql.Tx) error {
		// The time always rises, so that this choice wins over the last one in any backup.
		_, err := tx.ExecContext(ctx, `INSERT INTO retirements (exercise, person, at, retired) SELECT id, ?, ?, ? FROM exercises WHERE id = ?
			ON CONFLICT DO UPDATE SET retired = excluded.retired, at = max(excluded.at, at + 1)`, s.env.Person, time.Now().Unix(), retired, id)
		return err
	})
}
