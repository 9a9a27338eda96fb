package review

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/rules"
)

// tryLast judges a game's last move with enough nodes to see the cases' points.
func tryLast(t *testing.T, game line.Line) Verdict {
	t.Helper()
	last := len(game.Moves) - 1
	verdict, err := Try(t.Context(), game.Upto(last), game.Moves[last], Options{Engine: quick.Engine})
	if err != nil || verdict.Reason == nil {
		t.Fatalf("%+v, %v", verdict, err)
	}
	checkClaims(t, game, verdict.Reason)
	checkIdea(t, game.Upto(last), verdict.Better)
	return verdict
}

func TestSentencesThatWereWrong(t *testing.T) {
	file, err := os.ReadFile(testfiles.Case(t, "wrong-reasons.pgn"))
	if err != nil {
		t.Fatal(err)
	}
	reader := pgn.NewReader(bytes.NewReader(file))
	for _, c := range []struct {
		ply           int
		said, notSaid string
	}{
		{30, "rook can take it with check", "ahead"},
		{16, "traps Black's bishop on c5", "knight"},
		{34, "checkmate", "loses"},
		{1, "checkmate", "loses"},
		{1, "cannot keep both", "the queen for"},
	} {
		entry, err := reader.Next()
		if err != nil {
			t.Fatal(err)
		}
		words := tryLast(t, entry.Game.Line().Upto(c.ply)).Reason.Message("").String()
		if !strings.Contains(words, c.said) || strings.Contains(words, c.notSaid) {
			t.Errorf("%s: %s", entry.Game.Tag("Event"), words)
		}
	}
}

func TestWhatACoachWouldSay(t *testing.T) {
	said := map[string]string{
		"Qh3": "at once", "Qe2": "guarding the bishop on g5", "Qg6": "pins Black's knight on e4", "Ne6": "chased away",
		"Kf7": "takes f7 away", "Kc4": "passed pawn", "Qf2+": "Bd5+ saves Black's attacked bishop on b7, with check.", "d3": "pawn",
	}
	for _, row := range testfiles.Cases(t, "reasons.tsv") {
		start := testfiles.Position(t, row["fen"])
		verdict := tryLast(t, line.From(start, testfiles.Moves(t, start, row["played"])...))
		words := text.Sentences(verdict.Reason.Message(""), verdict.Better.Message("")).String()
		if verdict.Reason.Motif == Positional || !strings.Contains(words, said[row["played"]]) {
			t.Errorf("%s: %s", row["played"], words)
		}
	}
}

func TestAGambitIsNotToldAsAPawnWon(t *testing.T) {
	game := line.From(rules.Start(), testfiles.Moves(t, rules.Start(), "e4", "e5", "d4")...)
	gambit := testfiles.Moves(t, game.Position(), "exd4", "c3", "dxc3", "Bc4")
	q := inquiry{judge: newJudge(t.Context(), game, quick)}
	if got := q.natural(game, outlook{line: gambit}); q.err != nil || new(game.Then(got[0]).Position()).SAN(got[1]) != "Qxd4" {
		t.Errorf("%v, %v", got, q.err)
	}
}
