// Package learn holds what the trainers share: vector kernels, an optimiser and checkpoints.
package learn

import (
	"math"

	"github.com/tabiya-chess/tabiya/internal/platform/hugepage"
)

// Parameters are trained weights with their gradients and the state of the AdamW optimiser.
// The fields are exported so that encoding/gob can write a checkpoint.
type Parameters struct {
	Weights, Gradients []float32
	Mean, Variance     []float32
	Steps              int
}

// NewParameters returns that many weights, all zero. The count must be a multiple of [Lanes].
func NewParameters(count int) *Parameters {
	return &Parameters{
		// Only these two are read and written at random.
		Weights: hugepage.Make[float32](count), Gradients: hugepage.Make[float32](count),
		Mean: make([]float32, count), Variance: make([]float32, count),
	}
}

// adamStep holds one step's constants, in the order that the assembly reads them.
type adamStep struct {
	meanKeep, meanGain, varianceKeep, varianceGain, rate, epsilon, shrink, limit float32
}

// Step moves the weights against the gradients, decays them, holds them within ±limit, and clears the gradients.
func (p *Parameters) Step(rate, decay, limit float32) {
	const meanKeep, varianceKeep = 0.9, 0.999
	p.Steps++
	steps := float64(p.Steps)
	unbias := math.Sqrt(1-math.Pow(varianceKeep, steps)) / (1 - math.Pow(meanKeep, steps))
	active.adam(p.Weights, p.Gradients, p.Mean, p.Variance, &adamStep{
		meanKeep, 1 - meanKeep, varianceKeep, 1 - varianceKeep, rate * float32(unbias), 1e-8, 1 - rate*decay, limit,
	})
}

func plainAdam(weights, gradients, mean, variance []float32, c *adamStep) {
	for i, g := range gradients {
		// Rarely seen weights would otherwise decay into denormal numbers, which are slow.
		g += c.epsilon
		mean[i] = c.meanKeep*mean[i] + c.meanGain*g
		variance[i] = c.varianceKeep*variance[i] + c.varianceGain*g*g
		moved := weights[i]*c.shrink - c.rate*(mean[i]-c.epsilon)/(float32(math.Sqrt(float64(variance[i])))+c.epsilon)
		weights[i], gradients[i] = max(-c.limit, min(c.limit, moved)), 0
	}
}
