package main

import (
	"cmp"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/tabiya-chess/tabiya/engine/internal/nnue"
	"github.com/tabiya-chess/tabiya/engine/internal/training/sample"
	"github.com/tabiya-chess/tabiya/rules"
)

func TestTheQuantizedNetworkHasLearntItsLabels(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var positions []rules.Position
	var samples []sample.Sample
	for p := rules.Start(); len(samples) < 200 && p.Ending() == rules.NoEnding; {
		lead := 80 * (p.ByColor(p.Turn()).Count() - p.ByColor(p.Turn().Other()).Count())
		positions, samples = append(positions, p), append(samples, sample.New(&p, lead))
		moves := p.LegalMoves()
		p.Play(moves[random.IntN(len(moves))])
	}
	m := newModel(random)
	m.combine()
	for range 300 {
		for i := range samples {
			m.learnFrom(&samples[i], 0.2)
		}
		m.step(0.002, 0)
	}
	network, totalMiss := m.quantize(), 0.0
	for i := range positions {
		var sums nnue.Accumulator
		network.Refresh(&sums, &positions[i])
		totalMiss += math.Abs(float64(network.Evaluate(&sums, &positions[i])/nnue.UnitsPerCentipawn - samples[i].Centipawns()))
	}
	if miss := totalMiss / float64(len(samples)); miss > 15 {
		t.Errorf("misses by %.0f centipawns on average", miss)
	}
}

func TestTheResultPullsThePredictionFromTheLabel(t *testing.T) {
	start := rules.Start()
	s := sample.New(&start, 100)
	// A slope below zero raises the prediction.
	for result, want := range map[sample.Result]int{sample.NoResult: 0, sample.Won: -1, sample.Drawn: 1, sample.Lost: 1} {
		s.SetResult(result)
		_, blended := compare(100, &s, 0.2)
		if _, plain := compare(100, &s, 0); cmp.Compare(blended, 0) != want || plain != 0 {
			t.Errorf("result %d gives a slope of %g, and %g with no weight", result, blended, plain)
		}
	}
}
