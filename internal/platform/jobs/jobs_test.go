package jobs

import (
	"context"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tabiya-chess/tabiya/internal/platform/fault"
)

func withRunner(t *testing.T, test func(t *testing.T, r *Runner, panics *atomic.Int32)) {
	synctest.Test(t, func(t *testing.T) {
		var panics atomic.Int32
		r := NewRunner(fault.NewLog(filepath.Join(t.TempDir(), "log")), func(error) { panics.Add(1) })
		defer r.Close()
		test(t, r, &panics)
	})
}

func TestAJobEndsInOneOfThreeStates(t *testing.T) {
	withRunner(t, func(t *testing.T, r *Runner, panics *atomic.Int32) {
		var states []State
		finish := func(err error) { states = append(states, StateAfter(err)) }
		forEver := func(ctx context.Context) error { <-ctx.Done(); return ctx.Err() }
		r.Start(func(context.Context) error { return nil }, finish).Wait()
		r.Start(func(context.Context) error { panic("bug") }, finish).Wait()
		r.Start(forEver, finish).Stop()
		r.Start(forEver, finish)
		r.Close()
		r.Start(forEver, finish).Stop()
		if !slices.Equal(states, []State{Done, Failed, Cancelled, Cancelled}) || panics.Load() != 1 {
			t.Errorf("%v with %d panics", states, panics.Load())
		}
	})
}

func TestABacklogWorksOnlyWhenWokenAndOutlivesAPanic(t *testing.T) {
	withRunner(t, func(t *testing.T, r *Runner, _ *atomic.Int32) {
		var steps atomic.Int32
		wake := r.Backlog(func(context.Context) bool {
			if steps.Add(1) == 4 {
				panic("bug")
			}
			return steps.Load() < 3
		})
		for _, want := range []int32{0, 3, 4, 5} {
			if time.Sleep(time.Hour); steps.Load() != want {
				t.Errorf("%d steps, want %d", steps.Load(), want)
			}
			wake()
		}
	})
}

func TestThrottleGivesTenReportsASecond(t *testing.T) {
	withRunner(t, func(t *testing.T, r *Runner, _ *atomic.Int32) {
		var reports atomic.Int32
		report := r.Throttle(100*time.Millisecond, func() { reports.Add(1) })
		for range 1000 {
			report()
			time.Sleep(time.Millisecond)
			synctest.Wait()
		}
		if time.Sleep(time.Minute); reports.Load() != 10 {
			t.Errorf("%d reports", reports.Load())
		}
	})
}

func TestAFailedSaveIsTriedUntilItWorks(t *testing.T) {
	withRunner(t, func(t *testing.T, r *Runner, _ *atomic.Int32) {
		var failing atomic.Bool
		var tries atomic.Int32
		saves := NewSaves(r, func(err error) { failing.Store(err != nil) })
		saves.Add(func() {})(nil)
		var report func(error)
		report = saves.Add(func() { report(map[bool]error{true: io.ErrShortWrite}[tries.Add(1) < 4]) })
		if err := saves.Retry(); !errors.Is(err, io.ErrShortWrite) || !failing.Load() {
			t.Fatal(err)
		}
		if time.Sleep(time.Hour); tries.Load() != 4 || failing.Load() {
			t.Errorf("%d tries", tries.Load())
		}
	})
}
