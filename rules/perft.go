package rules

// Perft counts the legal move sequences of a given length, the usual test of a move generator.
func (p *Position) Perft(depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	frames := make([]perftFrame, depth)
	frames[0].position = *p
	return perft(frames)
}

type perftFrame struct {
	position Position
	moves    MoveList
}

func perft(frames []perftFrame) uint64 {
	here := &frames[0]
	here.position.Generate(&here.moves, AllMoves)
	if len(frames) == 1 {
		return uint64(here.moves.count)
	}
	var total uint64
	next := &frames[1]
	for _, m := range here.moves.Moves() {
		next.position = here.position
		next.position.Play(m)
		if len(frames) > 2 {
			total += perft(frames[1:])
		} else {
			next.position.Generate(&next.moves, AllMoves)
			total += uint64(next.moves.count)
		}
	}
	return total
}
