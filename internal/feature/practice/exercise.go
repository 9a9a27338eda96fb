package practice

import (
	"context"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/rules"
)

// exercise is a position being solved. Its source sets the fields up to describe.
type exercise struct {
	identity
	// played ends in the position on the board, and solution goes on from there.
	played   line.Line
	solution []rules.Move
	schedule schedule
	// rating is a puzzle's.
	rating int
	// firstMoveOnly is set where the rest of the solution only shows why that move is right.
	firstMoveOnly bool
	// judge gives the verdict on a move that is neither the solution's nor a mate.
	judge func(context.Context, rules.Move, review.Options) (review.Verdict, error)
	// describe adds what the page shows of the source.
	describe func(*Exercise)

	node   int64
	side   term.Side
	status Status
	grade  grade
	hint   string
}

func (e *exercise) begin() {
	position := e.played.Position()
	e.node, e.side, e.status, e.grade = feature.NextSerial(), term.SideOf(position.Turn()), Open, clean
}

func (e *exercise) answer(ctx context.Context, move rules.Move, search review.Options) (Reply, error) {
	if move == e.solution[0] || e.played.Then(move).Game().Ending() == rules.Checkmate {
		return e.accept(move), nil
	}
	verdict, err := e.judge(ctx, move, search)
	switch {
	case err != nil:
		return Reply{}, err
	case verdict.Accepted:
		return e.accept(move), nil
	}
	reply, err := e.refute(ctx, move, verdict.Reason, search)
	if err == nil {
		e.grade = missed
	}
	return reply, err
}

func (e *exercise) accept(move rules.Move) Reply {
	moves := []rules.Move{move}
	if !e.firstMoveOnly && len(e.solution) > 2 && move == e.solution[0] {
		moves, e.solution, e.node = e.solution[:2], e.solution[2:], feature.NextSerial()
	} else {
		e.status = Solved
	}
	reply := Reply{Verdict: Right, Line: e.preview(moves...)}
	e.played, e.hint = e.played.Then(moves...), ""
	return reply
}

func (e *exercise) preview(moves ...rules.Move) []view.Frame {
	return view.Frames(line.From(e.played.Position(), moves...))
}

// refute shows what is wrong with a move, without giving the right one away.
func (e *exercise) refute(ctx context.Context, move rules.Move, reason *review.Reason, search review.Options) (reply Reply, err error) {
	refutation := line.From(e.played.Then(move).Position())
	if reply.Verdict = Wrong; reason != nil {
		reply.Motif = reason.Motif
	}
	if reason != nil && !reason.Missed {
		if refutation, err = line.Parse(refutation.Start, reason.Line); reason.Motif != review.Positional {
			reply.Reason = new(reason.Message(e.side))
		}
	} else if len(refutation.Start.LegalMoves()) > 0 {
		var lines []engine.Line
		if lines, err = search.Ask(ctx, refutation, review.Query{Effort: 1}); err == nil {
			refutation.Moves = lines[0].Moves[:1]
		}
	}
	reply.Line = e.preview(append([]rules.Move{move}, refutation.Moves...)...)
	return reply, err
}

func (e *exercise) giveHint() {
	if e.hint = e.solution[0].From().String(); e.grade == clean {
		e.grade = hinted
	}
}

func (e *exercise) giveUp() Reply {
	e.status, e.grade, e.hint = Shown, missed, ""
	return Reply{Verdict: Solution, Line: e.preview(e.solution...)}
}
