package main

import (
	"fmt"
	"math/rand/v2"

	"github.com/tabiya-chess/tabiya/internal/tools/book"
	"github.com/tabiya-chess/tabiya/internal/tools/sample"
	"github.com/tabiya-chess/tabiya/internal/tools/uciclient"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	largestLabel = 3000
	maxPlies     = 260
	// One move in this many is random, as most of a search tree follows moves that nobody would play.
	randomMoveOdds = 40
)

// game is one self-play game and the samples that it has given so far.
type game struct {
	*rules.Game
	random     *rand.Rand
	samples    []sample.Sample
	movers     []rules.Color
	resignAt   int // the score at which the game is called won
	level      int // half-moves in a row with a score near zero
	decided    int // half-moves in a row with a score beyond resignAt
	whiteScore int
	over       bool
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
		g := &game{Game: rules.NewGame(start), random: random, resignAt: 600}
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

// advance keeps the searched position if it is quiet, and plays on.
func (g *game) advance(answer uciclient.Answer) error {
	position := g.Position()
	best := engineMove(&position, answer.Best)
	if best == rules.NoMove || len(answer.Lines) == 0 {
		return fmt.Errorf("no legal move with a score in %s: %q", position.FEN(), answer.Best)
	}
	line := answer.Lines[0]
	score := max(-largestLabel, min(largestLabel, line.Centipawns+line.Mate*largestLabel))
	if line.Mate == 0 && isQuiet(&position, best) {
		g.samples, g.movers = append(g.samples, sample.New(&position, score)), append(g.movers, position.Turn())
	}
	g.adjudicate(score*(1-2*int(position.Turn())), position.HalfMoves())
	if g.random.IntN(randomMoveOdds) == 0 {
		g.playRandom()
		return nil
	}
	g.play(best)
	// The reply would give no sample if it is forced or a capture, so it needs no search of its own.
	if position = g.Position(); len(line.Moves) > 2 {
		if reply := engineMove(&position, line.Moves[1]); reply != rules.NoMove && !isQuiet(&position, reply) {
			g.play(reply)
		}
	}
	return nil
}

func (g *game) adjudicate(whiteScore, halfMoves int) {
	g.whiteScore = whiteScore
	size := max(whiteScore, -whiteScore)
	g.level, g.decided = extendRun(g.level, size < 12), extendRun(g.decided, size >= g.resignAt)
	// A high fifty-move count shrinks the teacher's score for a reason that the network cannot see.
	g.over = g.decided >= 4 || g.level >= 10 && g.Plies() > 60 || halfMoves > 30
}

func extendRun(length int, holds bool) int {
	if holds {
		return length + 1
	}
	return 0
}

func (g *game) appendSamples(shard []byte) []byte {
	whiteHalfPoints := 1
	if ending := g.Ending(); ending == rules.NoEnding || ending == rules.Checkmate {
		whiteHalfPoints += max(-1, min(1, g.whiteScore/250))
	}
	for i := range g.samples {
		g.samples[i].SetResult([2]int{whiteHalfPoints, 2 - whiteHalfPoints}[g.movers[i]])
		shard = append(shard, g.samples[i][:]...)
	}
	return shard
}

func isQuiet(p *rules.Position, best rules.Move) bool {
	return !p.InCheck() && p.Captured(best) == rules.NoKind && best.Promotion() == rules.NoKind
}

// engineMove reads a move from an engine in Chess960 mode, which castles onto the rook in any game.
func engineMove(p *rules.Position, uci string) rules.Move {
	if m := book.Move(p, uci); m != rules.NoMove {
		return m
	}
	for _, m := range p.LegalMoves() {
		if m.IsCastling() && m.From().String()+m.To().String() == uci {
			return m
		}
	}
	return rules.NoMove
}
