package engine_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/rules"
)

// The engine plays both sides of a game to its end.
func Example() {
	start, _, err := rules.ParseFEN("8/8/8/4k3/8/8/8/KQ6 w - - 0 1")
	if err != nil {
		log.Fatal(err)
	}
	e, game := engine.New(engine.Options{}), rules.NewGame(start)
	for game.Ending() == rules.NoEnding {
		// Given the moves as well as the start, the engine can see repetitions coming.
		result, err := e.Search(context.Background(), engine.Request{Start: start, Moves: game.Moves(), Nodes: 30_000})
		if err != nil {
			log.Fatal(err)
		}
		if err := game.Play(result.Lines[0].Moves[0]); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Ending(), game.Result())
	// Output: checkmate 1-0
}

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

// Analysis reports several lines at each depth, until its context ends.
func ExampleEngine_Search_analysis() {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	request := engine.Request{Start: rules.Start(), Lines: 3, Progress: func(result engine.Result) {
		if result.Depth == 8 {
			fmt.Println("depth", result.Depth, "has", len(result.Lines), "lines")
			stop()
		}
	}}
	result, err := engine.New(engine.Options{}).Search(ctx, request)
	// The best lines so far come with the context's error.
	fmt.Println(len(result.Lines), errors.Is(err, context.Canceled))
	// Output:
	// depth 8 has 3 lines
	// 3 true
}

// On a clock, the engine decides how long to think.
func ExampleClock() {
	position := rules.Start()
	clock := engine.Clock{Remaining: time.Second, Increment: 10 * time.Millisecond}
	result, err := engine.New(engine.Options{}).Search(context.Background(), engine.Request{Start: position, Clock: clock})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(position.IsLegal(result.Lines[0].Moves[0]))
	// Output: true
}
