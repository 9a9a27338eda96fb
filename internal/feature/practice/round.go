package practice

import (
	"context"
	"database/sql"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

// round is a run of drills or, with a filter, of puzzles.
type round struct {
	// drills are the ones still to come, out of total.
	drills []int64
	total  int
	filter *view.PuzzleFilter

	offered []int64
	current *exercise
}

func (s *Service) startRound(ctx context.Context, r *round) (view.ExerciseReply, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.round = r
	err := s.moveOn(ctx)
	return s.describe(view.ExerciseReply{}), err
}

func (s *Service) moveOn(ctx context.Context) error {
	r := s.round
	var next *exercise
	err := s.config.Store.Read(ctx, func(tx *sql.Tx) (err error) {
		if r.filter != nil {
			next, err = nextPuzzle(ctx, tx, *r.filter, r.offered)
		}
		for ; next == nil && err == nil && len(r.drills) > 0; r.drills = r.drills[1:] {
			if next, err = loadDrill(ctx, tx, r.drills[0]); next == nil {
				r.total--
			}
		}
		return err
	})
	if err != nil {
		return err
	}
	if r.current = next; next != nil {
		r.offered = append(r.offered, next.id)
		s.renumber(next)
	}
	return nil
}

func (s *Service) renumber(e *exercise) {
	s.lastNode++
	e.node = s.lastNode
}

// Next leaves the exercise, solved or not, for the round's next one.
func (s *Service) Next(ctx context.Context, node int64) (view.ExerciseReply, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.exerciseAt(node) == nil {
		return s.describe(view.ExerciseReply{Refusal: view.Refuse(view.RefusedStale)}), nil
	}
	err := s.moveOn(ctx)
	return s.describe(view.ExerciseReply{}), err
}

// Answer judges a move. One that is illegal is refused, and is no miss.
func (s *Service) Answer(ctx context.Context, node int64, input view.MoveInput) (view.ExerciseReply, error) {
	return s.attempt(ctx, node, func(e *exercise) (view.ExerciseReply, error) {
		move, refusal := input.Resolve(e.position)
		if refusal != nil {
			return view.ExerciseReply{Refusal: refusal}, nil
		}
		search := s.config.Search
		search.Engine = nil // the user is waiting
		reply, err := e.answer(ctx, move, search)
		if reply.Verdict == right && e.status == open {
			s.renumber(e)
		}
		return reply, err
	})
}

// Hint shows which piece to move.
func (s *Service) Hint(ctx context.Context, node int64) (view.ExerciseReply, error) {
	return s.attempt(ctx, node, func(e *exercise) (view.ExerciseReply, error) {
		e.giveHint()
		return view.ExerciseReply{}, nil
	})
}

// Solution shows the answer, which counts as a miss.
func (s *Service) Solution(ctx context.Context, node int64) (view.ExerciseReply, error) {
	return s.attempt(ctx, node, func(e *exercise) (view.ExerciseReply, error) { return e.giveUp(), nil })
}

// attempt acts on an open exercise. A miss is saved at once, so that leaving
// does not undo it.
func (s *Service) attempt(ctx context.Context, node int64, act func(*exercise) (view.ExerciseReply, error)) (view.ExerciseReply, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	e := s.exerciseAt(node)
	if e == nil || e.status != open {
		return s.describe(view.ExerciseReply{Refusal: view.Refuse(view.RefusedStale)}), nil
	}
	reply, err := act(e)
	if err == nil && reply.Verdict != "" && (e.status != open || e.grade == missed) {
		if err := s.saveGrade(ctx, e); err != nil {
			reply.Unsaved = err.Error()
		}
	}
	return s.describe(reply), err
}

func (s *Service) saveGrade(ctx context.Context, e *exercise) error {
	now := s.config.Now()
	return s.config.Store.Write(ctx, func(tx *sql.Tx) error {
		if e.drill != nil {
			return gradeDrill(ctx, tx, e.id, e.schedule.after(e.grade, now), now)
		}
		return gradePuzzle(ctx, tx, e.id, e.grade, now)
	})
}

func (s *Service) exerciseAt(node int64) *exercise {
	if s.round == nil || s.round.current == nil || s.round.current.node != node {
		return nil
	}
	return s.round.current
}

// describe completes a reply with the exercise as it now stands.
func (s *Service) describe(reply view.ExerciseReply) view.ExerciseReply {
	if reply.Line == nil {
		reply.Line = []view.Board{}
	}
	if r := s.round; r != nil && r.current != nil {
		reply.Exercise = r.current.describe(s.config.Now())
		reply.Exercise.Number, reply.Exercise.Total = len(r.offered), r.total
	}
	return reply
}
