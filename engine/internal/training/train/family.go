package main

import (
	"math"

	"github.com/tabiya-chess/tabiya/engine/internal/nnue"
	"github.com/tabiya-chess/tabiya/engine/internal/training/sample"
	"github.com/tabiya-chess/tabiya/internal/tools/learn"
	"github.com/tabiya-chess/tabiya/rules"
)

// relatives is the model's working space for one family. The parent's inputs are summed once, and
// blamed once for all members, which then cost only their few changes.
type relatives struct {
	views                    [2]nnue.View
	inputs                   [2][]int32
	pieces                   int
	parentSums, parentSlopes [2 * width]float32 // White's, then Black's
	sums, activations        [2 * width]float32 // the mover's, then the other side's
	slopes                   [2 * width]float32
}

func row(table []float32, n int) []float32 { return table[n*width:][:width] }

func signOf(change sample.Change) float32 {
	if change.Removed {
		return -1
	}
	return 1
}

func (m *model) sumParent(f *sample.Family) {
	for placed := range f.Parent() {
		if side := placed.Piece.Color(); placed.Piece.Kind() == rules.King {
			m.views[side] = nnue.NewView(side, placed.Square)
		}
	}
	for side, view := range m.views {
		inputs := append(m.inputs[side][:0], biasRow)
		for placed := range f.Parent() {
			inputs = append(inputs, int32(view.Input(placed.Piece, placed.Square)))
		}
		m.inputs[side], m.pieces = inputs, len(inputs)-1
		learn.SumRows(row(m.parentSums[:], side), m.hidden[:], inputs)
	}
}

// predict returns the model's score in centipawns for a member of the family last summed.
func (m *model) predict(member *sample.Member) (centipawns float32, output int) {
	pieces := m.pieces
	for side, view := range m.views {
		sums := row(m.sums[:], side^int(member.Mover()))
		copy(sums, row(m.parentSums[:], side))
		for n := range member.ChangeCount() {
			change := member.Change(n)
			learn.AddScaled(sums, row(m.hidden[:], view.Input(change.Piece, change.Square)), signOf(change))
			pieces += side * int(signOf(change))
		}
	}
	learn.SquareClip(m.activations[:], m.sums[:])
	output = nnue.OutputFor(pieces)
	return (learn.Dot(m.activations[:], m.outputs[output][:]) + m.OutputBias.Weights[output]) * nnue.CentipawnsPerOutput, output
}

// blame adds the gradient of the member last predicted, but for the parent's inputs.
func (m *model) blame(member *sample.Member, output int, slope float32) {
	m.OutputBias.Gradients[output] += slope
	learn.AddScaled(outputRow(m.Output.Gradients, output), m.activations[:], slope)
	learn.SquareClipBack(m.slopes[:], m.sums[:], m.outputs[output][:], slope)
	for side, view := range m.views {
		slopes := row(m.slopes[:], side^int(member.Mover()))
		learn.AddScaled(row(m.parentSlopes[:], side), slopes, 1)
		for n := range member.ChangeCount() {
			change := member.Change(n)
			learn.AddScaled(row(m.Hidden.Gradients, view.Input(change.Piece, change.Square)), slopes, signOf(change))
		}
	}
}

// learnFrom adds a family's gradient, and returns its total loss.
func (m *model) learnFrom(f *sample.Family) (total float32) {
	m.sumParent(f)
	clear(m.parentSlopes[:])
	for n := range f.Size() {
		member := f.Member(n)
		predicted, output := m.predict(member)
		loss, slope := compare(predicted, float32(member.Centipawns()))
		m.blame(member, output, slope*nnue.CentipawnsPerOutput)
		total += loss
	}
	for side, inputs := range m.inputs {
		learn.AddToRows(m.Hidden.Gradients, row(m.parentSlopes[:], side), inputs)
	}
	return total
}

// compare returns the loss and its slope. Scores are squashed as winning chances are; a second,
// wider squash keeps the network telling a large advantage from a larger one.
func compare(predicted, label float32) (loss, slope float32) {
	for _, term := range [...]struct{ scale, weight float32 }{{150, 1}, {700, 0.4}} {
		ours := sigmoid(predicted / term.scale)
		miss := ours - sigmoid(label/term.scale)
		loss += term.weight * miss * miss
		slope += term.weight * 2 * miss * ours * (1 - ours) / term.scale
	}
	return loss, slope
}

func sigmoid(x float32) float32 { return float32(1 / (1 + math.Exp(float64(-x)))) }
