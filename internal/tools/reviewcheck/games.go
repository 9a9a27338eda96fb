package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/tools/claimcheck"
	"github.com/tabiya-chess/tabiya/internal/tools/job"
)

func (s *settings) eachReview(ctx context.Context, use func(judgedGame, review.Review) error) error {
	games, err := s.readGames()
	if err != nil {
		return err
	}
	bar := job.Progress(len(games), "games")
	for _, game := range games {
		reviewed, err := review.Run(ctx, game.Line, s.options)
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

// markRows compares our marks with Lichess's.
type markRows struct{ blunders, mistakes, unmarkedSerious, unmarkedAtAll share }

func (r *markRows) add(theirs, ours review.Mark) {
	switch theirs {
	case review.Blunder:
		r.blunders.add(ours.Serious())
	case review.Mistake:
		r.mistakes.add(ours != "")
	case "":
		r.unmarkedSerious.add(ours.Serious())
		r.unmarkedAtAll.add(ours != "")
	}
}

func (s *settings) checkGames(ctx context.Context) error {
	var marks markRows
	var positional, purposeful, holding share
	motifs := map[review.Motif]int{}
	err := s.eachReview(ctx, func(game judgedGame, reviewed review.Review) error {
		for i, move := range reviewed.Moves {
			marks.add(game.marks[i], move.Mark)
			if s.verbose && game.marks[i].Serious() && move.Mark == "" {
				fmt.Printf("%s: Lichess %s, ours %.1f %v %v\n", move.SAN, game.marks[i], move.Loss, move.Before, move.After)
			}
			if move.Mark.Serious() {
				motifs[move.Reason.Motif]++
				positional.add(move.Reason.Motif == review.Positional)
				purposeful.add(move.Better.Purpose.IsTelling())
			}
			if move.Mark != "" {
				holding.add(claimsHold(game.Upto(move.Ply), move))
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	fmt.Println("Mistakes and blunders left positional:   ", positional)
	fmt.Println("Those that say what the better move does:", purposeful)
	fmt.Println("Lichess's blunders marked ? or ??:       ", marks.blunders)
	fmt.Println("Lichess's mistakes marked at all:        ", marks.mistakes)
	fmt.Println("Its unmarked moves marked ? or ??:       ", marks.unmarkedSerious)
	fmt.Println("Its unmarked moves marked at all:        ", marks.unmarkedAtAll)
	fmt.Println("Marked moves whose claims all hold:      ", holding)
	fmt.Println("Motifs:", motifs)
	return nil
}

// claimsHold checks what is said about a game's last move, and prints what is untrue.
func claimsHold(game line.Line, move review.Move) bool {
	var untrue error
	if move.Reason != nil {
		untrue = claimcheck.Check(game, move.Reason.Account, move.Reason.Missed)
	}
	if move.Better != nil {
		untrue = errors.Join(untrue, claimcheck.Check(game, move.Better.Account, true))
	}
	if untrue != nil {
		fmt.Println(move.SAN, untrue)
	}
	return untrue == nil
}
