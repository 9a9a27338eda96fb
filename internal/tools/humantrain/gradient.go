package main

import (
	"math"
	"math/rand/v2"

	"github.com/tabiya-chess/tabiya/internal/players/human/features"
	"github.com/tabiya-chess/tabiya/internal/players/human/matrix"
	"github.com/tabiya-chess/tabiya/internal/players/human/model"
	"github.com/tabiya-chess/tabiya/internal/tools/learn"
	"github.com/tabiya-chess/tabiya/rules"
)

// learner adds up the gradient of two cross-entropies: the glance's and the study's.
type learner struct {
	weights, gradient *model.Model
	random            *rand.Rand
	// An error below faint is passed back only now and then, scaled up to match. Most moves' are.
	faint float32
	// About so many moves are studied beside the person's.
	rivals float32

	pass   model.Pass
	drawn  []int
	scores []float32

	// The gradients at each layer, for the position in hand.
	summary model.Summary
	layer   [model.SceneWidth]float32
	verdict [model.VerdictWidth]float32
	errors  []float32
	active  matrix.Sparse
}

// learn adds one position's gradient, given the place of the person's move among the legal ones.
func (l *learner) learn(scene *features.Scene, moves []rules.Move, rating, played int) {
	pass := &l.pass
	l.weights.GlanceAt(pass, scene, moves, rating)
	l.summary = model.Summary{}
	l.errors = append(l.errors[:0], pass.Chances...)
	l.errors[played]--
	l.contrast(scene, moves, played)
	for i, miss := range l.errors {
		if miss = l.thinned(miss); miss != 0 {
			l.learnGlance(pass, &pass.Glances[i], miss)
		}
	}
	layer := l.layer[:model.SceneWidth]
	clear(layer)
	l.gradient.Summary.Scatter(l.summary[:], pass.Layer)
	l.weights.Summary.Dots(layer, l.summary[:], pass.Layer.Places)
	l.gradient.Scene.Scatter(layer, matrix.Ones(pass.Features))
}

// contrast studies the person's move beside a few rivals, drawn by how well they look at a glance.
// Dividing by the odds of being drawn makes this estimate the softmax over every move.
func (l *learner) contrast(scene *features.Scene, moves []rules.Move, played int) {
	pass := &l.pass
	odds := func(i int) float32 { return min(1, l.rivals*pass.Chances[i]) }
	l.drawn, l.scores = append(l.drawn[:0], played), l.scores[:0]
	for i := range moves {
		if i != played && l.random.Float32() < odds(i) {
			l.drawn = append(l.drawn, i)
		}
	}
	if len(l.drawn) == 1 {
		return
	}
	for _, i := range l.drawn {
		l.scores = append(l.scores, l.weights.StudyMove(pass, scene, moves, i)-float32(math.Log(float64(odds(i)))))
	}
	model.Softmax(l.scores)
	l.scores[0]--
	for i, miss := range l.scores {
		l.errors[l.drawn[i]] += miss
		if miss = l.thinned(miss); miss != 0 {
			l.learnStudy(pass, &pass.Studies[i], miss)
		}
	}
}

func (l *learner) thinned(miss float32) float32 {
	switch {
	case miss <= -l.faint || miss >= l.faint:
		return miss
	case l.random.Float32()*l.faint < miss:
		return l.faint
	case l.random.Float32()*l.faint < -miss:
		return -l.faint
	}
	return 0
}

func (l *learner) learnStudy(pass *model.Pass, study *model.Study, miss float32) {
	verdict := l.verdict[:]
	clear(verdict)
	for i, unit := range study.Verdict.Places {
		verdict[unit] = miss * l.weights.StudyScore.Values[unit]
		l.gradient.StudyScore.Values[unit] += miss * study.Verdict.Values[i]
	}
	learn.AddScaled(l.gradient.VerdictBias.Values, verdict, 1)
	l.gradient.Verdict.Scatter(verdict, study.Layer)

	layer := l.layer[:model.StudyWidth]
	clear(layer)
	l.weights.Verdict.Dots(layer, verdict, study.Layer.Places)
	l.gradient.Study.Scatter(layer, matrix.Ones(study.Features))
	l.gradient.Recall.Scatter(layer, matrix.Ones(pass.Glances[study.Move].Features))
	learn.AddScaled(l.summary.Study(), layer, 1)
}

func (l *learner) learnGlance(pass *model.Pass, glance *model.Glance, miss float32) {
	layer := l.layer[:model.GlanceWidth]
	clear(layer)
	l.active.Rectify(glance.Layer[:])
	for i, unit := range l.active.Places {
		layer[unit] = miss * l.weights.GlanceScore.Values[unit]
		l.gradient.GlanceScore.Values[unit] += miss * l.active.Values[i]
	}
	l.gradient.Glance.Scatter(layer, matrix.Ones(glance.Features))
	learn.AddScaled(l.summary.Glance(), layer, 1)

	placements := matrix.Sparse{Places: glance.Placements[:], Values: []float32{miss, miss}}
	l.gradient.Placement.Scatter(pass.Summary.Placement(), placements)
	l.weights.Placement.Gather(l.summary.Placement(), placements)
}
