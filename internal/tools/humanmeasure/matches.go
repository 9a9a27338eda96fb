package main

import (
	"fmt"
	"math"

	"github.com/tabiya-chess/tabiya/internal/players/human"
	"github.com/tabiya-chess/tabiya/internal/players/opponent"
	"github.com/tabiya-chess/tabiya/internal/tools/job"
	"github.com/tabiya-chess/tabiya/rules"
)

// mover chooses one side's moves in a game from the standard start.
type mover func(*rules.Game) (rules.Move, error)

func moverFor(player *opponent.Player, spec opponent.Spec) mover {
	return func(game *rules.Game) (rules.Move, error) { return choose(player, spec, rules.Start(), game.Moves()) }
}

// playGame returns the first side's score in a whole game. An odd seed gives it White.
func playGame(first, second mover, seed uint64) (float64, error) {
	game, firstMoves := rules.NewGame(rules.Start()), seed%2 == 1
	for ; game.Ending() == rules.NoEnding; firstMoves = !firstMoves {
		next := second
		if firstMoves {
			next = first
		}
		move, err := next(game)
		if err == nil {
			err = game.Play(move)
		}
		if err != nil {
			return 0, err
		}
	}
	if game.Ending() != rules.Checkmate {
		return 0.5, nil
	}
	return oneIf(!firstMoves), nil
}

func play(results *journal, first, second opponent.Spec, seed uint64) (float64, error) {
	return results.recall(fmt.Sprint("game", first, second, seed), func() (float64, error) {
		player := opponent.New(seed)
		return playGame(moverFor(player, first), moverFor(player, second), seed)
	})
}

// match is the scores of one side's games.
type match []float64

const matchHeading = "| Match | Won | Drawn | Lost | Score |\n|---|---|---|---|---|\n"

func (m match) total() (total share) {
	for _, score := range m {
		total.add(score)
	}
	return total
}

func (m match) row(first, second any) string {
	outcomes := map[float64]int{}
	for _, score := range m {
		outcomes[score]++
	}
	return fmt.Sprintf("| %v against %v | %d | %d | %d | %v |\n", first, second, outcomes[1], outcomes[0.5], outcomes[0], m.total())
}

func measureSteps(s settings) error {
	const step, apart = 200, 400
	results, err := openOwnJournal()
	if err != nil {
		return err
	}
	defer results.close()
	bar := job.Progress(((human.MaxRating-apart-human.MinRating)/step+1)*s.count, "playing")
	table := matchHeading
	for rating := human.MinRating + apart; rating <= human.MaxRating; rating += step {
		scores := make(match, s.count)
		for game := range scores {
			scores[game], err = play(results, opponent.Spec{Rating: rating}, opponent.Spec{Rating: rating - apart}, s.seedFor(rating, game))
			if err != nil {
				return err
			}
			_ = bar.Add(1)
		}
		table += scores.row(rating, rating-apart)
	}
	fmt.Print(table)
	return nil
}

// measureLevels plays each level in pairs of games against the rating that its results so far
// suggest, starting from the last level's.
func measureLevels(s settings) error {
	results, err := openOwnJournal()
	if err != nil {
		return err
	}
	defer results.close()
	bar := job.Progress((opponent.Levels-1)*s.count, "playing")
	table := "| Level | Games | Mean opponent | Score | Rating |\n|---|---|---|---|---|\n"
	estimate := float64(human.MinRating)
	for level := 1; level < opponent.Levels; level++ {
		var total, met share
		var ratings []int
		// The deepest level's games cost many times the others'.
		games := s.count
		if level == opponent.Levels-1 {
			games = (games + 2) / 3
		}
		for game := range games {
			rating := min(max(50*int(math.Round(estimate/50)), human.MinRating), human.MaxRating)
			score, err := play(results, opponent.Spec{Level: level}, opponent.Spec{Rating: rating}, s.seedFor(level, game))
			if err != nil {
				return err
			}
			total.add(score)
			met.add(float64(rating))
			if ratings = append(ratings, rating); game%2 == 1 {
				estimate = performance(ratings, total.hits)
			}
			_ = bar.Add(1)
		}
		table += fmt.Sprintf("| %d | %d | %.0f | %v | %.0f |\n", level, games, met.hits/met.trials, total, performance(ratings, total.hits))
	}
	_ = bar.Finish()
	fmt.Print(table)
	return nil
}

// performance returns the rating at which Elo's formula expects a score against some opponents. A
// perfect or zero score counts as a quarter of a point from it.
func performance(opponents []int, score float64) float64 {
	score = min(max(score, 0.25), float64(len(opponents))-0.25)
	low, high := -2000.0, 5000.0
	for high-low > 0.1 {
		middle, expected := (low+high)/2, 0.0
		for _, rating := range opponents {
			expected += 1 / (1 + math.Pow(10, (float64(rating)-middle)/400))
		}
		if expected < score {
			low = middle
		} else {
			high = middle
		}
	}
	return low
}
