package main

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/internal/tools/uciclient"
	"github.com/tabiya-chess/tabiya/rules"
)

func TestOnlyQuietEndsOfLinesAreLabelledForTheirMover(t *testing.T) {
	q := question{position: testfiles.Position(t, "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1")}
	family := q.family([]uciclient.Line{
		{Centipawns: -40, Moves: strings.Fields("d7d5 e4d5 d8d5")},
		{Centipawns: -90, Moves: strings.Fields("b7b5")}, // the pawn hangs
		{Centipawns: -80, Moves: strings.Fields("b7b5 f1b5")},
		{Mate: -9, Moves: strings.Fields("f7f6")},
		{Moves: strings.Fields("e7e4")},
	})
	first, second := family.Member(0), family.Member(1)
	if family.Size() != 2 || first.Centipawns() != 40 || first.Mover() != rules.White || second.Centipawns() != -80 {
		t.Errorf("got %v", family)
	}
}

func TestTheTeacherIsAskedAboutTheBestMoveWithNoCounters(t *testing.T) {
	p := testfiles.Position(t, "4k3/8/8/8/8/8/8/4K2R w K - 30 50")
	q := newQuestion(p, testfiles.Moves(t, p, "O-O")[0], rand.New(rand.NewPCG(1, 1)))
	commands := q.commands()
	if commands[0] != "position fen 4k3/8/8/8/8/8/8/4K2R w K -" || len(q.moves) != 8 || !slices.Contains(strings.Fields(commands[1]), "e1h1") {
		t.Errorf("got %q", commands)
	}
}
