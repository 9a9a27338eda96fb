package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/rules"
)

// goodFirstMove is the most Win% that the first move of a shown line may lose, by Stockfish.
const goodFirstMove = 8

func (s *settings) checkLines(ctx context.Context) error {
	stockfish, err := startReferee()
	if err != nil {
		return err
	}
	defer stockfish.Close()
	var reasons, better share
	err = s.eachReview(ctx, func(game judgedGame, reviewed review.Review) error {
		for _, move := range reviewed.Moves {
			if !move.Mark.Serious() {
				continue
			}
			if !move.Reason.Missed && len(move.Reason.Line) > 0 {
				err = s.checkFirstMove(stockfish, game.Upto(move.Ply).Position(), move.Reason.Line[0], &reasons)
			}
			if err := errors.Join(err, s.checkFirstMove(stockfish, game.Upto(move.Ply-1).Position(), move.Best, &better)); err != nil {
				return err
			}
		}
		return nil
	})
	fmt.Printf("Lines that start within %d points of Stockfish's best: refutations %v, better lines %v\n", goodFirstMove, reasons, better)
	return err
}

func (s *settings) checkFirstMove(stockfish *referee, position rules.Position, written string, good *share) error {
	m, err := position.ParseMove(written)
	if err != nil {
		return err
	}
	loss, err := stockfish.loss(position, m)
	if good.add(loss < goodFirstMove); s.verbose && loss >= goodFirstMove {
		fmt.Printf("%s %s loses %.1f\n", position.FEN(), written, loss)
	}
	return err
}
