package opponent

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/rules"
)

// Levels is the number of levels. The last is the whole engine.
const Levels = 6

const (
	// thinkingTime leaves room within the promised 1.5 s for starting and stopping.
	thinkingTime = 1400 * time.Millisecond
	// simpleNodes ends levels 4 and 5 before the time does, so that they play alike on any recent machine.
	simpleNodes = 1_500_000
	// Mating a bare king takes a longer view than levels 3 and 4 have.
	matingDepth, matingNodes = 12, 250_000
	// Moves within this many centipawns of the best are near-equal.
	openingMargin, laterMargin = 18, 6
	openingMoves               = 5
	candidates                 = 4
)

var levels = [Levels + 1]struct {
	depth      int
	randomRate float64
}{1: {1, 0.3}, 2: {2, 0.1}, 3: {depth: 3}, 4: {depth: 5}, 5: {depth: 8}}

func (p *Player) chooseAtLevel(ctx context.Context, level int, request engine.Request) (rules.Move, error) {
	if level < 1 || level > Levels {
		return rules.NoMove, fmt.Errorf("there is no level %d", level)
	}
	now, err := line.From(request.Start, request.Moves...).Turn(request.Only)
	if err != nil {
		return rules.NoMove, err
	}
	moves := now.Allowed
	if len(moves) == 0 {
		return rules.NoMove, engine.ErrNoMoves
	}
	if len(moves) == 1 || p.random.Float64() < levels[level].randomRate {
		return moves[p.random.IntN(len(moves))], ctx.Err()
	}
	margin := limitSearch(&request, level, &now)
	result, err := p.engine.Search(ctx, request)
	if len(result.Lines) == 0 {
		return rules.NoMove, err
	}
	best := result.Lines[0].Score
	if best.Mate != 0 {
		margin = 0
	}
	nearEqual := slices.DeleteFunc(result.Lines, func(l engine.Line) bool { return l.Score.Centipawns < best.Centipawns-margin })
	return nearEqual[p.random.IntN(len(nearEqual))].Moves[0], err
}

// limitSearch fits a request to a level, and returns how far below the best a chosen move may score.
func limitSearch(request *engine.Request, level int, now *line.Turn) (margin int) {
	position := &now.Position
	depth, nodes := levels[level].depth, int64(simpleNodes)
	request.Simple, request.Lines, margin = level < Levels, candidates, laterMargin
	switch {
	case position.MoveNumber() <= openingMoves && now.FullBoard():
		margin = openingMargin
	case level >= 3 && position.ByColor(position.Turn().Other()).Count() == 1:
		depth, nodes, request.Lines = matingDepth, matingNodes, 1
	case level == Levels:
		request.Lines = 1
	}
	if request.Simple {
		request.Depth, request.Nodes = tighter(request.Depth, depth), tighter(request.Nodes, nodes)
	}
	request.MoveTime = tighter(request.MoveTime, thinkingTime)
	return margin
}

// tighter returns the lesser limit, where a requested zero is none.
func tighter[T ~int | ~int64](requested, own T) T {
	if requested <= 0 {
		return own
	}
	return min(requested, own)
}
