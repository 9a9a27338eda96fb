package strategy

import (
	"slices"

	"github.com/tabiya-chess/tabiya/rules"
)

// Passed returns a side's pawns that no pawn can stop.
func Passed(p *rules.Position, side rules.Color) (passed rules.Bitboard) {
	for at := range p.Pieces(side, rules.Pawn).Squares() {
		if (besideFile(at.File())&p.Pieces(side.Other(), rules.Pawn)|file(at.File())&p.ByKind(rules.Pawn))&ahead(at, side) == 0 {
			passed |= at.Bitboard()
		}
	}
	return passed
}

var passedWorth = [...]int{0, 12, 14, 28, 52, 95, 150, 0}

func passedPawns(p *rules.Position, side rules.Color) (worth int) {
	for at := range Passed(p, side).Squares() {
		worth += passedWorth[Rank(at, side)]
	}
	return worth
}

// passedPawn returns the other side's furthest passed pawn that is new or has moved.
func (c Course) passedPawn() (squares []rules.Square) {
	owner, furthest := c.Side.Other(), 2
	for at := range (Passed(c.To, owner) &^ Passed(c.From, owner)).Squares() {
		if Rank(at, owner) > furthest {
			squares, furthest = []rules.Square{at}, Rank(at, owner)
		}
	}
	return squares
}

func weak(p *rules.Position, side rules.Color) (isolated, doubled rules.Bitboard) {
	pawns := p.Pieces(side, rules.Pawn)
	for at := range pawns.Squares() {
		if pawns&besideFile(at.File()) == 0 {
			isolated |= at.Bitboard()
		}
		if pawns&file(at.File())&ahead(at, side) != 0 {
			doubled |= at.Bitboard()
		}
	}
	return isolated, doubled
}

func soundPawns(p *rules.Position, side rules.Color) int {
	isolated, doubled := weak(p, side)
	return -15*isolated.Count() - 22*doubled.Count()
}

func (c Course) weakPawns() []rules.Square {
	wasIsolated, wasDoubled := weak(c.From, c.Side)
	isolated, doubled := weak(c.To, c.Side)
	for at := range doubled.Squares() {
		if wasDoubled&file(at.File()) == 0 {
			return slices.Collect((c.To.Pieces(c.Side, rules.Pawn) & file(at.File())).Squares())[:2]
		}
	}
	return firstOf(isolated &^ c.followAll(wasIsolated) &^ Passed(c.To, c.Side))
}

// Middle is d4, e4, d5 and e5.
const Middle rules.Bitboard = 0x0000001818000000

func centre(p *rules.Position, side rules.Color) int {
	if Pieces(p) < 10 {
		return 0
	}
	return 24 * (p.Pieces(side, rules.Pawn) & Middle).Count()
}

func (c Course) centrePawn() []rules.Square {
	owner := c.Side.Other()
	if centre(c.To, owner) <= centre(c.To, c.Side) {
		return nil
	}
	return firstOf(c.To.Pieces(owner, rules.Pawn) & Middle &^ c.followAll(c.From.Pieces(owner, rules.Pawn)&Middle))
}

// Outruns reports whether a passed pawn reaches the last rank before the other king can catch it.
func Outruns(p *rules.Position, pawn rules.Square) bool {
	side := p.PieceAt(pawn).Color()
	moves := min(5, 7-Rank(pawn, side))
	if p.Turn() != side {
		moves++
	}
	return Passed(p, side).Has(pawn) && Distance(p.King(side.Other()), rules.NewSquare(pawn.File(), 7^7*int(side))) > moves
}

// InOpposition reports whether the kings face each other with one square between them.
func InOpposition(p *rules.Position) bool {
	return rules.Between(p.King(rules.White), p.King(rules.Black)).Count() == 1 &&
		rules.RookAttacks(p.King(rules.White), 0).Has(p.King(rules.Black))
}
