package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/players/human"
	"github.com/tabiya-chess/tabiya/internal/players/human/small"
	"github.com/tabiya-chess/tabiya/internal/tools/humangames"
	"github.com/tabiya-chess/tabiya/internal/tools/job"
	"github.com/tabiya-chess/tabiya/internal/tools/learn"
)

const foresightPasses, turnsPerGame = 12, 60

// dilemma is the ideas of a turn, and the place of the person's move among them.
type dilemma struct {
	ideas  []human.Idea
	played int
}

// fitForesight learns from the tuning games, because the model is too sure of those that it has seen.
func fitForesight(table string, seed uint64, out string) error {
	games, err := humangames.Read(table, humangames.Tuning)
	if err != nil {
		return err
	}
	random, turns := rand.New(rand.NewPCG(seed, 0)), humangames.Sample(games, turnsPerGame, seed)
	player, bar := human.NewPlayer(random), job.Progress(len(turns), "looking ahead")
	var dilemmas []dilemma
	for _, turn := range turns {
		ideas, err := player.Ideas(context.Background(), human.Request{Moves: turn.History(), Rating: turn.Rating()})
		if err != nil {
			return err
		}
		if played := slices.IndexFunc(ideas, func(idea human.Idea) bool { return idea.Move == turn.Played() }); played >= 0 {
			dilemmas = append(dilemmas, dilemma{ideas, played})
		}
		_ = bar.Add(1)
	}
	if len(dilemmas) == 0 {
		return fmt.Errorf("%s holds too few games to learn from", table)
	}
	return files.WriteBytes(out, learnForesight(dilemmas, random).Bytes())
}

// learnForesight minimises the cross-entropy of people's choices.
func learnForesight(dilemmas []dilemma, random *rand.Rand) small.Network {
	return learn.FitSmall(len(human.IdeaTraits{}), dilemmas, foresightPasses, random, func(n small.Network, d *dilemma, blame learn.Blame) {
		shares := human.Reconsider(n, d.ideas)
		shares[d.played]--
		for i, miss := range shares {
			blame(d.ideas[i].Traits[:], miss)
		}
	})
}
