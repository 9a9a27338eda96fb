package play

import (
	"slices"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

// winsToMoveUp is the run of wins after which the next level is suggested.
const winsToMoveUp = 3

// result is one counted game against the computer.
type result struct {
	opponent view.Opponent
	outcome  view.Outcome
}

// record is every result, oldest first.
type record []result

func (r record) describe(levelRating func(level int) int) Record {
	described := Record{SuggestedRating: r.suggestedRating(levelRating)}
	for level := 1; level <= topLevel; level++ {
		tally := r.tally(view.Opponent{Level: level})
		described.Levels = append(described.Levels, Standing{Level: level, Rating: levelRating(level), Tally: tally})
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

// run returns the latest outcome among the results that match, and how many
// times in a row it has come.
func (r record) run(matches func(view.Opponent) bool) (last result, length int) {
	for _, result := range slices.Backward(r) {
		if !matches(result.opponent) {
			continue
		}
		if length == 0 {
			last = result
		} else if result.outcome != last.outcome {
			break
		}
		length++
	}
	return last, length
}

// suggestedRating steps up after a win and down after a loss, twice as far when
// that repeats. Before any such game it goes by the level last played.
func (r record) suggestedRating(levelRating func(level int) int) int {
	last, length := r.run(func(o view.Opponent) bool { return o.Rating > 0 })
	rating := last.opponent.Rating
	if length == 0 {
		last, length = r.run(func(o view.Opponent) bool { return levelRating(o.Level) > 0 })
		if length == 0 {
			return firstRating
		}
		rating = (levelRating(last.opponent.Level) + ratingStep/2) / ratingStep * ratingStep
	}
	direction := map[view.Outcome]int{view.Win: 1, view.Loss: -1}[last.outcome]
	return min(max(rating+direction*ratingStep*min(length, 2), minRating), maxRating)
}

// suggestion returns whom to play after a game against opponent, or nil for the same again.
func (r record) suggestion(opponent view.Opponent, levelRating func(level int) int) *view.Opponent {
	if opponent.Rating > 0 {
		if rating := r.suggestedRating(levelRating); rating != opponent.Rating {
			return &view.Opponent{Rating: rating}
		}
		return nil
	}
	last, length := r.run(func(o view.Opponent) bool { return o == opponent })
	switch {
	case last.outcome == view.Win && length >= winsToMoveUp && opponent.Level < topLevel:
		return &view.Opponent{Level: opponent.Level + 1}
	case last.outcome == view.Loss && opponent.Level > 1 && !r.hasWonFrom(opponent.Level-1):
		return &view.Opponent{Level: opponent.Level - 1}
	}
	return nil
}

// hasWonFrom reports a win against a level or any above it.
func (r record) hasWonFrom(level int) bool {
	return slices.ContainsFunc(r, func(one result) bool { return one.outcome == view.Win && one.opponent.Level >= level })
}
