package learn

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestFastestKernelsAgreeWithPlainOnes(t *testing.T) {
	const width = 3 * Lanes
	rows := []int32{3, 0, 3, 1}
	results := func(k kernels) map[string][]float32 {
		defer func(was kernels) { active = was }(active)
		active = k
		random := rand.New(rand.NewPCG(1, 2))
		vector := func(n int) []float32 {
			v := make([]float32, n)
			for i := range v {
				v[i] = float32(random.NormFloat64())
			}
			return v
		}
		a, b, table := vector(width), vector(width), vector(4*width)
		scaled, summed, clipped, slope := vector(width), vector(width), vector(width), vector(width)
		AddScaled(scaled, a, 0.3)
		SumRows(summed, table, rows)
		AddToRows(table, a, rows)
		SquareClip(clipped, a)
		SquareClipBack(slope, a, b, 0.7)
		p := NewParameters(width)
		for range 5 {
			p.Gradients = vector(width)
			p.Step(0.1, 0.5, 0.25)
		}
		return map[string][]float32{
			"dot": {Dot(a, b)}, "addScaled": scaled, "sumRows": summed, "addToRows": table,
			"squareClip": clipped, "squareClipBack": slope, "weights": p.Weights, "gradients": p.Gradients,
		}
	}
	got := results(fastestKernels())
	for name, want := range results(plainKernels) {
		for i := range want {
			if math.Abs(float64(got[name][i]-want[i])) > 1e-4 {
				t.Fatalf("%s[%d] = %v, want %v", name, i, got[name][i], want[i])
			}
		}
	}
}

func TestAdamFindsTheBottomOfABowl(t *testing.T) {
	p := NewParameters(Lanes)
	for range 2000 {
		for i, w := range p.Weights {
			p.Gradients[i] = w - float32(i)/Lanes
		}
		p.Step(0.01, 0, 10)
	}
	for i, w := range p.Weights {
		if math.Abs(float64(w)-float64(i)/Lanes) > 0.02 {
			t.Fatalf("weight %d ended at %v", i, w)
		}
	}
}
