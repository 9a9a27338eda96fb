package main

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/players/human"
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

func TestTheScriptMatesOrElseTakesTheBiggestPiece(t *testing.T) {
	for fen, want := range map[string]string{
		"6k1/5pp1/7p/8/1q1n4/P7/8/3R3K w - - 0 1": "axb4",
		"6k1/5ppp/8/8/6q1/7P/8/3R3K w - - 0 1":    "Rd8#",
	} {
		p := testfiles.Position(t, fen)
		if got := p.SAN(grab(&p, rand.New(rand.NewPCG(1, 0)))); got != want {
			t.Errorf("%s: got %s, want %s", fen, got, want)
		}
	}
}

func TestTheScriptHasAChanceAgainstTheLowestRating(t *testing.T) {
	scores, err := playScript(settings{count: 30, seed: 1}, human.MinRating)
	if total := scores.total(); err != nil || total.hits < 0.3*total.trials {
		t.Errorf("it scores %v, %v", total, err)
	}
}
