package analysis

import (
	"fmt"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
)

func TestWhichPositionsArePrinted(t *testing.T) {
	for written, want := range map[string]string{
		"1. e4 {See [#] here} e5?! (1... f5? 2. exf5 {[%csl Rf5]}) 2. Qh5 Ke7?? 3. Qxe5# 1-0": `[e4 Ke7 Qxe5# exf5] "See here"`,
		`[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"] 1. e4 Kd7 *`:                                 `[start Kd7] ""`,
	} {
		game, err := pgn.Parse(written)
		if err != nil {
			t.Fatal(err)
		}
		printout := Print(game)
		names := map[int64]string{0: "start"}
		for _, move := range printout.List.Moves {
			names[move.Node] = move.SAN
		}
		var shown []string
		for _, diagram := range printout.Diagrams {
			shown = append(shown, names[diagram.Node])
		}
		if got := fmt.Sprintf("%v %q", shown, printout.List.Moves[0].Comment); got != want {
			t.Errorf("%s gave %s", written, got)
		}
	}
}
