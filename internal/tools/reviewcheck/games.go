package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/coach/drill"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/tools/job"
	"github.com/tabiya-chess/tabiya/rules"
)

// The losses of Win%, by Stockfish, that the checks turn on.
const (
	graveLoss    = 20
	harmlessLoss = 3
	drillLoss    = 8
)

func (s *settings) eachReview(ctx context.Context, use func(line.Line, review.Review) error) error {
	games, err := s.readGames()
	if err != nil {
		return err
	}
	bar := job.Progress(len(games), "games")
	for _, game := range games {
		reviewed, err := review.Run(ctx, game, s.options)
		if err != nil {
			return err
		}
		if err := use(game, reviewed); err != nil {
			return err
		}
		_ = bar.Add(1)
	}
	return nil
}

func (s *settings) checkGames(ctx context.Context) error {
	stockfish, err := startReferee()
	if err != nil {
		return err
	}
	defer stockfish.Close()
	var grave, graveAtAll, harmless, harmlessAtAll, middlingAtAll share
	err = s.eachReview(ctx, func(game line.Line, reviewed review.Review) error {
		for i, move := range reviewed.Moves {
			position := game.Upto(i).Position()
			loss, err := stockfish.loss(position, game.Moves[i])
			if err != nil {
				return err
			}
			if loss >= graveLoss {
				grave.add(move.Mark.Serious())
				graveAtAll.add(move.Mark != "")
			} else if loss >= drillLoss {
				middlingAtAll.add(move.Mark != "")
			} else if loss < harmlessLoss {
				harmless.add(move.Mark.Serious())
				harmlessAtAll.add(move.Mark != "")
			}
			if s.verbose && (loss >= graveLoss && !move.Mark.Serious() || loss < harmlessLoss && move.Mark != "") {
				fmt.Printf("%s %s: Stockfish %.1f, ours %.1f %s %v %v\n", position.FEN(), move.SAN, loss, move.Loss, move.Mark, move.Before, move.After)
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	fmt.Printf("Moves that lose %d points or more: mistake or blunder %v, any mark %v\n", graveLoss, grave, graveAtAll)
	fmt.Printf("Moves that lose %d to %d points:    any mark %v\n", drillLoss, graveLoss, middlingAtAll)
	fmt.Printf("Moves that lose under %d points:    mistake or blunder %v, any mark %v\n", harmlessLoss, harmless, harmlessAtAll)
	return nil
}

func (s *settings) checkDrills(ctx context.Context) error {
	stockfish, err := startReferee()
	if err != nil {
		return err
	}
	defer stockfish.Close()
	var agreed share
	err = s.eachReview(ctx, func(game line.Line, reviewed review.Review) error {
		drills, err := drill.Find(ctx, game, reviewed, s.options)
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

// printSentences shows each reason beside its board, for reading.
func (s *settings) printSentences(ctx context.Context) error {
	return s.eachReview(ctx, func(game line.Line, reviewed review.Review) error {
		for _, move := range reviewed.Moves {
			if move.Reason == nil {
				continue
			}
			position := game.Upto(move.Ply).Position()
			if move.Reason.Missed {
				position = game.Upto(move.Ply - 1).Position()
			}
			parsed, err := line.Parse(position, move.Reason.Line)
			line := parsed.Moves
			if err != nil {
				return err
			}
			fmt.Print(diagram(position))
			fmt.Printf("%s's %s (%+d to %+d, better %s) %s:", move.Side, move.SAN,
				move.Before.Centipawns, move.After.Centipawns, move.BestSAN, move.Reason.Motif)
			for _, m := range line {
				fmt.Print(" ", position.SAN(m))
				position.Play(m)
			}
			fmt.Printf("\n%s\n\n", move.Reason.Message(move.Side))
		}
		return nil
	})
}

func diagram(position rules.Position) string {
	var board strings.Builder
	for rank := 7; rank >= 0; rank-- {
		for file := range 8 {
			board.WriteString((position.PieceAt(rules.NewSquare(file, rank)).String() + ".")[:1])
		}
		fmt.Fprintf(&board, " %d\n", rank+1)
	}
	return board.String()
}
