package learn

import (
	"context"
	"math/rand/v2"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/playout"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

// StartEnding deals a position of an ending. The person has Black if only that is left to pass.
func (s *Service) StartEnding(id string) (Reply, error) {
	kind := playout.Find(id)
	if kind == nil {
		return Reply{}, text.New("learn.unknown")
	}
	passed, _ := s.log.Passed() // an ending can be played while its progress cannot be read
	side, names := rules.White, sideNames(kind)
	if passed[names[rules.White]] && !passed[names[rules.Black]] {
		side = rules.Black
	}
	return s.start(deal(kind, side)), nil
}

// sideNames returns an ending's names in the log, by colour.
func sideNames(kind *playout.Ending) []string {
	return []string{"ending/" + kind.ID + "/white", "ending/" + kind.ID + "/black"}
}

// ending is one being played out.
type ending struct {
	game playout.Game
	done bool
}

func deal(kind *playout.Ending, side rules.Color) *ending {
	start := kind.Deal(side, rand.New(rand.NewPCG(rand.Uint64(), 0)))
	return &ending{game: playout.Game{Ending: kind, Played: line.From(start)}}
}

func (e *ending) side() rules.Color { return e.game.Played.Start.Turn() }
func (e *ending) name() string      { return sideNames(e.game.Ending)[e.side()] }
func (e *ending) played() line.Line { return e.game.Played }
func (e *ending) solved() bool      { return e.done }

func (e *ending) try(ctx context.Context, move rules.Move, search review.Options) (Reply, error) {
	before := e.game.Played.Position()
	outcome, err := e.game.Play(ctx, move, search)
	e.done = outcome.Done
	reply := Reply{Verdict: Right, Reason: outcome.Words, Line: view.Frames(line.From(before, outcome.Moves...))}
	if outcome.Thrown {
		reply.Verdict = Wrong
	}
	return reply, err
}

func (e *ending) best(ctx context.Context, search review.Options) (rules.Move, error) {
	return e.game.Hint(ctx, search)
}

func (e *ending) next() (activity, error) { return deal(e.game.Ending, e.side().Other()), nil }

func (e *ending) describe(task *Task) {
	task.Title, task.Words, task.Side = e.game.Title(), e.game.Advice(), term.SideOf(e.side())
}
