package rules_test

import (
	"errors"
	"fmt"

	"github.com/tabiya-chess/tabiya/rules"
)

func ExampleParseFEN() {
	position, _, err := rules.ParseFEN("https://lichess.org/editor/8/5k2/8/8/3R4/8/2K5/8_w_-_-_12_60?color=black")
	fmt.Println(position.FEN(), err)
	// Output: 8/5k2/8/8/3R4/8/2K5/8 w - - 12 60 <nil>
}

func ExampleParseFEN960() {
	position, _, err := rules.ParseFEN960("bnrbkrqn/pppppppp/8/8/8/8/PPPPPPPP/BNRBKRQN w KQkq - 0 1")
	fmt.Println(position.FEN(), err)
	// Output: bnrbkrqn/pppppppp/8/8/8/8/PPPPPPPP/BNRBKRQN w FCfc - 0 1 <nil>
}

func ExampleNotice() {
	_, notices, _ := rules.ParseFEN("4k3/8/8/8/8/8/8/4K2R w KQ - 0 1")
	for _, notice := range notices {
		fmt.Println(notice.Message)
	}
	// Output: The castling rights "Q" were dropped, because the king or the rook is not on its starting square.
}

func ExampleFENError() {
	_, _, err := rules.ParseFEN("4k3/8/8/8/8/8/8/K3K3 w - - 0 1")
	if refusal, ok := errors.AsType[*rules.FENError](err); ok {
		fmt.Println(refusal.Code+":", refusal.Message)
	}
	// Output: too-many-kings: White has 2 kings, on a1 and e1.
}

func ExamplePosition_ParseMove() {
	position := rules.Start()
	for _, typed := range []string{"e2-e4", "1... E5", "♘f3!"} {
		move, err := position.ParseMove(typed)
		if err != nil {
			fmt.Println(err)
			return
		}
		fmt.Println(position.SAN(move))
		position.Play(move)
	}
	// Output:
	// e4
	// e5
	// Nf3
}

func ExamplePosition_MoveBetween() {
	position, _, _ := rules.ParseFEN("4k3/8/8/8/8/8/8/4K2R w K - 0 1")
	from, _ := rules.ParseSquare("e1")
	to, _ := rules.ParseSquare("g1")
	move, err := position.MoveBetween(from, to, rules.NoKind)
	fmt.Println(position.SAN(move), err)
	// Output: O-O <nil>
}

func ExampleMoveError() {
	position, _, _ := rules.ParseFEN("k4r2/8/8/8/8/8/8/4K2R w K - 0 1")
	_, err := position.ParseMove("O-O")
	if refusal, ok := errors.AsType[*rules.MoveError](err); ok {
		fmt.Println(refusal.Code, refusal.Castling, refusal.Squares.First())
	}
	// Output: king-in-check through-check f8
}
