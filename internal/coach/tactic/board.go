package tactic

import (
	"slices"

	"github.com/tabiya-chess/tabiya/rules"
)

// values are the pieces' worth in pawns. The king outranks them all as a target.
var values = [...]int{rules.Pawn: 1, rules.Knight: 3, rules.Bishop: 3, rules.Rook: 5, rules.Queen: 9, rules.King: 99}

func valueAt(p *rules.Position, s rules.Square) int { return values[p.PieceAt(s).Kind()] }

// Lead returns how many pawns' worth of material a side is ahead.
func Lead(p *rules.Position, side rules.Color) (pawns int) {
	for kind := rules.Pawn; kind < rules.King; kind++ {
		pawns += values[kind] * (p.Pieces(side, kind).Count() - p.Pieces(side.Other(), kind).Count())
	}
	return pawns
}

// targets returns the enemy pieces that the piece on a square attacks.
func targets(p *rules.Position, s rules.Square) rules.Bitboard {
	piece := p.PieceAt(s)
	return rules.Attacks(piece, s, p.Occupied()) & p.ByColor(piece.Color().Other())
}

// guards returns the pieces that protect the one on a square, once its taker has left its own.
func guards(p *rules.Position, s, taker rules.Square) rules.Bitboard {
	return p.Attackers(s, p.Occupied()&^taker.Bitboard()) & p.ByColor(p.PieceAt(s).Color())
}

// behind returns the enemy piece that an attacker would hit if its target were not there, or NoSquare.
func behind(p *rules.Position, attacker, target rules.Square) rules.Square {
	piece := p.PieceAt(attacker)
	through := rules.Attacks(piece, attacker, p.Occupied()&^target.Bitboard()) &^ rules.Attacks(piece, attacker, p.Occupied())
	return (through & p.ByColor(piece.Color().Other())).First()
}

// pinOn returns the attacker that pins a piece and the more valuable piece behind it. A pin to
// the king comes before any other.
func pinOn(p *rules.Position, s rules.Square) (pinner, shielded rules.Square, pinned bool) {
	most := valueAt(p, s)
	for attacker := range (p.Attackers(s, p.Occupied()) & p.ByColor(p.PieceAt(s).Color().Other())).Squares() {
		back := behind(p, attacker, s)
		if back == rules.NoSquare || valueAt(p, back) <= most {
			continue
		}
		if valueAt(p, back) > valueAt(p, attacker) || guards(p, back, s)&^s.Bitboard() == 0 {
			pinner, shielded, pinned, most = attacker, back, true, valueAt(p, back)
		}
	}
	return pinner, shielded, pinned
}

// IsPinned reports whether a piece shields a more valuable one from an attacker.
func IsPinned(p *rules.Position, s rules.Square) bool {
	_, _, pinned := pinOn(p, s)
	return pinned
}

// Shields reports whether any piece stands behind one, as an attacker sees it.
func Shields(p *rules.Position, s rules.Square) bool {
	for attacker := range (p.Attackers(s, p.Occupied()) & p.ByColor(p.PieceAt(s).Color().Other())).Squares() {
		if behind(p, attacker, s) != rules.NoSquare {
			return true
		}
	}
	return false
}

// Exchange returns what a move wins once the legal captures on its square have run their course.
func Exchange(p *rules.Position, m rules.Move) int {
	after := p.After(m)
	var replies rules.MoveList
	after.Generate(&replies, rules.NoisyMoves)
	cheapest := rules.NoMove
	for _, reply := range replies.Moves() {
		if reply.To() == m.Landing() && (cheapest == rules.NoMove || valueAt(&after, reply.From()) < valueAt(&after, cheapest.From())) {
			cheapest = reply
		}
	}
	won := values[p.Captured(m)]
	if cheapest != rules.NoMove {
		won -= max(0, Exchange(&after, cheapest))
	}
	return won
}

// canWinOn reports whether the side to move wins material by capturing on one of some squares.
func canWinOn(p *rules.Position, squares rules.Bitboard) bool {
	for _, m := range p.LegalMoves() {
		if squares.Has(m.To()) && p.Captured(m) != rules.NoKind && Exchange(p, m) > 0 {
			return true
		}
	}
	return false
}

// isTrapped reports whether a piece of the side to move is lost where it stands and wherever it goes.
func isTrapped(p *rules.Position, s rules.Square) bool {
	passed := *p
	return !p.Pinned().Has(s) && passed.Pass() && canWinOn(&passed, s.Bitboard()) && !CanFlee(p, s)
}

// CanFlee reports whether a piece of the side to move has a move that loses no material.
func CanFlee(p *rules.Position, s rules.Square) bool {
	return slices.ContainsFunc(p.LegalMoves(), func(m rules.Move) bool {
		return (m.From() == s || m.IsCastling() && m.To() == s) && Exchange(p, m) >= 0
	})
}
