package rules_test

import (
	"fmt"
	"log"
	"slices"

	"github.com/tabiya-chess/tabiya/rules"
)

// Read a move, play it, and write the new position.
func Example() {
	position := rules.Start()
	fmt.Println(position.Turn(), "has", len(position.LegalMoves()), "moves")
	move, err := position.ParseMove("Nf3")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(position.UCI(move))
	position.Play(move)
	fmt.Println(position.FEN())
	// Output:
	// white has 20 moves
	// g1f3
	// rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1
}

func ExamplePosition_LegalMoves() {
	position, _, err := rules.ParseFEN("7k/P7/8/8/8/8/8/K7 w - - 0 1")
	if err != nil {
		log.Fatal(err)
	}
	var names []string
	for _, move := range position.LegalMoves() {
		names = append(names, position.SAN(move))
	}
	slices.Sort(names) // the order of the moves is not promised
	fmt.Println(names)
	// Output: [Ka2 Kb1 Kb2 a8=B a8=N a8=Q+ a8=R+]
}

func ExamplePosition_PieceAt() {
	position, _, err := rules.ParseFEN("4k3/8/8/3q4/4P3/8/8/4K3 w - - 0 1")
	if err != nil {
		log.Fatal(err)
	}
	for square := range position.Occupied().Squares() {
		piece := position.PieceAt(square)
		fmt.Println(square, piece.Color(), piece.Kind())
	}
	// Output:
	// e1 white king
	// e4 white pawn
	// d5 black queen
	// e8 black king
}

func ExamplePosition_Generate() {
	position, _, err := rules.ParseFEN("4k3/8/8/3q4/4P3/8/8/4K3 w - - 0 1")
	if err != nil {
		log.Fatal(err)
	}
	var list rules.MoveList
	position.Generate(&list, rules.NoisyMoves)
	for _, move := range list.Moves() {
		after := position.After(move)
		fmt.Println(position.SAN(move), position.UCI(move), after.FEN())
	}
	// Output: exd5 e4d5 4k3/8/8/3P4/8/8/8/4K3 b - - 0 1
}

func ExamplePosition_Perft() {
	position := rules.Start()
	fmt.Println(position.Perft(4))
	// Output: 197281
}

func ExampleStart960() {
	position := rules.Start960(0)
	fmt.Println(position.FEN())
	// Output: bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1
}
