package main

import (
	"context"
	"math/rand/v2"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/engine/internal/endings"
	"github.com/tabiya-chess/tabiya/engine/internal/exchange"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	maxPlies     = 260
	nodesPerTurn = 350
	wonFrom      = 450
	// A side that leads by this much sometimes moves at random. Games then stay close for longer, and
	// reach endings and unequal material.
	handicapFrom = 120
)

// game is our own engine playing itself, quickly, to reach positions worth a label.
type game struct {
	*rules.Game
	random   *rand.Rand
	resignAt int // the score at which the game is called won
	level    int // searches in a row with a score near zero
	decided  int // searches in a row with a score beyond resignAt
	over     bool
}

func newGame(openings []rules.Position, random *rand.Rand) *game {
	start, randomPlies := openings[random.IntN(len(openings))], random.IntN(3)
	switch roll := random.IntN(100); {
	case roll < 8:
		start, randomPlies = rules.Start960(random.IntN(960)), 2+random.IntN(3)
	case roll < 30:
		start, randomPlies = rules.Start(), 2+random.IntN(6)
	}
	g := &game{Game: rules.NewGame(wander(start, randomPlies, random)), random: random, resignAt: wonFrom}
	// Some games run on, because beginners' games are full of lopsided positions.
	if random.IntN(6) == 0 {
		g.resignAt = largestLabel
	}
	g.over = g.Ending() != rules.NoEnding
	return g
}

// advance plays on by up to two half-moves, and returns some questions about what it saw on the way.
func (g *game) advance(player *engine.Engine) ([]question, error) {
	position := g.Position()
	result, err := player.Search(context.Background(), engine.Request{Start: position, Nodes: nodesPerTurn})
	if err != nil {
		return nil, err
	}
	best := result.Lines[0]
	questions := questionsAlong(position, best.Moves, g.random)

	size := max(best.Score.Centipawns, -best.Score.Centipawns)
	g.level, g.decided = extendRun(g.level, size < 15), extendRun(g.decided, size >= g.resignAt)
	g.over = best.Score.Mate != 0 || g.decided >= 3 || g.level >= 5 && g.Plies() > 70 || position.HalfMoves() > 20
	moves := best.Moves[:min(len(best.Moves), 2)]
	if size >= handicapFrom && g.resignAt == wonFrom && g.random.IntN(4) == 0 {
		if moves = moves[:1]; best.Score.Centipawns > 0 {
			moves[0] = randomMove(&position, g.random)
		}
	}
	for _, m := range moves {
		g.over = g.over || g.Play(m) != nil || g.Ending() != rules.NoEnding || g.Plies() > maxPlies
	}
	position = g.Position()
	g.over = g.over || endings.Covers(&position)
	return questions, nil
}

// questionsAlong asks about the start of a line, and about two places off it, as a search would visit.
func questionsAlong(start rules.Position, line []rules.Move, random *rand.Rand) []question {
	questions := []question{newQuestion(start, line[0], random)}
	for range 2 {
		p := start
		for _, m := range line[:1+random.IntN(len(line))] {
			p.Play(m)
		}
		if p = wander(p, 1+random.IntN(3), random); p.Ending() == rules.NoEnding {
			questions = append(questions, newQuestion(p, rules.NoMove, random))
		}
	}
	return questions
}

func extendRun(length int, holds bool) int {
	if holds {
		return length + 1
	}
	return 0
}

// wander plays some random moves. Where material hangs it is mostly taken, or the other side's
// next move would leave every position lopsided.
func wander(p rules.Position, plies int, random *rand.Rand) rules.Position {
	for range plies {
		m := winningCapture(&p, 200)
		if m == rules.NoMove || random.IntN(8) == 0 {
			m = randomMove(&p, random)
		}
		if m != rules.NoMove {
			p.Play(m)
		}
	}
	return p
}

func winningCapture(p *rules.Position, centipawns int) rules.Move {
	var captures rules.MoveList
	p.Generate(&captures, rules.NoisyMoves)
	for _, m := range captures.Moves() {
		if exchange.AtLeast(p, m, centipawns) {
			return m
		}
	}
	return rules.NoMove
}

// randomMove seldom gives material away. It returns [rules.NoMove] if there is no move.
func randomMove(p *rules.Position, random *rand.Rand) rules.Move {
	for moves := p.LegalMoves(); len(moves) > 0; {
		if m := moves[random.IntN(len(moves))]; exchange.AtLeast(p, m, -20) || random.IntN(5) == 0 {
			return m
		}
	}
	return rules.NoMove
}
