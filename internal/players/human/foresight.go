package human

import (
	"context"
	_ "embed"
	"math"
	"slices"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/players/human/model"
	"github.com/tabiya-chess/tabiya/internal/players/human/small"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	// The player looks ahead from this many ideas at most, and only from those with a real chance.
	mostIdeas, leastIdeaLikelihood = 6, 0.03
	foresightNodes                 = 30_000
)

// horizons are the depths at which an idea's score is noted. People see some of what a search does.
var horizons = [...]int{1, 2, 4, 6}

// IdeaTraits are what looking ahead shows of a move, each about 1 in size. Any change needs a new fit.
type IdeaTraits [40]float32

// Idea is one of the likeliest moves, with its chance before any looking ahead.
type Idea struct {
	Move   rules.Move
	Chance float64
	Traits IdeaTraits

	lines [len(horizons)]engine.Line
}

//go:embed foresight.bin
var foresightFile []byte

var shippedForesight = small.Embedded(foresightFile, len(IdeaTraits{}))

// Reconsider returns the share that each idea has of their common chance, once they are looked into.
func Reconsider(foresight small.Network, ideas []Idea) []float32 {
	shares := make([]float32, len(ideas))
	for i := range ideas {
		_, change := foresight.Run(ideas[i].Traits[:])
		shares[i] = logOf(ideas[i].Chance) + change
	}
	model.Softmax(shares)
	return shares
}

// Ideas returns the moves that the player would look into, for training: none if one stands out.
func (p *Player) Ideas(ctx context.Context, request Request) ([]Idea, error) {
	t, err := p.begin(request)
	if err != nil {
		return nil, err
	}
	return p.lookAhead(ctx, t)
}

// foresee weighs the likeliest options again by what follows from them.
func (p *Player) foresee(ctx context.Context, t *task) error {
	foresight, err := shippedForesight()
	if err != nil {
		return err
	}
	ideas, err := p.lookAhead(ctx, t)
	if err != nil || len(ideas) == 0 {
		return err
	}
	var together float64
	for _, idea := range ideas {
		together += idea.Chance
	}
	last := len(horizons) - 1
	best := bestAt(ideas, last)
	for i, share := range Reconsider(foresight, ideas) {
		t.options[i].weight = together * float64(share)
		t.options[i].regret = (best - perceived(ideas[i].lines[last].Score)) / 100
	}
	sortOptions(t.options)
	return nil
}

func (p *Player) lookAhead(ctx context.Context, t *task) ([]Idea, error) {
	options := likeliest(t.options[:min(len(t.options), mostIdeas)], leastIdeaLikelihood)
	if len(options) == 1 {
		return nil, nil
	}
	ideas, moves := make([]Idea, len(options)), make([]rules.Move, len(options))
	for i, o := range options {
		ideas[i], moves[i] = Idea{Move: o.move, Chance: o.weight}, o.move
	}
	note := func(result engine.Result) {
		for _, found := range result.Lines {
			lines := &ideas[slices.Index(moves, found.Moves[0])].lines
			for h, depth := range horizons {
				if result.Depth <= depth || lines[h].Moves == nil {
					lines[h] = engine.Line{Moves: slices.Clone(found.Moves), Score: found.Score}
				}
			}
		}
	}
	p.engine.Reset()
	result, err := p.search(ctx, t, engine.Request{
		Only: moves, Lines: len(moves), Depth: horizons[len(horizons)-1], Nodes: foresightNodes, Progress: note,
	})
	if err != nil || len(result.Lines) < len(ideas) {
		return nil, err
	}
	note(result)
	for i := range ideas {
		copy(ideas[i].Traits[:], slices.Concat(scoreTraits(ideas, i), p.lineTraits(t, ideas[i].lines[len(horizons)-1].Moves)))
	}
	return ideas, nil
}

func bestAt(ideas []Idea, horizon int) float64 {
	best := math.Inf(-1)
	for i := range ideas {
		best = max(best, perceived(ideas[i].lines[horizon].Score))
	}
	return best
}

// scoreTraits set an idea beside its rivals, at each horizon.
func scoreTraits(ideas []Idea, i int) []float32 {
	idea, last := &ideas[i], len(horizons)-1
	standing, mate := math.Tanh(bestAt(ideas, last)/400), idea.lines[last].Score.Mate
	traits := []float32{
		1, logOf(idea.Chance) / 2, logOf(idea.Chance/ideas[0].Chance) / 2, float32(standing), float32(math.Abs(standing)),
		small.One(mate > 0), small.One(mate > 0 && mate <= 2), small.One(mate < 0),
	}
	for h := range horizons {
		best, own := bestAt(ideas, h), perceived(idea.lines[h].Score)
		traits = append(traits,
			float32(math.Tanh((best-own)/30)), float32(math.Asinh((best-own)/100)), float32(math.Sqrt(math.Tanh(best/300)-math.Tanh(own/300))))
	}
	return traits
}

// lineTraits tell how forcing the first moves of an idea's line are, and how easy to think of.
func (p *Player) lineTraits(t *task, moves []rules.Move) []float32 {
	const plies = 3
	rating := float32(t.request.Rating-1500) / 500
	traits := []float32{rating, rating * rating / 2, float32(t.Position.Occupied().Count()-20) / 10}
	position, played := t.Position, slices.Clone(t.request.Moves)
	for ply, move := range moves[:min(len(moves), plies)] {
		next := position.After(move)
		traits = append(traits, small.One(position.Captured(move) != rules.NoKind), small.One(next.InCheck()), small.One(position.PieceAt(move.From()).Kind() == rules.Pawn))
		if ply > 0 {
			chance := p.chanceOf(t, played, move)
			traits = append(traits, 1, float32(chance), logOf(chance+0.002)/3, small.One(move.To() == moves[ply-1].Landing()))
		}
		position, played = next, append(played, move)
	}
	return traits
}

func logOf(x float64) float32 { return float32(math.Log(x)) }

// perceived returns a score in centipawns as it matters to the player. A pawn counts for less when the
// game is decided, but never for nothing, so a losing player goes on defending.
func perceived(score engine.Score) float64 {
	const knee, mate, perMove, longestWin = 400, 1600, 60, 5000
	if score.Mate != 0 {
		moves := float64(score.Mate)
		return math.Copysign(mate+perMove*max(0, 6-math.Abs(moves)), moves)
	}
	return knee * math.Asinh(float64(min(max(score.Centipawns, -longestWin), longestWin))/knee)
}
