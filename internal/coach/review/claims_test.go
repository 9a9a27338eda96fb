package review

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/claim"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/internal/tools/claimcheck"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/rules"
)

// checkClaims checks the reason for a game's last move.
func checkClaims(t *testing.T, game line.Line, reason *Reason) {
	t.Helper()
	if err := claimcheck.Check(game, reason.Account, reason.Missed); err != nil {
		t.Errorf("%v\n%s", err, reason.Message(""))
	}
	if strings.HasPrefix(string(reason.Motif), "missed") != reason.Missed || len(reason.Arrows)+len(reason.Marks) == 0 {
		t.Errorf("%+v", reason)
	}
}

// checkIdea checks the idea of a move that could follow a game.
func checkIdea(t *testing.T, game line.Line, idea *Idea) {
	t.Helper()
	game = game.Then(testfiles.Moves(t, game.Position(), idea.Line[0])...)
	_, unworded := text.Sentences(idea.Message(""), idea.Clue()).Word()
	if err := errors.Join(claimcheck.Check(game, idea.Account, true), unworded); err != nil {
		t.Errorf("%v\n%s", err, idea.Message(""))
	}
}

// carelessGame mixes the engine's moves with random ones, from a Chess960 start.
func carelessGame(t *testing.T, random *rand.Rand, plies int) line.Line {
	game := line.Line{Start: rules.Start960(random.IntN(960))}
	for len(game.Moves) < plies && game.Game().Ending() == rules.NoEnding {
		position := game.Position()
		moves := position.LegalMoves()
		random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		lines, err := Options{Nodes: 200, Engine: quick.Engine}.Ask(t.Context(), game, Query{Effort: 1, Only: moves[:(len(moves)+1)/2]})
		if err != nil {
			t.Fatal(err)
		}
		game.Moves = append(game.Moves, lines[0].Moves[0])
	}
	return game
}

func TestEveryClaimHoldsOnTheBoard(t *testing.T) {
	random, kinds := rand.New(rand.NewPCG(6, 8)), map[claim.Kind]bool{}
	for range 8 {
		game := carelessGame(t, random, 70)
		reviewed, err := Run(t.Context(), game, Options{Nodes: 600, Engine: quick.Engine})
		if err != nil {
			t.Fatal(err)
		}
		for _, move := range reviewed.Moves {
			if move.Mark.Serious() && move.Reason == nil || (move.Mark != "") != (move.Better != nil) {
				t.Fatalf("mark %q with reason %v and better move %v", move.Mark, move.Reason, move.Better)
			}
			if move.Reason == nil {
				continue
			}
			checkClaims(t, game.Upto(move.Ply), move.Reason)
			checkIdea(t, game.Upto(move.Ply-1), move.Better)
			for _, c := range slices.Concat(move.Reason.Claims, move.Better.Claims) {
				kinds[c.Kind] = true
			}
		}
	}
	if len(kinds) < 30 {
		t.Errorf("only these claims were checked: %v", kinds)
	}
}

func TestFalseClaimsAreCaught(t *testing.T) {
	for name, spoil := range map[string]func(claims []claim.Claim){
		"another move":   func(claims []claim.Claim) { claims[0].Move.To = "h3" },
		"another piece":  func(claims []claim.Claim) { claims[1].Pieces[2].Kind = term.Rook },
		"another device": func(claims []claim.Claim) { claims[1].Kind = claim.Pins },
		"another cost":   func(claims []claim.Claim) { claims[2].Cost.Got = nil },
	} {
		game, reason := knightFork.reason(t)
		if spoil(reason.Claims); claimcheck.Check(game, reason.Account, false) == nil {
			t.Errorf("%s passed", name)
		}
	}
}
