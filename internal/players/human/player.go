// Package human is an opponent that plays like a person of a chosen rating.
//
// A model trained on people's games says how likely each move is, and a short search of the likeliest
// corrects that as far as people of the rating see ahead. The rating also sets how far the player strays.
package human

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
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
	people Forecaster
}

// NewPlayer returns a player whose choices depend only on its requests and on random. The model is
// not loaded until the first choice.
func NewPlayer(random *rand.Rand) *Player {
	return &Player{random: random, engine: engine.New(engine.Options{HashMB: 1})}
}

// Choose picks a move. It returns [engine.ErrNoMoves] after mate or stalemate. If ctx ends first,
// it promptly returns a legal move together with the context's error.
func (p *Player) Choose(ctx context.Context, request Request) (Choice, error) {
	t, err := p.begin(request)
	if err != nil {
		return Choice{}, err
	}
	move, err := p.pick(ctx, t)
	pause, pauseErr := p.pause(t, move)
	return Choice{move, pause}, cmp.Or(ctx.Err(), err, pauseErr)
}

func (p *Player) pick(ctx context.Context, t *task) (rules.Move, error) {
	err := p.foresee(ctx, t)
	move := t.options[0].move
	if err != nil || len(t.options) == 1 {
		return move, err
	}
	if t.request.Variety {
		move = p.decide(t)
	}
	if t.request.Rating < techniqueRating {
		return move, nil
	}
	return p.convert(ctx, t, move)
}

// task is a request that has been checked and played through.
type task struct {
	request Request
	line.Turn
	weights *model.Model
	// impressions are the model's own, and options the same after any looking ahead.
	impressions, options []option
}

func (p *Player) begin(request Request) (*task, error) {
	request.Rating = min(max(request.Rating, MinRating), MaxRating)
	now, err := line.From(request.Start, request.Moves...).Turn(request.Only)
	if err != nil {
		return nil, err
	}
	if len(now.Allowed) == 0 {
		return nil, engine.ErrNoMoves
	}
	weights, err := model.Shipped()
	if err != nil {
		return nil, err
	}
	options := p.people.rank(weights, line.From(now.Start, request.Moves...), now.Allowed, request.Rating)
	return &task{request, now, weights, slices.Clone(options), options}, nil
}

// chanceOf is how likely a move is after some others from the task's start, for a person of its rating.
func (p *Player) chanceOf(t *task, played []rules.Move, move rules.Move) float64 {
	return weightOf(p.people.rank(t.weights, line.From(t.Start, played...), nil, t.request.Rating), move)
}

// search gets fewer nodes on a short clock, rather than a deadline, which keeps choices repeatable.
func (p *Player) search(ctx context.Context, t *task, request engine.Request) (engine.Result, error) {
	const nodesPerMillisecondLeft, fewestNodes = 30, 500
	if t.request.Remaining > 0 {
		request.Nodes = min(request.Nodes, fewestNodes+nodesPerMillisecondLeft*t.request.Remaining.Milliseconds())
	}
	request.Start, request.Moves = t.Start, t.request.Moves
	return p.engine.Search(ctx, request)
}
