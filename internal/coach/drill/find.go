package drill

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	// A mistake is clear if it loses this much Win%. A hung piece needs less. With nothing concrete
	// to show it takes more, and a position with many good moves has no lesson in it.
	clearLoss             = 18
	clearHangingLoss      = 15
	clearPositionalLoss   = 22
	mostPositionalAnswers = 3
	// With less Win% than this after the best move, the game was lost anyway.
	leastChances = 25

	// A first search scores every move. Those within shortlistLoss of the best get a deeper one.
	surveyEffort    = 3
	shortlistLoss   = 9
	verifyEffort    = 6
	effortPerAnswer = 0.75

	// An answer is listed if it loses less than this on average over the two searches. The margin
	// is for their noise; an answer within it gets a search of its own when it is tried.
	listedLoss = review.AcceptedLoss / 2

	longestSolution = 5
)

// Find returns the drills of a reviewed game, for the given sides or else for both. Each takes a
// few seconds of one core to verify.
func Find(ctx context.Context, game line.Line, reviewed review.Review, options review.Options, sides ...rules.Color) ([]Drill, error) {
	var drills []Drill
	seen := map[uint64]bool{}
	var positions []rules.Position
	for position := range game.Steps() {
		positions = append(positions, *position)
	}
	for _, move := range reviewed.Moves {
		if move.Reason == nil || move.Mark == review.Inaccuracy {
			continue
		}
		if move.Ply < 1 || move.Ply > len(game.Moves) {
			return nil, fmt.Errorf("the review has a half-move %d, which the game lacks", move.Ply)
		}
		position := positions[move.Ply-1]
		if position.UCI(game.Moves[move.Ply-1]) != move.UCI {
			return nil, fmt.Errorf("the review and the game differ at half-move %d", move.Ply)
		}
		side := position.Turn()
		if len(sides) > 0 && !slices.Contains(sides, side) || seen[position.Hash()] ||
			!isClear(move.Reason.Motif, move.Loss, move.Before.WinPercent(side)) {
			continue
		}
		drill, err := verify(ctx, position, game.Moves[move.Ply-1], move, options)
		if err != nil {
			return nil, err
		}
		if drill == nil {
			continue
		}
		if previous := move.Ply - 2; previous >= 0 && game.Moves[previous] != rules.NoMove {
			drill.Previous, drill.PreviousFEN = positions[previous].UCI(game.Moves[previous]), positions[previous].FEN()
		}
		drills, seen[position.Hash()] = append(drills, *drill), true
	}
	return drills, nil
}

func isClear(motif review.Motif, loss, chances float64) bool {
	least := float64(clearLoss)
	if motif == review.HangingPiece {
		least = clearHangingLoss
	} else if motif.IsQuiet() {
		least = clearPositionalLoss
	}
	return chances >= leastChances && loss >= least
}

// verify makes a drill of a mistake, or returns nil if a deeper search has doubts.
func verify(ctx context.Context, position rules.Position, played rules.Move, mistake review.Move, options review.Options) (*Drill, error) {
	lines, surveyed, err := scoreAnswers(ctx, position, played, options)
	if err != nil {
		return nil, err
	}
	reason, best := mistake.Reason, lines[0]
	drill := &Drill{
		Ply: mistake.Ply, Side: mistake.Side, FEN: position.FEN(), Chess960: position.Chess960(),
		Played: position.UCI(played), Motif: reason.Motif, Reason: reason,
		Solution: line.From(position, best.Moves[:min(len(best.Moves), max(longestSolution, 2*best.Score.Mate-1))]...).UCI(),
	}
	for _, line := range lines {
		switch loss := chances(best) - chances(line); {
		case line.Moves[0] == played:
			drill.Loss = math.Floor(10*loss) / 10
		case loss == 0 || loss < review.AcceptedLoss && (loss+surveyed[line.Moves[0]])/2 < listedLoss:
			drill.Accepted = append(drill.Accepted, position.UCI(line.Moves[0]))
		}
	}
	if !isClear(reason.Motif, drill.Loss, chances(best)) ||
		reason.Motif.IsQuiet() && len(drill.Accepted) > mostPositionalAnswers {
		return nil, nil
	}
	return drill, nil
}

// scoreAnswers scores the played move and all that may be right, best first, and also returns what
// each move lost in the first search. It leaves out the game's history, as the drill does.
func scoreAnswers(ctx context.Context, position rules.Position, played rules.Move, options review.Options) ([]engine.Line, map[rules.Move]float64, error) {
	game := line.Line{Start: position}
	survey, err := options.Ask(ctx, game, review.Query{Effort: surveyEffort, Lines: len(position.LegalMoves())})
	if err != nil {
		return nil, nil, err
	}
	var shortlist []rules.Move
	surveyed := map[rules.Move]float64{}
	for _, line := range survey {
		m := line.Moves[0]
		if surveyed[m] = chances(survey[0]) - chances(line); m == played || surveyed[m] < shortlistLoss {
			shortlist = append(shortlist, m)
		}
	}
	effort := verifyEffort + effortPerAnswer*float64(len(shortlist))
	lines, err := options.Ask(ctx, game, review.Query{Effort: effort, Lines: len(shortlist), Only: shortlist})
	return lines, surveyed, err
}

// chances is the Win% of the side that plays the line's first move.
func chances(line engine.Line) float64 {
	return review.NewScore(line.Score, rules.White).WinPercent(rules.White)
}
