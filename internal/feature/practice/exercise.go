package practice

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/drill"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/rules"
)

// The states of an exercise, and the verdicts on what the user does.
const (
	open, solved, shown    = "open", "solved", "shown"
	right, wrong, solution = "right", "wrong", "solution"
)

// drillLine is how much of the best play after a drill's answer is shown.
const drillLine = 5

// exercise is a drill or a puzzle being solved.
type exercise struct {
	id, node int64
	side     rules.Color
	position rules.Position
	last     *view.Move
	// solution goes on from position.
	solution []rules.Move

	status string
	grade  grade
	hint   string

	// Either drill is set, with its source and schedule, or puzzle is.
	drill    *drill.Drill
	source   view.DrillSource
	schedule schedule
	puzzle   *view.PuzzleSource
}

func newExercise(id int64, position rules.Position, written string) (*exercise, error) {
	parsed, err := line.Parse(position, strings.Fields(written))
	moves := parsed.Moves
	if err == nil && len(moves) == 0 {
		err = errors.New("the exercise has no solution")
	}
	return &exercise{id: id, side: position.Turn(), position: position, solution: moves, status: open}, err
}

// advance plays a move and returns the board after it.
func (e *exercise) advance(move rules.Move) view.Board {
	e.last, e.hint = new(view.NewMove(e.position, move)), ""
	e.position.Play(move)
	return view.NewBoard(e.position, e.last)
}

// preview returns the board after each move of a line, which it does not play.
func (e exercise) preview(line []rules.Move) []view.Board {
	boards := []view.Board{}
	for _, move := range line {
		boards = append(boards, e.advance(move))
	}
	return boards
}

func (e *exercise) answer(ctx context.Context, move rules.Move, search review.Options) (view.ExerciseReply, error) {
	after := e.position.After(move)
	if move == e.solution[0] || after.Ending() == rules.Checkmate {
		return e.accept(move), nil
	}
	var verdict review.Verdict
	var err error
	if e.drill != nil {
		verdict, err = e.drill.Try(ctx, move, search)
	} else {
		verdict, err = review.Try(ctx, line.Line{Start: e.position}, move, search)
	}
	switch {
	case err != nil:
		return view.ExerciseReply{}, err
	case verdict.Accepted && e.drill != nil: // a puzzle has one answer
		return e.accept(move), nil
	}
	reply, err := e.refute(ctx, move, verdict.Reason, search)
	if err == nil {
		e.grade = missed
	}
	return reply, err
}

func (e *exercise) accept(move rules.Move) view.ExerciseReply {
	line := []view.Board{e.advance(move)}
	if e.puzzle != nil && len(e.solution) > 2 && move == e.solution[0] {
		line = append(line, e.advance(e.solution[1]))
		e.solution = e.solution[2:]
	} else {
		e.status = solved
	}
	return view.ExerciseReply{Verdict: right, Line: line}
}

// refute shows what is wrong with a move, without giving the right one away.
func (e *exercise) refute(ctx context.Context, move rules.Move, reason *review.Reason, search review.Options) (view.ExerciseReply, error) {
	reply, after := view.ExerciseReply{Verdict: wrong}, e.position.After(move)
	var refutation []rules.Move
	if reason != nil {
		reply.Motif = string(reason.Motif)
	}
	if reason != nil && !reason.Missed {
		parsed, err := line.Parse(after, reason.Line)
		if refutation = parsed.Moves; err != nil {
			return reply, err
		}
		if reason.Motif != review.Positional {
			reply.Reason = reason.Message(term.SideOf(e.side)).String()
		}
	} else if len(after.LegalMoves()) > 0 {
		lines, err := search.Ask(ctx, line.Line{Start: after}, review.Query{Effort: 1})
		if err != nil {
			return reply, err
		}
		refutation = lines[0].Moves[:1]
	}
	reply.Line = e.preview(append([]rules.Move{move}, refutation...))
	return reply, nil
}

func (e *exercise) giveHint() {
	e.hint, e.grade = e.solution[0].From().String(), max(e.grade, hinted)
}

func (e *exercise) giveUp() view.ExerciseReply {
	e.status, e.grade, e.hint = shown, missed, ""
	line := e.solution
	if e.drill != nil {
		line = line[:min(len(line), drillLine)]
	}
	return view.ExerciseReply{Verdict: solution, Line: e.preview(line)}
}

func (e *exercise) describe(now time.Time) *view.Exercise {
	described := &view.Exercise{
		Node:   e.node,
		Side:   e.side.String(),
		Board:  view.NewBoard(e.position, e.last),
		Status: e.status,
		Clean:  e.grade == clean,
		Hint:   e.hint,
	}
	if e.puzzle != nil {
		described.Puzzle = &view.PuzzleSource{Rating: e.puzzle.Rating, Themes: []string{}}
		if e.status != open {
			described.Puzzle = e.puzzle
		}
		return described
	}
	described.Drill = new(e.source)
	if e.status != open {
		described.Drill.DueInDays = daysUntil(e.schedule.after(e.grade, now).due, now)
		if e.drill.Reason != nil {
			described.Drill.Reason = e.drill.Reason.Message(term.SideOf(e.side)).String()
		}
	}
	return described
}
