package play

import (
	"context"

	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/internal/players/engines"
)

// The steps of a hint.
const (
	hintIdea = iota + 1
	hintPiece
	hintMove
)

// advice is what the person has asked about the position, and the answers so far.
type advice struct {
	// asked is the last question: hintSearch, threatSearch or none.
	asked    purpose
	hintStep int
	idea     *review.Idea
	threat   *review.Threat
}

// awaited returns the search that the last question still needs, if any.
func (a advice) awaited() purpose {
	if a.asked == hintSearch && a.idea == nil || a.asked == threatSearch && a.threat == nil {
		return a.asked
	}
	return noSearch
}

// Hint gives the idea of a good move, when asked again the piece, and then the move with its purpose.
func (t *Table) Hint() Reply {
	return t.consult(func(a *advice) {
		// A step counts only once it has been seen.
		if a.hintStep == 0 || a.asked == hintSearch && a.idea != nil {
			a.hintStep = min(a.hintStep+1, hintMove)
		}
		a.asked = hintSearch
	})
}

// Threat shows what the opponent would do if it could move again.
func (t *Table) Threat() Reply { return t.consult(func(a *advice) { a.asked = threatSearch }) }

func (t *Table) consult(ask func(*advice)) Reply {
	return t.change(func() *view.Refusal {
		if t.game().mode() != Computer {
			return view.Refuse(view.RefusedUnavailable)
		}
		refusal := t.checkPersonMayMove()
		if refusal == nil {
			ask(&t.aids.advice)
		}
		return refusal
	})
}

func (t *Table) seekAdvice(ctx context.Context, s *search) error {
	var found advice
	err := t.guarded(ctx, s, func() (err error) {
		if options := t.env.Search(t.env.Engines.Client(engines.Reply)); s.purpose == hintSearch {
			found.idea, err = review.Hint(ctx, s.game, options)
		} else {
			found.threat, err = review.ThreatIn(ctx, s.game, options)
		}
		return err
	})
	t.deliver(ctx, s, func() {
		switch a := &t.aids.advice; {
		case err != nil:
			*a = advice{}
		case s.purpose == hintSearch:
			a.idea = found.idea
		default:
			a.threat = found.threat
		}
	})
	return err
}

func (t *Table) describeAdvice() *Advice {
	a, you := t.aids.advice, t.game().You
	described := &Advice{Arrows: []view.Arrow{}}
	switch {
	case a.asked == noSearch:
		return nil
	case a.awaited() != noSearch:
		described.Text, described.Pending = text.New("play.advice.pending", "hint", a.asked == hintSearch), true
	case a.asked == threatSearch:
		described.Text, described.Arrows = a.threat.Message(you), view.Drawing(a.threat.Account, view.ThreatArrow, 0)
	case a.hintStep == hintIdea:
		described.Text, described.Detail = a.idea.Clue(), new(text.New("play.advice.forPiece"))
	case a.hintStep == hintPiece:
		piece := a.idea.Piece()
		described.Square = piece.Square
		described.Text, described.Detail = text.New("play.advice.piece", "kind", piece.Kind, "from", piece.Square), new(text.New("play.advice.forMove"))
	default:
		described.Square = a.idea.Piece().Square
		described.Text, described.Arrows = a.idea.Message(you), view.Drawing(a.idea.Account, view.BestArrow, 0)
	}
	return described
}
