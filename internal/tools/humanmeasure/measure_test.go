package main

import (
	"math"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
)

func useEmptyCache(t *testing.T) {
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, t.TempDir())
	}
}

func TestPerformanceFollowsElo(t *testing.T) {
	opponents := []int{1500, 1500, 1500, 1500}
	for score, want := range map[float64]float64{2: 1500, 3: 1691, 1: 1309} {
		if got := performance(opponents, score); math.Abs(got-want) > 1 {
			t.Errorf("%v points give %.0f, want %.0f", score, got, want)
		}
	}
}

func TestJournalOutlivesARun(t *testing.T) {
	useEmptyCache(t)
	for _, offered := range []float64{0.5, 1} {
		j, err := openJournal("trial")
		if err != nil {
			t.Fatal(err)
		}
		got, err := j.recall("a game", func() (float64, error) { return offered, nil })
		if j.close(); err != nil || got != 0.5 {
			t.Errorf("got %v, %v; want the first run's 0.5", got, err)
		}
	}
}

func TestJudgeTellsABlunderFromAMove(t *testing.T) {
	useEmptyCache(t)
	j, err := openJudge(settings{judge: testfiles.Program(t, "stockfish"), depth: 6})
	if err != nil {
		t.Fatal(err)
	}
	defer j.close()
	p := testfiles.Position(t, "rnbqkb1r/pppp1ppp/5n2/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 3")
	for text, want := range map[string]float64{"Qh5": 1, "Nc3": 0} {
		m := testfiles.Moves(t, p, text)[0]
		if got, err := j.blunders(&p, m); err != nil || got != want {
			t.Errorf("%s: got %v, %v", text, got, err)
		}
	}
}
