package tree_test

import (
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
)

func TestMergeLosesNothingAndAddsNothingTwice(t *testing.T) {
	parse := func(written string) *tree.Game {
		game, err := pgn.Parse(written + " *")
		if err != nil {
			t.Fatal(err)
		}
		return game
	}
	for _, c := range [][3]string{
		{"1. e4 {Good.}", "{Start.} 1. e4 $1", "{Start.} 1. e4 $1 {Good.}"},
		{"1. e4 {Good.}", "1. e4 {Good. Very.}", "1. e4 {Good. Very.}"},
		{"1. e4 {unsound}", "1. e4 {sound}", "1. e4 {unsound sound}"},
		{"1. e4 {[%clk 0:01:00] A.}", "1. e4 {[%eval 0.3] [%clk 0:01:00] B.}", "1. e4 {[%clk 0:01:00] A. [%eval 0.3] B.}"},
		{"1. e4 {[%cal Ge2e4]}", "1. e4 {[%cal Rd2d4]}", "1. e4 {[%cal Ge2e4] [%cal Rd2d4]}"},
		{"1. e4 (1. d4 d5)", "1. e4 (1. c4) (1. d4 f5 2. g3)", "1. e4 (1. d4 d5 (1... f5 2. g3)) (1. c4)"},
		{"1. e4 (1. d4 d5)", "1. e4 (1. d4 f5 ({Or} 1... d5))", "1. e4 (1. d4 {Or} d5 (1... f5))"},
		{"1. e4 ({A} 1. d4)", "1. e4 ({B} 1. d4)", "1. e4 ({A B} 1. d4)"},
		{"1. e4 e5", "1. e4 e5 (1... e5 2. Nf3)", "1. e4 e5 (1... e5 2. Nf3)"},
		{"1. e4 e5", "1. e4 e5 2. Nf3", "1. e4 e5 (1... e5 2. Nf3)"},
		{`[A "1"] [B "?"] 1. e4`, `[A "2"] [B "3"] [C "4"] 1. e4`, `[A "1"] [A_2 "2"] [B "3"] [C "4"] 1. e4`},
		{`[A "1"] [A_2 "2"] 1. e4`, `[A "2"] [A_2 "3"] 1. e4`, `[A "1"] [A_2 "2"] [A_3 "3"] 1. e4`},
	} {
		game := parse(c[0])
		changed := game.Merge(parse(c[1]))
		merged := pgn.Format(game)
		if want := pgn.Format(parse(c[2])); merged != want || !changed {
			t.Errorf("%s with %s (changed: %v) gives\n%s", c[0], c[1], changed, merged)
		}
		for _, again := range c {
			if parse(strings.TrimSuffix(merged, "*\n\n")).Merge(parse(again)) {
				t.Errorf("%s adds something to %s", again, c[2])
			}
		}
	}
}

func TestCopiesThatAreSwappedAgainAndAgainSettle(t *testing.T) {
	one, _ := pgn.Parse("1. e4 {[%clk 0:01:00] Too early} *")
	other, _ := pgn.Parse("1. e4 {Best by test} *")
	for range 3 {
		was := one.Clone()
		one.Merge(other)
		other.Merge(was)
	}
	if got := one.End().Comment(); got != "Best by test [%clk 0:01:00] Too early" || got != other.End().Comment() {
		t.Errorf("they end as %q and %q", got, other.End().Comment())
	}
}
