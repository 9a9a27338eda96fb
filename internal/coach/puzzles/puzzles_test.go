package puzzles

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/puzzle"
	"github.com/tabiya-chess/tabiya/rules"
)

func builtIn(t *testing.T) []puzzle.Puzzle {
	all, err := BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestEveryBuiltInPuzzlePlaysThroughAndSharesNoPosition(t *testing.T) {
	seen := map[line.Key]bool{}
	for _, p := range builtIn(t) {
		whole, err := p.Line()
		if err != nil {
			t.Fatal(p, err)
		}
		for ply := range len(whole.Moves) + 1 {
			sofar := whole.Upto(ply)
			key := line.KeyOf(new(sofar.Position())).WithoutEnPassant()
			if seen[key] || ply < len(whole.Moves) && sofar.Game().Ending() != rules.NoEnding {
				t.Errorf("%v is over, or meets another puzzle, after %d moves", p, ply)
			}
			seen[key] = true
		}
		ending := whole.Game().Ending()
		mates := ending == rules.Checkmate
		if !mates && ending != rules.NoEnding || mates != slices.Contains(p.Themes, "mate") {
			t.Errorf("%v ends in %v", p, ending)
		}
		for moves := 1; moves <= 3; moves++ {
			if slices.Contains(p.Themes, "mateIn"+strconv.Itoa(moves)) != (mates && len(p.Moves) == 2*moves) {
				t.Errorf("%v has the wrong length", p)
			}
		}
		if p.Rating < lowestRating || len(p.Themes) == 0 {
			t.Errorf("%v is not complete", p)
		}
	}
}

func TestCompleteFillsInOnlyWhatIsMissing(t *testing.T) {
	var e Estimator
	for _, given := range []puzzle.Puzzle{{}, {Rating: 2345}, {Themes: []string{"mine"}}} {
		p := given
		p.FEN, p.Moves = "r5k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 30", strings.Fields("a8a2 e1e8")
		if err := e.Complete(&p); err != nil {
			t.Fatal(err)
		}
		if given.Rating != 0 && p.Rating != given.Rating || given.Rating == 0 && (p.Rating < lowestRating || p.Rating > 900) {
			t.Errorf("%v is rated %d", given, p.Rating)
		}
		if len(p.Themes) == 0 || (given.Themes != nil) != slices.Equal(p.Themes, []string{"mine"}) {
			t.Errorf("%v has the themes %v", given, p.Themes)
		}
	}
}
