package main

import (
	"errors"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/players/human/features"
	"github.com/tabiya-chess/tabiya/internal/players/human/matrix"
	"github.com/tabiya-chess/tabiya/internal/players/human/model"
	"github.com/tabiya-chess/tabiya/internal/tools/humangames"
	"github.com/tabiya-chess/tabiya/internal/tools/job"
	"github.com/tabiya-chess/tabiya/internal/tools/learn"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	batch           = 512
	warmUpSteps     = 100
	coolingShare    = 0.4 // of the steps, at the end, over which the learning rate falls to zero
	checkpointSteps = 500
	reportSteps     = 5000
	weightLimit     = 8
	faintError      = 0.08
	rivals          = 4
	// One position in so many is shown without its history, as a set-up position has none.
	forgetEvery = 20
)

func train(s settings, paths []string, checkpoint, out string) (err error) {
	tables := make([][]humangames.Game, len(paths))
	for era, path := range paths {
		if tables[era], err = humangames.Read(path, humangames.Training); err != nil {
			return err
		}
	}
	tuning, err := humangames.Read(paths[0], humangames.Tuning)
	if err != nil {
		return err
	}
	parameters, err := resume(checkpoint, s.seed)
	if err != nil {
		return err
	}
	course := syllabus(tables, s.passes, s.seed)
	if len(course) < batch {
		return fmt.Errorf("%s holds too few games to learn from", paths[0])
	}
	t := trainer{learner: learner{weights: model.Over(parameters.Weights), gradient: model.Over(parameters.Gradients), faint: faintError, rivals: rivals}}
	steps := len(course) / batch
	bar := job.Progress(steps*batch, "training")
	for step := parameters.Steps; step < steps; step++ {
		t.random = rand.New(rand.NewPCG(s.seed, uint64(step)))
		for _, l := range course[step*batch:][:batch] {
			turn := humangames.Turn{Game: &tables[l.era][l.game], Ply: int(l.ply)}
			t.scene.Pool = features.Pool{Era: int(l.era), Haste: turn.Game.Haste}
			if moves, played := t.stage(turn, t.random.IntN(forgetEvery) == 0); len(moves) > 1 {
				t.learn(&t.scene, moves, turn.Rating(), played)
			}
		}
		rate := s.rate * min(float64(step+1)/warmUpSteps, 1, float64(steps-step)/(coolingShare*float64(steps)))
		parameters.Step(float32(rate), float32(s.decay), weightLimit)
		_ = bar.Set((step + 1) * batch)
		if parameters.Steps%reportSteps == 0 || parameters.Steps == steps {
			t.report(humangames.Sample(tuning, 24, s.seed))
		}
		if parameters.Steps%checkpointSteps == 0 || parameters.Steps == steps {
			if err := save(checkpoint, out, parameters); err != nil {
				return err
			}
		}
	}
	return files.WriteBytes(out, model.Encode(parameters.Weights))
}

type trainer struct {
	learner
	scene features.Scene
	moves rules.MoveList
}

// stage sets the scene, and returns the legal moves and the place of the person's among them.
func (t *trainer) stage(turn humangames.Turn, forget bool) (moves []rules.Move, played int) {
	start, history := rules.Start(), turn.History()
	if forget {
		start, history = turn.Position(), nil
	}
	t.scene.Set(&start, history)
	t.scene.Position.Generate(&t.moves, rules.AllMoves)
	return t.moves.Moves(), slices.Index(t.moves.Moves(), turn.Played())
}

func (t *trainer) report(turns []humangames.Turn) {
	var glanced, matched, loss float64
	t.scene.Pool = features.Pool{}
	for _, turn := range turns {
		moves, played := t.stage(turn, false)
		t.weights.Predict(&t.pass, &t.scene, moves, turn.Rating())
		if t.pass.Studies[0].Move == played {
			glanced++
		}
		if t.pass.Chances[played] == slices.Max(t.pass.Chances) {
			matched++
		}
		loss -= math.Log(float64(t.pass.Chances[played]))
	}
	count := float64(len(turns))
	log.Printf("\ntuning games: %.2f%% matched, %.2f%% at a glance, loss %.4f", 100*matched/count, 100*glanced/count, loss/count)
}

func resume(checkpoint string, seed uint64) (*learn.Parameters, error) {
	parameters := learn.NewParameters(model.Size())
	switch found, err := learn.LoadCheckpoint(checkpoint, parameters); {
	case err != nil:
		return nil, err
	case !found:
		randomise(model.Over(parameters.Weights), rand.New(rand.NewPCG(seed, 0)))
	case len(parameters.Weights) != model.Size():
		return nil, fmt.Errorf("%s belongs to other features; delete it", checkpoint)
	}
	return parameters, nil
}

func save(checkpoint, out string, parameters *learn.Parameters) error {
	return errors.Join(learn.SaveCheckpoint(checkpoint, parameters), files.WriteBytes(out, model.Encode(parameters.Weights)))
}

func randomise(m *model.Model, random *rand.Rand) {
	fill := func(spread float64, layers ...matrix.Matrix) {
		for _, layer := range layers {
			for i := range layer.Values {
				layer.Values[i] = float32(spread * random.NormFloat64())
			}
		}
	}
	fill(0.03, m.Scene, m.Summary, m.Placement, m.Recall, m.Study)
	fill(0.05, m.Glance)
	fill(0.12, m.GlanceScore, m.Verdict, m.StudyScore)
}
