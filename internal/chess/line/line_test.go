package line_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/rules"
)

func parse(t *testing.T, moves string) line.Line {
	l, err := line.Parse(rules.Start(), strings.Fields(moves))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestANullMoveEndsTheHistory(t *testing.T) {
	passed := parse(t, "e4").Then(rules.NoMove)
	l := passed.Then(testfiles.Moves(t, passed.Position(), "d4")...)
	if end := l.Position(); l.Check() != nil || l.Game().Plies() != 1 || l.Game().Position() != end || end.Turn() != rules.Black {
		t.Errorf("%v gave %s", l.UCI(), end.FEN())
	}
	if !slices.Equal(l.UCI(), []string{"e2e4", "0000", "d2d4"}) {
		t.Error(l.UCI())
	}
	if parse(t, "e4 f5 Qh5").Then(rules.NoMove).Check() == nil || passed.Then(passed.Moves[0]).Check() == nil {
		t.Error("a pass in check, or an illegal move, was accepted")
	}
}

// Keys and digests are stored, so these values must never change.
func TestStoredNames(t *testing.T) {
	key := func(moves string) line.Key { return line.KeyOf(new(parse(t, moves).Position())) }
	if got := key("e4"); got != 1192583863178854688 || parse(t, "e4 e5").Digest() != "634b59416fc073679571db04" {
		t.Errorf("%d %s", got, parse(t, "e4 e5").Digest())
	}
	direct, roundabout := key("e4 Nf6 e5 d5"), key("e3 Nf6 e4 d6 e5 d5")
	if direct == roundabout || direct.WithoutEnPassant() != roundabout || key("e4 e5") != key("e3 e6 e4 e5") {
		t.Error("only a legal en passant capture may tell positions apart")
	}
	white, _, _ := rules.ParseFEN("7k/8/8/8/8/8/7K/R7 w - - 0 1")
	black, _, _ := rules.ParseFEN("7k/8/8/8/8/8/7K/r7 b - - 0 1")
	if line.KeyOf(&white) == line.KeyOf(&black) {
		t.Error("the turn must not cancel against a piece's colour")
	}
}
