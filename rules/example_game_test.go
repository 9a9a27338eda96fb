package rules_test

import (
	"fmt"
	"log"

	"github.com/tabiya-chess/tabiya/rules"
)

func ExampleGame() {
	game := rules.NewGame(rules.Start())
	for _, text := range []string{"f3", "e5", "g4", "Qh4"} {
		position := game.Position()
		move, err := position.ParseMove(text)
		if err != nil {
			log.Fatal(err)
		}
		if err := game.Play(move); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Ending(), game.Result())
	// Output: checkmate 0-1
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
