// Package tactic reads the point of a line of best play off the board: what is won, and by which
// fork, pin or other device. It does not search and has no words.
package tactic

import (
	"slices"

	"github.com/tabiya-chess/tabiya/rules"
)

// Line is best play by both sides. The winner moves first, so the even steps are the winner's.
type Line struct {
	Moves []rules.Move
	At    []rules.Position // At[i] is the position before Moves[i]; the last one ends the line
	// OnlyMove, if set, reports whether every other move at a step would be much worse.
	OnlyMove func(step int) bool

	winner, loser rules.Color
	// The loser's move that led here, and what it captured.
	blunder     rules.Move
	blunderTook rules.Kind
	// A gain counts as soon as it is made, whatever follows.
	onTheSpot bool
}

// NewLine returns the line that starts in a position.
func NewLine(start rules.Position, moves []rules.Move) *Line {
	l := &Line{Moves: moves, At: []rules.Position{start}, winner: start.Turn(), loser: start.Turn().Other()}
	for _, m := range moves {
		start.Play(m)
		l.At = append(l.At, start)
	}
	return l
}

// NewRefutation returns the line that answers a move or the null move.
func NewRefutation(before rules.Position, blunder rules.Move, moves []rules.Move) *Line {
	if blunder == rules.NoMove {
		before.Pass()
		return NewLine(before, moves)
	}
	l := NewLine(before.After(blunder), moves)
	l.blunder, l.blunderTook = blunder, before.Captured(blunder)
	return l
}

// Mover returns the kind of piece that makes a step.
func (l *Line) Mover(step int) rules.Kind { return l.At[step].PieceAt(l.Moves[step].From()).Kind() }

// Checks reports whether a step gives check.
func (l *Line) Checks(step int) bool { return l.At[step+1].InCheck() }

// Victim returns the square of the piece that a step captures, or NoSquare.
func (l *Line) Victim(step int) rules.Square {
	if step >= len(l.Moves) {
		return rules.NoSquare
	}
	switch m := l.Moves[step]; {
	case m.IsEnPassant():
		return rules.NewSquare(m.To().File(), m.From().Rank())
	case l.At[step].Captured(m) != rules.NoKind:
		return m.To()
	}
	return rules.NoSquare
}

// TakesBack reports whether the line starts by answering a capture on the same square.
func (l *Line) TakesBack() bool { return l.tradedFor(1) != rules.NoKind }

// Recaptures returns the legal captures of the piece that makes the first move.
func (l *Line) Recaptures() []rules.Move {
	return slices.DeleteFunc(l.At[1].LegalMoves(), func(m rules.Move) bool { return m.To() != l.Moves[0].To() })
}

// StartsTrade reports whether the line starts with a capture that is answered in kind.
func (l *Line) StartsTrade() bool {
	return l.Victim(0) != rules.NoSquare && l.TakesLastMover(1) && l.gain(2) == 0
}

// Forces reports whether each of the winner's moves before a step checks, takes or attacks something.
func (l *Line) Forces(step int) bool {
	for earlier := 0; earlier < step; earlier += 2 {
		if !l.Checks(earlier) && l.Victim(earlier) == rules.NoSquare && len(l.Threatened(earlier)) == 0 {
			return false
		}
	}
	return true
}

// TradesUntil reports whether all moves before a step capture on one square.
func (l *Line) TradesUntil(step int) bool {
	for earlier := range step {
		if l.Victim(earlier) != l.Moves[0].To() {
			return false
		}
	}
	return true
}

// TakesLastMover reports whether a step captures the piece that made the step before it.
func (l *Line) TakesLastMover(step int) bool {
	return step > 0 && l.Victim(step) == l.Moves[step-1].Landing()
}

// LostItsGuard reports whether the unprotected piece that a step takes was protected at the start.
func (l *Line) LostItsGuard(step int) bool {
	victim := l.Victim(step)
	return l.At[0].PieceAt(victim) == l.At[step].PieceAt(victim) && l.Follow(victim, 0, step) == victim &&
		l.At[0].Attackers(victim, l.At[0].Occupied())&l.At[0].ByColor(l.loser) != 0
}

// Follow returns where the piece on a square before one step stands before a later step, or
// NoSquare if it has been captured.
func (l *Line) Follow(square rules.Square, from, to int) rules.Square {
	for step := from; step < min(to, len(l.Moves)) && square != rules.NoSquare; step++ {
		switch m := l.Moves[step]; {
		case square == m.From():
			square = m.Landing()
		case square == l.Victim(step):
			square = rules.NoSquare
		case square == m.To() && m.IsCastling():
			square = castledRook(m)
		}
	}
	return square
}

// never is a step beyond any line.
const never = 1000

// captureStep returns the step that captures the piece that is on a square before a given step.
func (l *Line) captureStep(square rules.Square, from int) int {
	for step := from; step < len(l.Moves); step++ {
		if square = l.Follow(square, step, step+1); square == rules.NoSquare {
			return step
		}
	}
	return never
}

// takenBy reports whether a step is made by the piece that stood on a square before an earlier one.
func (l *Line) takenBy(capture int, square rules.Square, from int) bool {
	return capture < len(l.Moves) && l.Moves[capture].From() == l.Follow(square, from, capture)
}
