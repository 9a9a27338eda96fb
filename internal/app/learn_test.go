package app

import (
	"testing"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

// passFirstStep plays the answer to a lesson's first step.
func (h household) passFirstStep(lesson, move string) {
	learn := h.session().Learn
	reply, err := learn.StartLesson(lesson)
	h.equal(err, nil)
	reply, err = learn.Move(reply.Task.Node, view.MoveInput{Text: move})
	h.equal([]any{err, reply.Task.Status}, "[<nil> solved]")
}

// stepsPassed counts them for the first two lessons.
func (h household) stepsPassed() []int {
	course, err := h.session().Learn.Course()
	h.equal(err, nil)
	return []int{course.Lessons[0].Passed, course.Lessons[1].Passed}
}

func TestEachPersonHasTheirOwnLessonsAndTheirOwnWelcome(t *testing.T) {
	withAnnAndBo(t, func(h household) {
		h.passFirstStep("rook", "Rd6")
		h.equal([]any{h.stepsPassed(), h.session().TakeWelcome()}, "[[1 0] false]")
		h.equal(h.Switch(2), nil)
		h.equal([]any{h.stepsPassed(), h.session().TakeWelcome()}, "[[0 0] true]")
	})
}

func TestARestoreJoinsTheLessonsOfTwoComputers(t *testing.T) {
	withTwoComputers(t, func(a, b household) {
		a.passFirstStep("rook", "Rd6")
		b.restore(a.backUp())
		b.passFirstStep("bishop", "Bg5")
		a.restore(b.backUp())
		a.equal([]any{a.stepsPassed(), b.stepsPassed()}, "[[1 1] [1 1]]")
	})
}
