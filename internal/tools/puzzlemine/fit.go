package main

import (
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/tabiya-chess/tabiya/internal/coach/puzzles"
	"github.com/tabiya-chess/tabiya/internal/tools/job"
	"github.com/tabiya-chess/tabiya/internal/tools/learn"
)

const passes = 30

// fit writes the network that rates puzzles.
func (s *settings) fit() error {
	rated, err := s.readLichess(fittingFile, func(row int) bool { return !isHeldOut(row) })
	if err != nil {
		return err
	}
	var estimator puzzles.Estimator
	examples, bar := make([]learn.Measured, len(rated)), job.Progress(len(rated), "traits")
	for i, p := range rated {
		whole, err := p.Line()
		if err != nil {
			return err
		}
		traits, err := estimator.Traits(whole.Upto(1), whole.Moves[1:])
		if err != nil {
			return err
		}
		examples[i] = learn.Measured{Traits: traits[:], Value: float32(p.Rating-puzzles.MiddleRating) / puzzles.RatingUnit}
		_ = bar.Add(1)
	}
	network := learn.FitValues(examples, passes, rand.New(rand.NewPCG(s.seed, 0)))
	return os.WriteFile(filepath.Join(packageFolder, "rating.bin"), network.Bytes(), 0o600)
}
