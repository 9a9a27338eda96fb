package main

import (
	"context"
	"fmt"
	"math"

	"github.com/tabiya-chess/tabiya/internal/coach/review"
)

// fitCurve prints the curve that brings our scores closest to Lichess's in Win%, and what other
// thresholds would mark.
func (s *settings) fitCurve(ctx context.Context) error {
	type judgement struct {
		review.Move
		mark  review.Mark
		score *review.Score
	}
	var all []judgement
	err := s.eachReview(ctx, func(game judgedGame, reviewed review.Review) error {
		for i, move := range reviewed.Moves {
			all = append(all, judgement{move, game.marks[i], game.scores[i]})
		}
		return nil
	})
	if err != nil {
		return err
	}
	best, least, lichess := review.Curve{}, math.Inf(1), review.Curve{Scale: 1}
	for scale := 0.5; scale <= 2; scale += 0.02 {
		for growth := 0.0; growth <= 0.3; growth += 0.01 {
			curve, squares := review.Curve{Scale: scale, Growth: growth}, 0.0
			for _, j := range all {
				if j.score != nil && j.After.Mate == 0 && !j.After.Checkmate {
					miss := curve.WinPercent(j.After.Centipawns) - lichess.WinPercent(j.score.Centipawns)
					squares += miss * miss
				}
			}
			if squares < least {
				best, least = curve, squares
			}
		}
	}
	fmt.Printf("The best curve is %+.2f, and the review has %+.2f. With the review's:\n", best, review.Fitted)
	for loss := 4.0; loss <= 12; loss += 0.5 {
		var rows markRows
		for _, j := range all {
			var mark review.Mark
			if j.Loss >= loss || j.Mark.Serious() && j.Loss < review.AcceptedLoss {
				mark = review.Mistake
			}
			rows.add(j.mark, mark)
		}
		fmt.Printf("From %4.1f points: blunders %v, mistakes %v, unmarked %v\n", loss, rows.blunders, rows.mistakes, rows.unmarkedAtAll)
	}
	return nil
}
