// Package human is an opponent that plays like a person of a chosen rating.
//
// A model trained on people's games says how likely each move is. The rating sets how often the
// player strays from the likeliest, and how often and how deeply it checks its ideas by search.
package human

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/players/human/features"
	"github.com/tabiya-chess/tabiya/internal/players/human/model"
	"github.com/tabiya-chess/tabiya/rules"
)

// Request is a position in which to choose a move.
type Request struct {
	// Start and Moves give the position and its history. The zero Start is the standard start.
	Start rules.Position
	Moves []rules.Move
	// Only, if not empty, restricts the choice to these moves.
	Only []rules.Move
	// Rating is held within MinRating and MaxRating.
	Rating int
	// Variety draws a move as a person might. Without it the player takes the likeliest one, unless
	// that would not make progress in a simply won ending.
	Variety bool
	// Remaining and Increment are the player's clock. Zero Remaining means there is none.
	Remaining, Increment time.Duration
}

// Choice is a move, and how long a person might have thought about it. Waiting is up to the caller.
type Choice struct {
	Move  rules.Move
	Pause time.Duration
}

// Player chooses moves. It is not safe for concurrent use.
type Player struct {
	random *rand.Rand
	engine *engine.Engine
	scene  features.Scene
	pass   model.Pass
}

// NewPlayer returns a player whose choices depend only on its requests and on random. The model is
// not loaded until the first choice.
func NewPlayer(random *rand.Rand) *Player {
	return &Player{random: random, engine: engine.New(engine.Options{})}
}

// Choose picks a move. It returns [engine.ErrNoMoves] after mate or stalemate. If ctx ends first,
// it promptly returns a legal move together with the context's error.
func (p *Player) Choose(ctx context.Context, request Request) (Choice, error) {
	t, err := newTask(request)
	if err != nil {
		return Choice{}, err
	}
	weights, err := model.Shipped()
	if err != nil {
		return Choice{}, err
	}
	p.scene.Set(&t.Start, t.request.Moves)
	weights.Predict(&p.pass, &p.scene, t.Allowed, t.request.Rating)
	options := rank(t.Allowed, p.pass.Chances)
	choice := Choice{Move: options[0].move, Pause: t.pause(options, p.random)}
	if len(options) == 1 {
		return choice, ctx.Err()
	}
	if t.request.Variety {
		choice.Move, err = p.decide(ctx, t, options)
	}
	if err == nil && t.request.Rating >= techniqueRating {
		choice.Move, err = p.convert(ctx, t, choice.Move, options)
	}
	if ctx.Err() != nil {
		return choice, ctx.Err()
	}
	return choice, err
}

// task is a request that has been checked and played through.
type task struct {
	request Request
	line.Turn
}

func newTask(request Request) (*task, error) {
	request.Rating = min(max(request.Rating, MinRating), MaxRating)
	now, err := line.From(request.Start, request.Moves...).Turn(request.Only)
	if err != nil {
		return nil, err
	}
	if len(now.Allowed) == 0 {
		return nil, engine.ErrNoMoves
	}
	return &task{request, now}, nil
}

// search asks the frozen search, so that ratings hold when the engine improves. On a short clock it
// gets fewer nodes rather than a deadline, which keeps choices repeatable.
func (p *Player) search(ctx context.Context, t *task, request engine.Request) (engine.Result, error) {
	const nodesPerMillisecondLeft, fewestNodes = 30, 500
	if t.request.Remaining > 0 {
		request.Nodes = min(request.Nodes, fewestNodes+nodesPerMillisecondLeft*t.request.Remaining.Milliseconds())
	}
	request.Start, request.Moves, request.Simple = t.Start, t.request.Moves, true
	return p.engine.Search(ctx, request)
}
