// Package line is a start position with the moves played from it, and the one way to replay them.
package line

import (
	"fmt"
	"iter"
	"slices"

	"github.com/tabiya-chess/tabiya/rules"
)

// Line is a start position and moves, of which [rules.NoMove] is the null move.
type Line struct {
	Start rules.Position
	Moves []rules.Move
}

// Of returns the moves of a game.
func Of(game *rules.Game) Line { return Line{game.PositionAt(0), game.Moves()} }

// From returns the line of some moves from a position.
func From(start rules.Position, moves ...rules.Move) Line { return Line{start, moves} }

// Parse reads moves as [Line.UCI] writes them.
func Parse(start rules.Position, written []string) (Line, error) {
	l, position := Line{start, make([]rules.Move, len(written))}, start
	for i, text := range written {
		move, err := position.ParseMove(text)
		if err != nil {
			return Line{}, fmt.Errorf("%s in %s: %w", text, position.FEN(), err)
		}
		l.Moves[i] = move
		position.Play(move)
	}
	return l, nil
}

// Play makes a legal move or the null move.
func Play(position *rules.Position, move rules.Move) {
	if move == rules.NoMove {
		position.Pass()
	} else {
		position.Play(move)
	}
}

// Steps yields each move with the position before it. The position is reused for the next step.
func (l Line) Steps() iter.Seq2[*rules.Position, rules.Move] {
	return func(yield func(*rules.Position, rules.Move) bool) {
		for _, move := range l.Moves {
			if !yield(&l.Start, move) {
				return
			}
			Play(&l.Start, move)
		}
	}
}

// Position returns the position after the last move.
func (l Line) Position() rules.Position {
	for _, move := range l.Moves {
		Play(&l.Start, move)
	}
	return l.Start
}

// FirstAt returns after how many half-moves the line first has a position, whatever its move counters.
func (l Line) FirstAt(position rules.Position) (plies int, found bool) {
	for ; l.Start.Hash() != position.Hash(); plies++ {
		if plies == len(l.Moves) {
			return 0, false
		}
		Play(&l.Start, l.Moves[plies])
	}
	return plies, true
}

// Upto returns the line cut to a number of half-moves, if it has more.
func (l Line) Upto(plies int) Line {
	return Line{l.Start, slices.Clip(l.Moves[:min(plies, len(l.Moves))])}
}

// Then returns the line with further moves.
func (l Line) Then(moves ...rules.Move) Line { return Line{l.Start, slices.Concat(l.Moves, moves)} }

// SinceNullMove returns the part of the line that the rules and the engine can follow.
func (l Line) SinceNullMove() Line {
	for ply, move := range slices.Backward(l.Moves) {
		if move == rules.NoMove {
			return Line{l.Upto(ply + 1).Position(), l.Moves[ply+1:]}
		}
	}
	return l
}

// Game returns the play since the last null move, which knows how the line ends.
func (l Line) Game() *rules.Game {
	recent := l.SinceNullMove()
	game := rules.NewGame(recent.Start)
	for _, move := range recent.Moves {
		if game.Play(move) != nil {
			break
		}
	}
	return game
}

// Check returns an error if a move is not legal, or a null move is made in check.
func (l Line) Check() error {
	for position, move := range l.Steps() {
		if !position.IsLegal(move) && (move != rules.NoMove || position.InCheck()) {
			return fmt.Errorf("%s is not legal in %s", position.UCI(move), position.FEN())
		}
	}
	return nil
}

// UCI writes the moves in UCI notation.
func (l Line) UCI() []string {
	written := make([]string, 0, len(l.Moves))
	for position, move := range l.Steps() {
		written = append(written, position.UCI(move))
	}
	return written
}
