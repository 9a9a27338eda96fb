package main

import (
	"math/rand/v2"

	"github.com/tabiya-chess/tabiya/internal/human/matrix"
	"github.com/tabiya-chess/tabiya/internal/human/model"
	"github.com/tabiya-chess/tabiya/internal/tools/learn"
)

// learner adds up the gradient of two cross-entropies: the glance's over all moves, and the
// study's over the studied ones, when the person's move is among them.
type learner struct {
	weights, gradient *model.Model
	random            *rand.Rand
	// An error below faint is passed back only now and then, scaled up to match. Most moves' are.
	faint float32

	summary model.Summary
	errors  []float32
	active  matrix.Sparse
}

func (l *learner) learn(pass *model.Pass, played int) {
	l.summary = model.Summary{}
	l.errors = append(l.errors[:0], pass.Glanced...)
	l.errors[played]--
	if wasStudied(pass, played) {
		for i := range pass.Studies {
			study := &pass.Studies[i]
			miss := pass.Chances[study.Move] / pass.Studied
			if study.Move == played {
				miss--
			}
			l.errors[study.Move] += miss
			if miss = l.thinned(miss); miss != 0 {
				l.learnStudy(pass, study, miss)
			}
		}
	}
	for i, miss := range l.errors {
		if miss = l.thinned(miss); miss != 0 {
			l.learnGlance(pass, &pass.Glances[i], miss)
		}
	}
	var layer [model.SceneWidth]float32
	l.gradient.Summary.Scatter(l.summary[:], pass.Layer)
	l.weights.Summary.Dots(layer[:], l.summary[:], pass.Layer.Places)
	l.gradient.Scene.Scatter(layer[:], matrix.Ones(pass.Features))
}

func wasStudied(pass *model.Pass, move int) bool {
	for i := range pass.Studies {
		if pass.Studies[i].Move == move {
			return true
		}
	}
	return false
}

func (l *learner) thinned(miss float32) float32 {
	switch {
	case miss < 0 || miss >= l.faint:
		return miss
	case l.random.Float32()*l.faint < miss:
		return l.faint
	}
	return 0
}

func (l *learner) learnStudy(pass *model.Pass, study *model.Study, miss float32) {
	var verdict [model.VerdictWidth]float32
	for i, unit := range study.Verdict.Places {
		verdict[unit] = miss * l.weights.StudyScore.Values[unit]
		l.gradient.StudyScore.Values[unit] += miss * study.Verdict.Values[i]
	}
	learn.AddScaled(l.gradient.VerdictBias.Values, verdict[:], 1)
	l.gradient.Verdict.Scatter(verdict[:], study.Layer)

	var layer [model.StudyWidth]float32
	l.weights.Verdict.Dots(layer[:], verdict[:], study.Layer.Places)
	l.gradient.Study.Scatter(layer[:], matrix.Ones(study.Features))
	l.gradient.Recall.Scatter(layer[:], matrix.Ones(pass.Glances[study.Move].Features))
	learn.AddScaled(l.summary.Study(), layer[:], 1)
}

func (l *learner) learnGlance(pass *model.Pass, glance *model.Glance, miss float32) {
	var layer [model.GlanceWidth]float32
	l.active.Rectify(glance.Layer[:])
	for i, unit := range l.active.Places {
		layer[unit] = miss * l.weights.GlanceScore.Values[unit]
		l.gradient.GlanceScore.Values[unit] += miss * l.active.Values[i]
	}
	l.gradient.Glance.Scatter(layer[:], matrix.Ones(glance.Features))
	learn.AddScaled(l.summary.Glance(), layer[:], 1)

	placements := matrix.Sparse{Places: glance.Placements[:], Values: []float32{miss, miss}}
	l.gradient.Placement.Scatter(pass.Summary.Placement(), placements)
	l.weights.Placement.Gather(l.summary.Placement(), placements)
}
