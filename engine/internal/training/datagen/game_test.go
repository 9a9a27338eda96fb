package main

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/engine/internal/training/sample"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/internal/tools/uciclient"
	"github.com/tabiya-chess/tabiya/rules"
)

func TestALineGivesItsFirstQuietPositionAndItsLast(t *testing.T) {
	p := testfiles.Position(t, "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1")
	line := uciclient.Line{Centipawns: -40, Moves: strings.Fields("d7d5 e4d5 d8d5 b1c3 d5a5 d2d4")}
	game := rules.NewGame(p)
	for _, m := range testfiles.Moves(t, p, line.Moves...) {
		_ = game.Play(m)
	}
	afterCaptures, last := game.PositionAt(3), game.Position()
	first, second := sample.New(&afterCaptures, 40), sample.New(&last, -40)
	if got := appendSamples(nil, p, line); !slices.Equal(got, []labelled{{first, rules.White}, {second, rules.Black}}) {
		t.Errorf("got %v", got)
	}
	if line.Mate = 3; appendSamples(nil, p, line) != nil {
		t.Error("a mate gave samples")
	}
}

func TestCastlingOntoTheRookIsRead(t *testing.T) {
	p := testfiles.Position(t, "4k3/8/8/8/8/8/8/4K2R w K - 0 1")
	if !engineMove(&p, "e1h1").IsCastling() || engineMove(&p, "e1e3") != rules.NoMove {
		t.Error("e1h1 must castle, and e1e3 is no move")
	}
}

func TestOnlyPositionsOfTheGameGetItsResult(t *testing.T) {
	start := testfiles.Position(t, "4k3/8/8/8/8/8/4P3/Q3K3 w - - 0 1")
	g := &game{Game: rules.NewGame(start), random: rand.New(rand.NewPCG(1, 1)), resignAt: wonFrom}
	g.advance([]uciclient.Line{
		{Centipawns: 900, Moves: strings.Fields("e2e4 e8e7 a1a6 e7d7")},
		{Centipawns: 800, Moves: strings.Fields("e2e3 e8e7")},
	})
	g.advance([]uciclient.Line{{Mate: 9, Moves: []string{"e4e5"}}})
	var results []sample.Result
	for record := range slices.Chunk(g.appendTo(nil), len(sample.Sample{})) {
		results = append(results, (*sample.Sample)(record).Result())
	}
	if want := []sample.Result{sample.Lost, sample.Won, sample.NoResult}; !g.over || !slices.Equal(results, want) {
		t.Errorf("got %v, want %v", results, want)
	}
}
