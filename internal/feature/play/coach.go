package play

import (
	"context"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/players/engines"
)

// coaching is how far the coach has come with the person's last move.
type coaching struct {
	objection *Objection
	// passed is set once the game may go on. took is how long that was in coming, if nothing was said.
	passed bool
	took   time.Duration
}

// coachHolds reports whether the opponent and the clock wait for the coach, or for the answer to
// it. That follows from the game alone, so neither a premove nor a restart gets a move past the coach.
func (t *Table) coachHolds() bool {
	g := t.game()
	return t.config.Preferences().Coach && g.inProgress() && !g.personToMove() && !t.aids.coaching.passed
}

// objection returns the mistake about which the person must choose, if there is one.
func (t *Table) objection() *Objection {
	if !t.coachHolds() {
		return nil
	}
	return t.aids.coaching.objection
}

// PlayOn lets the move that the coach objects to stand. Undo takes it back.
func (t *Table) PlayOn(node int64) Reply {
	return t.change(func() *view.Refusal {
		if node != t.game().node || t.objection() == nil {
			return view.Refuse(view.RefusedStale)
		}
		t.aids.coaching = coaching{passed: true}
		return nil
	})
}

// holdDraw keeps open a game that the person's move has drawn, since that move may be the mistake.
func (t *Table) holdDraw() {
	g := t.game()
	if t.config.Preferences().Coach && g.ending != nil && g.ending.Reason != term.Checkmate && !g.personToMove() {
		g.ending, g.drawHeld = nil, true
	}
}

// releaseDraw ends the game if its draw was held.
func (t *Table) releaseDraw() {
	if g := t.game(); g != nil && g.drawHeld {
		t.end(term.EndingOf(g.history.Ending()), "")
	}
}

func (t *Table) checkMove(ctx context.Context, s *search) error {
	began, last := time.Now(), len(s.game.Moves)-1
	var verdict review.Move
	var objection *Objection
	err := t.guarded(ctx, s, func() (err error) {
		verdict, err = review.Check(ctx, s.game.Upto(last), s.game.Moves[last], t.env.Search(t.env.Engines.Client(engines.Reply)))
		if reason := verdict.Reason; err == nil && verdict.Mark.Serious() {
			objection = &Objection{Mark: verdict.Mark, Text: reason.Message(verdict.Side), Arrows: view.ReasonArrows(reason)}
			objection.Frames, err = view.ReasonFrames(s.game, reason)
		}
		return err
	})
	t.deliver(ctx, s, func() {
		if err != nil || objection == nil {
			t.aids.coaching = coaching{passed: true, took: time.Since(began)}
			return
		}
		t.aids.coaching.objection, t.aids.premove = objection, nil
		t.config.OnMistake(s.game.Upto(last), verdict, t.game().Options.opponent())
	})
	return err
}
