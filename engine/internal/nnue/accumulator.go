package nnue

import "github.com/tabiya-chess/tabiya/rules"

// Accumulator is the hidden layer's sums in White's view and in Black's.
type Accumulator [2]Row

// Refresh computes an accumulator from the pieces.
func (n *Network) Refresh(a *Accumulator, p *rules.Position) {
	n.refreshSide(&a[rules.White], p, rules.White)
	n.refreshSide(&a[rules.Black], p, rules.Black)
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
	// A view only flips bits of an input's number, so both sides share the rest of the work.
	added, removed, taken := View(0).Input(landed, to), View(0).Input(moved, from), View(0).Input(captured, capturedAt)
	for side := range rules.Color(2) {
		view := int(NewView(side, after.King(side)))
		switch {
		case moved == rules.NewPiece(side, rules.King) && (from^to)&4 != 0:
			n.refreshSide(&next[side], after, side)
		case captured == rules.NoPiece:
			addSub(&next[side], &current[side], &n.Hidden[added^view], &n.Hidden[removed^view])
		default:
			addSubSub(&next[side], &current[side], &n.Hidden[added^view], &n.Hidden[removed^view], &n.Hidden[taken^view])
		}
	}
}
