package engine_test

import (
	"context"
	"errors"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/rules"
)

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

// bothSearches runs a test with the full search and with the simple one, and checks that every line is legal.
func bothSearches(t *testing.T, test func(t *testing.T, search func(engine.Request) engine.Result)) {
	for name, simple := range map[string]bool{"full": false, "simple": true} {
		t.Run(name, func(t *testing.T) {
			e := engine.New(engine.Options{HashMB: 2})
			test(t, func(request engine.Request) engine.Result {
				t.Helper()
				request.Simple = simple
				e.Reset()
				result, err := e.Search(t.Context(), request)
				if err != nil {
					t.Fatal(err)
				}
				for _, line := range result.Lines {
					game := rules.NewGame(request.Start)
					for _, m := range slices.Concat(request.Moves, line.Moves) {
						if err := game.Play(m); err != nil {
							t.Fatal(err)
						}
					}
				}
				return result
			})
		})
	}
}

func TestScores(t *testing.T) {
	bothSearches(t, func(t *testing.T, search func(engine.Request) engine.Result) {
		for _, c := range []struct {
			name, fen, moves, best string
			mate                   int
			drawn                  bool
		}{
			{name: "mate in two", fen: "r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1", best: "Re8+", mate: 2},
			{name: "mated in one", fen: "r3R1k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1", best: "Rxe8", mate: -1},
			{name: "mate on the hundredth half-move", fen: "7k/8/6K1/8/8/8/8/R7 w - - 99 90", best: "Ra8#", mate: 1},
			{name: "fifty moves come first", fen: "7k/8/8/8/8/8/8/KQ6 w - - 98 90", drawn: true},
			{name: "a third repetition saves the game", fen: "6k1/8/8/8/8/8/q4PPP/1r3NK1 w - - 0 1", moves: "Kh1 Kh8 Kg1 Kg8 Kh1 Kh8 Kg1 Kg8", best: "Kh1", drawn: true},
			{name: "dead material", fen: "7k/8/8/8/8/8/1q6/K6N w - - 0 1", best: "Kxb2", drawn: true},
			{name: "a rook avoids stalemate", fen: "8/5P1k/5K2/8/8/8/8/8 w - - 0 1", best: "f8=R", mate: 2},
		} {
			start := testfiles.Position(t, c.fen)
			moves := testfiles.Moves(t, start, strings.Fields(c.moves)...)
			line := search(engine.Request{Start: start, Moves: moves, Depth: 10}).Lines[0]
			if got := start.SAN(line.Moves[0]); c.best != "" && got != c.best || line.Score.Mate != c.mate || c.drawn != (line.Score.Centipawns == 0) {
				t.Errorf("%s: %s with %+v", c.name, got, line.Score)
			}
		}
	})
}

func TestLimitsAndLines(t *testing.T) {
	bothSearches(t, func(t *testing.T, search func(engine.Request) engine.Result) {
		start := testfiles.Position(t, kiwipete)
		var depths []int
		result := search(engine.Request{Start: start, Depth: 5, Lines: 3, Progress: func(r engine.Result) { depths = append(depths, r.Depth) }})
		if !slices.Equal(depths, []int{1, 2, 3, 4, 5}) || len(result.Lines) != 3 {
			t.Fatalf("depths %v with %d lines", depths, len(result.Lines))
		}
		for i, line := range result.Lines[1:] {
			if better := result.Lines[i]; line.Score.Centipawns > better.Score.Centipawns || line.Moves[0] == better.Moves[0] {
				t.Errorf("lines out of order or repeated: %+v", result.Lines)
			}
		}
		if got := search(engine.Request{Start: start, Nodes: 20000}).Nodes; got < 20000 || got > 20100 {
			t.Errorf("searched %d nodes of 20000", got)
		}
		if got := search(engine.Request{Start: start, Nodes: 1}).Depth; got != 1 {
			t.Errorf("one node gave depth %d, want a finished first depth", got)
		}
		only := testfiles.Moves(t, start, "Qxf6")
		if lines := search(engine.Request{Start: start, Depth: 4, Lines: 5, Only: only}).Lines; len(lines) != 1 || lines[0].Moves[0] != only[0] || lines[0].Score.Centipawns > -200 {
			t.Errorf("giving up the queen: %+v", lines)
		}
		// These return at all only if time ends the search.
		search(engine.Request{Start: start, MoveTime: time.Millisecond})
		search(engine.Request{Start: start, Clock: engine.Clock{Remaining: -time.Second}})
	})
}

func TestSearchIsRepeatable(t *testing.T) {
	bothSearches(t, func(t *testing.T, search func(engine.Request) engine.Result) {
		request := engine.Request{Start: testfiles.Position(t, kiwipete), Nodes: 50000}
		first := search(request)
		search(engine.Request{Start: rules.Start(), Depth: 6})
		second := search(request)
		if second.Elapsed = first.Elapsed; !reflect.DeepEqual(first, second) {
			t.Errorf("%+v, then %+v", first, second)
		}
	})
}

func TestSearchDoesNotAllocateForEachNode(t *testing.T) {
	start := testfiles.Position(t, kiwipete)
	for _, simple := range []bool{false, true} {
		e := engine.New(engine.Options{})
		allocations := testing.AllocsPerRun(1, func() { _, _ = e.Search(t.Context(), engine.Request{Start: start, Nodes: 200000, Simple: simple}) })
		if allocations > 200 {
			t.Errorf("%v allocations for 200,000 nodes", allocations)
		}
	}
}

func TestCancellingGivesTheBestSoFar(t *testing.T) {
	start := rules.Start()
	for _, cancelAt := range []int{0, 6} {
		ctx, cancel := context.WithCancel(t.Context())
		if cancelAt == 0 {
			cancel()
		}
		result, err := engine.New(engine.Options{Threads: 2}).Search(ctx, engine.Request{Progress: func(r engine.Result) {
			if r.Depth == cancelAt {
				cancel()
			}
		}})
		if cancel(); !errors.Is(err, context.Canceled) || result.Depth < cancelAt || !start.IsLegal(result.Lines[0].Moves[0]) {
			t.Errorf("%+v, %v", result, err)
		}
	}
}

func TestBadRequests(t *testing.T) {
	e := engine.New(engine.Options{})
	if _, err := e.Search(t.Context(), engine.Request{Start: testfiles.Position(t, "7k/5Q2/6K1/8/8/8/8/8 b - - 3 70")}); !errors.Is(err, engine.ErrNoMoves) {
		t.Errorf("stalemate gave %v", err)
	}
	for _, request := range []engine.Request{{Moves: []rules.Move{rules.NoMove}}, {Only: []rules.Move{rules.NoMove}}} {
		if _, err := e.Search(t.Context(), request); err == nil {
			t.Errorf("%+v was accepted", request)
		}
	}
}

// Levels 1 to 5 rest on the simple search. If this fails, they have changed strength.
func TestSimpleSearchIsUnchanged(t *testing.T) {
	start := testfiles.Position(t, kiwipete)
	result, err := engine.New(engine.Options{}).Search(t.Context(), engine.Request{Start: start, Depth: 7, Lines: 4, Simple: true})
	if err != nil || result.Nodes != 1269716 || result.Lines[0].Score.Centipawns != -5 {
		t.Errorf("%d nodes, %+v, %v", result.Nodes, result.Lines[0].Score, err)
	}
}

func TestMatesABareKingWithinFiftyMoves(t *testing.T) {
	e := engine.New(engine.Options{})
	for _, fen := range []string{
		"8/8/8/4k3/8/8/8/KQ6 w - - 0 1", "8/8/8/3k4/8/8/8/R6K w - - 0 1", "7r/8/8/8/3K4/8/8/k7 b - - 0 1",
		"8/8/8/4k3/8/8/8/K1B2B2 w - - 0 1", "b6k/8/8/8/3K4/8/8/4b3 b - - 0 1",
	} {
		start := testfiles.Position(t, fen)
		game := rules.NewGame(start)
		for game.Ending() == rules.NoEnding {
			result, err := e.Search(t.Context(), engine.Request{Start: start, Moves: game.Moves(), Nodes: 30000})
			if err != nil || game.Play(result.Lines[0].Moves[0]) != nil {
				t.Fatal(err)
			}
		}
		if game.Ending() != rules.Checkmate {
			t.Errorf("%s ended in %s", fen, game.Ending())
		}
	}
}

func TestSolvesMostOfWinAtChess(t *testing.T) {
	text, err := os.ReadFile(testfiles.Shared(t, "public", "arasan", "wacnew.epd"))
	if err != nil {
		t.Fatal(err)
	}
	e, solved := engine.New(engine.Options{HashMB: 2}), 0
	for _, row := range regexp.MustCompile(`(?m)^(.*) bm ([^;]*);`).FindAllStringSubmatch(string(text), 100) {
		start := testfiles.Position(t, row[1])
		result, err := e.Search(t.Context(), engine.Request{Start: start, Nodes: 40000})
		if err != nil {
			t.Fatal(err)
		}
		if slices.ContainsFunc(strings.Fields(row[2]), func(san string) bool { return testfiles.Moves(t, start, san)[0] == result.Lines[0].Moves[0] }) {
			solved++
		}
	}
	if t.Log(solved, "solved"); solved < 70 {
		t.Errorf("solved %d of 100", solved)
	}
}

func TestACheckThatHasAnEscapeHidesNoWin(t *testing.T) {
	// After Bxf6 gxf6 Rxd7 Rb1+, two of the three answers lose.
	for _, nodes := range []int64{300, 1500, 15_000} {
		if result, _ := searchFEN(t, "1r4k1/p2b1ppp/5n2/6B1/8/5N1P/P4PP1/3R2K1 w - - 0 1", "", nodes); result.Lines[0].Score.Centipawns < 200 {
			t.Errorf("%d nodes: %+v", nodes, result.Lines[0].Score)
		}
	}
}
