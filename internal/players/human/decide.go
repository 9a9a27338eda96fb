package human

import (
	"math"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	// A move this much less likely than the first is not believable at any rating.
	leastLikelihood = 0.002
	// A search knows less about quiet play than the model, so it may not overrule it for this little.
	toleratedPawns = 0.25
	// Over the first moves, the spread of choices goes from people's own to the rating's.
	openingMoves = 6
)

// decide draws a move as a person of the rating would.
func (p *Player) decide(t *task) rules.Move {
	habits := habitsAt(t.request.Rating)
	spread := habits.spread
	if t.FullBoard() {
		spread += (1 - spread) * max(0, 1-float64(t.Position.MoveNumber()-1)/openingMoves)
	}
	options := t.options
	if p.random.Float64() < habits.absence {
		options = p.absentOptions(t)
	}
	if p.random.Float64() < habits.care {
		options = slices.DeleteFunc(slices.Clone(options), func(o option) bool { return o.regret > toleratedPawns })
	}
	options = likeliest(options, leastLikelihood)
	for i, o := range options {
		options[i].weight = math.Pow(o.weight, 1/spread)
	}
	return draw(options, p.random)
}

// absentOptions are those of a beginner who follows a plan and does not look at what the other side has
// just played: the natural moves if that side had passed. A check is never overlooked.
func (p *Player) absentOptions(t *task) []option {
	played := len(t.request.Moves)
	if played == 0 || t.Position.InCheck() || t.FullBoard() && t.Position.MoveNumber() <= 2 {
		return t.options
	}
	imagined := line.From(t.Start, t.request.Moves[:played-1]...).Position()
	if !imagined.Pass() {
		return t.options
	}
	moves := slices.DeleteFunc(imagined.LegalMoves(), func(m rules.Move) bool { return !slices.Contains(t.Allowed, m) })
	if len(moves) == 0 {
		return t.options
	}
	return p.people.rank(t.weights, line.From(imagined), moves, t.request.Rating)
}
