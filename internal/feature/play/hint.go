package play

import (
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/rules"
)

// Hint shows the piece to move, and when asked again the move.
func (t *Table) Hint() Reply {
	return t.change(func() *view.Refusal {
		if t.game().mode() != Computer {
			return view.Refuse(view.RefusedUnavailable)
		}
		if refusal := t.checkPersonMayMove(); refusal != nil {
			return refusal
		}
		t.aids.hintPresses++
		return nil
	})
}

func (t *Table) describeHint() *Hint {
	if t.aids.hintPresses == 0 {
		return nil
	}
	if t.aids.hint == rules.NoMove {
		return &Hint{}
	}
	position := t.game().history.Position()
	move := view.NewMove(position, t.aids.hint)
	hint := &Hint{From: move.From, Piece: move.Piece}
	if t.aids.hintPresses > 1 {
		hint.To, hint.SAN = view.TargetSquare(position, t.aids.hint), move.SAN
	}
	return hint
}
