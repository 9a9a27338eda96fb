package main

import (
	"context"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/puzzle"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	// A solution leaves the solver this many centipawns ahead, and no other move leaves more than rivalScore.
	winningScore = 200
	rivalScore   = 200
	// clearGap is in points of Win%. It is twice what is promised, so that another engine agrees.
	clearGap = 24
	// longestMate is in the solver's moves. No solution is longer.
	longestMate = 5

	glanceNodes, siftNodes, solveNodes = 300, 1200, 3000
	// A move is searched again with more nodes unless its gap is wide.
	confirmNodes, doubtNodes, wideGap = 12_000, 60_000, 38
	// A defence that loses this many more points of Win% than expected was not the best.
	poorDefence = 12
)

// judge searches positions without their history, which a puzzle does not show.
type judge struct{ *engine.Engine }

func newJudge() judge { return judge{engine.New(engine.Options{HashMB: 2})} }

// choice is the best move of a position, and how the next best compares.
type choice struct {
	move        rules.Move
	line        []rules.Move
	best, rival engine.Score
	forced      bool
}

// choose searches a position that has a legal move, for one line or two, among some moves or all.
func (j judge) choose(position rules.Position, lines int, nodes int64, only ...rules.Move) choice {
	result, err := j.Search(context.Background(), engine.Request{Start: position, Lines: lines, Nodes: nodes, Only: only})
	if err != nil {
		panic(err)
	}
	first, last := result.Lines[0], result.Lines[len(result.Lines)-1]
	return choice{first.Moves[0], first.Moves, first.Score, last.Score, len(result.Lines) < lines}
}

// weigh gives a move a search of its own, and the other moves another. A shared one would pass over
// a sacrifice. If the move is far from winning, the others are not looked at.
func (j judge) weigh(position rules.Position, move rules.Move, nodes int64) choice {
	c := j.choose(position, 1, nodes/2, move)
	others := otherMoves(position, move)
	if c.forced = len(others) == 0; !c.forced && c.best.Centipawns >= winningScore/2 {
		c.rival = j.choose(position, 1, nodes/2, others...).best
	}
	return c
}

func winPercent(score engine.Score) float64 {
	return review.NewScore(score, rules.White).WinPercent(rules.White)
}

func (c choice) gap() float64 { return winPercent(c.best) - winPercent(c.rival) }

// matesSoon leaves out the distant mates that the ending tables see behind any win.
func matesSoon(score engine.Score) bool { return score.Mate != 0 && score.Mate <= 2*longestMate }

// clear reports whether the move wins and no other does. Once a mate is under way it is enough that
// no other move mates, and any mate on the move ends a puzzle.
func (c choice) clear(first bool) bool {
	switch {
	case c.forced:
		return !first && c.best.Centipawns >= winningScore
	case !first && c.best.Mate > 0 && c.best.Mate < longestMate:
		return c.best.Mate == 1 || c.rival.Mate <= 0
	}
	return c.best.Centipawns >= winningScore && c.rival.Centipawns <= rivalScore && c.gap() >= clearGap
}

// solve follows the best play after an answer for as long as the solver has one clear move. It returns nil unless
// that leads to something that the solver can see is an end.
func (j judge) solve(start rules.Position, answer rules.Move) []rules.Move {
	for _, nodes := range []int64{glanceNodes, siftNodes} {
		if c := j.weigh(start, answer, nodes); c.forced || c.gap() < clearGap*3/4 || c.rival.Centipawns > rivalScore*5/4 {
			return nil
		}
	}
	var moves []rules.Move
	var score engine.Score
	position, kept := start, 0
	for c := j.weigh(start, answer, solveNodes); len(moves) < 2*longestMate && c.clear(len(moves) == 0); c = j.choose(position, 2, solveNodes) {
		moves, score = append(moves, c.move), c.best
		if !c.forced {
			kept = len(moves)
		}
		if position.Play(c.move); position.Ending() == rules.Checkmate {
			return moves
		} else if position.Ending() != rules.NoEnding {
			return nil
		}
		defence := j.choose(position, 1, solveNodes/2).move
		moves = append(moves, defence)
		if position.Play(defence); position.Ending() != rules.NoEnding {
			return nil
		}
	}
	if kept == 0 || matesSoon(score) || kept == 1 && start.Captured(moves[0]) == rules.NoKind {
		return nil
	}
	return moves[:kept]
}

// confirm searches each of the solver's moves deeply, and returns the first fault that it finds.
func (j judge) confirm(p puzzle.Puzzle) (fault string, err error) {
	whole, err := p.Line()
	if err != nil {
		return "", err
	}
	j.Reset()
	mates, later := whole.Game().Ending() == rules.Checkmate, 0.0
	// From the end back, so that each search knows what follows.
	for ply := len(whole.Moves) - 1; ply > 0; ply -= 2 {
		position, left := whole.Upto(ply).Position(), (len(whole.Moves)-ply+1)/2
		if mates && left == 1 && ply > 1 {
			continue
		}
		c := j.weigh(position, whole.Moves[ply], confirmNodes)
		if !mates && !c.forced && c.clear(ply == 1) && c.gap() < wideGap {
			c = j.weigh(position, whole.Moves[ply], doubtNodes)
		}
		switch {
		case !c.clear(ply == 1):
			return "unclear", nil
		case mates && c.best.Mate != left, !mates && matesSoon(c.best):
			return "another mate", nil
		case later > winPercent(c.best)+poorDefence:
			return "poor defence", nil
		}
		later = winPercent(c.best)
	}
	return "", nil
}
