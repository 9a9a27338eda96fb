package main

import (
	"fmt"
	"math/rand/v2"

	"github.com/tabiya-chess/tabiya/internal/players/opponent"
	"github.com/tabiya-chess/tabiya/internal/tools/humangames"
	"github.com/tabiya-chess/tabiya/internal/tools/job"
	"github.com/tabiya-chess/tabiya/rules"
)

// draws is how many times the opponent moves in each position, which steadies its rate.
const draws = 3

func measureBlunders(s settings) error {
	games, err := s.heldOutGames()
	if err != nil {
		return err
	}
	judge, err := openJudge(s)
	if err != nil {
		return err
	}
	defer judge.close()
	bar := job.Progress(((highestBand-lowestBand)/bandWidth+1)*s.count, "judging")
	table := "| Players rated | Positions | People | Opponent | Ratio |\n|---|---|---|---|---|\n"
	for band := lowestBand; band <= highestBand; band += bandWidth {
		var people, ours share
		player := opponent.New(s.seedFor(band, 0))
		for _, turn := range turnsIn(band, games, s) {
			if err := judgeTurn(judge, player, turn, &people, &ours); err != nil {
				return err
			}
			_ = bar.Add(1)
		}
		table += fmt.Sprintf("| %s | %.0f | %v | %v | %.2f |\n", bandName(band), people.trials, people, ours, ours.hits/draws/people.hits)
	}
	fmt.Print(table)
	return nil
}

func judgeTurn(judge *judge, player *opponent.Player, turn humangames.Turn, people, ours *share) error {
	position := turn.Position()
	blunder, err := judge.blunders(&position, turn.Played())
	if err != nil {
		return err
	}
	people.add(blunder)
	for range draws {
		move, err := choose(player, opponent.Spec{Rating: turn.Rating()}, rules.Start(), turn.History())
		if err != nil {
			return err
		}
		if blunder, err = judge.blunders(&position, move); err != nil {
			return err
		}
		ours.add(blunder)
	}
	return nil
}

// turnsIn draws turns after the opening from the players of a band, going round their games so that a
// long one counts no more than a short one.
func turnsIn(band int, games []humangames.Game, s settings) []humangames.Turn {
	random := rand.New(rand.NewPCG(s.seed, uint64(band)))
	var queues [][]humangames.Turn
	for i := range games {
		var queue []humangames.Turn
		for _, ply := range random.Perm(len(games[i].Moves)) {
			turn := humangames.Turn{Game: &games[i], Ply: ply}
			if ply >= humangames.OpeningPlies && bandOf(turn.Rating()) == band {
				queue = append(queue, turn)
			}
		}
		queues = append(queues, queue)
	}
	var turns []humangames.Turn
	for round, found := 0, true; found; round++ {
		found = false
		for _, queue := range queues {
			if round < len(queue) && len(turns) < s.count {
				turns, found = append(turns, queue[round]), true
			}
		}
	}
	return turns
}
