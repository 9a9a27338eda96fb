package learn_test

import (
	"testing"

	"github.com/tabiya-chess/tabiya/internal/coach/lessons"
	"github.com/tabiya-chess/tabiya/internal/feature/learn"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/tools/testapp"
)

type fixture struct {
	*testapp.App
	// task is the last one that a reply showed.
	task *learn.Task
}

func withApp(t *testing.T, test func(f *fixture)) {
	t.Helper()
	testapp.Run(t, func(a *testapp.App) { test(&fixture{App: a}) })
}

func (f *fixture) see(reply learn.Reply, err error) learn.Reply {
	f.T.Helper()
	f.Must(err)
	f.task = reply.Task
	return reply
}

func (f *fixture) try(move string) learn.Reply {
	f.T.Helper()
	return f.see(f.Learn.Move(f.task.Node, view.MoveInput{Text: move}))
}

func (f *fixture) course() learn.Course {
	f.T.Helper()
	course, err := f.Learn.Course()
	f.Must(err)
	return course
}

// solve follows the hints to the end of the task.
func (f *fixture) solve() {
	f.T.Helper()
	for f.task.Status == learn.Open {
		f.see(f.Learn.Hint(f.task.Node))
		f.see(f.Learn.Hint(f.task.Node))
		f.Equal(f.try(f.task.HintMove.SAN).Verdict, learn.Right)
	}
}

func (f *fixture) finish(lesson string) {
	f.T.Helper()
	f.see(f.Learn.StartLesson(lesson))
	for f.solve(); f.task.Finish == nil; f.solve() {
		f.see(f.Learn.Next(f.task.Node))
	}
}

func TestTheWholeCourseCanBeTakenInOrder(t *testing.T) {
	withApp(t, func(f *fixture) {
		f.Equal(f.course().Beginner, false)
		for i, lesson := range lessons.All() {
			course := f.course()
			f.Equal([]any{course.NextLesson.ID, course.Beginner}, []any{lesson.ID, i > 0 && lesson.IsBasic()})
			f.finish(lesson.ID)
		}
		f.Equal([]any{f.course().NextLesson == nil, f.task.Finish.Next}, []any{true, ""})
	})
}

func TestALessonGoesOnAfterARestartFromItsFirstOpenStep(t *testing.T) {
	withApp(t, func(f *fixture) {
		f.see(f.Learn.StartLesson("rook"))
		f.Equal(f.try("Re3").Refusal != nil, true)
		wrong := f.try("Rd5")
		f.Equal([]any{wrong.Verdict, wrong.Reason, len(wrong.Line), f.course().Lessons[0].Passed}, "[wrong That does not land on d6. 1 0]")
		node := f.task.Node
		f.Equal([]any{f.try("Rd6").Verdict, f.task.Status}, "[right solved]")
		f.Equal(f.see(f.Learn.Next(node)).Refusal.Code, view.RefusedStale)

		f.Restart()
		f.see(f.Learn.StartLesson("rook"))
		f.Equal([]int{f.course().Lessons[0].Passed, f.task.Step}, "[1 2]")
	})
}

func TestTheNextLessonFollowsARunAndNotASingleVisit(t *testing.T) {
	withApp(t, func(f *fixture) {
		f.finish("hangingPiece")
		f.Equal([]any{f.task.Title, f.task.Finish.Theme, f.course().NextLesson.ID}, "[Loose pieces hangingPiece rook]")
		f.finish(f.task.Finish.Next)
		f.Equal(f.course().NextLesson.ID, "counting")
		_, err := f.Learn.StartLesson("positional")
		f.Contains(err, "no such lesson")
	})
}

func TestAPlayerOfImportedGamesIsNotSentToTheRules(t *testing.T) {
	withApp(t, func(f *fixture) {
		next := func() string {
			course, err := f.Course()
			f.Must(err)
			return course.NextLesson.ID
		}
		f.Equal(next(), "rook")
		f.Must(f.SetNames([]string{"Ann"}))
		first := next()
		f.Equal(lessons.Find(first).Chapter, "mates")
		f.finish(first)
		f.Equal(next(), f.task.Finish.Next)
		f.finish("rook")
		f.Equal(next(), "bishop")
	})
}

func TestAnEndingIsPassedWithEachColour(t *testing.T) {
	withApp(t, func(f *fixture) {
		for passed, side := range []string{"white", "black"} {
			f.Equal(f.course().Endings[0].Passed, passed)
			f.see(f.Learn.StartEnding("twoRooks"))
			f.Equal(f.task.Side, side)
			f.solve()
		}
		f.Equal(f.course().NextEnding.ID, "queen")
	})
}

func TestOnlyANewcomerIsWelcomedAndOnlyOnce(t *testing.T) {
	withApp(t, func(f *fixture) {
		f.Equal([]bool{f.TakeWelcome(), f.TakeWelcome()}, "[true false]")
		f.Restart()
		f.Equal(f.TakeWelcome(), false)
	})
	withApp(t, func(f *fixture) {
		f.Import("1. e4 e5 *")
		f.Equal(f.TakeWelcome(), false)
	})
	withApp(t, func(f *fixture) {
		f.Table.Move(f.Table.State().Snapshot.Game.Node, view.MoveInput{Text: "e4"})
		f.Equal(f.TakeWelcome(), false)
	})
}
