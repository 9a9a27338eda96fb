package playout

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

func searchOf(nodes int64) review.Options {
	return review.Options{Nodes: nodes, Engine: engine.New(engine.Options{HashMB: 4}).Search}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestDealsAreVariedAndHaveTheirResult(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, ending := range All {
		_, err := text.Sentences(ending.Title(), ending.Advice()).Word()
		must(t, err)
		seen := map[string]bool{}
		for deal := range 20 {
			player := rules.Color(deal % 2)
			p := ending.Deal(player, random)
			if verdict := engine.ExactVerdict(&p); p.Turn() != player || verdict != engine.Unknown && verdict != ending.result() {
				t.Errorf("%s deals %s", ending.ID, p.FEN())
			}
			seen[p.FEN()] = true
		}
		if len(seen) < 12 {
			t.Errorf("%s has only %d positions in 20 deals", ending.ID, len(seen))
		}
	}
}

func TestFollowingTheHintsFinishesEachEnding(t *testing.T) {
	random, search := rand.New(rand.NewPCG(3, 4)), searchOf(4000)
	for i, ending := range All {
		game := Game{Ending: &ending, Played: line.From(ending.Deal(rules.Color(i%2), random))}
		for outcome := (Outcome{}); !outcome.Done; {
			move, err := game.Hint(t.Context(), search)
			must(t, err)
			outcome, err = game.Play(t.Context(), move, search)
			must(t, err)
			if outcome.Thrown || len(game.Played.Moves) > 100 {
				t.Fatalf("%s from %s: %v after %v", ending.ID, game.Played.Start.FEN(), outcome.Words, game.Played.UCI())
			}
		}
	}
}

func TestWhatIsSaidOfAMove(t *testing.T) {
	const lucena, philidor = "1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 1", "4k3/R7/4P2r/3K4/8/8/8/8 b - - 0 1"
	search := searchOf(20_000)
	for _, c := range []struct {
		ending, fen, move, want string
		thrown                  bool
	}{
		{"queen", "7k/5K2/8/8/8/8/8/6Q1 w - - 0 1", "Qg7", "Checkmate, in one move.", false},
		{"queen", "7k/5K2/8/8/8/8/8/6Q1 w - - 0 1", "Qg6", "it ends in stalemate", true},
		{"queen", "7k/8/8/8/8/8/8/K5Q1 w - - 0 1", "Qg8", "too little is left", true},
		{"rook", "7k/8/5K2/8/8/8/8/R7 w - - 0 1", "Kg6", "you mate on the next move", false},
		{"rook", "7k/8/8/8/8/8/8/R3K3 w - - 94 60", "Ra2", "too slow", true},
		{"pawn", "8/4k3/8/8/3KP3/8/8/8 w - - 0 1", "Ke5", "still winning", false},
		{"pawn", "8/4k3/8/8/3KP3/8/8/8 w - - 0 1", "Kd5", "That throws the win away. After Kd7", true},
		{"pawn", "8/1P4k1/8/8/8/8/8/6K1 w - - 0 1", "b8=Q", "That decides it.", false},
		{"holdPawn", "8/4k3/8/8/4K3/4P3/8/8 b - - 0 1", "Ke6", "Hold it for 19 more moves", false},
		{"holdPawn", "8/4k3/8/8/4K3/4P3/8/8 b - - 0 1", "Kd6", "That throws the draw away.", true},
		{"lucena", lucena, "Rc2", "That throws the win away", true},
		{"philidor", philidor, "Rh8", "That throws the draw away.", true},
	} {
		start, _, err := rules.ParseFEN(c.fen)
		must(t, err)
		move, err := start.ParseMove(c.move)
		must(t, err)
		game := Game{Ending: Find(c.ending), Played: line.From(start)}
		outcome, err := game.Play(t.Context(), move, search)
		must(t, err)
		isBack := len(game.Played.Moves) == 0
		if outcome.Words == nil || !strings.Contains(outcome.Words.String(), c.want) || outcome.Thrown != c.thrown || isBack != c.thrown {
			t.Errorf("%s in %s: %v, thrown %v", c.move, c.fen, outcome.Words, outcome.Thrown)
		}
	}
}

func TestTheAttackerPushesItsPawnInsteadOfRepeating(t *testing.T) {
	start, _, err := rules.ParseFEN("8/8/3p4/2k5/8/3K4/8/8 w - - 6 4")
	must(t, err)
	move, err := start.ParseMove("Kc3")
	must(t, err)
	game := Game{Ending: Find("holdPawn"), Played: line.From(start)}
	_, err = game.Play(t.Context(), move, searchOf(1000))
	must(t, err)
	if got := strings.Join(game.Played.UCI(), " "); got != "d3c3 d6d5" {
		t.Error(got)
	}
}

func TestOnlyTheThirdRepetitionThrowsAWinAway(t *testing.T) {
	start, _, err := rules.ParseFEN("7k/R7/8/8/8/8/8/K7 w - - 0 1")
	must(t, err)
	played, err := line.Parse(start, strings.Fields("Rb7 Kg8 Ra7 Kh8"))
	must(t, err)
	game := Game{Ending: Find("rook"), Played: played, sure: len(played.Moves)}
	for _, wantThrown := range []bool{false, true} {
		outcome, err := game.Play(t.Context(), played.Moves[0], searchOf(1000))
		must(t, err)
		if outcome.Thrown != wantThrown {
			t.Fatalf("after %v: %v", game.Played.UCI(), outcome.Words)
		}
		game.Played = played.Then(played.Moves...)
	}
}
