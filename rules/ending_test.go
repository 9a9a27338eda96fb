package rules_test

import (
	"os"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/rules"
)

// eachEndingCase runs a subtest for each row of a table whose second column is a FEN.
func eachEndingCase(t *testing.T, file string, check func(t *testing.T, start rules.Position, columns []string)) {
	text, err := os.ReadFile("testdata/" + file)
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		columns := strings.Split(row, "\t")
		t.Run(columns[0], func(t *testing.T) {
			start, _, err := rules.ParseFEN(columns[1])
			if err != nil {
				t.Fatal(err)
			}
			check(t, start, columns[2:])
		})
	}
}

func TestEndings(t *testing.T) {
	eachEndingCase(t, "endings.tsv", func(t *testing.T, start rules.Position, columns []string) {
		game := rules.NewGame(start)
		for _, text := range strings.Fields(columns[0]) {
			if ending := game.Ending(); ending != rules.NoEnding {
				t.Fatalf("%s before %s", ending, text)
			}
			position := game.Position()
			move, err := position.ParseMove(text)
			if err != nil || game.Play(move) != nil {
				t.Fatalf("%s: %v", text, err)
			}
		}
		if got := game.Ending().String(); got != columns[1] {
			t.Errorf("got %s, want %s", got, columns[1])
		}
		for game.Undo() {
			if game.Result() != "*" {
				t.Errorf("the result stands after an undo")
			}
		}
		if game.Position() != start {
			t.Errorf("undoing everything did not reach the start")
		}
	})
}

func TestCanMate(t *testing.T) {
	eachEndingCase(t, "canmate.tsv", func(t *testing.T, p rules.Position, columns []string) {
		side := map[string]rules.Color{"white": rules.White, "black": rules.Black}[columns[0]]
		if got := p.CanMate(side); got != (columns[1] == "yes") {
			t.Errorf("got %v", got)
		}
	})
}

func TestGameRefusesAMoveOfAnotherPosition(t *testing.T) {
	start := rules.Start()
	game, move := rules.NewGame(start), start.LegalMoves()[0]
	if game.Play(move) != nil || game.Play(move) == nil || game.Play(rules.NoMove) == nil || game.Plies() != 1 {
		t.Errorf("played %d half-moves, want 1", game.Plies())
	}
}
