package main

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/players/human"
	"github.com/tabiya-chess/tabiya/internal/tools/humangames"
	"github.com/tabiya-chess/tabiya/internal/tools/learn"
)

const pausePasses = 15

func fitPause(path string, seed uint64, out string) error {
	thoughts, err := humangames.ReadThoughts(path, false)
	if err != nil {
		return err
	}
	if len(thoughts) == 0 {
		return fmt.Errorf("%s holds no clock times to learn from", path)
	}
	random := rand.New(rand.NewPCG(seed, 0))
	player, examples := human.NewPlayer(random), make([]learn.Measured, len(thoughts))
	for i, thought := range thoughts {
		traits, err := player.PauseTraits(human.Request{Moves: thought.History(), Rating: thought.Rating()}, thought.Played())
		if err != nil {
			return err
		}
		examples[i] = learn.Measured{Traits: traits[:], Value: float32(math.Log1p(thought.Took.Seconds()))}
	}
	return files.WriteBytes(out, learn.FitValues(examples, pausePasses, random).Bytes())
}
