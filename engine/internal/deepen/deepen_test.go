package deepen_test

import (
	"testing"
	"time"

	"github.com/tabiya-chess/tabiya/engine/internal/deepen"
	"github.com/tabiya-chess/tabiya/engine/internal/search"
	"github.com/tabiya-chess/tabiya/rules"
)

func startJob() *deepen.Job {
	job := deepen.NewJob(rules.Start())
	job.Moves = job.Position.LegalMoves()
	return job
}

func TestThreadsShareATableAndANodeLimit(t *testing.T) {
	pool := search.NewPool(1, 3)
	for range 3 {
		job := startJob()
		job.Nodes = 15000
		report := deepen.Run(t.Context(), job, pool.NextSearch())
		if report.Nodes < job.Nodes || report.Depth < 1 || !job.Position.IsLegal(report.Lines[0].Moves[0]) {
			t.Fatalf("%+v", report)
		}
	}
}

type brokenSearcher struct{ deepen.Searcher }

func (brokenSearcher) Begin(*deepen.Job, *deepen.Meter) { panic("broken") }

func TestAHelpersPanicReachesTheCaller(t *testing.T) {
	defer func() {
		if cause := recover(); cause != "broken" {
			t.Errorf("recovered %v", cause)
		}
	}()
	deepen.Run(t.Context(), startJob(), append(search.NewPool(1, 1).NextSearch(), brokenSearcher{}))
}

func TestAllotmentNeverSpendsTheWholeClock(t *testing.T) {
	for _, remaining := range []time.Duration{time.Millisecond, 50 * time.Millisecond, 4 * time.Second, 2 * time.Hour} {
		for _, increment := range []time.Duration{0, 40 * time.Millisecond, time.Minute} {
			for _, movesToGo := range []int{0, 1, 40} {
				if a := deepen.Allot(0, remaining, increment, movesToGo); a.Usual <= 0 || a.Usual > a.Most || a.Most > remaining*2/3 {
					t.Errorf("%v + %v with %d to go: %+v", remaining, increment, movesToGo, a)
				}
			}
		}
	}
	if a := deepen.Allot(time.Second, time.Hour, 0, 0); a.Most != time.Second {
		t.Errorf("a move time of a second gave %+v", a)
	}
}

func TestSuddenDeathLastsALongGameDespiteLag(t *testing.T) {
	for _, c := range []struct {
		clock, lag time.Duration
		moves      int
	}{{2 * time.Second, 3 * time.Millisecond, 200}, {10 * time.Second, 5 * time.Millisecond, 200}, {time.Minute, time.Millisecond, 400}} {
		remaining := c.clock
		for move := range c.moves {
			a := deepen.Allot(0, remaining, 0, 0)
			spent := a.Usual
			if move%8 == 0 {
				spent = a.Most
			}
			if remaining -= spent + c.lag; remaining <= 0 {
				t.Fatalf("%v with a lag of %v ran out at move %d", c.clock, c.lag, move+1)
			}
		}
	}
}
