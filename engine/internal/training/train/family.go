package main

import (
	"slices"

	"github.com/tabiya-chess/tabiya/engine/internal/nnue"
	"github.com/tabiya-chess/tabiya/engine/internal/training/sample"
	"github.com/tabiya-chess/tabiya/internal/tools/learn"
	"github.com/tabiya-chess/tabiya/rules"
)

// relatives is the model's working space for one family. The parent's inputs are summed once, and
// blamed once for all members, which then cost only their few changes.
type relatives struct {
	parentSums, parentSlopes [2 * width]float32                    // White's, then Black's
	sums                     [sample.FamilySize][2 * width]float32 // the mover's, then the other side's
	activations, slopes      [2 * width]float32
	// Members with the same material and mover share an output.
	outputWeights, outputSlopes [sample.FamilySize][2 * width]float32
	outputRows                  []nnue.OutputRows
	outputOf                    [sample.FamilySize]int

	views    [2]nnue.View
	inputs   [2][]int32
	material nnue.Material
	guesses  []guess
}

func row(table []float32, n int) []float32 { return table[n*width:][:width] }

func signOf(change sample.Change) float32 {
	if change.Removed {
		return -1
	}
	return 1
}

func (m *model) sumParent(f *sample.Family) {
	m.material = 0
	for placed := range f.Parent() {
		m.material += nnue.MaterialOf(placed.Piece, placed.Square)
		if side := placed.Piece.Color(); placed.Piece.Kind() == rules.King {
			m.views[side] = nnue.NewView(side, placed.Square)
		}
	}
	for side, view := range m.views {
		inputs := append(m.inputs[side][:0], biasRow)
		for placed := range f.Parent() {
			inputs = append(inputs, int32(view.Input(placed.Piece, placed.Square)))
		}
		m.inputs[side] = inputs
		learn.SumRows(row(m.parentSums[:], side), m.hidden[:], inputs)
	}
}

// outputFor returns the number of a member's output within the family, and sums it if it is new.
func (m *model) outputFor(member *sample.Member) int {
	material := m.material
	for n := range member.ChangeCount() {
		if change := member.Change(n); change.Removed {
			material -= nnue.MaterialOf(change.Piece, change.Square)
		} else {
			material += nnue.MaterialOf(change.Piece, change.Square)
		}
	}
	rows := material.Outputs(member.Mover())
	output := slices.Index(m.outputRows, rows)
	if output < 0 {
		output, m.outputRows = len(m.outputRows), append(m.outputRows, rows)
		learn.SumRows(m.outputWeights[output][:], m.outputs[:], m.outputRows[output][:])
	}
	return output
}

// predict scores every member of a family, into guesses.
func (m *model) predict(f *sample.Family) {
	m.sumParent(f)
	m.outputRows, m.guesses = m.outputRows[:0], m.guesses[:0]
	for i := range f.Size() {
		member := f.Member(i)
		for side, view := range m.views {
			sums := row(m.sums[i][:], side^int(member.Mover()))
			copy(sums, row(m.parentSums[:], side))
			for n := range member.ChangeCount() {
				change := member.Change(n)
				learn.AddScaled(sums, row(m.hidden[:], view.Input(change.Piece, change.Square)), signOf(change))
			}
		}
		learn.SquareClip(m.activations[:], m.sums[i][:])
		m.outputOf[i] = m.outputFor(member)
		score := learn.Dot(m.activations[:], m.outputWeights[m.outputOf[i]][:])
		for _, output := range m.outputRows[m.outputOf[i]] {
			score += m.OutputBias.Weights[output]
		}
		m.guesses = append(m.guesses, newGuess(score*nnue.CentipawnsPerOutput, member))
	}
}

// blame adds the gradient of the ith member last predicted, but for what it shares with others.
func (m *model) blame(i int, member *sample.Member, slope float32) {
	output := m.outputOf[i]
	for _, n := range m.outputRows[output] {
		m.OutputBias.Gradients[n] += slope
	}
	learn.SquareClip(m.activations[:], m.sums[i][:])
	learn.AddScaled(m.outputSlopes[output][:], m.activations[:], slope)
	learn.SquareClipBack(m.slopes[:], m.sums[i][:], m.outputWeights[output][:], slope)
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
func (m *model) learnFrom(f *sample.Family) float32 {
	m.predict(f)
	clear(m.parentSlopes[:])
	clear(m.outputSlopes[:len(m.outputRows)])
	shared := sharedMiss(m.guesses)
	for i := range m.guesses {
		m.blame(i, f.Member(i), m.guesses[i].slope(shared)*nnue.CentipawnsPerOutput)
	}
	for side, inputs := range m.inputs {
		learn.AddToRows(m.Hidden.Gradients, row(m.parentSlopes[:], side), inputs)
	}
	for output := range m.outputRows {
		learn.AddToRows(m.Output.Gradients, m.outputSlopes[output][:], m.outputRows[output][:])
	}
	return totalLoss(m.guesses)
}
