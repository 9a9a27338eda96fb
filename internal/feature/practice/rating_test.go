package practice

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
)

func TestGlickmansWorkedExample(t *testing.T) {
	g := glicko{rating: 1500, deviation: 200, volatility: 0.06}.afterPeriod(bout{1400, 30, 1}, bout{1550, 100, 0}, bout{1700, 300, 0})
	if got := fmt.Sprintf("%.1f %.1f %.4f", g.rating, g.deviation, g.volatility); got != "1464.1 151.5 0.0600" {
		t.Error(got)
	}
}

func TestTheRatingFindsAPlayersStrength(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, strength := range []float64{500, 1200, 2100} {
		g, _ := history{}.ratings()
		for range 80 {
			made := attempt{grade: missed, rating: g.rounded()}
			if random.Float64() < 1/(1+math.Pow(10, (g.rating-strength)/400)) {
				made.grade = clean
			}
			g = g.after(made)
		}
		if math.Abs(g.rating-strength) > 150 || g.deviation > provisionalDeviation {
			t.Errorf("%v: %+v", strength, g)
		}
	}
}
