package review

import (
	"math"

	"github.com/tabiya-chess/tabiya/rules"
)

const nullMove = "0000"

// AccuracyOf returns both sides' accuracy over some moves, such as those reviewed so far.
func AccuracyOf(moves []Move) Accuracy {
	all := func(int) bool { return true }
	return Accuracy{White: AccuracyAmong(moves, rules.White, all), Black: AccuracyAmong(moves, rules.Black, all)}
}

// AccuracyAmong returns a side's accuracy over the moves whose index counts, or nil if it has none. It
// averages the harmonic mean and a mean that weighs the moves at sharp moments more.
func AccuracyAmong(moves []Move, side rules.Color, counts func(index int) bool) *int {
	var count, reciprocals, weighted, weights float64
	for i, move := range moves {
		if move.Side.Color() != side || move.UCI == nullMove || !counts(i) {
			continue
		}
		accuracy, weight := moveAccuracy(move.Loss), swingNear(moves, i)
		count++
		reciprocals += 1 / max(accuracy, 1)
		weighted += accuracy * weight
		weights += weight
	}
	if count == 0 {
		return nil
	}
	return new(int(math.Round((count/reciprocals + weighted/weights) / 2)))
}

func moveAccuracy(loss float64) float64 {
	if loss == 0 {
		return 100
	}
	return min(max(103.1668*math.Exp(-0.04354*loss)-2.1669, 0), 100)
}

// swingNear is the standard deviation of Win% round a move, held so that no move counts for nothing
// or for everything.
func swingNear(moves []Move, index int) float64 {
	const reach, least, most = 2, 1, 10
	near := moves[max(0, index-reach):min(len(moves), index+reach+1)]
	var sum, squares float64
	for _, move := range near {
		chances := move.After.WinPercent(rules.White)
		sum += chances
		squares += chances * chances
	}
	count := float64(len(near))
	variance := squares/count - sum*sum/(count*count)
	return min(max(math.Sqrt(max(variance, 0)), least), most)
}
