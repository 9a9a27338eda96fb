package play

import (
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

// SetPaused holds or releases the clock. In an untimed game it does nothing.
func (t *Table) SetPaused(paused bool) Reply {
	return t.change(func() *view.Refusal {
		if paused {
			t.pause()
		} else {
			t.game().paused = false
		}
		return nil
	})
}

func (t *Table) pause() {
	if g := t.game(); g.pause() {
		g.unsaved = true
		t.aids.premove = nil
	}
}

// callFlag comes before every command, so that none slips in between the fall
// of a flag and its timer.
func (t *Table) callFlag() {
	if g := t.game(); g != nil && g.clock != nil && g.clock.Flagged() {
		t.end(term.OutOfTime, g.turn())
	}
}

// reconcileClock runs the clock of a game in progress, and sets the timer for its flag.
func (t *Table) reconcileClock() {
	t.flag.Cancel()
	g := t.game()
	switch {
	case g.clock == nil:
	case g.paused || !g.inProgress() || t.coachHolds():
		g.clock.Stop()
	default:
		g.clock.Run(g.turn().Color())
		t.flag = t.env.Jobs.After(g.clock.Times()[g.turn().Color()], t.Refresh)
	}
	t.env.Engines.SetGame(g.clock != nil && g.inProgress() && !g.paused, g.mode() == Computer && g.inProgress())
}
