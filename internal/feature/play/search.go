package play

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/jobs"
	"github.com/tabiya-chess/tabiya/internal/players/opponent"
	"github.com/tabiya-chess/tabiya/rules"
)

// VisibleReply is long enough for a reply to be seen to follow the move.
const VisibleReply = 400 * time.Millisecond

// hintTime is long enough for a sound move and short enough to feel like an answer.
const hintTime = 700 * time.Millisecond

// standInLevel is the simplest opponent that plays no move at random.
const standInLevel = 3

// search is one search. Its answer counts only while it is the table's search: the
// position cannot tell, because Undo and the same move bring that back.
type search struct {
	job      *jobs.Job
	node     int64
	position rules.Position
	request  engine.Request
}

// reconcileSearch cancels a search that is no longer wanted and starts one that is.
func (t *Table) reconcileSearch() {
	g := t.game()
	needsHint := t.aids.hintPresses > 0 && t.aids.hint == rules.NoMove
	wanted := !t.closed && g.isLive() && (!g.personToMove() || needsHint)
	if t.search != nil && (!wanted || t.search.node != g.node) {
		t.search.job.Cancel()
		t.search = nil
	}
	if !wanted || t.search != nil {
		return
	}
	s := &search{node: g.node, position: g.history.Position(), request: engine.Request{Start: g.history.PositionAt(0), Moves: g.history.Moves()}}
	seek := func(ctx context.Context) error { return t.seekHint(ctx, s) }
	if against := g.Options.opponent(); !g.personToMove() {
		seek = func(ctx context.Context) error {
			return t.seekReply(ctx, s, opponent.Spec{Level: against.Level, Rating: against.Rating})
		}
		if g.clock != nil {
			s.request.Clock = engine.Clock{Remaining: max(g.clock.Times()[g.turn().Color()], time.Millisecond), Increment: g.clock.Increment()}
		}
	}
	t.search, s.job = s, t.env.Jobs.Start(seek, nil)
}

// ask returns a legal move or an error, whatever the search does.
func (t *Table) ask(ctx context.Context, s *search, spec opponent.Spec) (choice opponent.Choice, err error) {
	err = t.env.Jobs.Log.Run(func() (err error) {
		choice, err = t.config.Choose(ctx, spec, s.request)
		return err
	})
	if err == nil && !s.position.IsLegal(choice.Move) {
		err = fmt.Errorf("the search gave the illegal move %s", s.position.UCI(choice.Move))
	}
	if err != nil && ctx.Err() == nil {
		t.env.Jobs.Log.Printf("search in %s: %v", s.position.FEN(), err)
		t.env.Warn(view.WarnSearchFailed, err)
	}
	return choice, err
}

func (t *Table) seekHint(ctx context.Context, s *search) error {
	s.request.MoveTime = hintTime
	choice, err := t.ask(ctx, s, opponent.Spec{Level: opponent.Levels})
	t.deliver(ctx, s, func() {
		if t.aids.hint = choice.Move; err != nil {
			t.aids.hint, t.aids.hintPresses = rules.NoMove, 0
		}
	})
	return err
}

func (t *Table) seekReply(ctx context.Context, s *search, spec opponent.Spec) error {
	began := time.Now()
	choice, failure := t.ask(ctx, s, spec)
	if failure != nil && ctx.Err() == nil {
		choice = t.standIn(ctx, s)
	}
	jobs.Sleep(ctx, replyTime(max(choice.Pause, t.config.ReplyDelay), s.request.Clock)-time.Since(began))
	t.deliver(ctx, s, func() {
		premove := t.aids.premove
		if g := t.game(); failure != nil {
			g.StandInPly = cmp.Or(g.StandInPly, len(g.moves)+1)
		}
		_ = t.play(choice.Move) // ask has checked it
		t.aids.repliedTo = s.node
		if premove != nil {
			t.reconcileClock()
			t.move(t.withQueen(*premove)) // one that the reply made illegal is dropped
		}
	})
	return failure
}

// standIn keeps the game going after a failed search, if need be with any move.
func (t *Table) standIn(ctx context.Context, s *search) opponent.Choice {
	if choice, err := t.ask(ctx, s, opponent.Spec{Level: standInLevel}); err == nil {
		return choice
	}
	return opponent.Choice{Move: s.position.LegalMoves()[0]}
}

// replyTime is how long after the question a reply is shown. Waiting costs the
// computer its own time, so it waits for only a small share of that.
func replyTime(wait time.Duration, clock engine.Clock) time.Duration {
	if clock.Remaining > 0 {
		wait = min(wait, clock.Remaining/40+clock.Increment/2, clock.Remaining/4)
	}
	return wait
}

func (t *Table) deliver(ctx context.Context, s *search, use func()) {
	if ctx.Err() != nil {
		return
	}
	t.publish(func() {
		// A flag may have fallen just now, which changes the node.
		if t.search == s && t.game().node == s.node {
			t.search = nil
			use()
		}
	})
}
