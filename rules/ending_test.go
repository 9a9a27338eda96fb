package rules_test

import (
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/rules"
)

func TestEndings(t *testing.T) {
	for _, row := range testfiles.Cases(t, "endings.tsv") {
		start := testfiles.Position(t, row["start_fen"])
		game := rules.NewGame(start)
		for _, text := range strings.Fields(row["uci_moves"]) {
			if ending := game.Ending(); ending != rules.NoEnding {
				t.Fatalf("%s: %s before %s", row["id"], ending, text)
			}
			position := game.Position()
			move, err := position.ParseMove(text)
			if err != nil || game.Play(move) != nil {
				t.Fatalf("%s: %v", text, err)
			}
		}
		if got := game.Ending().String(); got != row["expected"] {
			t.Errorf("%s: got %s, want %s", row["id"], got, row["expected"])
		}
		for game.Undo() {
			if game.Result() != "*" {
				t.Errorf("%s: the result stands after an undo", row["id"])
			}
		}
		if game.Position() != start {
			t.Errorf("%s: undoing everything did not reach the start", row["id"])
		}
	}
}

func TestCanMate(t *testing.T) {
	for _, row := range testfiles.Cases(t, "canmate.tsv") {
		p := testfiles.Position(t, row["fen"])
		side := map[string]rules.Color{"white": rules.White, "black": rules.Black}[row["side"]]
		if got := p.CanMate(side); got != (row["by_material"] == "yes") {
			t.Errorf("%s: got %v", row["id"], got)
		}
	}
}

func TestGameRefusesAMoveOfAnotherPosition(t *testing.T) {
	start := rules.Start()
	game, move := rules.NewGame(start), start.LegalMoves()[0]
	if game.Play(move) != nil || game.Play(move) == nil || game.Play(rules.NoMove) == nil || game.Plies() != 1 {
		t.Errorf("played %d half-moves, want 1", game.Plies())
	}
}
