package review

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/tools/claimcheck"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/rules"
)

func TestHintsGoFromTheIdeaToTheMove(t *testing.T) {
	for fen, want := range map[string][3]string{
		"r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w - - 0 1": {
			"Look for a move that attacks two pieces at once.", "d5", "Nc7+ wins a rook. It attacks Black's king and Black's rook on a8 at once.",
		},
		"6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1": {"Look for a checkmate on the back rank.", "a1", "Ra8# is checkmate."},
		"8/8/8/8/3pk3/8/8/4K3 w - - 0 1":       {"Think about what decides this ending.", "e1", "holds the draw"},
	} {
		game := line.From(testfiles.Position(t, fen))
		idea, err := Hint(t.Context(), game, quick)
		if err != nil {
			t.Fatal(err)
		}
		checkIdea(t, game, idea)
		if idea.Clue().String() != want[0] || idea.Piece().Square != want[1] || !strings.Contains(idea.Message(term.White).String(), want[2]) {
			t.Errorf("%s: %s %v %s", fen, idea.Clue(), idea.Piece(), idea.Message(term.White))
		}
	}
	if _, err := Hint(t.Context(), line.From(testfiles.Position(t, "7k/8/5KQ1/8/8/8/8/8 b - - 0 1")), quick); !errors.Is(err, engine.ErrNoMoves) {
		t.Errorf("in stalemate: %v", err)
	}
}

func TestThreats(t *testing.T) {
	for fen, want := range map[string]string{
		"r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3": "White has a threat. White's queen can take your pawn on f7. That is checkmate.",
		"rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2":    "White has a threat. Nothing protects your pawn on e5, so White's knight can take it.",
		"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1":        "White has no direct threat to give checkmate or to win material.",
		"4k3/8/8/1B6/8/8/P7/4K3 b - - 0 1":                                  "Your king is in check from the bishop on b5.",
	} {
		game := line.From(testfiles.Position(t, fen))
		threat, err := ThreatIn(t.Context(), game, quick)
		if err != nil || threat.Message(term.Black).String() != want {
			t.Fatalf("%s: %s, %v", fen, threat.Message(term.Black), err)
		}
		if !game.Start.InCheck() {
			game = game.Then(rules.NoMove)
			if err := claimcheck.Check(game, threat.Account, false); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestCheckAgreesWithTheReviewOnABlunder(t *testing.T) {
	game, reviewed := reviewed(t, scholarsMate)
	for ply, want := range reviewed.Moves {
		got, err := Check(t.Context(), game.Line().Upto(ply), game.Moves()[ply], quick)
		if err != nil || (got.Mark == Blunder) != (want.Mark == Blunder) || got.Mark == Blunder && !reflect.DeepEqual(got.Reason, want.Reason) {
			t.Errorf("%s: %+v, %v", want.SAN, got, err)
		}
	}
}

func TestAGoodMoveAndASolutionGetTheirPurpose(t *testing.T) {
	game := line.From(rules.Start(), testfiles.Moves(t, rules.Start(), "e4", "e5")...)
	verdict, err := Try(t.Context(), game, testfiles.Moves(t, game.Position(), "Nf3")[0], Options{Nodes: 10_000, Engine: quick.Engine})
	if err != nil || !verdict.Accepted || verdict.Idea.Message(term.White).String() != "Nf3 brings your knight into play." {
		t.Errorf("%+v, %v", verdict, err)
	}
	puzzle := line.From(testfiles.Position(t, "3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1"))
	idea, err := IdeaOf(t.Context(), puzzle, testfiles.Moves(t, puzzle.Start, "Re8+", "Rxe8", "Rxe8#"), quick)
	if err != nil || idea.Message("").String() != "Re8+ forces checkmate in two moves." {
		t.Errorf("%+v, %v", idea, err)
	}
	for _, solution := range [][]rules.Move{nil, {rules.NoMove}, game.Moves} {
		if _, err := IdeaOf(t.Context(), puzzle, solution, quick); err == nil {
			t.Errorf("%v was explained", solution)
		}
	}
}
