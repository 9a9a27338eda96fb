package play

import (
	"context"
	"sync"
	"time"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/players/opponent"
)

// hintTime is long enough for a sound move and short enough to feel like an answer.
const hintTime = 700 * time.Millisecond

// Computer is the app's Searcher.
type Computer struct {
	seed uint64

	mu     sync.Mutex
	player *opponent.Player
}

// NewComputer returns a searcher whose choices a seed other than 0 makes repeatable.
func NewComputer(seed uint64) *Computer { return &Computer{seed: seed} }

// Search finds the opponent's move, or for a hint the whole engine's.
func (c *Computer) Search(ctx context.Context, question Question) (Answer, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	// The player is put back only after the search, so a panic leaves no half-done state in use.
	player := c.player
	if c.player = nil; player == nil {
		player = opponent.New(c.seed)
	}
	spec := opponent.Spec{Level: question.Opponent.Level, Rating: question.Opponent.Rating}
	request := engine.Request{
		Start: question.Start,
		Moves: question.Moves,
		Clock: engine.Clock{Remaining: question.Left, Increment: question.Increment},
	}
	if spec == (opponent.Spec{}) {
		spec.Level, request.MoveTime = opponent.Levels, hintTime
	}
	choice, err := player.Choose(ctx, spec, request)
	c.player = player
	return Answer{Move: choice.Move, Pause: choice.Pause}, err
}
