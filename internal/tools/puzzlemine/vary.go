package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/puzzle"
	"github.com/tabiya-chess/tabiya/internal/coach/tactic"
	"github.com/tabiya-chess/tabiya/internal/tools/job"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	// variantsFile is like candidatesFile. A variant takes the place of the candidate that it came from.
	variantsFile = "variants.csv"

	// Games give few very easy or very hard puzzles. Those from each rating on are varied towards its goal.
	easyRating, easyGoal = 640, 590
	hardRating, hardGoal = 1750, 2020
	// A variant must gain so much to be worth solving.
	leastGain = 10
	// Each puzzle gets so much work, in units of rating one variant.
	varyingWork, solvingWork, confirmingWork = 220, 4, 30
)

// vary looks for a plainer setting of each easy candidate, and a better hidden one of each hard candidate.
// Another run goes on from the variants found so far.
func (s *settings) vary() error {
	m, err := newMiner()
	if err != nil {
		return err
	}
	seeds, err := s.nearGoals(m)
	if err != nil {
		return err
	}
	variants, err := s.openJournal(variantsFile)
	if err != nil {
		return err
	}
	defer variants.close()
	verdicts, err := s.openJournal(verdictsFile)
	if err != nil {
		return err
	}
	defer verdicts.close()
	faultOf, bar := verdicts.remembered(m.confirm), job.Progress(max(1, len(seeds)), "puzzles")
	for _, c := range seeds {
		m.begin(c.game + len(variants.rows))
		if err := cmp.Or(m.climb(c.Puzzle, faultOf), variants.addLines(c.game, m.found)); err != nil {
			return err
		}
		_ = bar.Add(1)
	}
	return nil
}

// shortfall is how far a rating is from the nearer goal. Past the goal it is negative.
func shortfall(rating int) int { return min(rating-easyGoal, hardGoal-rating) }

func byShortfall(a, b candidate) int { return cmp.Compare(shortfall(a.Rating), shortfall(b.Rating)) }

// nearGoals returns the best setting so far of each puzzle that is worth varying, most promising first.
func (s *settings) nearGoals(m *miner) (seeds []candidate, err error) {
	variants, mined, err := s.readMined()
	if err != nil {
		return nil, err
	}
	for _, c := range slices.Concat(variants, mined) {
		whole, err := c.Line()
		if err != nil {
			return nil, err
		}
		if c.Rating = m.rate(whole); c.Rating <= easyRating || c.Rating >= hardRating && len(c.Moves) > 2 {
			seeds = append(seeds, c)
		}
	}
	slices.SortStableFunc(seeds, byShortfall)
	seen := map[string]bool{}
	return slices.DeleteFunc(seeds, func(c candidate) (again bool) {
		family := fmt.Sprint(c.game, c.Moves[1])
		again, seen[family] = seen[family], true
		return again
	}), nil
}

// climb goes on from each variant that is sound and nearer to the goal, and notes it as found.
func (m *miner) climb(seed puzzle.Puzzle, faultOf func(puzzle.Puzzle) (string, error)) error {
	whole, err := seed.Line()
	if err != nil {
		return err
	}
	fault, err := faultOf(seed)
	left := shortfall(seed.Rating)
	if fault != "" {
		left = max(left, 0) + hardGoal - hardRating
	}
	gains := func(next line.Line) bool { return shortfall(m.rate(next)) <= left-leastGain }
	for work := 0; err == nil && work < varyingWork && left > 0; work++ {
		start, played := m.moveLater(whole)
		next := line.From(start, whole.Moves...)
		if !played || next.Check() != nil || !gains(next) {
			continue
		}
		work += solvingWork
		solution := m.solve(start.After(whole.Moves[0]), whole.Moves[1])
		if next = next.Upto(1).Then(solution...); solution == nil || !gains(next) {
			continue
		}
		work += confirmingWork
		if fault, err = faultOf(puzzle.Puzzle{FEN: start.FEN(), Moves: next.UCI()}); fault == "" {
			whole, left, m.found = next, shortfall(m.rate(next)), append(m.found, next)
		}
	}
	return err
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
