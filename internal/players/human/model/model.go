// Package model predicts the move that a person of a given rating plays.
//
// It works in two looks, as a person does. A small network glances at every legal move. The few
// that it likes are then studied: played out on the board, and scored again by a larger network.
// Both are steered by a summary of the whole scene.
package model

import (
	"github.com/tabiya-chess/tabiya/internal/players/human/features"
	"github.com/tabiya-chess/tabiya/internal/players/human/matrix"
)

// The widths of the layers.
const (
	SceneWidth     = 192
	GlanceWidth    = 64
	StudyWidth     = 128
	VerdictWidth   = 64
	PlacementWidth = 64
	SummaryWidth   = GlanceWidth + StudyWidth + PlacementWidth
)

// Model is the weights, layer by layer. It is safe for concurrent use.
type Model struct {
	Scene       matrix.Matrix // from the scene's features
	Summary     matrix.Matrix // from the scene's layer
	Placement   matrix.Matrix // a piece on a square, to be matched with the summary
	Glance      matrix.Matrix // from a move's glance features
	GlanceScore matrix.Matrix
	Recall      matrix.Matrix // from the glance features into the study's layer
	Study       matrix.Matrix // from a move's study features
	Verdict     matrix.Matrix // from the study's layer
	VerdictBias matrix.Matrix
	StudyScore  matrix.Matrix
}

type layer struct {
	matrix      *matrix.Matrix
	rows, width int
}

func (m *Model) layers() []layer {
	return []layer{
		{&m.Scene, features.SceneCount(), SceneWidth},
		{&m.Summary, SceneWidth, SummaryWidth},
		{&m.Placement, features.Placements, PlacementWidth},
		{&m.Glance, features.GlanceCount(), GlanceWidth},
		{&m.GlanceScore, 1, GlanceWidth},
		{&m.Recall, features.GlanceCount(), StudyWidth},
		{&m.Study, features.StudyCount(), StudyWidth},
		{&m.Verdict, StudyWidth, VerdictWidth},
		{&m.VerdictBias, 1, VerdictWidth},
		{&m.StudyScore, 1, VerdictWidth},
	}
}

// Size returns the number of weights.
func Size() (size int) {
	for _, l := range new(Model).layers() {
		size += l.rows * l.width
	}
	return size
}

// Over returns a model whose layers are views of [Size] weights.
func Over(weights []float32) *Model {
	m := new(Model)
	for _, l := range m.layers() {
		size := l.rows * l.width
		*l.matrix, weights = matrix.Matrix{Values: weights[:size], Width: l.width}, weights[size:]
	}
	return m
}

// Summary is what the scene tells the layers that score moves.
type Summary [SummaryWidth]float32

// Glance returns the part that the glance's layer starts from.
func (s *Summary) Glance() []float32 { return s[:GlanceWidth] }

// Study returns the part that the study's layer starts from.
func (s *Summary) Study() []float32 { return s[GlanceWidth:][:StudyWidth] }

// Placement returns the part that says where pieces want to leave and go.
func (s *Summary) Placement() []float32 { return s[GlanceWidth+StudyWidth:] }
