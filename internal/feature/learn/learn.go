// Package learn runs the lessons and the endings, one task at a time, and knows how far the person has come.
package learn

import (
	"context"
	"sync"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/players/engines"
	"github.com/tabiya-chess/tabiya/rules"
)

// Log keeps what the person has passed, by names that are stored.
type Log interface {
	Pass(name string)
	Passed() (map[string]bool, error)
}

// activity is a step of a lesson, or an ending.
type activity interface {
	// name is what the log calls it.
	name() string
	played() line.Line
	solved() bool
	// try plays a right move, and shows what is wrong with any other.
	try(context.Context, rules.Move, review.Options) (Reply, error)
	best(context.Context, review.Options) (rules.Move, error)
	// next returns what follows it, or nil.
	next() (activity, error)
	describe(*Task)
}

// Service is safe for concurrent use. It loads nothing until it is asked.
type Service struct {
	env feature.Env
	log Log

	mu      sync.Mutex
	current activity
	node    int64
	hint    rules.Move
	hints   int
}

// New returns the service.
func New(env feature.Env, log Log) *Service { return &Service{env: env, log: log} }

func (s *Service) start(a activity) Reply {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.show(a)
	return s.complete(Reply{})
}

func (s *Service) show(a activity) { s.current, s.node, s.hints = a, feature.NextSerial(), 0 }

// Move judges a move. One that is illegal is refused.
func (s *Service) Move(node int64, input view.MoveInput) (Reply, error) {
	return s.solve(node, func(ctx context.Context, search review.Options) (Reply, error) {
		before := s.current.played()
		move, refusal := input.Resolve(before.Position())
		if refusal != nil {
			return Reply{Refusal: refusal}, nil
		}
		reply, err := s.current.try(ctx, move, search)
		if len(s.current.played().Moves) != len(before.Moves) {
			s.show(s.current)
		}
		if s.current.solved() {
			s.log.Pass(s.current.name())
		}
		return reply, err
	})
}

// Hint shows which piece to move and, asked again, where to.
func (s *Service) Hint(node int64) (Reply, error) {
	return s.solve(node, func(ctx context.Context, search review.Options) (_ Reply, err error) {
		if s.hints == 0 {
			s.hint, err = s.current.best(ctx, search)
		}
		if err == nil {
			s.hints++
		}
		return Reply{}, err
	})
}

// Next leaves a step for the following one, or an ending for another position of it, solved or not.
func (s *Service) Next(node int64) (Reply, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.current == nil || node != s.node {
		return s.complete(Reply{Refusal: view.Refuse(view.RefusedStale)}), nil
	}
	next, err := s.current.next()
	if next != nil && err == nil {
		s.show(next)
	}
	return s.complete(Reply{}), err
}

func (s *Service) solve(node int64, act func(context.Context, review.Options) (Reply, error)) (Reply, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.current == nil || node != s.node || s.current.solved() {
		return s.complete(Reply{Refusal: view.Refuse(view.RefusedStale)}), nil
	}
	reply, err := act(s.env.Jobs.Context(), s.env.Search(s.env.Engines.Client(engines.Watched)))
	return s.complete(reply), err
}

// complete adds the task as it now stands to a reply.
func (s *Service) complete(reply Reply) Reply {
	if reply.Line == nil {
		reply.Line = []view.Frame{}
	}
	if s.current == nil {
		return reply
	}
	played := s.current.played()
	reply.Task = &Task{Node: s.node, Board: boardAfter(played), Status: Open}
	if s.current.solved() {
		reply.Task.Status = Solved
	}
	if s.hints > 0 {
		reply.Task.Hint = s.hint.From().String()
	}
	if s.hints > 1 {
		reply.Task.HintMove = new(view.NewMove(played.Position(), s.hint))
	}
	s.current.describe(reply.Task)
	return reply
}

// boardAfter shows the learner's move as the last one where the opponent waits.
func boardAfter(l line.Line) view.Board {
	if last := len(l.Moves) - 1; last > 0 && l.Moves[last] == rules.NoMove {
		return view.NewBoard(l.Position(), view.BoardAfter(l.Upto(last)).Last)
	}
	return view.BoardAfter(l)
}
