package main

import (
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/puzzle"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	// rivalsFile is like verdictsFile, for the second look.
	rivalsFile = "rivals.csv"
	rivalNodes = 40_000
)

// secondLook hunts for what most often spoils a confirmed puzzle: a quiet mate that the search
// pruned, or another first move that wins more slowly.
func (j judge) secondLook(p puzzle.Puzzle) (fault string, err error) {
	whole, err := p.Line()
	if err != nil {
		return "", err
	}
	mates := isMate(p)
	for ply := 1; ply < len(whole.Moves); ply += 2 {
		if position := whole.Upto(ply).Position(); (!mates || len(whole.Moves)-ply > 3) && canMate(&position, 2) {
			return "quicker mate", nil
		}
	}
	if mates {
		return "", nil
	}
	j.Reset()
	start, answer := whole.Upto(1).Position(), whole.Moves[1]
	c := j.choose(start, 1, confirmNodes/2, answer)
	if c.rival = j.choose(start, 1, rivalNodes, otherMoves(start, answer)...).best; c.rival.Centipawns > rivalScore || c.gap() < clearGap {
		return "another move", nil
	}
	return "", nil
}

// canMate tries every move and every reply.
func canMate(p *rules.Position, moves int) bool {
	return slices.ContainsFunc(p.LegalMoves(), func(move rules.Move) bool {
		after := p.After(move)
		if moves == 1 && !after.InCheck() {
			return false
		}
		replies := after.LegalMoves()
		if len(replies) == 0 {
			return after.InCheck()
		}
		return moves > 1 && !slices.ContainsFunc(replies, func(reply rules.Move) bool { return !canMate(new(after.After(reply)), moves-1) })
	})
}

func otherMoves(p rules.Position, move rules.Move) []rules.Move {
	return slices.DeleteFunc(p.LegalMoves(), func(other rules.Move) bool { return other == move })
}
