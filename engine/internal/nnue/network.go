// Package nnue is the evaluation network: 768 inputs to one hidden layer for each side, whose sums
// are updated move by move, then a squared clipped ReLU and one of eight outputs by piece count.
package nnue

import "github.com/tabiya-chess/tabiya/rules"

// The network's shape. Width must be a multiple of 64.
const (
	Inputs  = 2 * 6 * 64
	Width   = 512
	Outputs = 8
)

// The fixed-point scales. A hidden sum of HiddenScale and an output weight of OutputScale stand for 1.
const (
	HiddenScale = 255
	OutputScale = 64
	// WeightLimit keeps an activation times an output weight within 16 bits.
	WeightLimit = 127.0 / OutputScale
	// CentipawnsPerOutput is what an output of 1 is worth.
	CentipawnsPerOutput = 200
	// UnitsPerCentipawn is the scale of [Network.Evaluate].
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

// OutputFor returns which output judges positions with that many pieces.
func OutputFor(pieces int) int { return (pieces - 1) >> 2 & (Outputs - 1) }

// Evaluate returns the mover's advantage, given the position's accumulator.
func (n *Network) Evaluate(a *Accumulator, p *rules.Position) int {
	output := OutputFor(p.Occupied().Count())
	sum := int(activate(&a[p.Turn()], &a[p.Turn()^1], &n.Output[output]))/HiddenScale + int(n.OutputBias[output])
	return sum * CentipawnsPerOutput * UnitsPerCentipawn / (HiddenScale * OutputScale)
}
