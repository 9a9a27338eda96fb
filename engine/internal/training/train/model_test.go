package main

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/tabiya-chess/tabiya/engine/internal/nnue"
	"github.com/tabiya-chess/tabiya/engine/internal/training/sample"
	"github.com/tabiya-chess/tabiya/rules"
)

func lead(p *rules.Position) int {
	return 80 * (p.ByColor(p.Turn()).Count() - p.ByColor(p.Turn().Other()).Count())
}

func TestTheQuantizedNetworkHasLearntItsLabels(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var positions []rules.Position
	var families []sample.Family
	for p := rules.Start(); len(families) < 70 && p.Ending() == rules.NoEnding; {
		family, moves := sample.NewFamily(&p), p.LegalMoves()
		var child rules.Position
		for range 2 {
			if child = p.After(moves[random.IntN(len(moves))]); family.Add(&p, &child, lead(&child)) {
				positions = append(positions, child)
			}
		}
		p, families = child, append(families, family)
	}
	m := newModel(random)
	m.combine()
	for step := range 150 {
		for i := range families {
			m.learnFrom(&families[i])
		}
		m.step(0.002*float32(150-step)/150, 0)
	}
	network, evaluator, totalMiss := m.quantize(), new(nnue.Evaluator), 0.0
	for i := range positions {
		var sums nnue.Accumulator
		network.Refresh(&sums, &positions[i])
		totalMiss += math.Abs(float64(evaluator.Evaluate(network, &sums, positions[i].Turn())/nnue.UnitsPerCentipawn - lead(&positions[i])))
	}
	if miss := totalMiss / float64(len(positions)); miss > 15 {
		t.Errorf("misses by %.0f centipawns on average", miss)
	}
}
