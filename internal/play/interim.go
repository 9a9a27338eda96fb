package play

import (
	"context"
	"math/rand/v2"
)

// Computer moves at random until the opponents are wired in.
type Computer struct{}

// NewComputer returns the app's searcher.
func NewComputer(uint64) *Computer { return &Computer{} }

// Search finds a move.
func (*Computer) Search(_ context.Context, q Question) (Answer, error) {
	for _, move := range q.Moves {
		q.Start.Play(move)
	}
	moves := q.Start.LegalMoves()
	return Answer{Move: moves[rand.IntN(len(moves))]}, nil
}

func levelRating(int) int                   { return 0 }
func (g *game) opening() (name, eco string) { return "", "" }
func (t *Table) export(*game) any           { return nil }

// PGN returns the game.
func (t *Table) PGN() string { return "" }

// Share returns the score and the game.
func (t *Table) Share() string { return "" }
