package main

import (
	"math"

	"github.com/tabiya-chess/tabiya/engine/internal/training/sample"
)

// Scores are squashed as winning chances are. A second, wider squash keeps the network telling a
// large advantage from a larger one.
var squashes = [...]struct{ scale, weight float32 }{{150, 1}, {700, 0.4}}

const (
	// kinship is how alike the misses within a family are. Much of what they share is beyond any
	// small network, so discounting it leaves more of the effort for what a move changes.
	kinship = 0.55
	// A miss beyond this pulls hardly harder: it is mostly a tactic, which is the search's business.
	largeMiss = 0.12
)

// bySquash is a value for each of the squashes.
type bySquash [len(squashes)]float32

// guess is the model's score for a member, squashed.
type guess struct {
	chances, miss bySquash
	forWhite      float32 // 1 if White is to move, and else -1
}

func newGuess(centipawns float32, member *sample.Member) guess {
	g := guess{forWhite: 1 - 2*float32(member.Mover())}
	for i, squash := range squashes {
		g.chances[i] = sigmoid(centipawns / squash.scale)
		g.miss[i] = g.chances[i] - sigmoid(float32(member.Centipawns())/squash.scale)
	}
	return g
}

// sharedMiss estimates the part of each miss that belongs to the whole family, from White's side.
func sharedMiss(family []guess) (shared bySquash) {
	share := kinship / (1 - kinship + kinship*float32(len(family)))
	for _, g := range family {
		for i, miss := range g.miss {
			shared[i] += share * miss * g.forWhite
		}
	}
	return shared
}

// slope is how hard, by the centipawn, the score should be pushed down.
func (g *guess) slope(shared bySquash) (slope float32) {
	for i, squash := range squashes {
		miss := g.miss[i] - shared[i]*g.forWhite
		miss /= float32(math.Sqrt(float64(1 + miss*miss/(largeMiss*largeMiss))))
		slope += squash.weight * 2 * miss * g.chances[i] * (1 - g.chances[i]) / squash.scale
	}
	return slope
}

// totalLoss is the plain sum of the squared misses, by which runs are compared.
func totalLoss(family []guess) (loss float32) {
	for _, g := range family {
		for i, squash := range squashes {
			loss += squash.weight * g.miss[i] * g.miss[i]
		}
	}
	return loss
}

func sigmoid(x float32) float32 { return float32(1 / (1 + math.Exp(float64(-x)))) }
