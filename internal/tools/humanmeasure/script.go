package main

import (
	"fmt"
	"math/rand/v2"

	"github.com/tabiya-chess/tabiya/internal/players/human"
	"github.com/tabiya-chess/tabiya/internal/players/opponent"
	"github.com/tabiya-chess/tabiya/rules"
)

// grab stands for a first-week player: it mates when it can, and otherwise takes the biggest piece.
func grab(p *rules.Position, random *rand.Rand) rules.Move {
	moves := p.LegalMoves()
	random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	best := moves[0]
	for _, move := range moves {
		if after := p.After(move); after.Ending() == rules.Checkmate {
			return move
		}
		if p.Captured(move) > p.Captured(best) {
			best = move
		}
	}
	return best
}

func playScript(s settings, rating int) (scores match, err error) {
	scores = make(match, s.count)
	for game := range scores {
		seed := s.seedFor(rating, game)
		random := rand.New(rand.NewPCG(seed, 0))
		script := func(game *rules.Game) (rules.Move, error) { return grab(new(game.Position()), random), nil }
		if scores[game], err = playGame(script, moverFor(opponent.New(seed), opponent.Spec{Rating: rating}), seed); err != nil {
			return nil, err
		}
	}
	return scores, nil
}

func measureScript(s settings) error {
	table := matchHeading
	for rating := human.MinRating; rating <= lowestBand; rating += bandWidth {
		scores, err := playScript(s, rating)
		if err != nil {
			return err
		}
		table += scores.row("The script", rating)
	}
	fmt.Print(table)
	return nil
}
