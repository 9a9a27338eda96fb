// Package nnue is the evaluation network: 768 inputs to one hidden layer for each side, whose sums
// are updated move by move, then a squared clipped ReLU and an output whose weights depend on the material.
package nnue

import "github.com/tabiya-chess/tabiya/rules"

// The network's shape. Width must be a multiple of 64.
const (
	Inputs = 2 * 6 * 64
	Width  = 512
)

// The fixed-point scales. A hidden sum of HiddenScale and an output weight of OutputScale stand for 1.
const (
	HiddenScale = 255
	OutputScale = 64
	// StoredOutputScale is finer, because several rows are added before they are rounded.
	StoredOutputScale = OutputScale << fineBits
	fineBits          = 4
	// largestWeight keeps an activation times an output weight within 16 bits.
	largestWeight = 127
	// CentipawnsPerOutput is what an output of 1 is worth.
	CentipawnsPerOutput = 200
	// UnitsPerCentipawn is the scale of [Evaluator.Evaluate].
	UnitsPerCentipawn = 2
)

// Row is one value for each hidden unit.
type Row = [Width]int16

// Network is the weights.
type Network struct {
	Hidden     [Inputs]Row
	HiddenBias Row
	Output     [Outputs][2]Row // for the mover's sums, then the other side's
	OutputBias [Outputs]int32  // in HiddenScale times OutputScale
}

// View is how one side sees the board: from its own end, mirrored so that its king is on the queen's side.
type View uint16

// NewView returns the view of a side whose king stands on a square.
func NewView(side rules.Color, king rules.Square) View {
	return View(side)*(64|56) | View(king>>2&1)*7
}

// Input returns the number of the input for a piece on a square.
func (v View) Input(piece rules.Piece, s rules.Square) int {
	return (int(piece.Kind()-rules.Pawn)<<7 | int(piece.Color())<<6 | int(s)) ^ int(v)
}
