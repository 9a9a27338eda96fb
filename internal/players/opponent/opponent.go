// Package opponent chooses the computer's moves: at one of six levels, or as a person of some rating would.
package opponent

import (
	"context"
	"encoding/binary"
	"math/rand/v2"
	"runtime"
	"sync"
	"time"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/players/human"
	"github.com/tabiya-chess/tabiya/rules"
)

// Spec names an opponent: a human-like one if Rating is set, and otherwise a level.
type Spec struct {
	Level  int
	Rating int
	// Predictable makes the human-like opponent play its most likely move.
	Predictable bool
}

// Choice is a move, with how long a person would have thought about it. Levels give no pause.
type Choice struct {
	Move  rules.Move
	Pause time.Duration
}

// Player plays any opponent. Calls from several goroutines take turns.
type Player struct {
	mutex  sync.Mutex
	engine *engine.Engine
	random *rand.Rand
	human  *human.Player
}

// New returns a player whose full engine leaves a core for the interface. Seed 0 is a fresh seed;
// any other makes the choices repeatable, unless a search is ended by time.
func New(seed uint64) *Player {
	const mostThreads = 8
	return WithEngine(seed, engine.New(engine.Options{HashMB: 64, Threads: min(runtime.NumCPU()-1, mostThreads)}))
}

// WithEngine is New with an engine of the caller's.
func WithEngine(seed uint64, e *engine.Engine) *Player {
	if seed == 0 {
		seed = rand.Uint64()
	}
	// ChaCha8, because neighbouring seeds must give unrelated games.
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	random := rand.New(rand.NewChaCha8(key))
	return &Player{engine: e, random: random, human: human.NewPlayer(random)}
}

// Choose picks a move in the request's position. The request's limits can only shorten the search.
// If ctx ends first, it returns a legal move with the context's error.
func (p *Player) Choose(ctx context.Context, spec Spec, request engine.Request) (Choice, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if spec.Rating > 0 {
		choice, err := p.human.Choose(ctx, human.Request{
			Start: request.Start, Moves: request.Moves, Only: request.Only, Rating: spec.Rating, Variety: !spec.Predictable,
			Remaining: request.Clock.Remaining, Increment: request.Clock.Increment,
		})
		return Choice(choice), err
	}
	move, err := p.chooseAtLevel(ctx, spec.Level, request)
	return Choice{Move: move}, err
}
