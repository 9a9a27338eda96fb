package main

import (
	"math/rand/v2"

	"github.com/tabiya-chess/tabiya/internal/tools/humangames"
)

// lesson is a turn of a game in one of the tables, whose number is its era.
type lesson struct {
	game     int32
	era, ply int16
}

// syllabus returns the order in which turns are learned: shuffled passes over all the tables, and then
// one over the first alone, whose people the opponent is to play like.
func syllabus(tables [][]humangames.Game, passes int, seed uint64) (order []lesson) {
	for pass := range passes + 1 {
		if pass == passes {
			tables = tables[:1]
		}
		begun := len(order)
		for era, games := range tables {
			for i, game := range games {
				// The first moves of games are much alike, so a pass takes a third of them.
				opening := min(len(game.Moves), humangames.OpeningPlies) / 3 * 3
				for ply := range game.Moves {
					if ply >= opening || (ply+i+pass)%3 == 0 {
						order = append(order, lesson{int32(i), int16(era), int16(ply)})
					}
				}
			}
		}
		added := order[begun:]
		rand.New(rand.NewPCG(seed, uint64(pass))).Shuffle(len(added), func(i, j int) { added[i], added[j] = added[j], added[i] })
	}
	return order
}
