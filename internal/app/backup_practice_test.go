package app

import (
	"testing"

	"github.com/tabiya-chess/tabiya/internal/feature/practice"
)

func TestARestoreBringsLimitsOwnPositionsAndTheRating(t *testing.T) {
	withTwoComputers(t, func(a, b household) {
		missPuzzle := func(h household, theme string) {
			reply, err := h.session().Practice.StartPuzzles(practice.Filter{Theme: theme})
			h.equal(err, nil)
			_, err = h.session().Practice.Solution(reply.Exercise.Node)
			h.equal(err, nil)
		}
		_, err := a.session().Practice.AddPosition("r3k3/8/7p/3N4/8/8/PP6/4K3 w - - 0 2")
		a.equal([]error{err, a.session().Practice.SetLimits(practice.Limits{Months: 3})}, "[<nil> <nil>]")
		missPuzzle(a, "fork")
		b.restore(a.backUp())
		list, _ := b.session().Practice.List([]string{"due"}, 1)
		b.equal([]int{list.Total, list.Limits.Months}, "[1 3]")

		missPuzzle(a, "mateIn1")
		missPuzzle(b, "mateIn2")
		b.restore(a.backUp())
		a.restore(b.backUp())
		here, _ := a.session().Practice.Overview()
		there, _ := b.session().Practice.Overview()
		a.equal([]any{here.Rating, here.Rating.Puzzles}, []any{there.Rating, 3})
	})
}
