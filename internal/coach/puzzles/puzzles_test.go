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

func TestTheBuiltInSetFillsEveryBandAndTheme(t *testing.T) {
	all, bands, themes := builtIn(t), map[int]int{}, map[string]int{}
	if len(all) < 5000 || len(packed) > 1_000_000 || !slices.IsSortedFunc(all, func(a, b puzzle.Puzzle) int { return a.Rating - b.Rating }) {
		t.Errorf("%d puzzles in %d bytes, perhaps out of order", len(all), len(packed))
	}
	for _, p := range all {
		bands[p.Rating/200*200]++
		for _, theme := range p.Themes {
			themes[theme]++
		}
	}
	for band := 400; band < 2200; band += 200 {
		if bands[band] < 150 {
			t.Errorf("%d puzzles are rated from %d", bands[band], band)
		}
	}
	for _, theme := range Offered() {
		if themes[theme] < 50 {
			t.Errorf("%d puzzles show %s", themes[theme], theme)
		}
	}
	for _, common := range []string{"fork", "hangingPiece", "mateIn1", "mateIn2", "oneMove"} {
		if themes[common] > len(all)/4 {
			t.Errorf("%d of %d puzzles show %s", themes[common], len(all), common)
		}
	}
}

func TestThemes(t *testing.T) {
	var e Estimator
	for _, c := range []struct{ fen, moves, want string }{
		{"5r1k/6pp/7N/3Q4/8/8/r5PP/7K b - - 0 30", "a2a3 d5g8 f8g8 h6f7", "endgame mate mateIn2 sacrifice short smotheredMate"},
		{"8/8/4K3/3p4/3P4/1k6/8/8 b - - 0 50", "b3c4 e6e5", "endgame oneMove pawnEndgame zugzwang"},
		{"4k3/r6p/8/3N4/8/8/7P/4K3 b - - 0 30", "a7a8 d5c7 e8d7 c7a8", "endgame fork short"},
	} {
		p := puzzle.Puzzle{FEN: c.fen, Moves: strings.Fields(c.moves)}
		if err := e.Complete(&p); err != nil || strings.Join(p.Themes, " ") != c.want {
			t.Errorf("%s has %v, not %s: %v", c.moves, p.Themes, c.want, err)
		}
	}
}
