package main

import (
	"math"
	"math/rand/v2"

	"github.com/tabiya-chess/tabiya/engine/internal/nnue"
	"github.com/tabiya-chess/tabiya/internal/platform/hugepage"
	"github.com/tabiya-chess/tabiya/internal/tools/learn"
)

const (
	width   = nnue.Width
	biasRow = nnue.Inputs // the hidden bias is trained as one more input, which is always on
	// sharedOutput is added to each row of the first group, so that each learns from the positions of all.
	sharedOutput    = nnue.Outputs
	factorsPerPiece = 1 + 8 + 8 + 16
	factorRows      = nnue.Inputs / 64 * factorsPerPiece
	sharedDecay     = 0.2
	// The limits keep sums within what the network's integers hold.
	hiddenLimit, outputLimit = 2, 0.75
)

// model is the network in floating point. Its exported fields are the checkpoint.
type model struct {
	Hidden, Factors, Output, OutputBias *learn.Parameters
	Epoch                               int

	*combined
	relatives
}

// combined is the weights that predictions use.
type combined struct {
	hidden  [(nnue.Inputs + 1) * width]float32 // each row with its factors added
	outputs [nnue.Outputs * 2 * width]float32  // the first group with the shared row added
}

func newModel(random *rand.Rand) *model {
	m := &model{
		combined:   hugepage.New[combined](),
		Hidden:     learn.NewParameters((nnue.Inputs + 1) * width),
		Factors:    learn.NewParameters(factorRows * width),
		Output:     learn.NewParameters((nnue.Outputs + 1) * 2 * width),
		OutputBias: learn.NewParameters((nnue.Outputs/learn.Lanes + 1) * learn.Lanes),
	}
	for i := range m.Hidden.Weights {
		m.Hidden.Weights[i] = float32(random.NormFloat64() * 0.01)
	}
	for i := range m.Factors.Weights {
		m.Factors.Weights[i] = float32(random.NormFloat64() * 0.015)
	}
	shared := outputRow(m.Output.Weights, sharedOutput)
	for i := range width {
		m.Hidden.Weights[biasRow*width+i] = 0.15
		// What is good for one side starts out as equally bad for the other.
		shared[i] = float32(random.NormFloat64() * 0.06)
		shared[width+i] = -shared[i]
	}
	return m
}

func outputRow(table []float32, output int) []float32 { return table[output*2*width:][:2*width] }

// factorsOf returns the shared rows that are added to an input's own: for its piece anywhere, on
// that rank, on that file, and in that block of four squares. What is learnt of one square then
// carries over to its like, which matters while positions are few.
func factorsOf(input int) [4]int32 {
	first, rank, file := int32(input/64*factorsPerPiece), int32(input/8%8), int32(input%8)
	return [4]int32{first, first + 1 + rank, first + 9 + file, first + 17 + rank/2*4 + file/2}
}

func (m *model) combine() {
	for input := range nnue.Inputs {
		factors := factorsOf(input)
		learn.SumRows(m.hidden[input*width:][:width], m.Factors.Weights, factors[:])
	}
	clear(m.hidden[biasRow*width:])
	learn.AddScaled(m.hidden[:], m.Hidden.Weights, 1)
	copy(m.outputs[:], m.Output.Weights)
	for output := range nnue.GameKinds {
		learn.AddScaled(outputRow(m.outputs[:], output), outputRow(m.Output.Weights, sharedOutput), 1)
	}
}

func (m *model) step(rate, decay float32) {
	for output := range nnue.GameKinds {
		learn.AddScaled(outputRow(m.Output.Gradients, sharedOutput), outputRow(m.Output.Gradients, output), 1)
	}
	for input := range nnue.Inputs {
		factors := factorsOf(input)
		learn.AddToRows(m.Factors.Gradients, m.Hidden.Gradients[input*width:][:width], factors[:])
	}
	// The decay falls mostly on a square's own weights, so that they hold only what is special to it.
	m.Hidden.Step(rate, decay, hiddenLimit)
	m.Factors.Step(rate, decay*sharedDecay, hiddenLimit/2)
	m.Output.Step(rate, decay*sharedDecay, outputLimit)
	m.OutputBias.Step(rate, 0, 10)
	m.combine()
}

func (m *model) quantize() *nnue.Network {
	network := new(nnue.Network)
	fill := func(row *nnue.Row, weights []float32, scale float64) {
		for i := range row {
			row[i] = int16(math.Round(float64(weights[i]) * scale))
		}
	}
	for input := range network.Hidden {
		fill(&network.Hidden[input], m.hidden[input*width:], nnue.HiddenScale)
	}
	fill(&network.HiddenBias, m.Hidden.Weights[biasRow*width:], nnue.HiddenScale)
	for output := range network.Output {
		fill(&network.Output[output][0], outputRow(m.outputs[:], output), nnue.StoredOutputScale)
		fill(&network.Output[output][1], outputRow(m.outputs[:], output)[width:], nnue.StoredOutputScale)
		network.OutputBias[output] = int32(m.OutputBias.Weights[output] * nnue.HiddenScale * nnue.OutputScale)
	}
	return network
}
