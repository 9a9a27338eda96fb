package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/players/opponent"
	"github.com/tabiya-chess/tabiya/internal/tools/humangames"
)

// measurePauses sorts turns into fifths by the opponent's pause, and shows what people took in each.
func measurePauses(s settings) error {
	const groups = 5
	thoughts, err := humangames.ReadThoughts(humangames.Clocked, true)
	if err != nil {
		return err
	}
	type timing struct{ pause, people, work time.Duration }
	timings, player := make([]timing, min(s.count, len(thoughts))), opponent.New(s.seedFor(0, 0))
	for i := range timings {
		began := time.Now()
		choice, err := player.Choose(context.Background(), opponent.Spec{Rating: thoughts[i].Rating()}, engine.Request{Moves: thoughts[i].History()})
		if err != nil {
			return err
		}
		timings[i] = timing{choice.Pause, thoughts[i].Took, time.Since(began)}
	}
	slices.SortFunc(timings, func(a, b timing) int { return cmp.Compare(a.pause, b.pause) })
	var work, longest time.Duration
	fmt.Println("| Fifth | Its mean pause | People's mean time |\n|---|---|---|")
	for group := range groups {
		part := timings[group*len(timings)/groups : (group+1)*len(timings)/groups]
		var pause, people time.Duration
		for _, t := range part {
			pause, people, work, longest = pause+t.pause, people+t.people, work+t.work, max(longest, t.work)
		}
		fmt.Printf("| %d | %.1f s | %.1f s |\n", group+1, pause.Seconds()/float64(len(part)), people.Seconds()/float64(len(part)))
	}
	fmt.Printf("Choosing took %v on average, and %v at most.\n", work/time.Duration(len(timings)), longest)
	return nil
}
