package openings

import (
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/rules"
)

// Continuation is a named opening, and the moves that lead to it.
type Continuation struct {
	Opening
	Moves []rules.Move
}

// Ahead returns the nearest named openings from a position: those one move away or, since the list
// does not name every step of a line, failing that two or three. No two start with the same move.
func Ahead(position rules.Position) (found []Continuation) {
	const farthest = 3
	for depth := 1; len(found) == 0 && depth <= farthest; depth++ {
		reached := map[line.Key]bool{}
		for _, move := range position.LegalMoves() {
			if opening, rest, named := seek(position.After(move), depth-1, reached); named {
				found = append(found, Continuation{opening, append([]rules.Move{move}, rest...)})
			}
		}
	}
	return found
}

// seek finds a named position that is exactly some moves away, and has not been reached by another order.
func seek(position rules.Position, depth int, reached map[line.Key]bool) (Opening, []rules.Move, bool) {
	if depth == 0 {
		opening, named := At(&position)
		if named {
			key := line.KeyOf(&position).WithoutEnPassant()
			named, reached[key] = !reached[key], true
		}
		return opening, nil, named
	}
	var list rules.MoveList
	position.Generate(&list, rules.AllMoves)
	for _, move := range list.Moves() {
		if opening, rest, named := seek(position.After(move), depth-1, reached); named {
			return opening, append([]rules.Move{move}, rest...), true
		}
	}
	return Opening{}, nil, false
}
