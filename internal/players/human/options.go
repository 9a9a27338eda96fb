package human

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/tabiya-chess/tabiya/rules"
)

// unseenRegret is what a move that was not looked into is taken to lose, in pawns.
const unseenRegret = 1.5

// option is a move with a weight, in proportion to its chance of being played.
type option struct {
	move   rules.Move
	weight float64
	regret float64 // in pawns, beside the best of the moves that were looked into
}

// rank pairs moves with their chances, the likeliest first.
func rank(moves []rules.Move, chances []float32) []option {
	options := make([]option, len(moves))
	for i, m := range moves {
		options[i] = option{m, float64(chances[i]), unseenRegret}
	}
	sortOptions(options)
	options[0].regret = 0
	return options
}

func sortOptions(options []option) {
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(b.weight, a.weight) })
}

// likeliest returns a copy of the first options, down to a share of the very first's weight.
func likeliest(options []option, share float64) []option {
	count := 1
	for count < len(options) && options[count].weight >= share*options[0].weight {
		count++
	}
	return slices.Clone(options[:count])
}

func weightOf(options []option, move rules.Move) float64 {
	return options[slices.IndexFunc(options, func(o option) bool { return o.move == move })].weight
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
