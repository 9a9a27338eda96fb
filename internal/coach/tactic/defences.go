package tactic

import (
	"slices"

	"github.com/tabiya-chess/tabiya/rules"
)

// forcingMoves is how many checks or captures may come before a doomed piece is taken.
const forcingMoves = 2

// Doomed reports whether the side to move loses one of some pieces, or is mated, whatever it plays.
func Doomed(p *rules.Position, pieces rules.Bitboard) bool { return doomed(p, pieces, 0, forcingMoves) }

// Keepers returns the moves after which none of some pieces is lost by force.
func Keepers(p *rules.Position, pieces rules.Bitboard) []rules.Move {
	return slices.DeleteFunc(p.LegalMoves(), func(m rules.Move) bool { return fails(p, m, pieces, 0, forcingMoves) })
}

// doomed is given the material that the attacker has won so far.
func doomed(p *rules.Position, pieces rules.Bitboard, won, depth int) bool {
	defences := p.LegalMoves()
	if len(defences) == 0 {
		return p.InCheck()
	}
	return !slices.ContainsFunc(defences, func(m rules.Move) bool { return !fails(p, m, pieces, won, depth) })
}

func fails(p *rules.Position, defence rules.Move, pieces rules.Bitboard, won, depth int) bool {
	if pieces.Has(defence.From()) {
		pieces = pieces&^defence.From().Bitboard() | defence.Landing().Bitboard()
	} else if defence.IsCastling() && pieces.Has(defence.To()) {
		pieces = pieces&^defence.To().Bitboard() | castledRook(defence).Bitboard()
	}
	won -= values[p.Captured(defence)]
	after := p.After(defence)
	moves := after.LegalMoves()
	if slices.ContainsFunc(moves, func(m rules.Move) bool { return pieces.Has(m.To()) && won+Exchange(&after, m) > 0 }) {
		return true
	}
	return depth > 0 && slices.ContainsFunc(moves, func(m rules.Move) bool {
		next, taken := after.After(m), values[after.Captured(m)]
		if pieces.Has(m.To()) {
			// A piece that is paid for on its square may still be lost in the trades round it.
			return won+taken > 0 && keepsLead(&next, won+taken)
		}
		return (after.InCheck() || next.InCheck() || taken > 0) && doomed(&next, pieces, won+taken, depth-1)
	})
}

// keepsLead reports whether a lead in material survives each capture of the side to move and the answer to it.
func keepsLead(p *rules.Position, lead int) bool {
	return !slices.ContainsFunc(p.LegalMoves(), func(m rules.Move) bool {
		after, left := p.After(m), lead-values[p.Captured(m)]
		return left <= 0 && !slices.ContainsFunc(after.LegalMoves(), func(answer rules.Move) bool {
			return after.Captured(answer) != rules.NoKind && left+Exchange(&after, answer) > 0
		})
	})
}

// castledRook returns where the rook ends: on the d-file beside the c-file, on the f-file beside the g-file.
func castledRook(m rules.Move) rules.Square {
	return rules.NewSquare(m.Landing().File()/2+2, m.To().Rank())
}

// MainLoss returns the step that takes the most valuable piece of a cost.
func (l *Line) MainLoss(cost Cost) (step int, ok bool) {
	for step := 0; step < cost.Steps && len(cost.Lost) > 0; step += 2 {
		if l.At[step].Captured(l.Moves[step]) == cost.Lost[0] {
			return step, true
		}
	}
	return 0, false
}

// IsForced reports whether no defence after a step keeps the kind of piece that heads a cost.
func (l *Line) IsForced(cost Cost, told int) bool {
	step, ok := l.MainLoss(cost)
	return ok && (step <= told || Doomed(&l.At[told+1], l.At[told+1].Pieces(l.loser, cost.Lost[0])))
}

// longestMateThreat is how many checks in a row a threat of mate may take.
const longestMateThreat = 3

// MateThreatIn returns how the side that has just moved would mate by checks if it could move again.
// The number of moves is zero if it would not.
func MateThreatIn(p rules.Position) (first rules.Move, moves int) {
	if !p.Pass() {
		return rules.NoMove, 0
	}
	for moves := 1; moves <= longestMateThreat; moves++ {
		if first := mateByChecks(&p, moves); first != rules.NoMove {
			return first, moves
		}
	}
	return rules.NoMove, 0
}

// CanMateByChecks reports whether the side to move has such a mate.
func CanMateByChecks(p *rules.Position) bool {
	return mateByChecks(p, longestMateThreat) != rules.NoMove
}

func mateByChecks(p *rules.Position, moves int) rules.Move {
	for _, m := range p.LegalMoves() {
		after := p.After(m)
		escapes := func(reply rules.Move) bool {
			return moves == 1 || mateByChecks(new(after.After(reply)), moves-1) == rules.NoMove
		}
		if after.InCheck() && !slices.ContainsFunc(after.LegalMoves(), escapes) {
			return m
		}
	}
	return rules.NoMove
}
