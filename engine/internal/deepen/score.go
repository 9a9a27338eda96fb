package deepen

// Scores are from the side to move and fit 16 bits. Being mated at some ply scores ply - Mate.
const (
	MaxPly   = 128
	Infinite = 32001
	Mate     = 32000
	// Decisive is the least score that is a forced mate.
	Decisive = Mate - 2*MaxPly
)

// IsMate reports whether a score is a forced mate for either side.
func IsMate(score int) bool { return score >= Decisive || score <= -Decisive }

// MovesToMate returns the moves to mate from the root, negative when being mated, or zero.
func MovesToMate(score int) int {
	switch {
	case score >= Decisive:
		return (Mate - score + 1) / 2
	case score <= -Decisive:
		return -(Mate + score) / 2
	}
	return 0
}

// ShiftMate makes a mate score count from a node that many plies further down, as stored scores must.
// A negative number undoes it.
func ShiftMate(score, plies int) int {
	switch {
	case score >= Decisive:
		return score + plies
	case score <= -Decisive:
		return score - plies
	}
	return score
}
