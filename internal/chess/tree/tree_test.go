package tree_test

import (
	"strings"
	"testing"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/rules"
)

// Its nodes have the IDs 1 to 8 in this order.
const sample = "1. e4 e5 (1... c5 2. Nf3 (2. c3 d5)) (1... e6) 2. Nf3 *"

func read(t *testing.T, text string) *tree.Game {
	t.Helper()
	g, err := pgn.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func movetext(g *tree.Game) string {
	_, text, _ := strings.Cut(pgn.Format(g), "\n\n")
	return strings.TrimSpace(text)
}

func TestEdits(t *testing.T) {
	for want, edit := range map[string]func(g *tree.Game){
		"1. e4 e5 (1... c5 2. c3 (2. Nf3) 2... d5) (1... e6) 2. Nf3 *": func(g *tree.Game) { g.Find(6).Promote() },
		"1. e4 e6 (1... e5 2. Nf3) (1... c5 2. Nf3 (2. c3 d5)) *":      func(g *tree.Game) { g.Find(7).Promote() },
		"1. e4 c5 (1... e5 2. Nf3) (1... e6) 2. c3 (2. Nf3) 2... d5 *": func(g *tree.Game) { g.Find(6).MakeMainLine() },
		"1. e4 c5 (1... e6) 2. Nf3 (2. c3 d5) *":                       func(g *tree.Game) { g.Find(2).Delete() },
		"1. e4 e5 (1... e6) 2. Nf3 *":                                  func(g *tree.Game) { g.Find(3).Delete() },
		"1. e4 e5 (1... c5 2. Nf3 (2. c3 d5)) (1... --) 2. Nf3 *":      func(g *tree.Game) { g.Find(7).Delete(); g.Add(g.Find(1), rules.NoMove) },
		"*":    func(g *tree.Game) { g.Root.Delete() },
		sample: func(g *tree.Game) { g.Add(g.Find(1), g.Find(3).Move); g.End().Promote() },
	} {
		g := read(t, sample)
		if edit(g); movetext(g) != want {
			t.Errorf("got %s, want %s", movetext(g), want)
		}
	}
}

func TestFindingOnesWay(t *testing.T) {
	g := read(t, sample)
	n := g.Find(6)
	if p := g.PositionAt(n); p.FEN() != "rnbqkbnr/pp2pppp/8/2pp4/4P3/2P5/PP1P1PPP/RNBQKBNR w KQkq d6 0 3" {
		t.Errorf("got %s", p.FEN())
	}
	if n.Ply() != 4 || n.OnMainLine() || !g.End().OnMainLine() || len(g.MainLine()) != 3 || len(g.Moves()) != 3 || g.Find(9) != nil {
		t.Errorf("ply %d, main line %v", n.Ply(), g.Moves())
	}
}

func TestCloneKeepsIDsAndSharesNothing(t *testing.T) {
	g := read(t, sample)
	g.Find(3).Delete()
	g.Find(7).AddMark(tree.Good)
	before, clone := pgn.Format(g), g.Clone()
	if pgn.Format(clone) != before || clone.Find(7).Move != g.Find(7).Move || clone.Add(clone.End(), rules.NoMove).ID() != 9 {
		t.Fatalf("got %s", movetext(clone))
	}
	clone.Find(7).Marks()[0] = tree.Blunder
	clone.SetTag("White", "Amber")
	if pgn.Format(g) != before {
		t.Errorf("the original became %s", pgn.Format(g))
	}
}

func TestCommandsInComments(t *testing.T) {
	n := read(t, "1. e4 {Best [%eval -0.5,20] by test [%clk\n1:04:58.3][%cal Ge2e4]}").End()
	if clock, found := n.Command("clk"); !found || clock != "1:04:58.3" || n.Text() != "Best by test" {
		t.Errorf("got %q and %q", clock, n.Text())
	}
	n.SetClock(10 * time.Minute)
	n.SetEval(tree.Eval{Mate: -3})
	n.SetCommand("cal", "")
	n.SetText("Risky")
	if n.Comment() != "[%eval #-3] [%clk 0:10:00] Risky" {
		t.Errorf("got %q", n.Comment())
	}
	n.SetClock(time.Hour + 2300*time.Millisecond)
	n.SetEval(tree.Eval{Centipawns: -50})
	if n.Comment() != "[%eval -0.50] [%clk 1:00:02.3] Risky" {
		t.Errorf("got %q", n.Comment())
	}
}

func TestEachSideAndDegreeHasItsSign(t *testing.T) {
	for mark, want := range map[tree.Mark]string{1: "!", 11: "=", 23: "⨀", 33: "⟳", 37: "↑", 41: "→", 45: "=/∞", 133: "⇆", 139: "⊕", 142: "⌓", 70: "$70"} {
		if mark.String() != want {
			t.Errorf("$%d is %s, want %s", mark, mark, want)
		}
	}
}

// This would take minutes if each [% were searched for its end.
func TestAHugeCommentIsReadInOnePass(t *testing.T) {
	var node tree.Node
	words := strings.Repeat("[% [%a ", 150_000)
	node.SetComment("[%clk 0:01:00]" + words)
	node.SetCommand("clk", "0:02:00")
	if clock, _ := node.Command("clk"); clock != "0:02:00" || node.Text() != strings.TrimSpace(words) {
		t.Errorf("got %q and %.40q", clock, node.Text())
	}
}
