package main

import (
	"math/rand/v2"

	"github.com/tabiya-chess/tabiya/internal/tools/humangames"
)

// syllabus is the order in which turns are learned: pass after pass over the games, each shuffled.
type syllabus struct {
	games []humangames.Game
	seed  uint64

	pass  int
	order []lesson
}

type lesson struct{ game, ply int32 }

// turn returns the turn with some number, counted from the start of training.
func (s *syllabus) turn(number int) humangames.Turn {
	size := len(s.lessons(s.pass))
	l := s.lessons(number / size)[number%size]
	return humangames.Turn{Game: &s.games[l.game], Ply: int(l.ply)}
}

// lessons returns one pass. The first moves of games are much alike, so a pass takes a third of them.
func (s *syllabus) lessons(pass int) []lesson {
	if s.order != nil && pass == s.pass {
		return s.order
	}
	s.pass, s.order = pass, s.order[:0]
	for i, game := range s.games {
		opening := min(len(game.Moves), humangames.OpeningPlies) / 3 * 3
		for ply := range game.Moves {
			if ply >= opening || (ply+i+pass)%3 == 0 {
				s.order = append(s.order, lesson{int32(i), int32(ply)})
			}
		}
	}
	rand.New(rand.NewPCG(s.seed, uint64(pass))).Shuffle(len(s.order), func(i, j int) {
		s.order[i], s.order[j] = s.order[j], s.order[i]
	})
	return s.order
}
