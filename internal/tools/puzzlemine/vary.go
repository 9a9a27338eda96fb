package main

import (
	"math"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/coach/tactic"
	"github.com/tabiya-chess/tabiya/internal/tools/job"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	// variantsFile is like candidatesFile. A variant takes the place of the candidate that it came from.
	variantsFile = "variants.csv"

	// Games give few very easy or very hard puzzles. Those from each rating on are varied towards its goal.
	easyRating, easyGoal = 720, 540
	hardRating, hardGoal = 1700, 2250
	// So many variants are rated, and one must gain so much to be worth solving.
	variantTries, leastGain = 50, 25
)

// vary looks for a plainer setting of each easy candidate, and a better hidden one of each hard candidate.
func (s *settings) vary() error {
	candidates, err := s.readJournal(candidatesFile)
	if err != nil {
		return err
	}
	variants, err := s.openJournal(variantsFile)
	if err != nil {
		return err
	}
	defer variants.close()
	m, err := newMiner()
	if err != nil {
		return err
	}
	first, bar := variants.nextGame(), job.Progress(len(candidates), "candidates")
	for _, c := range candidates {
		if _ = bar.Add(1); c.game < first {
			continue
		}
		whole, err := c.Line()
		if err != nil {
			return err
		}
		m.begin(c.game)
		if variant, found := m.climb(whole); found {
			if err := variants.addLines(c.game, []line.Line{variant}); err != nil {
				return err
			}
		}
	}
	return nil
}

// climb keeps each variant that has a solution and is nearer to the goal.
func (m *miner) climb(whole line.Line) (variant line.Line, found bool) {
	rating := m.rate(whole)
	goal, direction := hardGoal, 1
	if rating <= easyRating {
		goal, direction = easyGoal, -1
	} else if rating < hardRating || len(whole.Moves) == 2 {
		return whole, false
	}
	gains := func(next line.Line) bool { return (m.rate(next)-rating)*direction >= leastGain }
	for try := 0; try < variantTries && (goal-rating)*direction > 0; try++ {
		start, played := m.moveLater(whole)
		next := line.From(start, whole.Moves...)
		if !played || next.Check() != nil || !gains(next) {
			continue
		}
		solution := m.solve(start.After(whole.Moves[0]), whole.Moves[1])
		if next = next.Upto(1).Then(solution...); solution != nil && gains(next) {
			whole, rating, found = next, m.rate(next), true
		}
	}
	return whole, found
}

// rate is given only legal lines.
func (m *miner) rate(whole line.Line) int {
	rating, err := m.estimator.Rate(whole.Upto(1), whole.Moves[1:])
	if err != nil {
		panic(err)
	}
	return rating
}

// moveLater has each side play a quiet move that keeps off the squares of a line, and leaves nothing
// more to be taken.
func (m *miner) moveLater(whole line.Line) (later rules.Position, played bool) {
	var used rules.Bitboard
	for _, move := range whole.Moves {
		used |= move.From().Bitboard() | move.To().Bitboard()
	}
	position := whole.Start
	for range 2 {
		moves, chances := m.predict(line.From(position))
		for i, move := range moves {
			after := position.After(move)
			if used.Has(move.From()) || used.Has(move.To()) || position.Captured(move) != rules.NoKind || after.InCheck() || tactic.Exchange(&position, move) < 0 {
				chances[i] = 0
			}
			// The root lets more moves have their turn.
			chances[i] = float32(math.Sqrt(float64(chances[i])))
		}
		if slices.Max(chances) == 0 {
			return position, false
		}
		if position.Play(moves[draw(chances, m.random)]); position.Ending() != rules.NoEnding {
			return position, false
		}
	}
	_, loose := bestCapture(&whole.Start)
	_, nowLoose := bestCapture(&position)
	return position, nowLoose <= loose
}
