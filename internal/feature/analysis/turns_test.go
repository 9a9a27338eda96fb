package analysis

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestBackgroundWorkWaitsItsTurn(t *testing.T) {
	const calm = 5 * time.Second
	for name, c := range map[string]struct {
		// begin takes the machine, and what it returns is called a minute later.
		begin func(r *Reviews, busy *atomic.Bool) (end func())
		want  time.Duration
	}{
		"after play": {func(r *Reviews, busy *atomic.Bool) func() {
			busy.Store(true)
			return func() { busy.Store(false); r.Wake() }
		}, time.Minute + calm},
		"after an import": {func(r *Reviews, _ *atomic.Bool) func() { return r.Hold() }, time.Minute + calm},
		"with no pause for a user who waits": {func(r *Reviews, _ *atomic.Bool) func() {
			r.Hurry(true)
			return r.Hold()
		}, time.Minute},
		// The bubble's minute passes with no work done, as if other programs had the processor.
		"after a search that was crowded out": {func(r *Reviews, _ *atomic.Bool) func() {
			done, _ := r.awaitTurn(t.Context(), &job{})
			return done
		}, time.Minute + longestRest},
	} {
		synctest.Test(t, func(t *testing.T) {
			var busy atomic.Bool
			never := func() bool { return false }
			r := NewReviews(ReviewsConfig{Automatic: never, Thinking: never, Busy: busy.Load, Calm: func() time.Duration { return calm }})
			time.Sleep(calm)
			start := time.Now()
			time.AfterFunc(time.Minute, c.begin(r, &busy))
			if _, err := r.awaitTurn(t.Context(), &job{}); err != nil || time.Since(start) != c.want {
				t.Errorf("%s: went on after %v with %v", name, time.Since(start), err)
			}
		})
	}
}

func TestARestFollowsOnlyTheTimeSpentOffTheProcessor(t *testing.T) {
	const ms = time.Millisecond
	for onProcessor, want := range map[time.Duration]time.Duration{400 * ms: 0, 300 * ms: 0, 250 * ms: 500 * ms, 0: longestRest} {
		if got := restAfter(300*ms, onProcessor); got != want {
			t.Errorf("%v of 300ms: rests %v", onProcessor, got)
		}
	}
	if cpuTime() <= 0 {
		t.Error("the process has used no processor time")
	}
}
