// Package human is an opponent that plays like a person of a chosen rating.
//
// A model trained on people's games says how likely each move is. The rating sets how often the
// player strays from the likeliest, and how often and how deeply it checks its ideas by search.
package human

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/human/features"
	"github.com/tabiya-chess/tabiya/internal/human/model"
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
	t, err := newTurn(request)
	if err != nil {
		return Choice{}, err
	}
	weights, err := model.Shipped()
	if err != nil {
		return Choice{}, err
	}
	p.scene.Set(&t.Start, t.Moves)
	weights.Predict(&p.pass, &p.scene, t.allowed, t.Rating)
	options := rank(t.allowed, p.pass.Chances)
	choice := Choice{Move: options[0].move, Pause: t.pause(options, p.random)}
	if len(options) == 1 {
		return choice, ctx.Err()
	}
	if t.Variety {
		choice.Move, err = p.decide(ctx, t, options)
	}
	if err == nil && t.Rating >= techniqueRating {
		choice.Move, err = p.convert(ctx, t, choice.Move, options)
	}
	if ctx.Err() != nil {
		return choice, ctx.Err()
	}
	return choice, err
}

// turn is a request that has been checked and played through.
type turn struct {
	Request
	position rules.Position
	earlier  []uint64 // the hashes of the positions before it
	allowed  []rules.Move
}

func newTurn(request Request) (*turn, error) {
	if request.Start.Occupied() == 0 {
		request.Start = rules.Start()
	}
	request.Rating = min(max(request.Rating, MinRating), MaxRating)
	t := &turn{Request: request, position: request.Start}
	for i, m := range t.Moves {
		if !t.position.IsLegal(m) {
			return nil, fmt.Errorf("move %d of the request is not legal in %s", i+1, t.position.FEN())
		}
		t.earlier = append(t.earlier, t.position.Hash())
		t.position.Play(m)
	}
	if t.allowed = t.position.LegalMoves(); len(t.allowed) == 0 {
		return nil, engine.ErrNoMoves
	}
	if len(t.Only) > 0 {
		t.allowed = slices.DeleteFunc(t.allowed, func(m rules.Move) bool { return !slices.Contains(t.Only, m) })
		if len(t.allowed) == 0 {
			return nil, errors.New("none of the moves to choose from is legal in " + t.position.FEN())
		}
	}
	return t, nil
}

// search asks the frozen search, so that ratings hold when the engine improves. On a short clock it
// gets fewer nodes rather than a deadline, which keeps choices repeatable.
func (p *Player) search(ctx context.Context, t *turn, request engine.Request) (engine.Result, error) {
	const nodesPerMillisecondLeft, fewestNodes = 30, 500
	if t.Remaining > 0 {
		request.Nodes = min(request.Nodes, fewestNodes+nodesPerMillisecondLeft*t.Remaining.Milliseconds())
	}
	request.Start, request.Moves, request.Simple = t.Start, t.Moves, true
	return p.engine.Search(ctx, request)
}
