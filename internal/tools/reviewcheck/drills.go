package main

import (
	"context"
	"fmt"

	"github.com/tabiya-chess/tabiya/internal/coach/drill"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
)

// drillLoss is the loss of Win%, by Stockfish, that parts a right answer from a wrong one.
const drillLoss = 8

func (s *settings) checkDrills(ctx context.Context) error {
	stockfish, err := startReferee()
	if err != nil {
		return err
	}
	defer stockfish.Close()
	var agreed share
	err = s.eachReview(ctx, func(game judgedGame, reviewed review.Review) error {
		drills, err := drill.Find(ctx, game.Line, reviewed, s.options)
		if err != nil {
			return err
		}
		for _, d := range drills {
			objection, err := stockfish.objectTo(d)
			if err != nil {
				return err
			}
			if agreed.add(objection == ""); s.verbose && objection != "" {
				fmt.Printf("%s %s %s %.1f %v: %s\n", d.FEN, d.Motif, d.Played, d.Loss, d.Accepted, objection)
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	fmt.Println("Drills that Stockfish agrees with:", agreed)
	return nil
}

// objectTo returns the first thing about a drill that Stockfish disputes, if there is one.
func (r *referee) objectTo(d drill.Drill) (string, error) {
	position, err := d.Position()
	if err != nil {
		return "", err
	}
	for _, written := range append([]string{d.Played}, d.Accepted...) {
		m, err := position.ParseMove(written)
		if err != nil {
			return "", err
		}
		loss, err := r.loss(position, m)
		if err != nil {
			return "", err
		}
		if (loss >= drillLoss) != (written == d.Played) {
			return fmt.Sprintf("%s loses %.1f", written, loss), nil
		}
	}
	return "", nil
}
