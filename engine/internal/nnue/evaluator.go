package nnue

import "github.com/tabiya-chess/tabiya/rules"

// slots is as many as fit on one huge page beside a thread's histories.
const slots = 320

// Evaluator turns accumulators into scores, for one thread. It keeps the summed output rows of the
// material that it has lately met, which changes no result. The zero value is ready.
type Evaluator struct {
	weights [slots][2]Row
	slots   [slots]struct {
		key  Material
		bias int
	}
}

// Evaluate returns the mover's advantage. All calls must name the same network.
func (e *Evaluator) Evaluate(n *Network, a *Accumulator, mover rules.Color) int {
	const goldenRatio = 0x9e3779b97f4a7c15
	// No piece is counted in the lowest bits.
	key := a.material | Material(mover)
	at := (key ^ key>>29) * goldenRatio >> 32 * slots >> 32
	slot := &e.slots[at]
	if slot.key != key {
		slot.key, slot.bias = key, n.sumOutputs(&e.weights[at], a.material.Outputs(mover))
	}
	sum := int(activate(&a.sums[mover&1], &a.sums[mover&1^1], &e.weights[at]))/HiddenScale + slot.bias
	return sum * CentipawnsPerOutput * UnitsPerCentipawn / (HiddenScale * OutputScale)
}

func (n *Network) sumOutputs(weights *[2]Row, outputs OutputRows) (bias int) {
	for half := range weights {
		var rows [len(outputs)]*Row
		for i, output := range outputs {
			rows[i] = &n.Output[output][half]
		}
		sumRows(&weights[half], rows[:])
		roundWeights(&weights[half])
	}
	for _, output := range outputs {
		bias += int(n.OutputBias[output])
	}
	return bias
}
