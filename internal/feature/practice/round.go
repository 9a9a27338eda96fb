package practice

import (
	"context"
	"database/sql"
	"time"

	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/players/engines"
)

// round is a run of exercises.
type round struct {
	// next returns an exercise that has not been offered, or nil.
	next func(context.Context, *sql.Tx, *round) (*exercise, error)
	// total is 0 in a round with no set end.
	total   int
	offered []identity
	current *exercise
	// logged is set once the current exercise's attempt is in the log.
	logged bool
}

func (s *Service) startRound(r round) (Reply, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.round = r
	return s.moveOn()
}

func (s *Service) moveOn() (Reply, error) {
	r := &s.round
	err := s.read(func(ctx context.Context, tx *sql.Tx) error {
		next, err := r.next(ctx, tx, r)
		if err != nil {
			return err
		}
		if r.current, r.logged = next, false; next != nil {
			r.offered = append(r.offered, next.identity)
			next.begin()
		}
		return nil
	})
	return r.complete(Reply{}), err
}

// Next leaves the exercise, solved or not, for the round's next one.
func (s *Service) Next(node int64) (Reply, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if e := s.round.current; e == nil || e.node != node {
		return s.round.complete(Reply{Refusal: view.Refuse(view.RefusedStale)}), nil
	}
	return s.moveOn()
}

// Answer judges a move. One that is illegal is refused, and is no miss.
func (s *Service) Answer(node int64, input view.MoveInput) (Reply, error) {
	return s.attempt(node, func(e *exercise) (Reply, error) {
		move, refusal := input.Resolve(e.played.Position())
		if refusal != nil {
			return Reply{Refusal: refusal}, nil
		}
		return e.answer(s.env.Jobs.Context(), move, s.search())
	})
}

func (s *Service) search() review.Options { return s.env.Search(s.env.Engines.Client(engines.Watched)) }

// Hint shows which piece to move.
func (s *Service) Hint(node int64) (Reply, error) {
	return s.attempt(node, func(e *exercise) (Reply, error) {
		e.giveHint()
		return Reply{}, nil
	})
}

// Solution shows the answer, which counts as a miss.
func (s *Service) Solution(node int64) (Reply, error) {
	return s.attempt(node, func(e *exercise) (Reply, error) { return e.giveUp(), nil })
}

// attempt acts on an open exercise. A miss is logged at once, so that leaving does not undo it.
func (s *Service) attempt(node int64, act func(*exercise) (Reply, error)) (Reply, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	r, e := &s.round, s.round.current
	if e == nil || e.node != node || e.status != Open {
		return r.complete(Reply{Refusal: view.Refuse(view.RefusedStale)}), nil
	}
	ctx, search := s.env.Jobs.Context(), s.search()
	if len(e.solution) == 0 {
		if err := e.solve(ctx, search); err != nil {
			return r.complete(Reply{}), err
		}
	}
	reply, err := act(e)
	if !r.logged && !e.unlogged && (e.status != Open || e.grade == missed) {
		made := e.schedule.attemptAt(time.Now(), e.grade)
		made.rating = e.rating
		r.logged, e.schedule = true, e.schedule.after(made)
		s.log.add(entry{e.identity, made})
		s.log.save()
	}
	if err == nil && e.status != Open {
		// The answer stands even if it cannot be explained.
		if err := s.env.Jobs.Log.Run(func() error { return e.explain(ctx, reply, search) }); err != nil && ctx.Err() == nil {
			s.env.Jobs.Log.Printf("explain a solution: %v", err)
		}
	}
	return r.complete(reply), err
}

// complete adds the exercise as it now stands to a reply.
func (r *round) complete(reply Reply) Reply {
	if reply.Line == nil {
		reply.Line = []view.Frame{}
	}
	if e := r.current; e != nil {
		reply.Exercise = &Exercise{
			Node: e.node, Number: len(r.offered), Total: r.total, Side: e.side, Board: view.BoardAfter(e.played),
			Status: e.status, Clean: e.grade == clean, Hint: e.hint, Idea: e.idea,
		}
		e.describe(reply.Exercise)
	}
	return reply
}
