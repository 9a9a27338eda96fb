package learn

import (
	"context"
	"fmt"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/lessons"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

// StartLesson opens a lesson, by its id or a motif that it teaches, at the first step not yet passed.
func (s *Service) StartLesson(name string) (Reply, error) {
	lesson := lessons.Find(name)
	if lesson == nil {
		return Reply{}, text.New("learn.unknown")
	}
	passed, _ := s.log.Passed() // a lesson can be taken while its progress cannot be read
	first, err := newStep(lesson, max(0, slices.IndexFunc(stepNames(lesson), func(name string) bool { return !passed[name] })))
	if err != nil {
		return Reply{}, err
	}
	return s.start(first), nil
}

func stepNames(lesson *lessons.Lesson) (names []string) {
	for i := range lesson.Steps {
		names = append(names, fmt.Sprintf("lesson/%s/%d", lesson.ID, i+1))
	}
	return names
}

// step is one of a lesson's.
type step struct {
	lesson  *lessons.Lesson
	index   int
	side    term.Side
	attempt lessons.Attempt
}

func newStep(lesson *lessons.Lesson, index int) (activity, error) {
	attempt, err := lesson.Steps[index].Begin()
	return &step{lesson, index, term.SideOf(new(attempt.Played.Position()).Turn()), attempt}, err
}

func (s *step) name() string      { return stepNames(s.lesson)[s.index] }
func (s *step) played() line.Line { return s.attempt.Played }
func (s *step) solved() bool      { return s.attempt.Solved() }
func (s *step) isLast() bool      { return s.index == len(s.lesson.Steps)-1 }

func (s *step) try(ctx context.Context, move rules.Move, search review.Options) (Reply, error) {
	before := s.attempt.Played.Position()
	switch made := s.attempt.Play(move); {
	case slices.Contains(made, rules.NoMove):
		return Reply{Verdict: Right, Line: []view.Frame{{Board: boardAfter(s.attempt.Played), Arrows: []view.Arrow{}}}}, nil
	case made != nil:
		return Reply{Verdict: Right, Line: view.Frames(line.From(before, made...))}, nil
	}
	refutation, err := s.attempt.Refute(ctx, move, search)
	reply := Reply{Verdict: Wrong, Reason: &refutation.Words, Line: view.Frames(line.From(before, move).Then(refutation.Moves...))}
	if err == nil && refutation.Reason != nil {
		reply.Line, err = view.ReasonFrames(s.attempt.Played.Then(move), refutation.Reason)
	}
	return reply, err
}

func (s *step) best(context.Context, review.Options) (rules.Move, error) {
	return s.attempt.Accepted()[0], nil
}

func (s *step) next() (activity, error) {
	if s.isLast() {
		return nil, nil
	}
	return newStep(s.lesson, s.index+1)
}

func (s *step) describe(task *Task) {
	task.Title, task.Words, task.Side, task.Ring = s.lesson.Title(), s.lesson.Sentence(s.index), s.side, s.attempt.Square
	task.Step, task.Steps = s.index+1, len(s.lesson.Steps)
	if !s.isLast() || !s.solved() {
		return
	}
	task.Finish = &Finish{Summary: s.lesson.Summary(), Theme: s.lesson.Theme}
	if all := lessons.All(); s.lesson != all[len(all)-1] {
		task.Finish.Next = all[slices.Index(all, s.lesson)+1].ID
	}
}
