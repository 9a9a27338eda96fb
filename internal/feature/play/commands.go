package play

import (
	"cmp"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

// Move plays a person's move in the position that node names.
func (t *Table) Move(node int64, input view.MoveInput) Reply {
	return t.change(func() *view.Refusal {
		if g := t.game(); g.ending == nil && node != g.node {
			return view.Refuse(view.RefusedStale)
		}
		return t.move(input)
	})
}

func (t *Table) move(input view.MoveInput) *view.Refusal {
	if refusal := t.checkPersonMayMove(); refusal != nil {
		return refusal
	}
	position := t.game().history.Position()
	move, refusal := input.Resolve(position)
	if refusal != nil {
		if t.config.Preferences().Coach && t.game().mode() == Computer {
			refusal.Teach(position)
		}
		return refusal
	}
	if err := t.play(move); err != nil {
		return view.RefusalOf(err)
	}
	return nil
}

func (t *Table) checkPersonMayMove() *view.Refusal {
	switch g := t.game(); {
	case g.ending != nil:
		return view.Refuse(view.RefusedGameOver)
	case g.paused:
		return view.Refuse(view.RefusedPaused)
	case t.objection() != nil:
		return view.Refuse(view.RefusedObjection)
	case !g.personToMove():
		return view.Refuse(view.RefusedNotYourTurn)
	}
	return nil
}

// Undo takes back a person's last move, and the computer's reply to it.
func (t *Table) Undo() Reply {
	return t.change(func() *view.Refusal {
		switch g := t.game(); {
		case g.ending != nil:
			return view.Refuse(view.RefusedGameOver)
		case !g.personHasMoved():
			return view.Refuse(view.RefusedUnavailable)
		}
		t.game().takeBack()
		t.moved()
		return nil
	})
}

// Resign gives up the game that serial names: for the person against the
// computer, and for the side to move with two players.
func (t *Table) Resign(serial int64) Reply {
	return t.change(func() *view.Refusal {
		if refusal := t.checkUnfinished(serial); refusal != nil {
			return refusal
		}
		t.end(term.Resigned, cmp.Or(t.game().You, t.game().turn()))
		return nil
	})
}

// AgreeDraw ends a game between two players in a draw.
func (t *Table) AgreeDraw(serial int64) Reply {
	return t.change(func() *view.Refusal {
		if refusal := t.checkUnfinished(serial); refusal != nil {
			return refusal
		}
		if !t.canAgreeDraw() {
			return view.Refuse(view.RefusedUnavailable)
		}
		t.end(term.DrawAgreed, "")
		return nil
	})
}

func (t *Table) canAgreeDraw() bool {
	return t.config.Preferences().DrawOffers && t.game().mode() == Together && t.game().inProgress()
}

func (t *Table) checkUnfinished(serial int64) *view.Refusal {
	t.releaseDraw()
	switch g := t.game(); {
	case serial != g.serial:
		return view.Refuse(view.RefusedStale)
	case g.ending != nil:
		return view.Refuse(view.RefusedGameOver)
	}
	return nil
}
