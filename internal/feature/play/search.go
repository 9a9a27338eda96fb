package play

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/jobs"
	"github.com/tabiya-chess/tabiya/internal/players/opponent"
)

// VisibleReply is long enough for a reply to be seen to follow the move.
const VisibleReply = 400 * time.Millisecond

// standInLevel is the simplest opponent that plays no move at random.
const standInLevel = 3

// purpose is what a search is for.
type purpose int

const (
	noSearch purpose = iota
	replySearch
	checkSearch
	hintSearch
	threatSearch
)

// search is one search. Its answer counts only while it is the table's search: the
// position cannot tell, because Undo and the same move bring that back.
type search struct {
	job     *jobs.Job
	purpose purpose
	node    int64
	game    line.Line
	// clock is the computer's, and waited how long the person has already waited for its reply.
	clock  engine.Clock
	waited time.Duration
}

func (t *Table) wantedSearch() purpose {
	switch g := t.game(); {
	case t.closed || !g.isLive() || t.objection() != nil:
		return noSearch
	case t.coachHolds():
		return checkSearch
	case !g.personToMove():
		return replySearch
	}
	return t.aids.advice.awaited()
}

// reconcileSearch cancels a search that is no longer wanted and starts one that is.
func (t *Table) reconcileSearch() {
	g, wanted := t.game(), t.wantedSearch()
	if t.search != nil && (t.search.purpose != wanted || t.search.node != g.node) {
		t.search.job.Cancel()
		t.search = nil
	}
	if wanted == noSearch || t.search != nil {
		return
	}
	s := &search{purpose: wanted, node: g.node, game: line.Of(g.history), waited: t.aids.coaching.took}
	if g.clock != nil {
		s.clock = engine.Clock{Remaining: max(g.clock.Times()[g.turn().Color()], time.Millisecond), Increment: g.clock.Increment(g.turn().Color())}
	}
	against := g.Options.opponent()
	t.search, s.job = s, t.env.Jobs.Start(func(ctx context.Context) error {
		switch wanted {
		case replySearch:
			return t.seekReply(ctx, s, opponent.Spec{Level: against.Level, Rating: against.Rating})
		case checkSearch:
			return t.checkMove(ctx, s)
		}
		return t.seekAdvice(ctx, s)
	}, nil)
}

// guarded runs a search, and tells of its failure or its panic.
func (t *Table) guarded(ctx context.Context, s *search, work func() error) error {
	err := t.env.Jobs.Log.Run(work)
	if position := s.game.Position(); err != nil && ctx.Err() == nil {
		t.env.Jobs.Log.Printf("search in %s: %v", position.FEN(), err)
		t.env.Warn(view.WarnSearchFailed, err)
	}
	return err
}

// ask returns a legal move or an error, whatever the search does.
func (t *Table) ask(ctx context.Context, s *search, spec opponent.Spec) (choice opponent.Choice, err error) {
	err = t.guarded(ctx, s, func() (err error) {
		choice, err = t.config.Choose(ctx, spec, engine.Request{Start: s.game.Start, Moves: s.game.Moves, Clock: s.clock})
		if position := s.game.Position(); err == nil && !position.IsLegal(choice.Move) {
			err = fmt.Errorf("the search gave the illegal move %s", position.UCI(choice.Move))
		}
		return err
	})
	return choice, err
}

func (t *Table) seekReply(ctx context.Context, s *search, spec opponent.Spec) error {
	began := time.Now()
	choice, failure := t.ask(ctx, s, spec)
	if failure != nil && ctx.Err() == nil {
		choice = t.standIn(ctx, s)
	}
	jobs.Sleep(ctx, replyTime(max(choice.Pause, t.config.ReplyDelay), s.clock)-time.Since(began)-s.waited)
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
	position := s.game.Position()
	return opponent.Choice{Move: position.LegalMoves()[0]}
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
