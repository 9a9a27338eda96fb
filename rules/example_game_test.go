package rules_test

import (
	"fmt"
	"log"
	"strings"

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

func ExampleGame_Undo() {
	game := rules.NewGame(rules.Start())
	for _, text := range strings.Fields("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8") {
		position := game.Position()
		move, err := position.ParseMove(text)
		if err != nil {
			log.Fatal(err)
		}
		if err := game.Play(move); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Plies(), game.Ending())
	game.Undo()
	fmt.Println(game.Plies(), game.Ending())
	// Output:
	// 8 threefold
	// 7 none
}
