package main

import (
	"bytes"
	"compress/gzip"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/players/human/features"
	"github.com/tabiya-chess/tabiya/internal/players/human/model"
	"github.com/tabiya-chess/tabiya/rules"
)

func TestGradientIsTheSlopeOfTheLoss(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	weights, gradient := make([]float32, model.Size()), make([]float32, model.Size())
	l := learner{weights: model.Over(weights), gradient: model.Over(gradient), random: random, rivals: 1e9}
	randomise(l.weights, random)
	var scene features.Scene
	start := rules.Start()
	scene.Set(&start, start.LegalMoves()[:1])
	moves := scene.Position.LegalMoves()
	const played, rating = 3, 1500
	l.learn(&scene, moves, rating, played)

	loss := func() float64 {
		var pass model.Pass
		l.weights.GlanceAt(&pass, &scene, moves, rating)
		scores := make([]float32, len(moves))
		for i := range moves {
			scores[i] = l.weights.StudyMove(&pass, &scene, moves, i)
		}
		model.Softmax(scores)
		return -math.Log(float64(pass.Chances[played] * scores[played]))
	}
	checked := 0
	for i := 0; i < len(weights); i += 37 {
		if math.Abs(float64(gradient[i])) < 0.02 {
			continue
		}
		const nudge = 2e-4
		kept := weights[i]
		weights[i] = kept + nudge
		above := loss()
		weights[i] = kept - nudge
		slope := (above - loss()) / (2 * nudge)
		weights[i] = kept
		if checked++; math.Abs(slope-float64(gradient[i])) > 0.01+0.1*math.Abs(slope) {
			t.Errorf("weight %d has gradient %.4f and slope %.4f", i, gradient[i], slope)
		}
	}
	if checked < 50 {
		t.Errorf("only %d weights have a gradient", checked)
	}
}

func TestTrainingLearnsAGame(t *testing.T) {
	var table bytes.Buffer
	writer := gzip.NewWriter(&table)
	_, _ = writer.Write([]byte("heading\n" + strings.Repeat("1500\t1500\th4 a5 Rh3 Ra6 Rg3 Rb6 a3 h6 Ra2 Rh7 b3 g6\n", 10)))
	_ = writer.Close()
	folder := t.TempDir()
	games, checkpoint, out := filepath.Join(folder, "games.gz"), filepath.Join(folder, "checkpoint"), filepath.Join(folder, "out")
	if err := os.WriteFile(games, table.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	s := settings{passes: 146, rate: 0.1, seed: 1}
	if err := train(s, []string{games}, checkpoint, out); err != nil {
		t.Fatal(err)
	}
	if parameters, err := resume(checkpoint, s.seed); err != nil || parameters.Steps != 12 {
		t.Fatalf("the checkpoint does not hold twelve steps: %v", err)
	}
	data, _ := os.ReadFile(out)
	m, err := model.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	var scene features.Scene
	var pass model.Pass
	start := rules.Start()
	scene.Set(&start, nil)
	m.Predict(&pass, &scene, start.LegalMoves(), 1500)
	for i, move := range start.LegalMoves() {
		if start.SAN(move) == "h4" && pass.Chances[i] < 0.5 {
			t.Errorf("h4 has a chance of %.2f", pass.Chances[i])
		}
	}
}
