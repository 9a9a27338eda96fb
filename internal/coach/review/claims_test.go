package review

import (
	"math/rand/v2"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/tools/claimcheck"
	"github.com/tabiya-chess/tabiya/rules"
)

// checkClaims checks the reason for a game's last move.
func checkClaims(t *testing.T, game line.Line, reason *Reason) {
	t.Helper()
	if err := claimcheck.Check(game, reason.Account, reason.Missed); err != nil {
		t.Errorf("%v\n%s", err, reason.Message(""))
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
	random, made, motifs := rand.New(rand.NewPCG(6, 8)), 0, map[Motif]bool{}
	for range 10 {
		game := carelessGame(t, random, 70)
		reviewed, err := Run(t.Context(), game, Options{Nodes: 600, Engine: quick.Engine})
		if err != nil {
			t.Fatal(err)
		}
		for _, move := range reviewed.Moves {
			if move.Mark.Serious() != (move.Reason != nil) {
				t.Fatalf("mark %q with reason %v", move.Mark, move.Reason)
			}
			if move.Reason != nil {
				checkClaims(t, game.Upto(move.Ply), move.Reason)
				made += len(move.Reason.Claims)
				motifs[move.Reason.Motif] = true
			}
		}
	}
	if made < 150 || len(motifs) < 6 {
		t.Errorf("only %d claims were checked, of the motifs %v", made, motifs)
	}
}
