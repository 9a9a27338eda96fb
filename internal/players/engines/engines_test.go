package engines

import (
	"context"
	"reflect"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/players/opponent"
)

// occupy stands in for a search that takes a minute unless it has to give way. It returns when it ended.
func occupy(t *testing.T, s *Service, c *claim) (ended func() time.Duration) {
	start, result := time.Now(), make(chan time.Duration, 1)
	go func() {
		_ = s.run(t.Context(), c, func(ctx context.Context) error {
			select {
			case <-ctx.Done():
			case <-time.After(time.Minute):
			}
			return ctx.Err()
		})
		result <- time.Since(start)
	}()
	synctest.Wait()
	return func() time.Duration { return <-result }
}

func TestWhoWaitsForWhom(t *testing.T) {
	const minute = time.Minute
	type search struct {
		priority Priority
		analysis bool
		ends     time.Duration
	}
	for name, searches := range map[string][]search{
		"a reply takes the cores from a review":     {{Watched, false, 2 * minute}, {Watched, false, 2 * minute}, {Reply, false, minute}},
		"and from the analysis":                     {{Watched, true, 2 * minute}, {Reply, false, minute}},
		"background work gives way, and then waits": {{Background, false, 2*minute + delayBetweenGames}, {Watched, false, minute}},
		"watched searches share the cores":          {{Watched, false, minute}, {Watched, false, minute}, {Watched, false, 2 * minute}},
		"the analysis leaves a review the rest":     {{Watched, true, minute}, {Watched, false, minute}, {Watched, false, 2 * minute}},
		// The bubble's minute passes with no work done, as if other programs had the processor.
		"background work has one core, and rests": {{Background, false, minute}, {Background, false, 2*minute + longestRest}},
	} {
		synctest.Test(t, func(t *testing.T) {
			s := New(2, 1)
			time.Sleep(delayBetweenGames)
			var ends []func() time.Duration
			for _, one := range searches {
				ends = append(ends, occupy(t, s, &claim{client: s.Client(one.priority), analysis: one.analysis}))
			}
			for i, ended := range ends {
				if got := ended(); got != searches[i].ends {
					t.Errorf("%s: search %d ended after %v", name, i+1, got)
				}
			}
		})
	}
}

func TestBackgroundWorkWaitsForTheMachine(t *testing.T) {
	for name, c := range map[string]struct {
		// begin takes the machine, and what it returns is called an hour later.
		begin func(*Service, *Client) (end func())
		delay time.Duration
	}{
		"an import": {func(s *Service, _ *Client) func() { return s.Hold() }, delayBetweenGames},
		"a clock, and then a game": {func(s *Service, _ *Client) func() {
			s.SetGame(true, true)
			return func() { s.SetGame(false, true) }
		}, delayDuringGame},
		"no pause for a user who waits": {func(s *Service, _ *Client) func() {
			s.SetBackgroundAwaited(true)
			return s.Hold()
		}, 0},
		"a review that is asked for": {func(s *Service, client *Client) func() {
			s.Hold()
			return func() { client.SetPriority(Watched) }
		}, 0},
	} {
		synctest.Test(t, func(t *testing.T) {
			s := New(2, 1)
			client := s.Client(Background)
			time.AfterFunc(time.Hour, c.begin(s, client))
			if got := occupy(t, s, &claim{client: client})() - time.Hour - time.Minute; got != c.delay {
				t.Errorf("%s: went on after %v", name, got)
			}
		})
	}
}

func TestASearchThatGivesWayHasTheSameResult(t *testing.T) {
	s, request := New(2, 1), engine.Request{Nodes: 20_000}
	want, _ := s.Client(Watched).Search(t.Context(), request)
	var starts atomic.Int32
	var replies sync.WaitGroup
	request.Progress = func(result engine.Result) {
		if result.Depth == 3 && starts.Add(1) == 1 {
			replies.Go(func() {
				if _, err := s.Choose(t.Context(), opponent.Spec{Level: 2}, engine.Request{}); err != nil {
					t.Error(err)
				}
			})
			replies.Wait()
		}
	}
	got, err := s.Client(Watched).Search(t.Context(), request)
	if got.Elapsed = want.Elapsed; err != nil || starts.Load() != 2 || !reflect.DeepEqual(got, want) {
		t.Errorf("%+v after %d starts with %v, want %+v", got, starts.Load(), err, want)
	}
}

func TestAnIdleShelfIsEmptied(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var s shelf[int]
		built := 0
		s.fill(time.Second, func() int { built++; return built })
		for i, idle := range []time.Duration{0, time.Second / 2, time.Second / 2, 2 * time.Second} {
			time.Sleep(idle)
			s.lend(func(item int) {
				if item != 1+i/3 {
					t.Errorf("loan %d was of engine %d", i+1, item)
				}
			})
		}
	})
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
