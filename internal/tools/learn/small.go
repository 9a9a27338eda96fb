package learn

import (
	"math/rand/v2"

	"github.com/tabiya-chess/tabiya/internal/players/human/small"
)

// Blame takes some traits, and the slope of the loss by the network's estimate for them.
type Blame func(traits []float32, slope float32)

// FitSmall trains a small network on examples drawn at random, at a rate that falls to zero.
func FitSmall[Example any](traits int, examples []Example, passes int, random *rand.Rand, teach func(small.Network, *Example, Blame)) small.Network {
	const batch, rate, decay, limit = 64, 0.003, 0.1, 8
	parameters := NewParameters(len(small.New(traits)))
	network, outputs := small.Network(parameters.Weights), small.Neurons*traits
	for i := range network {
		network[i] = float32(random.NormFloat64()) / 10
	}
	blame := func(values []float32, slope float32) {
		neurons, _ := network.Run(values)
		AddScaled(parameters.Gradients[outputs:], neurons[:], slope)
		for i, neuron := range neurons {
			if neuron > 0 {
				AddScaled(parameters.Gradients[i*traits:][:traits], values, slope*network[outputs+i])
			}
		}
	}
	steps := passes * len(examples) / batch
	for step := range steps {
		for range batch {
			teach(network, &examples[random.IntN(len(examples))], blame)
		}
		parameters.Step(rate*float32(steps-step)/float32(steps), decay, limit)
	}
	return network
}

// Measured is some traits with the value that they should give.
type Measured struct {
	Traits []float32
	Value  float32
}

// FitValues minimises the squared error. There must be an example.
func FitValues(examples []Measured, passes int, random *rand.Rand) small.Network {
	return FitSmall(len(examples[0].Traits), examples, passes, random, func(n small.Network, e *Measured, blame Blame) {
		_, estimate := n.Run(e.Traits)
		blame(e.Traits, estimate-e.Value)
	})
}
