package lessons

import (
	"context"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

// Refutation shows that a move is wrong, without giving the right one away.
type Refutation struct {
	Words text.Message
	// Moves follow the wrong one on the board.
	Moves []rules.Move
	// Reason is the review's, where the words are. It has the marks to draw.
	Reason *review.Reason
}

// Refute answers a legal move that is not accepted.
func (a *Attempt) Refute(ctx context.Context, move rules.Move, search review.Options) (Refutation, error) {
	before := a.Played.Position()
	after := before.After(move)
	switch {
	case a.Goal == Reach:
		return Refutation{Words: text.New("learn.miss.reach", "square", a.Square, "left", a.MovesLeft()-1)}, nil
	case a.Goal == Named:
		return Refutation{Words: text.New("learn.miss.named", "move", text.Moves(before.SAN(move)), "to", move.Landing().String(),
			"piece", term.KindOf(before.PieceAt(move.From()).Kind()))}, nil
	case !a.fits(move):
		return a.misfit(ctx, move, search)
	case after.Ending() != rules.NoEnding:
		return Refutation{Words: text.New("learn.miss.drawn", "ending", term.EndingOf(after.Ending()))}, nil
	}
	refutation, err := a.bestReply(ctx, move, search)
	if err != nil {
		return refutation, err
	}
	reply := text.Moves(after.SAN(refutation.Moves[0]))
	switch a.Goal {
	case Mate:
		refutation.Words = text.New("learn.miss.mate", "reply", reply, "check", after.InCheck(), "left", a.MovesLeft()-1)
		return refutation, nil
	case Win, Draw:
		refutation.Words = text.New("learn.miss.result", "reply", reply, "lost", engine.ExactVerdict(&after) == engine.Win)
		return refutation, nil
	}
	refutation.Words = text.New("learn.miss.weaker", "reply", reply)
	return a.reviewed(ctx, move, search, refutation)
}

// misfit answers a move that is not of the kind asked for.
func (a *Attempt) misfit(ctx context.Context, move rules.Move, search review.Options) (r Refutation, err error) {
	after := a.Played.Then(move).Position()
	shows := a.Goal == "stalemate" || a.Goal == "profit" && new(a.Played.Position()).Captured(move) != rules.NoKind
	if shows && after.Ending() == rules.NoEnding {
		r, err = a.bestReply(ctx, move, search)
	}
	r.Words = text.New("learn.miss."+string(a.Goal), "square", a.Square, "mate", after.Ending() == rules.Checkmate)
	return r, err
}

func (a *Attempt) bestReply(ctx context.Context, move rules.Move, search review.Options) (Refutation, error) {
	lines, err := search.Ask(ctx, a.Played.Then(move), review.Query{Effort: 1})
	if err != nil {
		return Refutation{}, err
	}
	return Refutation{Moves: lines[0].Moves[:1]}, nil
}

// reviewed returns the review's reason if it shows what the move costs, and otherwise the plain one.
func (a *Attempt) reviewed(ctx context.Context, move rules.Move, search review.Options, plain Refutation) (Refutation, error) {
	verdict, err := review.Try(ctx, a.Played, move, search)
	reason := verdict.Reason
	if err != nil || reason == nil || reason.Missed || reason.Motif.IsQuiet() {
		return plain, err
	}
	shown, err := line.Parse(a.Played.Then(move).Position(), reason.Line)
	return Refutation{reason.Message(verdict.Side), shown.Moves, reason}, err
}
