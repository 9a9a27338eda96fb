package practice

import (
	"math"
	"strconv"
	"strings"
)

// The player's rating is Glicko-2, with each puzzle a rating period of its own.
const (
	glickoScale = 400 / math.Ln10
	// firstRating is low, since a beginner is put off by hard puzzles sooner than an expert by easy ones.
	firstRating, firstDeviation, firstVolatility = 1000, 350, 0.06
	volatilityChange                             = 0.5
	puzzleDeviation                              = 80
	provisionalDeviation                         = 110

	chartedRatings = 60
)

type glicko struct {
	rating, deviation, volatility float64
	// at is when it last changed.
	at int64
}

// bout is a score from 0 to 1 against an opponent.
type bout struct{ rating, deviation, score float64 }

func (g glicko) afterPeriod(bouts ...bout) glicko {
	var information, surprise float64
	for _, b := range bouts {
		weight := 1 / math.Sqrt(1+3*math.Pow(b.deviation/glickoScale/math.Pi, 2))
		expected := 1 / (1 + math.Exp(-weight*(g.rating-b.rating)/glickoScale))
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (b.score - expected)
	}
	spread := math.Pow(g.deviation/glickoScale, 2)
	g.volatility = nextVolatility(g.volatility, spread+1/information, surprise/information)
	spread = 1 / (1/(spread+g.volatility*g.volatility) + information)
	g.rating, g.deviation = g.rating+glickoScale*spread*surprise, glickoScale*math.Sqrt(spread)
	return g
}

// nextVolatility finds, by halving, the volatility that best explains an improvement.
func nextVolatility(volatility, variance, improvement float64) float64 {
	const reach, halvings = 4, 24
	was := 2 * math.Log(volatility)
	low, high := was-reach, was+reach
	for range halvings {
		middle := (low + high) / 2
		square := math.Exp(middle)
		pull := square * (improvement*improvement - variance - square) / (2 * math.Pow(variance+square, 2))
		if pull > (middle-was)/(volatilityChange*volatilityChange) {
			low = middle
		} else {
			high = middle
		}
	}
	return math.Exp((low + high) / 4)
}

// after counts the first attempt at a puzzle. Each day without one makes the rating less sure.
func (g glicko) after(a attempt) glicko {
	idleDays := float64(max(0, a.at-g.at) / (24 * 60 * 60))
	g.at, g.deviation = a.at, min(firstDeviation, math.Hypot(g.deviation, glickoScale*g.volatility*math.Sqrt(idleDays)))
	return g.afterPeriod(bout{float64(a.rating), puzzleDeviation, map[grade]float64{clean: 1, hinted: 0.5}[a.grade]})
}

func (g glicko) rounded() int { return int(math.Round(g.rating)) }

// ratings returns the player's rating, and what it was after each puzzle that counted.
func (h history) ratings() (now glicko, points []RatingPoint) {
	now, seen := glicko{rating: firstRating, deviation: firstDeviation, volatility: firstVolatility}, map[identity]bool{}
	for _, e := range h {
		if e.source == fromPuzzle && e.rating > 0 && !seen[e.identity] {
			now, seen[e.identity] = now.after(e.attempt), true
			day, _ := strconv.Atoi(strings.ReplaceAll(e.day, "-", ""))
			points = append(points, RatingPoint{Day: day, Rating: now.rounded()})
		}
	}
	return now, points
}

func (h history) rating() Rating {
	now, all := h.ratings()
	shown := Rating{Value: now.rounded(), Provisional: now.deviation > provisionalDeviation, Puzzles: len(all), Points: make([]RatingPoint, min(len(all), chartedRatings))}
	for i := range shown.Points {
		shown.Points[i] = all[i*(len(all)-1)/max(1, len(shown.Points)-1)]
	}
	return shown
}
