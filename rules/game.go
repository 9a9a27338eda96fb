package rules

import (
	"errors"
	"slices"
)

// Game is a start position and the moves played from it.
type Game struct {
	positions []Position
	moves     []Move
}

// NewGame returns a game with no moves yet.
func NewGame(start Position) *Game { return &Game{positions: []Position{start}} }

// Position returns the position after the last move.
func (g *Game) Position() Position { return g.positions[len(g.moves)] }

// PositionAt returns the position after a number of half-moves, from 0 to [Game.Plies].
func (g *Game) PositionAt(ply int) Position { return g.positions[ply] }

// Plies returns the number of half-moves played.
func (g *Game) Plies() int { return len(g.moves) }

// Moves returns a copy of the moves played.
func (g *Game) Moves() []Move { return slices.Clone(g.moves) }

// Play adds a move, or refuses an illegal one. It allows play past a drawn [Game.Ending], as
// tournament games go on when nobody claims.
func (g *Game) Play(m Move) error {
	p := g.Position()
	if !p.IsLegal(m) {
		return errors.New("that move is not legal in " + p.FEN())
	}
	p.Play(m)
	g.positions, g.moves = append(g.positions, p), append(g.moves, m)
	return nil
}

// Undo takes back the last move, and reports whether there was one.
func (g *Game) Undo() bool {
	last := len(g.moves)
	if last == 0 {
		return false
	}
	g.positions, g.moves = g.positions[:last], g.moves[:last-1]
	return true
}

// Ending returns why the game is over after the last move, or [NoEnding].
func (g *Game) Ending() Ending {
	ending := g.positions[len(g.moves)].Ending()
	if (ending == NoEnding || ending == FiftyMoves) && g.occurrences() >= 3 {
		return ThreefoldRepetition
	}
	return ending
}

// Result returns "1-0", "0-1", "1/2-1/2" or "*", as [Game.Ending] decides it.
func (g *Game) Result() string {
	switch g.Ending() {
	case NoEnding:
		return "*"
	case Checkmate:
		return [2]string{"0-1", "1-0"}[g.positions[len(g.moves)].Turn()]
	default:
		return "1/2-1/2"
	}
}

func (g *Game) occurrences() int {
	last := len(g.moves)
	now, count := &g.positions[last], 0
	for ply := last; ply >= max(0, last-now.HalfMoves()); ply -= 2 {
		if then := &g.positions[ply]; then.hash == now.hash && then.board == now.board {
			count++
		}
	}
	return count
}
