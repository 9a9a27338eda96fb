// Package endings knows perfect play with up to four men, from tables that are built into the
// program and unpacked a block at a time.
package endings

import (
	"github.com/tabiya-chess/tabiya/engine/internal/deepen"
	"github.com/tabiya-chess/tabiya/engine/internal/endings/table"
	"github.com/tabiya-chess/tabiya/rules"
)

// Outcome is what best play gives the side to move.
type Outcome = table.Outcome

// The outcomes, from worst to best.
const (
	Loss = table.Loss
	Draw = table.Draw
	Win  = table.Win
)

const (
	fiftyMoves = 100
	// longestMate is in plies: a pawn against a rook.
	longestMate = 86
	// Won, less the plies to the next zeroing move, scores a win whose quickest mate might come too
	// late for the fifty-move rule, so that its length is not known.
	Won = 19000
)

// Covers reports whether a position has few enough men.
func Covers(p *rules.Position) bool { return p.Occupied().Count() <= table.MostMen }

// Probe returns the outcome of a covered position, as if its fifty-move count were zero.
func Probe(p *rules.Position) Outcome {
	if p.Occupied().Count() == 2 {
		return Draw
	}
	at := locate(p)
	outcome := at.outcome()
	// The tables know no rights, and castling makes no difference against a bare king. In any other
	// ending each side's next move ends its rights.
	oneEach := p.ByColor(rules.White).Count() == 2 && p.ByColor(rules.Black).Count() == 2
	if !oneEach || p.CastlingRooks() == 0 && p.EnPassant() == rules.NoSquare {
		return outcome
	}
	var list rules.MoveList
	p.Generate(&list, rules.AllMoves)
	for i, m := range list.Moves() {
		after := p.After(m)
		if reached := Probe(&after).Reversed(); i == 0 || reached > outcome {
			outcome = reached
		}
	}
	return outcome
}

// Verdict returns the outcome of a covered position under the fifty-move rule.
func Verdict(p *rules.Position) Outcome {
	if p.HalfMoves()+longestMate <= fiftyMoves {
		return Probe(p)
	}
	return Draw + Outcome(max(-1, min(1, Score(p))))
}

// castlingPlies is how far ahead the right to castle is followed. Only a side with two men against a bare king can
// keep the right to castle for longer, and it wins without.
const castlingPlies = 2

// Score returns the exact score of a covered position: zero, a mate counted as in package deepen, or
// a little less than Won.
func Score(p *rules.Position) int { return score(p, castlingPlies) }

func score(p *rules.Position, reach int) int {
	switch ending := p.Ending(); {
	case ending == rules.Checkmate:
		return -deepen.Mate
	case ending != rules.NoEnding:
		return 0
	}
	at := locate(p)
	if p.EnPassant() != rules.NoSquare || p.CastlingRooks() != 0 && reach > 0 {
		return bestScore(p, reach-1, Loss)
	}
	outcome := at.outcome()
	if outcome == Draw {
		return 0
	}
	if at.board.Turn != at.DistanceTurn {
		return bestScore(p, 0, outcome)
	}
	sign := int(outcome) - int(Draw)
	mate := 2*at.distance(table.MateLayer) + max(0, sign)
	if p.HalfMoves()+mate <= fiftyMoves {
		return sign * (deepen.Mate - mate)
	}
	zeroing := at.distance(table.ZeroingLayer)
	if at.ZeroingFromMate {
		zeroing = mate - zeroing
	}
	if p.HalfMoves()+zeroing > fiftyMoves {
		return 0
	}
	return sign * (Won - zeroing)
}

// bestScore looks one move ahead, at the moves whose outcome is at least the given one.
func bestScore(p *rules.Position, reach int, least Outcome) int {
	var list rules.MoveList
	p.Generate(&list, rules.AllMoves)
	best := -deepen.Infinite
	for _, m := range list.Moves() {
		if after := p.After(m); least == Loss || Probe(&after).Reversed() >= least {
			best = max(best, before(score(&after, reach)))
		}
	}
	return best
}

// before returns the score of the move that led to a position with the given score.
func before(score int) int { return max(-1, min(1, score)) - score }
