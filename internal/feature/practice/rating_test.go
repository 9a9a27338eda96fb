package practice

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestTheRatingFindsAPlayersStrength(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, strength := range []float64{500, 1200, 2100} {
		g, _ := history{}.ratings()
		for range 80 {
			made := attempt{grade: missed, rating: g.rounded()}
			if random.Float64() < 1/(1+math.Pow(10, (g.Rating-strength)/400)) {
				made.grade = clean
			}
			g = g.after(made)
		}
		if math.Abs(g.Rating-strength) > 150 || g.Deviation > provisionalDeviation {
			t.Errorf("%v: %+v", strength, g)
		}
	}
}
