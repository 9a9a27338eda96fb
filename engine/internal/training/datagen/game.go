package main

import (
	"math/rand/v2"

	"github.com/tabiya-chess/tabiya/engine/internal/training/sample"
	"github.com/tabiya-chess/tabiya/internal/tools/uciclient"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	largestLabel = 3000
	maxPlies     = 260
	wonFrom      = 600
	drawnWithin  = 50
	// One step in this many is random, as most of a search tree follows moves that nobody would play.
	randomMoveOdds = 30
)

// game is one self-play game.
type game struct {
	*rules.Game
	random   *rand.Rand
	resignAt int // the score at which the game is called won
	level    int // searches in a row with a score near zero
	decided  int // searches in a row with a score beyond resignAt
	over     bool

	// onCourse are the positions that the game has passed through since its last random move, and
	// aside are the rest.
	onCourse, aside []labelled
	lastScore       int // from White's side
}

// labelled is a sample with the side that is to move in it.
type labelled struct {
	sample.Sample
	mover rules.Color
}

func newGame(openings []rules.Position, random *rand.Rand) *game {
	for {
		start, randomPlies := openings[random.IntN(len(openings))], 1+random.IntN(3)
		switch roll := random.IntN(100); {
		case roll < 12:
			start, randomPlies = rules.Start960(random.IntN(960)), 2+random.IntN(4)
		case roll < 35:
			start, randomPlies = rules.Start(), 4+random.IntN(6)
		}
		g := &game{Game: rules.NewGame(start), random: random, resignAt: wonFrom}
		// Some games run on, because beginners' games are full of lopsided positions.
		if random.IntN(5) == 0 {
			g.resignAt = largestLabel
		}
		for range randomPlies {
			g.playRandom()
		}
		if !g.over {
			return g
		}
	}
}

func (g *game) play(m rules.Move) {
	g.over = g.over || g.Play(m) != nil || g.Ending() != rules.NoEnding || g.Plies() > maxPlies
}

func (g *game) playRandom() {
	position := g.Position()
	if moves := position.LegalMoves(); len(moves) > 0 {
		g.play(moves[g.random.IntN(len(moves))])
	}
}

// advance samples the lines and plays on along the best, unless the game has nothing more to teach.
func (g *game) advance(lines []uciclient.Line) {
	best, position := lines[0], g.Position()
	g.onCourse = appendSamples(g.onCourse, position, best)
	for _, line := range lines[1:] {
		g.aside = appendSamples(g.aside, position, line)
	}
	if g.lastScore = best.Centipawns + largestLabel*best.Mate; position.Turn() == rules.Black {
		g.lastScore = -g.lastScore
	}
	size := max(best.Centipawns, -best.Centipawns)
	g.level, g.decided = extendRun(g.level, size < 12), extendRun(g.decided, size >= g.resignAt)
	// A high fifty-move count shrinks the teacher's score for a reason that the network cannot see.
	g.over = best.Mate != 0 || g.decided >= 2 || g.level >= 3 && g.Plies() > 60 || position.HalfMoves() > 24
	if g.random.IntN(randomMoveOdds) == 0 {
		if !g.over {
			g.aside, g.onCourse = append(g.aside, g.onCourse...), nil
			g.playRandom()
		}
		return
	}
	// Playing the whole line gives more games an hour, and variety is what the network lacks most.
	for _, uci := range best.Moves {
		position = g.Position()
		g.play(engineMove(&position, uci))
	}
}

// resultFor judges a finished game by its last score. One that was cut short while unclear has no result.
func (g *game) resultFor(side rules.Color) sample.Result {
	score := g.lastScore
	if side == rules.Black {
		score = -score
	}
	switch ending := g.Ending(); {
	case ending != rules.NoEnding && ending != rules.Checkmate, max(score, -score) < drawnWithin:
		return sample.Drawn
	case score >= wonFrom:
		return sample.Won
	case score <= -wonFrom:
		return sample.Lost
	}
	return sample.NoResult
}

// appendTo adds a finished game's samples to a shard.
func (g *game) appendTo(shard []byte) []byte {
	for _, s := range g.onCourse {
		s.SetResult(g.resultFor(s.mover))
		shard = append(shard, s.Sample[:]...)
	}
	for _, s := range g.aside {
		shard = append(shard, s.Sample[:]...)
	}
	return shard
}

func extendRun(length int, holds bool) int {
	if holds {
		return length + 1
	}
	return 0
}

// appendSamples adds the first quiet position after the start of a line, and its last if that is further on.
func appendSamples(samples []labelled, p rules.Position, line uciclient.Line) []labelled {
	// A score of exactly zero is usually a repetition, which the position alone does not show.
	if line.Mate != 0 || line.Centipawns == 0 && p.Occupied().Count() > 8 {
		return samples
	}
	score, keptAt := max(-largestLabel, min(largestLabel, line.Centipawns)), 0
	for ply := 0; ply <= len(line.Moves); ply++ {
		next, wanted := rules.NoMove, keptAt == 0 || ply >= keptAt+2
		if ply < len(line.Moves) {
			if next = engineMove(&p, line.Moves[ply]); next == rules.NoMove {
				break
			}
			wanted = keptAt == 0 && p.Captured(next) == rules.NoKind && next.Promotion() == rules.NoKind
		}
		if ply > 0 && wanted && !p.InCheck() {
			samples, keptAt = append(samples, labelled{sample.New(&p, score), p.Turn()}), ply
		}
		if next != rules.NoMove {
			p.Play(next)
			score = -score
		}
	}
	return samples
}

// engineMove returns [rules.NoMove] for a move that is not legal.
func engineMove(p *rules.Position, uci string) rules.Move {
	m, _ := p.ParseMove(uci)
	return m
}
