package main

import (
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/chess/puzzle"
)

func TestASecondLookFindsAQuietMate(t *testing.T) {
	for _, c := range []struct{ fen, moves, want string }{
		{"B7/8/7R/p5p1/k4b2/4r3/KP6/8 b - - 0 54", "e3e8 a8c6 a4b4 c6e8", "quicker mate"},
		{"5r1k/6pp/7N/3Q4/8/8/r5PP/7K b - - 0 30", "a2a3 d5g8 f8g8 h6f7", ""},
	} {
		if fault, err := newJudge().secondLook(puzzle.Puzzle{FEN: c.fen, Moves: strings.Fields(c.moves)}); fault != c.want || err != nil {
			t.Errorf("%s: %q, %v", c.moves, fault, err)
		}
	}
}
