package play

import (
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/fold"
)

// meeting is a finished game of this run, from the side of the first name.
type meeting struct {
	mode    Mode
	names   [2]string
	outcome view.Outcome
}

func (m meeting) swapped() meeting {
	opposite := map[view.Outcome]view.Outcome{view.Win: view.Loss, view.Loss: view.Win, view.Draw: view.Draw}
	return meeting{m.mode, [2]string{m.names[1], m.names[0]}, opposite[m.outcome]}
}

// fits reports whether these could be the game's players. Somebody may have been given a name since.
func (m meeting) fits(g *game) bool {
	same := func(i int) bool { return m.names[i] == "" || fold.Text(m.names[i]) == fold.Text(g.Names[i]) }
	return m.mode == g.mode() && (m.mode == Computer || same(0) && same(1))
}

// seriesOf counts the results between a game's players, whichever colours they had. It is nil if there are none.
func (t *Table) seriesOf(g *game) *view.Tally {
	var tally view.Tally
	for _, m := range t.meetings {
		if m.fits(g) {
			tally.Count(m.outcome)
		} else if m.swapped().fits(g) {
			tally.Count(m.swapped().outcome)
		}
	}
	if tally == (view.Tally{}) {
		return nil
	}
	return &tally
}

// swapSeats keeps the series with two players who change colours, even if they have no names.
func (t *Table) swapSeats() {
	for i, m := range t.meetings {
		if m.mode == Together {
			t.meetings[i] = m.swapped()
		}
	}
	t.config.SwapNames()
}
