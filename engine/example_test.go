package engine_test

import (
	"context"
	"fmt"
	"log"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/rules"
)

func ExampleEngine_Search() {
	position, _, err := rules.ParseFEN("r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1")
	if err != nil {
		log.Fatal(err)
	}
	result, err := engine.New(engine.Options{}).Search(context.Background(), engine.Request{Start: position, Depth: 8})
	if err != nil {
		log.Fatal(err)
	}
	best := result.Lines[0]
	fmt.Println("mate in", best.Score.Mate)
	for _, move := range best.Moves {
		fmt.Println(position.SAN(move))
		position.Play(move)
	}
	// Output:
	// mate in 2
	// Re8+
	// Rxe8
	// Rxe8#
}
