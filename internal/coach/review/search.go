package review

import (
	"cmp"
	"context"
	"errors"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/rules"
)

// DefaultNodes is the size of the first search of each position.
const DefaultNodes = 100_000

// Options say how to search. With only an Engine they give the app's review, on one core.
type Options struct {
	// Workers is how many searches run at once. It does not change the result.
	Workers int
	// Nodes replaces [DefaultNodes]. All other searches are multiples of it.
	Nodes int64
	// Progress, if set, gets each move once it is judged, in order, on the caller's goroutine.
	Progress func(Move)
	// Engine searches on one thread, remembering nothing. It may wait its turn, or answer from a cache.
	Engine func(context.Context, engine.Request) (engine.Result, error)
}

func (o Options) nodes() int64 { return cmp.Or(max(0, o.Nodes), DefaultNodes) }

// Query is a search of the position after a game's last move.
type Query struct {
	Effort float64 // in multiples of Options.Nodes
	Lines  int
	Only   []rules.Move
}

// Ask returns the engine's lines for a query, best first.
func (o Options) Ask(ctx context.Context, game line.Line, query Query) ([]engine.Line, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	recent := game.SinceNullMove()
	result, err := o.Engine(ctx, engine.Request{
		Start: recent.Start, Moves: recent.Moves,
		Nodes: max(1, int64(query.Effort*float64(o.nodes()))), Lines: query.Lines, Only: query.Only,
	})
	return result.Lines, err
}

// outlook is what the engine expects from a position. The line is empty where the game is over.
type outlook struct {
	score Score
	line  []rules.Move
}

func (o Options) look(ctx context.Context, game line.Line, query Query) (outlook, error) {
	position := game.Position()
	lines, err := o.Ask(ctx, game, query)
	switch {
	case errors.Is(err, engine.ErrNoMoves) && position.InCheck():
		return outlook{score: Score{Centipawns: -mateScore, Checkmate: true}.seenBy(position.Turn())}, nil
	case errors.Is(err, engine.ErrNoMoves):
		return outlook{}, nil
	case err != nil:
		return outlook{}, err
	case position.Ending() == rules.InsufficientMaterial:
		return outlook{line: lines[0].Moves[:1]}, nil
	}
	return outlook{NewScore(lines[0].Score, position.Turn()), lines[0].Moves}, nil
}
