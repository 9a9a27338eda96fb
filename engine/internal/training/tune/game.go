package main

import (
	"context"
	"math"

	"github.com/tabiya-chess/tabiya/engine/internal/deepen"
	"github.com/tabiya-chess/tabiya/engine/internal/search"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	pawn = 100 * search.UnitsPerCentipawn
	// A game stops early and is judged by its score, which says nearly as much as its end and sooner.
	mostPlies, earliestDraw = 120, 40
	decided, level          = 3 * pawn, pawn / 12
)

// play returns the points, from 0 to 1, of the side that moves first.
func play(opening rules.Position, first, second *search.Pool, nodes int64) float64 {
	game, sides := rules.NewGame(opening), [2]*search.Pool{first, second}
	first.Reset()
	second.Reset()
	var earlier []uint64
	score := 0.0 // the first side's, smoothed over the last few moves
	for levelPlies := 0; game.Plies() < mostPlies && math.Abs(score) < decided; {
		mover := game.Plies() % 2
		switch ending := game.Ending(); {
		case ending == rules.Checkmate:
			return float64(mover)
		case ending != rules.NoEnding || levelPlies >= 8 && game.Plies() >= earliestDraw:
			return 0.5
		}
		job := deepen.NewJob(game.Position())
		job.Moves, job.Earlier, job.Nodes = job.Position.LegalMoves(), earlier, nodes
		best := deepen.Run(context.Background(), job, sides[mover].NextSearch()).Lines[0]
		earlier = append(earlier, job.Position.Hash())
		// The search gives only legal moves.
		_ = game.Play(best.Moves[0])
		score = (score + float64(best.Score*(1-2*mover))) / 2
		if levelPlies++; math.Abs(score) > level {
			levelPlies = 0
		}
	}
	return 1 / (1 + math.Exp(-score/pawn))
}
