// Package exchange judges the captures and recaptures on one square without searching.
package exchange

import "github.com/tabiya-chess/tabiya/rules"

// Values are the pieces' worth in centipawns, by kind.
var Values = [8]int{rules.Pawn: 100, rules.Knight: 320, rules.Bishop: 325, rules.Rook: 500, rules.Queen: 950}

// Gain returns the material that a move wins before any reply.
func Gain(p *rules.Position, m rules.Move) int {
	gain := Values[p.Captured(m)&7]
	if kind := m.Promotion(); kind != rules.NoKind {
		gain += Values[kind&7] - Values[rules.Pawn]
	}
	return gain
}

// AtLeast reports whether a move wins at least the threshold when both sides go on capturing on its
// square, cheapest piece first, for as long as it pays. Pins are ignored.
func AtLeast(p *rules.Position, m rules.Move, threshold int) bool {
	if m.IsCastling() {
		return threshold <= 0
	}
	to, exposed := m.To(), max(p.PieceAt(m.From()).Kind(), m.Promotion())
	// lead is how far the side that captured last is above what it needs.
	lead := Gain(p, m) - threshold
	if lead < 0 || lead >= Values[exposed&7] {
		return lead >= 0
	}
	occupied := p.Occupied() &^ m.From().Bitboard()
	if m.IsEnPassant() {
		occupied &^= (to ^ 8).Bitboard()
	}
	diagonal, straight := p.ByKind(rules.Bishop)|p.ByKind(rules.Queen), p.ByKind(rules.Rook)|p.ByKind(rules.Queen)
	attackers := p.Attackers(to, occupied)
	for last := p.Turn(); ; last = last.Other() {
		attackers &= occupied
		takers := attackers & p.ByColor(last.Other())
		if takers == 0 || lead >= Values[exposed&7] {
			return last == p.Turn()
		}
		kind := rules.Pawn
		for takers&p.ByKind(kind) == 0 {
			kind++
		}
		if kind == rules.King && attackers&p.ByColor(last) != 0 {
			return last == p.Turn()
		}
		lead, exposed = Values[exposed&7]-lead-1, kind
		occupied &^= (takers & p.ByKind(kind)).First().Bitboard()
		attackers |= rules.BishopAttacks(to, occupied)&diagonal | rules.RookAttacks(to, occupied)&straight
	}
}
