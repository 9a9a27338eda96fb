package practice

import (
	"cmp"
	"context"
	"slices"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

// exercise is a position being solved. Its source sets the fields up to describe.
type exercise struct {
	identity
	// played ends in the position on the board, and solution goes on from there.
	played   line.Line
	solution []rules.Move
	schedule schedule
	// rating is a puzzle's, and rated whether this attempt counts for the player's.
	rating int
	rated  bool
	// unlogged is set for a position that is solved once and not kept.
	unlogged bool
	// solve finds the solution where none is given.
	solve func(context.Context, review.Options) error
	// firstMoveOnly is set where the rest of the solution only shows why that move is right.
	firstMoveOnly bool
	// knownRight has first moves, in UCI notation, that are right without a search.
	knownRight []string
	// judge gives the verdict on a move that is neither the solution's nor a mate.
	judge func(context.Context, rules.Move, review.Options) (review.Verdict, error)
	// notTheAnswer, if set, is said of a wrong move for which the judge gives no reason.
	notTheAnswer *text.Message
	// describe adds what the page shows of the source.
	describe func(*Exercise)

	node   int64
	side   term.Side
	status Status
	grade  grade
	hint   string
	// start ends where the exercise began. Once it is over, whole is the right play from there, and idea its point.
	start line.Line
	whole []rules.Move
	idea  *Account
}

func (e *exercise) begin() {
	position := e.played.Position()
	e.start = e.played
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
		e.end(Solved, move)
	}
	reply := Reply{Verdict: Right, Line: e.preview(moves...)}
	e.played, e.hint = e.played.Then(moves...), ""
	return reply
}

// end is called before the last right move is played.
func (e *exercise) end(status Status, move rules.Move) {
	rest := []rules.Move{move}
	if move == e.solution[0] {
		rest = e.solution
	}
	e.status, e.whole = status, e.played.Then(rest...).Moves[len(e.start.Moves):]
}

// explain says what the solution does, and draws that on the moves of the reply that ended the exercise.
func (e *exercise) explain(ctx context.Context, reply Reply, search review.Options) error {
	idea, err := review.IdeaOf(ctx, e.start, e.whole, search)
	if err != nil || idea.Purpose == review.Unclear {
		return err
	}
	frames, err := view.AccountFrames(e.start, idea.Account, view.BestArrow)
	if err != nil {
		return err
	}
	e.idea = &Account{Text: idea.Message(e.side), Frames: frames}
	for i, frame := range reply.Line {
		if at := slices.IndexFunc(frames, func(drawn view.Frame) bool { return drawn.Board.FEN == frame.Board.FEN }); at >= 0 {
			reply.Line[i] = frames[at]
		}
	}
	return nil
}

func (e *exercise) preview(moves ...rules.Move) []view.Frame {
	return view.Frames(line.From(e.played.Position(), moves...))
}

// refute shows what is wrong with a move, without giving the right one away.
func (e *exercise) refute(ctx context.Context, move rules.Move, reason *review.Reason, search review.Options) (reply Reply, err error) {
	reply.Verdict, reply.Line = Wrong, e.preview(move)
	after := e.played.Then(move)
	switch position := after.Position(); {
	case reason == nil: // the engine has nothing against it
		reply.Reason = cmp.Or(e.notTheAnswer, new(text.New("practice.round.notTheAnswer")))
	case !reason.Missed:
		if reply.Motif = reason.Motif; reason.Motif != review.Positional {
			reply.Reason = new(reason.Message(e.side))
		}
		reply.Line, err = view.ReasonFrames(after, reason)
	case len(position.LegalMoves()) > 0:
		var lines []engine.Line
		if lines, err = search.Ask(ctx, line.From(position), review.Query{Effort: 1}); err == nil {
			reply.Line = e.preview(move, lines[0].Moves[0])
		}
		fallthrough
	default:
		reply.Motif = reason.Motif
	}
	return reply, err
}

func (e *exercise) giveHint() {
	if e.hint = e.solution[0].From().String(); e.grade == clean {
		e.grade = hinted
	}
}

func (e *exercise) giveUp() Reply {
	e.end(Shown, e.solution[0])
	e.grade, e.hint = missed, ""
	return Reply{Verdict: Solution, Line: e.preview(e.solution...)}
}
