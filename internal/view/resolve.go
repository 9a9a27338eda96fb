package view

import "github.com/tabiya-chess/tabiya/rules"

// Resolve returns the legal move that the input means, or says why there is none.
func (in MoveInput) Resolve(position rules.Position) (rules.Move, *Refusal) {
	for _, move := range position.LegalMoves() {
		m := NewMove(position, move)
		if in.Text == m.SAN || in.Text == m.UCI || in.From == m.From && (in.To == m.To || in.To == m.RookFrom) && in.Promotion == m.Promotion {
			return move, nil
		}
	}
	return rules.NoMove, Refuse("illegal")
}

// RefusalOf describes an error from reading a move or a position.
func RefusalOf(err error) *Refusal {
	refusal := Refuse("illegal")
	refusal.Message = err.Error()
	return refusal
}
