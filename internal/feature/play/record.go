package play

import (
	"slices"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

const (
	// winsToMoveUp is the run of wins after which the next level is suggested.
	winsToMoveUp = 3
	// withinReach is how far above the person's rating a level may be, to be suggested as an easier one.
	withinReach = 200
)

// result is one counted game against the computer.
type result struct {
	opponent view.Opponent
	outcome  view.Outcome
}

// record is every result, oldest first.
type record []result

func (r record) describe(scale levelScale) Record {
	described := Record{Estimate: r.estimate(scale)}
	for level := 1; level <= topLevel; level++ {
		tally := r.tally(view.Opponent{Level: level})
		described.Levels = append(described.Levels, Standing{Level: level, Rating: scale(level), Tally: tally})
	}
	for rating := minRating; rating <= maxRating; rating += ratingStep {
		described.Ratings = append(described.Ratings, Standing{Rating: rating, Tally: r.tally(view.Opponent{Rating: rating})})
	}
	return described
}

func (r record) tally(opponent view.Opponent) (tally view.Tally) {
	for _, result := range r {
		if result.opponent == opponent {
			tally.Count(result.outcome)
		}
	}
	return tally
}

// run returns the latest outcome against an opponent, and how many times in a row it has come.
func (r record) run(opponent view.Opponent) (last view.Outcome, length int) {
	for _, result := range slices.Backward(r) {
		if result.opponent != opponent {
			continue
		}
		if length > 0 && result.outcome != last {
			break
		}
		last, length = result.outcome, length+1
	}
	return last, length
}

// suggestedLevel returns another level to try after a game against a level, or 0.
func (r record) suggestedLevel(level int, scale levelScale) int {
	switch last, length := r.run(view.Opponent{Level: level}); {
	case last == view.Win && length >= winsToMoveUp && level < topLevel:
		return level + 1
	case last == view.Loss && level > 1 && !r.hasWonFrom(level-1) && scale(level-1) <= r.estimate(scale).Rating+withinReach:
		return level - 1
	}
	return 0
}

// hasWonFrom reports a win against a level or any above it.
func (r record) hasWonFrom(level int) bool {
	return slices.ContainsFunc(r, func(one result) bool { return one.outcome == view.Win && one.opponent.Level >= level })
}
