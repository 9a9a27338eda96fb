package nnue

import "github.com/tabiya-chess/tabiya/rules"

// Accumulator is what the network keeps of a position from move to move.
type Accumulator struct {
	sums     [2]Row // the hidden layer's, in White's view and in Black's
	material Material
	_        [56]byte // keeps the next one's sums on a cache line
}

// Refresh computes an accumulator from the pieces.
func (n *Network) Refresh(a *Accumulator, p *rules.Position) {
	n.refreshSide(&a.sums[rules.White], p, rules.White)
	n.refreshSide(&a.sums[rules.Black], p, rules.Black)
	a.material = 0
	for s := range p.Occupied().Squares() {
		a.material += MaterialOf(p.PieceAt(s), s)
	}
}

func (n *Network) refreshSide(sums *Row, p *rules.Position, side rules.Color) {
	view := NewView(side, p.King(side))
	var rows [33]*Row
	rows[0] = &n.HiddenBias
	count := 1
	for s := range p.Occupied().Squares() {
		rows[count] = &n.Hidden[view.Input(p.PieceAt(s), s)]
		count++
	}
	sumRows(sums, rows[:count])
}

// Update computes the accumulator after a move from the one before it.
func (n *Network) Update(next, current *Accumulator, before, after *rules.Position, m rules.Move) {
	from, to := m.From(), m.To()
	moved, landed, captured, capturedAt := before.PieceAt(from), after.PieceAt(to), before.PieceAt(to), to
	if m.IsEnPassant() {
		capturedAt = to ^ 8
		captured = before.PieceAt(capturedAt)
	}
	// Castling is too rare to have a kernel, and a king that crosses the middle mirrors its whole view.
	if m.IsCastling() {
		n.Refresh(next, after)
		return
	}
	next.material = current.material
	if captured != rules.NoPiece {
		next.material -= MaterialOf(captured, capturedAt)
	}
	if landed != moved {
		next.material += MaterialOf(landed, to) - MaterialOf(moved, from)
	}
	// A view only flips bits of an input's number, so both sides share the rest of the work.
	added, removed, taken := View(0).Input(landed, to), View(0).Input(moved, from), View(0).Input(captured, capturedAt)
	for side := range rules.Color(2) {
		view := int(NewView(side, after.King(side)))
		switch {
		case moved == rules.NewPiece(side, rules.King) && (from^to)&4 != 0:
			n.refreshSide(&next.sums[side], after, side)
		case captured == rules.NoPiece:
			addSub(&next.sums[side], &current.sums[side], &n.Hidden[added^view], &n.Hidden[removed^view])
		default:
			addSubSub(&next.sums[side], &current.sums[side], &n.Hidden[added^view], &n.Hidden[removed^view], &n.Hidden[taken^view])
		}
	}
}
