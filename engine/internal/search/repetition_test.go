package search

import (
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/engine/internal/deepen"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
)

func TestADrawIsInHandOnlyWhereOneMoveRepeatsTheLine(t *testing.T) {
	const rooks = "r3k3/7p/8/8/8/8/7P/R3K3 w - - 0 1"
	for _, c := range []struct {
		name, fen, moves string
		want             bool
	}{
		{"there and back", rooks, "Rb1 Rb8 Rc1 Ra8", true},
		{"two moves away", rooks, "Rb1 Rb8 Rc1 Rd8 Rc2 Ra8", false},
		{"after a detour", rooks, "Rb1 Rb8 Rc1 Rd8 Rd1 Ra8", true},
		{"the root needs a third time", rooks, "Rb1 Rb8 Ra1", false},
		{"the other side is elsewhere", rooks, "Rb1 Rb8 Rc1 Rd8", false},
		{"a pawn has moved", rooks, "Rb1 Rb8 h3 Ra8", false},
		{"castling is lost", "r3k3/7p/8/8/8/8/7P/R3K3 w q - 0 1", "Rb1 Rb8 Rc1 Ra8", false},
	} {
		w, job := NewPool(1, 1).workers[0], deepen.NewJob(testfiles.Position(t, c.fen))
		f := &w.stack[framesBeforeRoot]
		w.Begin(job, new(deepen.Meter))
		for _, m := range testfiles.Moves(t, job.Position, strings.Fields(c.moves)...) {
			f.move, f.next.position = m, f.position.After(m)
			f = f.next
		}
		if got := f.canRepeat(); got != c.want {
			t.Errorf("%s: %v", c.name, got)
		}
	}
}
