package main

import (
	"bytes"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/testfiles"
	"github.com/tabiya-chess/tabiya/internal/tools/sample"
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
	if got := appendSamples(nil, p, line); !bytes.Equal(got, append(first[:], second[:]...)) {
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
