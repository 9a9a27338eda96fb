package model

import (
	"cmp"
	"math"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/players/human/features"
	"github.com/tabiya-chess/tabiya/internal/players/human/matrix"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	// A move is studied if the glance puts it among the likeliest few, and not far below the first.
	mostStudied  = 16
	leastStudied = 0.002
)

// Glance is the first look at a move.
type Glance struct {
	Features   features.List
	Placements [2]uint16
	Layer      [GlanceWidth]float32
	Score      float32
}

// Study is the second look at a move.
type Study struct {
	Move           int // its place among the moves
	Features       features.List
	Layer, Verdict matrix.Sparse
}

// Pass is one prediction with its workings, which training reads. Its storage is used again by
// the next.
type Pass struct {
	Features features.List
	Layer    matrix.Sparse
	Summary  Summary
	Glances  []Glance
	Studies  []Study

	// Chances is each move's probability.
	Chances []float32

	matches [features.Placements]float32
}

// Predict works out how likely a person of some rating is to play each of some legal moves, of
// which there must be at least one. Study shares out anew what the glance gave the studied moves.
func (m *Model) Predict(pass *Pass, scene *features.Scene, moves []rules.Move, rating int) {
	m.GlanceAt(pass, scene, moves, rating)
	var scores []float32
	var together float32
	for _, i := range shortlist(pass.Chances) {
		scores = append(scores, m.StudyMove(pass, scene, moves, i))
		together += pass.Chances[i]
	}
	Softmax(scores)
	for i, share := range scores {
		pass.Chances[pass.Studies[i].Move] = share * together
	}
}

// GlanceAt begins a pass, and leaves in it the chances at a glance.
func (m *Model) GlanceAt(pass *Pass, scene *features.Scene, moves []rules.Move, rating int) {
	pass.Features = pass.Features[:0]
	scene.Describe(&pass.Features, rating)
	var layer [SceneWidth]float32
	m.Scene.Gather(layer[:], matrix.Ones(pass.Features))
	pass.Layer.Rectify(layer[:])
	pass.Summary = Summary{}
	m.Summary.Gather(pass.Summary[:], pass.Layer)

	pass.Glances = slices.Grow(pass.Glances[:0], len(moves))[:len(moves)]
	pass.Chances, pass.Studies = pass.Chances[:0], pass.Studies[:0]
	for i, move := range moves {
		m.glance(pass, &pass.Glances[i], scene, move)
		pass.Chances = append(pass.Chances, pass.Glances[i].Score)
	}
	Softmax(pass.Chances)
}

func (m *Model) glance(pass *Pass, g *Glance, scene *features.Scene, move rules.Move) {
	g.Features = g.Features[:0]
	scene.Glance(&g.Features, move)
	copy(g.Layer[:], pass.Summary.Glance())
	m.Glance.Gather(g.Layer[:], matrix.Ones(g.Features))
	g.Placements = scene.Placements(move)
	m.Placement.Dots(pass.matches[:], pass.Summary.Placement(), g.Placements[:])
	g.Score = matrix.RectifiedDot(g.Layer[:], m.GlanceScore.Values) + pass.matches[g.Placements[0]] + pass.matches[g.Placements[1]]
}

// StudyMove adds to a pass the study of one of its moves, and returns the move's corrected score.
func (m *Model) StudyMove(pass *Pass, scene *features.Scene, moves []rules.Move, i int) float32 {
	pass.Studies = slices.Grow(pass.Studies, 1)[:len(pass.Studies)+1]
	s, glance := &pass.Studies[len(pass.Studies)-1], &pass.Glances[i]
	s.Move, s.Features = i, s.Features[:0]
	scene.Study(&s.Features, moves[i])
	layer := [StudyWidth]float32(pass.Summary.Study())
	m.Recall.Gather(layer[:], matrix.Ones(glance.Features))
	m.Study.Gather(layer[:], matrix.Ones(s.Features))
	s.Layer.Rectify(layer[:])
	verdict := [VerdictWidth]float32(m.VerdictBias.Values)
	m.Verdict.Gather(verdict[:], s.Layer)
	s.Verdict.Rectify(verdict[:])
	return glance.Score + matrix.RectifiedDot(verdict[:], m.StudyScore.Values)
}

// shortlist returns the places of the moves to study.
func shortlist(chances []float32) []int {
	var best []int
	floor := slices.Max(chances) * leastStudied
	for i, chance := range chances {
		if chance >= floor {
			best = append(best, i)
		}
	}
	slices.SortStableFunc(best, func(a, b int) int { return cmp.Compare(chances[b], chances[a]) })
	return best[:min(len(best), mostStudied)]
}

// Softmax turns scores into probabilities.
func Softmax(scores []float32) {
	// No move is ruled out altogether, so that every probability has a logarithm.
	const lowest = -30
	top, total := slices.Max(scores), float32(0)
	for i, score := range scores {
		scores[i] = float32(math.Exp(float64(max(score-top, lowest))))
		total += scores[i]
	}
	for i := range scores {
		scores[i] /= total
	}
}
