// Package glicko is Glickman's Glicko-2 rating system.
package glicko

import "math"

const (
	scale            = 400 / math.Ln10
	firstVolatility  = 0.06
	volatilityChange = 0.5
)

// Player is a rating, with how unsure it is and how erratic the results have been.
type Player struct{ Rating, Deviation, Volatility float64 }

// New returns a player who has no results yet.
func New(rating, deviation float64) Player { return Player{rating, deviation, firstVolatility} }

// IdleDeviation returns the deviation after some rating periods without a bout.
func (p Player) IdleDeviation(periods float64) float64 {
	return math.Hypot(p.Deviation, scale*p.Volatility*math.Sqrt(periods))
}

// Bout is a score from 0 to 1 against an opponent.
type Bout struct{ Rating, Deviation, Score float64 }

// Expected returns the score that the player would make on average in such a bout.
func (p Player) Expected(b Bout) float64 {
	return 1 / (1 + math.Exp(-b.weight()*(p.Rating-b.Rating)/scale))
}

func (b Bout) weight() float64 { return 1 / math.Sqrt(1+3*math.Pow(b.Deviation/scale/math.Pi, 2)) }

// After returns the player after a rating period.
func (p Player) After(bouts ...Bout) Player {
	var information, surprise float64
	for _, b := range bouts {
		weight, expected := b.weight(), p.Expected(b)
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (b.Score - expected)
	}
	spread := math.Pow(p.Deviation/scale, 2)
	p.Volatility = nextVolatility(p.Volatility, spread+1/information, surprise/information)
	spread = 1 / (1/(spread+p.Volatility*p.Volatility) + information)
	p.Rating, p.Deviation = p.Rating+scale*spread*surprise, scale*math.Sqrt(spread)
	return p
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
