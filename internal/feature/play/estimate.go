package play

import (
	"math"

	"github.com/tabiya-chess/tabiya/internal/chess/glicko"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

// The estimate of the person's rating is Glicko-2, with each game of the record a rating period.
const (
	// firstEstimate is low, since a beginner is put off by losing sooner than an expert by winning.
	firstEstimate, firstDeviation = 600, 600
	// longestStep keeps one game, perhaps won with hints, from putting a beginner among the masters.
	longestStep = 500
	// leastDeviation keeps the estimate moving with somebody who is learning.
	leastDeviation       = 90
	provisionalDeviation = 130
	opponentDeviation    = 50
	// topLevelRating stands in for a level that is too strong to be placed on the scale.
	topLevelRating = maxRating + 600
)

// levelScale gives a level's rating, or 0 if it has none.
type levelScale func(level int) int

func (s levelScale) ratingOf(opponent view.Opponent) int {
	if opponent.Level == 0 {
		return opponent.Rating
	}
	if rating := s(opponent.Level); rating > 0 {
		return rating
	}
	return topLevelRating
}

// estimate is never stored, so it follows whatever an upgrade or a restore does to the record.
func (r record) estimate(scale levelScale) Estimate {
	player := glicko.New(firstEstimate, firstDeviation)
	var netSurprise, allSurprise float64
	for _, result := range r {
		bout := glicko.Bout{Rating: float64(scale.ratingOf(result.opponent)), Deviation: opponentDeviation, Score: scoreOf(result.outcome)}
		surprise := bout.Score - player.Expected(bout)
		before := player.Rating
		player = player.After(bout)
		player.Rating = min(max(player.Rating, before-longestStep, minRating), before+longestStep, topLevelRating)

		// Results that all point one way say only that the rating lies further on. Glicko alone
		// would grow sure of it all the same, and take dozens of games to reach a strong player.
		netSurprise, allSurprise = netSurprise+surprise, allSurprise+math.Abs(surprise)
		oneWay := math.Pow(netSurprise/max(allSurprise, math.SmallestNonzeroFloat64), 4)
		player.Deviation = max(player.Deviation, firstDeviation*oneWay, leastDeviation)
	}
	return Estimate{
		Rating: roundTo(player.Rating, 10), Games: len(r), Provisional: player.Deviation > provisionalDeviation,
		Match: min(roundTo(player.Rating, ratingStep), maxRating),
	}
}

func scoreOf(outcome view.Outcome) float64 {
	switch outcome {
	case view.Win:
		return 1
	case view.Draw:
		return 0.5
	}
	return 0
}

func roundTo(rating float64, step int) int { return int(math.Round(rating/float64(step))) * step }
