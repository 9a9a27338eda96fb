package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/tabiya-chess/tabiya/engine/internal/search"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/rules"
)

func TestAGameIsScoredForTheSideThatMovesFirst(t *testing.T) {
	first, second := search.NewPool(1, 1), search.NewPool(1, 1)
	for fen, want := range map[string][2]float64{
		"r3k3/pppq4/8/8/8/8/PPP5/4K3 b":       {0.95, 1},
		"r3k3/pppq4/8/8/8/8/PPP5/4K3 w":       {0, 0.05},
		"4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w": {0.4, 0.6},
	} {
		if got := play(testfiles.Position(t, fen), first, second, 500); got < want[0] || got > want[1] {
			t.Errorf("%s: %v", fen, got)
		}
	}
}

func TestAResumedRunEndsWhereAWholeOneDoes(t *testing.T) {
	folder := t.TempDir()
	start := rules.Start()
	s := settings{book: filepath.Join(folder, "book"), nodes: 200, rate: 1}
	if err := os.WriteFile(s.book, []byte(start.FEN()), 0o644); err != nil {
		t.Fatal(err)
	}
	tune := func(checkpoint string, pairs int) search.Margins {
		s.checkpoint, s.pairs = filepath.Join(folder, checkpoint), pairs
		margins, err := run(s)
		if err != nil {
			t.Fatal(err)
		}
		return margins
	}
	tune("stopped", 2)
	if whole, resumed := tune("whole", 4), tune("stopped", 4); whole != resumed || whole == search.Tuned {
		t.Errorf("whole %+v\nresumed %+v", whole, resumed)
	}
}
