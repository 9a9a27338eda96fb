package testfiles

import (
	"testing"

	"github.com/tabiya-chess/tabiya/rules"
)

// Position reads a FEN that the test knows to be good.
func Position(tb testing.TB, fen string) rules.Position {
	tb.Helper()
	position, _, err := rules.ParseFEN(fen)
	if err != nil {
		tb.Fatalf("%s: %v", fen, err)
	}
	return position
}

// Moves reads a line of moves, played one after another from a position.
func Moves(tb testing.TB, position rules.Position, texts ...string) []rules.Move {
	tb.Helper()
	var moves []rules.Move
	for _, text := range texts {
		move, err := position.ParseMove(text)
		if err != nil {
			tb.Fatalf("%s in %s: %v", text, position.FEN(), err)
		}
		moves = append(moves, move)
		position.Play(move)
	}
	return moves
}
