package line

import (
	"fmt"
	"slices"

	"github.com/tabiya-chess/tabiya/rules"
)

// Turn is a game played through to the moment of a choice.
type Turn struct {
	Start    rules.Position
	Position rules.Position
	Earlier  []uint64     // the hashes of the positions before Position
	Allowed  []rules.Move // empty after mate or stalemate
}

// Turn plays the line through, where the zero start is the standard one and no move may be null.
// If only is not empty, it restricts the allowed moves, and must leave one.
func (l Line) Turn(only []rules.Move) (Turn, error) {
	if l.Start.Occupied() == 0 {
		l.Start = rules.Start()
	}
	t := Turn{Start: l.Start}
	for position, move := range l.Steps() {
		if !position.IsLegal(move) {
			return Turn{}, fmt.Errorf("move %d of the request is not legal in %s", len(t.Earlier)+1, position.FEN())
		}
		t.Earlier = append(t.Earlier, position.Hash())
	}
	t.Position = l.Position()
	if t.Allowed = t.Position.LegalMoves(); len(t.Allowed) == 0 || len(only) == 0 {
		return t, nil
	}
	if t.Allowed = slices.DeleteFunc(t.Allowed, func(m rules.Move) bool { return !slices.Contains(only, m) }); len(t.Allowed) == 0 {
		return Turn{}, fmt.Errorf("none of the moves to choose from is legal in %s", t.Position.FEN())
	}
	return t, nil
}

// FullBoard reports whether at most two pieces are gone, which tells a real opening from a set-up
// position with a low move number.
func (t *Turn) FullBoard() bool { return t.Position.Occupied().Count() >= 30 }
