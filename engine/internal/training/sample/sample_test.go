package sample

import (
	"testing"

	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
)

func TestASampleIsThePositionFromTheMoversSide(t *testing.T) {
	white, black := testfiles.Position(t, "r5k1/5ppp/8/8/2B5/8/6PP/1Q4K1 w"), testfiles.Position(t, "1q4k1/6pp/8/2b5/8/8/5PPP/R5K1 b")
	s := New(&black, -321)
	if s != New(&white, -321) || s.Centipawns() != -321 || s.Occupied() != white.Occupied() {
		t.Fatalf("%v", s)
	}
	n := 0
	for square := range s.Occupied().Squares() {
		if s.Piece(n) != white.PieceAt(square) {
			t.Errorf("%s holds %s", square, s.Piece(n))
		}
		n++
	}
}
