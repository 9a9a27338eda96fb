package search

import "github.com/tabiya-chess/tabiya/rules"

// canRepeat reports whether the mover can go back to a position of this line, below the root, and so
// has a draw in hand. Knowing it a ply early saves the search of everything worse.
func (f *frame) canRepeat() bool {
	p := &f.position
	us, earlier := p.Turn(), f.before
	for back := 3; back <= min(p.HalfMoves(), f.ply-1); back += 2 {
		if earlier.move == rules.NoMove || earlier.before.move == rules.NoMove || earlier.before.before.move == rules.NoMove {
			return false
		}
		earlier = earlier.before.before
		then := &earlier.position
		if then.ByColor(us.Other()) == p.ByColor(us.Other()) && leadsTo(p, then) {
			return true
		}
	}
	return false
}

func leadsTo(p, target *rules.Position) bool {
	ours, wanted := p.ByColor(p.Turn()), target.ByColor(p.Turn())
	from, to := ours&^wanted, wanted&^ours
	if from.Count() != 1 || rules.Attacks(p.PieceAt(from.First()), from.First(), p.Occupied())&to == 0 {
		return false
	}
	var moves rules.MoveList
	p.Generate(&moves, rules.QuietMoves)
	for _, m := range moves.Moves() {
		if from.Has(m.From()) && to.Has(m.To()) {
			after := p.After(m)
			return after.Hash() == target.Hash()
		}
	}
	return false
}
