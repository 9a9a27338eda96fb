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

// choose searches a position that has a legal move, for one line or two.
func (j judge) choose(position rules.Position, lines int, nodes int64) choice {
	result, err := j.Search(context.Background(), engine.Request{Start: position, Lines: lines, Nodes: nodes})
	if err != nil {
		panic(err)
	}
	first, last := result.Lines[0], result.Lines[len(result.Lines)-1]
	return choice{first.Moves[0], first.Moves, first.Score, last.Score, len(result.Lines) < lines}
}

func winPercent(score engine.Score) float64 {
	return review.NewScore(score, rules.White).WinPercent(rules.White)
}

func (c choice) gap() float64 { return winPercent(c.best) - winPercent(c.rival) }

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

// confirm searches each of the solver's moves deeply, and returns the first fault that it finds.
func (j judge) confirm(p puzzle.Puzzle) (fault string, err error) {
	whole, err := p.Line()
	if err != nil {
		return "", err
	}
	j.Reset()
	mates, expected := whole.Game().Ending() == rules.Checkmate, 100.0
	for ply := 1; ply < len(whole.Moves); ply += 2 {
		position, left := whole.Upto(ply).Position(), (len(whole.Moves)-ply+1)/2
		if mates && left == 1 && ply > 1 {
			break
		}
		c := j.choose(position, 2, confirmNodes)
		if !mates && !c.forced && c.move == whole.Moves[ply] && c.clear(ply == 1) && c.gap() < wideGap {
			c = j.choose(position, 2, doubtNodes)
		}
		switch {
		case c.move != whole.Moves[ply]:
			return "another move", nil
		case !c.clear(ply == 1):
			return "unclear", nil
		case mates && c.best.Mate != left, !mates && c.best.Mate != 0:
			return "another mate", nil
		case winPercent(c.best) > expected+poorDefence:
			return "poor defence", nil
		}
		expected = winPercent(c.best)
	}
	return "", nil
}
