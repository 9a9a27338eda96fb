package tactic

import "github.com/tabiya-chess/tabiya/rules"

// Mate returns the mate that the line ends in, if the winner gives one.
func (l *Line) Mate() (Finding, bool) {
	end := &l.At[len(l.Moves)]
	if end.Turn() != l.loser || end.Ending() != rules.Checkmate {
		return Finding{}, false
	}
	f := Finding{Device: Mate, Step: len(l.Moves) - 1, Moves: (len(l.Moves) + 1) / 2, Cost: Cost{Steps: len(l.Moves)}}
	king := end.King(l.loser)
	homeRank := rules.Bitboard(0xff) << (56 * int(l.loser))
	ahead := rules.Attacks(end.PieceAt(king), king, 0) &^ homeRank
	wall := ahead & end.ByColor(l.loser)
	// The king may have one square ahead that is guarded rather than blocked.
	if homeRank.Has(king) && end.Checkers()&homeRank != 0 && wall.Count() >= max(2, ahead.Count()-1) {
		f.Device = BackRankMate
		for square := range wall.Squares() {
			f.Targets = append(f.Targets, square)
		}
	}
	return f, true
}

// Perpetual returns how many steps it takes the winner's checks to repeat a position, or zero.
func (l *Line) Perpetual() int {
	seen := map[uint64]bool{}
	for step := 0; step < len(l.Moves) && l.Checks(step); step += 2 {
		position := l.At[step+1].Hash()
		if seen[position] {
			return step + 1
		}
		seen[position] = true
	}
	return 0
}
