package play

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/fault"
	"github.com/tabiya-chess/tabiya/rules"
)

// VisibleReply is long enough for a reply to be seen to follow the move.
const VisibleReply = 400 * time.Millisecond

// Searcher finds the computer's moves. It may be asked again while a cancelled
// search is still returning.
type Searcher interface {
	Search(ctx context.Context, question Question) (Answer, error)
}

// Question asks for a move at the end of a game.
type Question struct {
	Start rules.Position
	Moves []rules.Move
	// Opponent is who plays it. The zero value asks for a hint.
	Opponent view.Opponent
	// Left is the mover's time, and is zero in an untimed game.
	Left, Increment time.Duration
}

// Answer is a move, and how long a person would have taken over it.
type Answer struct {
	Move  rules.Move
	Pause time.Duration
}

// job is one search. Its answer counts only while it is the table's job: the
// position cannot tell, because Undo and the same move bring that back.
type job struct {
	node   int64
	cancel context.CancelFunc
}

// reconcileJob cancels a search that is no longer wanted and starts one that is.
func (t *Table) reconcileJob() {
	g := t.game()
	needsHint := t.aids.hintPresses > 0 && t.aids.hint == rules.NoMove
	wanted := !t.closed && g.isLive() && (!g.personToMove() || needsHint)
	if t.job != nil && (!wanted || t.job.node != g.node) {
		t.job.cancel()
		t.job = nil
	}
	if !wanted || t.job != nil {
		return
	}
	question := Question{Start: g.line.PositionAt(0), Moves: g.line.Moves()}
	if !g.personToMove() {
		question.Opponent = opponentOf(g.Options)
		if g.clock != nil {
			question.Left, question.Increment = max(g.clock.Times()[g.turn()], time.Millisecond), g.clock.Increment()
		}
	}
	ctx, cancel := context.WithCancel(context.Background())
	j, position := &job{node: g.node, cancel: cancel}, g.line.Position()
	t.job = j
	t.searches.Go(func() {
		defer cancel()
		if question.Opponent == (view.Opponent{}) {
			t.seekHint(ctx, j, position, question)
		} else {
			t.seekReply(ctx, j, position, question)
		}
	})
}

// ask returns a legal move or an error, whatever the searcher does.
func (t *Table) ask(ctx context.Context, position rules.Position, question Question) (answer Answer, err error) {
	err = t.config.Faults.Run(func() (err error) {
		answer, err = t.config.Searcher.Search(ctx, question)
		return err
	})
	if err == nil && !position.IsLegal(answer.Move) {
		err = fmt.Errorf("the search gave the illegal move %s", position.UCI(answer.Move))
	}
	if _, logged := errors.AsType[*fault.Panic](err); err != nil && !logged && ctx.Err() == nil {
		t.config.Faults.Printf("search in %s: %v", position.FEN(), err)
	}
	return answer, err
}

func (t *Table) seekHint(ctx context.Context, j *job, position rules.Position, question Question) {
	answer, err := t.ask(ctx, position, question)
	t.deliver(ctx, j, func() {
		if err != nil {
			t.aids.hintPresses = 0
			t.warn(view.WarnSearchFailed, err)
			return
		}
		t.aids.hint = answer.Move
	})
}

func (t *Table) seekReply(ctx context.Context, j *job, position rules.Position, question Question) {
	began := time.Now()
	answer, failure := t.ask(ctx, position, question)
	if failure != nil && ctx.Err() == nil {
		answer = t.standIn(ctx, position, question)
	}
	select {
	case <-ctx.Done():
	case <-time.After(replyTime(max(answer.Pause, t.config.ReplyDelay), question) - time.Since(began)):
	}
	t.deliver(ctx, j, func() {
		premove := t.aids.premove
		if err := errors.Join(failure, t.play(answer.Move)); err != nil {
			t.warn(view.WarnSearchFailed, err)
		}
		t.aids.repliedTo = j.node
		if premove != nil {
			t.reconcileClock()
			t.move(t.withQueen(*premove)) // one that the reply made illegal is dropped
		}
	})
}

// standIn keeps the game going after a failed search, with the simplest
// opponent that plays no move at random, or else with any move.
func (t *Table) standIn(ctx context.Context, position rules.Position, question Question) Answer {
	question.Opponent = view.Opponent{Level: 3}
	if answer, err := t.ask(ctx, position, question); err == nil {
		return answer
	}
	return Answer{Move: position.LegalMoves()[0]}
}

// replyTime is how long after the question a reply is shown. Waiting costs the
// computer its own time, so it waits for only a small share of that.
func replyTime(wait time.Duration, question Question) time.Duration {
	if question.Left > 0 {
		wait = min(wait, question.Left/40+question.Increment/2, question.Left/4)
	}
	return wait
}

func (t *Table) deliver(ctx context.Context, j *job, use func()) {
	if ctx.Err() != nil {
		return
	}
	t.background(func() {
		// A flag may have fallen just now, which changes the node.
		if t.job == j && t.game().node == j.node {
			t.job = nil
			use()
		}
	})
}
