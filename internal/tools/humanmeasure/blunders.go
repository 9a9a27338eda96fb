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
	ratings := []int{1200, 1400, 1600, 1800, 2000}
	bar := job.Progress(len(ratings)*s.count, "judging")
	table := "| Rating | Positions | People | Opponent | Ratio |\n|---|---|---|---|---|\n"
	for _, rating := range ratings {
		var people, ours share
		player := opponent.New(s.seedFor(rating, 0))
		for _, turn := range turnsNear(rating, games, s) {
			if err := judgeTurn(judge, player, turn, rating, &people, &ours); err != nil {
				return err
			}
			_ = bar.Add(1)
		}
		table += fmt.Sprintf("| %d | %.0f | %v | %v | %.2f |\n", rating, people.trials, people, ours, ours.hits/draws/people.hits)
	}
	fmt.Print(table)
	return nil
}

func judgeTurn(judge *judge, player *opponent.Player, turn humangames.Turn, rating int, people, ours *share) error {
	position := turn.Position()
	blunder, err := judge.blunders(&position, turn.Played())
	if err != nil {
		return err
	}
	people.add(blunder)
	for range draws {
		move, err := choose(player, opponent.Spec{Rating: rating}, rules.Start(), turn.History())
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

// turnsNear draws turns after the opening from players within 100 points of a rating, going round
// their games so that a long one counts no more than a short one.
func turnsNear(rating int, games []humangames.Game, s settings) []humangames.Turn {
	random := rand.New(rand.NewPCG(s.seed, uint64(rating)))
	var queues [][]humangames.Turn
	for i := range games {
		var queue []humangames.Turn
		for _, ply := range random.Perm(len(games[i].Moves)) {
			turn := humangames.Turn{Game: &games[i], Ply: ply}
			if ply >= humangames.OpeningPlies && turn.Rating() >= rating-100 && turn.Rating() < rating+100 {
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
