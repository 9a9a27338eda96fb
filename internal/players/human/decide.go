package human

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	// A move this much less likely than the first is not believable at any rating.
	leastLikelihood = 0.002
	// A check looks at this many ideas at most, and only at those with a real chance.
	mostIdeas, leastIdeaLikelihood = 6, 0.01
	checkNodes                     = 150_000
	// The search knows less about quiet play than the model, so it may not overrule it for this little.
	toleratedCentipawns = 35
	// Over the first moves, the spread of choices goes from people's own to the rating's.
	openingMoves = 6
)

// option is a move with a weight, in proportion to its chance of being played.
type option struct {
	move   rules.Move
	weight float64
}

// rank pairs moves with their chances, the likeliest first.
func rank(moves []rules.Move, chances []float32) []option {
	options := make([]option, len(moves))
	for i, m := range moves {
		options[i] = option{m, float64(chances[i])}
	}
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(b.weight, a.weight) })
	return options
}

// likeliest returns a copy of the first options, down to a share of the very first's weight.
func likeliest(options []option, share float64) []option {
	count := 1
	for count < len(options) && options[count].weight >= share*options[0].weight {
		count++
	}
	return slices.Clone(options[:count])
}

func draw(options []option, random *rand.Rand) rules.Move {
	var total float64
	for _, o := range options {
		total += o.weight
	}
	point := total * random.Float64()
	for _, o := range options {
		if point -= o.weight; point < 0 {
			return o.move
		}
	}
	return options[0].move
}

// decide draws a move as a person of the rating would.
func (p *Player) decide(ctx context.Context, t *task, options []option) (rules.Move, error) {
	habits := habitsAt(t.request.Rating)
	spread := habits.spread
	if t.FullBoard() {
		spread += (1 - spread) * max(0, 1-float64(t.Position.MoveNumber()-1)/openingMoves)
	}
	ideas := likeliest(options, leastLikelihood)
	if p.random.Float64() < habits.attention {
		ideas = likeliest(options[:min(len(options), mostIdeas)], leastIdeaLikelihood)
		if err := p.check(ctx, t, ideas, int(habits.depth+p.random.Float64()), habits.care); err != nil {
			return options[0].move, err
		}
	}
	for i := range ideas {
		ideas[i].weight = math.Pow(ideas[i].weight, 1/spread)
	}
	return draw(ideas, p.random), nil
}

// check searches some ideas, and lowers the weights of those that turn out worse than the best.
func (p *Player) check(ctx context.Context, t *task, ideas []option, depth int, care float64) error {
	if len(ideas) == 1 {
		return nil
	}
	moves := make([]rules.Move, len(ideas))
	for i, idea := range ideas {
		moves[i] = idea.move
	}
	result, err := p.search(ctx, t, engine.Request{Only: moves, Lines: len(moves), Depth: depth, Nodes: checkNodes})
	if err != nil {
		return err
	}
	best := perceived(result.Lines[0].Score)
	for _, line := range result.Lines {
		regret := max(0, best-perceived(line.Score)-toleratedCentipawns) / 100
		ideas[slices.Index(moves, line.Moves[0])].weight *= math.Exp(-care * regret)
	}
	return nil
}

// perceived returns a score in centipawns as it matters to the player. A pawn counts for less when the
// game is decided, but never for nothing, so a losing player goes on defending.
func perceived(score engine.Score) float64 {
	const knee, mate, perMove = 400, 1600, 60
	if score.Mate != 0 {
		moves := float64(score.Mate)
		return math.Copysign(mate+perMove*max(0, 6-math.Abs(moves)), moves)
	}
	return knee * math.Asinh(float64(score.Centipawns)/knee)
}
