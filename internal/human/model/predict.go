package model

import (
	"math"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/human/features"
	"github.com/tabiya-chess/tabiya/internal/human/matrix"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	// A move is studied if the glance puts it among the likeliest few, and not far below the first.
	mostStudied = 8
	studyRange  = 3.5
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
	Score          float32 // the glance's, corrected
}

// Pass is one prediction with its workings, which training reads. Its storage is used again by
// the next.
type Pass struct {
	Features features.List
	Layer    matrix.Sparse
	Summary  Summary
	Glances  []Glance
	Studies  []Study

	// Glanced is each move's probability at a glance, and Chances the same after study, which
	// shares out anew what the studied moves had between them.
	Glanced, Chances []float32
	// Studied is the studied moves' probability together.
	Studied float32

	studies [mostStudied]Study
	matches [features.Placements]float32
}

// Predict works out how likely a person of some rating is to play each of some legal moves, of
// which there must be at least one.
func (m *Model) Predict(pass *Pass, scene *features.Scene, moves []rules.Move, rating int) {
	pass.Features = pass.Features[:0]
	scene.Describe(&pass.Features, rating)
	var layer [SceneWidth]float32
	m.Scene.Gather(layer[:], matrix.Ones(pass.Features))
	pass.Layer.Rectify(layer[:])
	pass.Summary = Summary{}
	m.Summary.Gather(pass.Summary[:], pass.Layer)

	pass.Glances = slices.Grow(pass.Glances[:0], len(moves))[:len(moves)]
	pass.Glanced = pass.Glanced[:0]
	for i, move := range moves {
		m.glance(pass, &pass.Glances[i], scene, move)
		pass.Glanced = append(pass.Glanced, pass.Glances[i].Score)
	}
	pass.shortlist()
	softmax(pass.Glanced)

	scores := make([]float32, 0, mostStudied)
	pass.Studied = 0
	for i := range pass.Studies {
		study := &pass.Studies[i]
		m.study(pass, study, scene, moves[study.Move])
		scores = append(scores, study.Score)
		pass.Studied += pass.Glanced[study.Move]
	}
	softmax(scores)
	pass.Chances = append(pass.Chances[:0], pass.Glanced...)
	for i, share := range scores {
		pass.Chances[pass.Studies[i].Move] = share * pass.Studied
	}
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

func (m *Model) study(pass *Pass, s *Study, scene *features.Scene, move rules.Move) {
	glance := &pass.Glances[s.Move]
	s.Features = s.Features[:0]
	scene.Study(&s.Features, move)
	layer := [StudyWidth]float32(pass.Summary.Study())
	m.Recall.Gather(layer[:], matrix.Ones(glance.Features))
	m.Study.Gather(layer[:], matrix.Ones(s.Features))
	s.Layer.Rectify(layer[:])
	verdict := [VerdictWidth]float32(m.VerdictBias.Values)
	m.Verdict.Gather(verdict[:], s.Layer)
	s.Verdict.Rectify(verdict[:])
	s.Score = glance.Score + matrix.RectifiedDot(verdict[:], m.StudyScore.Values)
}

// shortlist picks the moves to study, best first, while Glanced still holds scores.
func (pass *Pass) shortlist() {
	floor := slices.Max(pass.Glanced) - studyRange
	best := make([]int, 0, mostStudied+1)
	for move, score := range pass.Glanced {
		if score < floor {
			continue
		}
		place := len(best)
		for place > 0 && pass.Glanced[best[place-1]] < score {
			place--
		}
		best = slices.Insert(best, place, move)
		best = best[:min(len(best), mostStudied)]
	}
	pass.Studies = pass.studies[:len(best)]
	for i, move := range best {
		pass.Studies[i].Move = move
	}
}

// softmax turns scores into probabilities.
func softmax(scores []float32) {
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
