package view

import (
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

// Teach adds to a refused move how its piece moves, and draws where the piece can go.
func (r *Refusal) Teach(position rules.Position) {
	from, known := rules.ParseSquare(r.From)
	if !known || !position.ByColor(position.Turn()).Has(from) || r.Code != "illegal" && r.Code != "king-in-check" {
		return
	}
	if r.Detail == nil && r.Code == "illegal" {
		r.Detail = new(text.New("refusal.how-" + string(term.KindOf(position.PieceAt(from).Kind()))))
	}
	var reach, passed rules.Bitboard
	for _, move := range position.LegalMoves() {
		if to, _ := rules.ParseSquare(TargetSquare(position, move)); move.From() == from {
			reach, passed = reach|to.Bitboard(), passed|rules.Between(from, to)
		}
	}
	for to := range (reach &^ passed).Squares() {
		r.Arrows = append(r.Arrows, Arrow{From: r.From, To: to.String(), Kind: BestArrow})
	}
}
