package main

import (
	"encoding/binary"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/tabiya-chess/tabiya/internal/coach/puzzles"
	"github.com/tabiya-chess/tabiya/internal/tools/job"
	"github.com/tabiya-chess/tabiya/internal/tools/learn"
)

const (
	passes, batchSize                      = 30, 64
	learningRate, weightDecay, weightLimit = 0.003, 0.1, 8
)

type example struct {
	traits puzzles.Traits
	rating int
}

// fit writes the network that rates puzzles.
func (s *settings) fit() error {
	rated, err := s.readLichess(fittingFile, func(row int) bool { return !isHeldOut(row) })
	if err != nil {
		return err
	}
	var estimator puzzles.Estimator
	examples, bar := make([]example, len(rated)), job.Progress(len(rated), "traits")
	for i, p := range rated {
		whole, err := p.Line()
		if err != nil {
			return err
		}
		examples[i].rating = p.Rating
		if examples[i].traits, err = estimator.Traits(whole.Upto(1), whole.Moves[1:]); err != nil {
			return err
		}
		_ = bar.Add(1)
	}
	weights, err := binary.Append(nil, binary.LittleEndian, train(examples, rand.New(rand.NewPCG(s.seed, 0))))
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(packageFolder, "rating.bin"), weights, 0o600)
}

// train minimises the squared error, at a rate that falls to zero.
func train(examples []example, random *rand.Rand) *puzzles.Network {
	const width = len(puzzles.Traits{})
	const outputs = puzzles.Neurons * width
	parameters := learn.NewParameters(len(puzzles.Network{}))
	network := (*puzzles.Network)(parameters.Weights)
	for i := range network {
		network[i] = float32(random.NormFloat64()) / 10
	}
	steps := passes * len(examples) / batchSize
	for step := range steps {
		for range batchSize {
			e := &examples[random.IntN(len(examples))]
			neurons, sum := network.Run(&e.traits)
			miss := sum - float32(e.rating-puzzles.MiddleRating)/puzzles.RatingUnit
			learn.AddScaled(parameters.Gradients[outputs:], neurons[:], miss)
			for i, value := range neurons {
				if value > 0 {
					learn.AddScaled(parameters.Gradients[i*width:][:width], e.traits[:], miss*network[outputs+i])
				}
			}
		}
		parameters.Step(learningRate*float32(steps-step)/float32(steps), weightDecay, weightLimit)
	}
	return network
}
