package main

import (
	"fmt"

	"github.com/tabiya-chess/tabiya/internal/players/opponent"
	"github.com/tabiya-chess/tabiya/internal/tools/humangames"
	"github.com/tabiya-chess/tabiya/internal/tools/job"
	"github.com/tabiya-chess/tabiya/rules"
)

func measureMoves(s settings) error {
	games, err := s.heldOutGames()
	if err != nil {
		return err
	}
	results, err := openOwnJournal()
	if err != nil {
		return err
	}
	defer results.close()
	turns := humangames.Sample(games, s.count, s.seed)
	player, bar := opponent.New(s.seedFor(0, 0)), job.Progress(len(turns), "predicting")
	var all, bare share
	byRating := map[int]share{}
	for i, turn := range turns {
		matches := func(start rules.Position, history []rules.Move) (float64, error) {
			return results.recall(fmt.Sprint("moves", s, i, len(history)), func() (float64, error) {
				move, err := choose(player, opponent.Spec{Rating: turn.Rating(), Predictable: true}, start, history)
				return oneIf(move == turn.Played()), err
			})
		}
		hit, err := matches(rules.Start(), turn.History())
		if err != nil {
			return err
		}
		band := byRating[bandOf(turn.Rating())]
		band.add(hit)
		all.add(hit)
		byRating[bandOf(turn.Rating())] = band
		if i%4 == 0 {
			if hit, err = matches(turn.Position(), nil); err != nil {
				return err
			}
			bare.add(hit)
		}
		_ = bar.Add(1)
	}
	fmt.Println("| Players rated | Positions | Matched |\n|---|---|---|")
	for band := lowestBand; band <= highestBand; band += bandWidth {
		fmt.Printf("| %s | %.0f | %v |\n", bandName(band), byRating[band].trials, byRating[band])
	}
	fmt.Printf("| All | %.0f | %v |\n| Given the position without its history | %.0f | %v |\n", all.trials, all, bare.trials, bare)
	return nil
}
