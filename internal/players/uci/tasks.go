package uci

import (
	"context"
	"slices"
)

// task is one "go", running or waiting its turn.
type task struct {
	stop, ponderHit context.CancelFunc
	ending          <-chan struct{} // closed once it has been stopped or is giving its answer
	done            chan struct{}
	endless         bool // only a command ends it
	ponders         bool // "ponderhit" gives it an end
	isPerft         bool // it is a perft, whose number is worth nothing unless it finishes
}

// enqueue runs work after the earlier tasks. The pondering context ends at "ponderhit" or with ctx.
func (s *session) enqueue(parent context.Context, t *task, work func(ctx, pondering context.Context)) {
	s.stop(func(t *task) bool { return t.endless })
	var previous *task
	if !s.idle() {
		previous = s.tasks[len(s.tasks)-1]
	}
	ctx, stop := context.WithCancel(parent)
	pondering, ponderHit := context.WithCancel(ctx)
	t.stop, t.ponderHit, t.ending, t.done = stop, ponderHit, ctx.Done(), make(chan struct{})
	s.tasks = append(s.tasks, t)
	go func() {
		defer close(t.done)
		defer stop()
		if previous != nil {
			<-previous.done
		}
		work(ctx, pondering)
	}()
}

// idle forgets the finished tasks, and reports whether that was all of them.
func (s *session) idle() bool {
	s.tasks = slices.DeleteFunc(s.tasks, func(t *task) bool {
		select {
		case <-t.done:
			return true
		default:
			return false
		}
	})
	return len(s.tasks) == 0
}

// awaitEnding waits for the tasks that are about to end, and reports whether that was all of them.
func (s *session) awaitEnding() bool {
	for _, t := range s.tasks {
		select {
		case <-t.ending:
			<-t.done
		default:
			return false
		}
	}
	return true
}

func (s *session) stop(which func(*task) bool) {
	for _, t := range s.tasks {
		if which(t) {
			t.stop()
		}
	}
}

func (s *session) wait() {
	s.stop(func(t *task) bool { return t.endless })
	for _, t := range s.tasks {
		<-t.done
	}
}
