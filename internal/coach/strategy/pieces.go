package strategy

import "github.com/tabiya-chess/tabiya/rules"

func pawnAttacks(p *rules.Position, side rules.Color) (squares rules.Bitboard) {
	for at := range p.Pieces(side, rules.Pawn).Squares() {
		squares |= rules.Attacks(p.PieceAt(at), at, 0)
	}
	return squares
}

// Reach returns how many squares a piece can go to without being taken by a pawn.
func Reach(p *rules.Position, at rules.Square) int {
	side := p.PieceAt(at).Color()
	return (rules.Attacks(p.PieceAt(at), at, p.Occupied()) &^ p.ByColor(side) &^ pawnAttacks(p, side.Other())).Count()
}

func officers(p *rules.Position, side rules.Color) rules.Bitboard {
	return p.ByColor(side) &^ p.ByKind(rules.Pawn) &^ p.ByKind(rules.King)
}

// scope is the worth of a piece's reach. The first squares count most, and a queen always has many.
func scope(p *rules.Position, at rules.Square) int {
	reach := Reach(p, at)
	if p.PieceAt(at).Kind() == rules.Queen {
		return 2 * reach
	}
	return 4*reach + 4*min(reach, 3)
}

func mobility(p *rules.Position, side rules.Color) (worth int) {
	for at := range officers(p, side).Squares() {
		worth += scope(p, at)
	}
	return worth
}

// mostChanged returns the piece of a side whose scope has changed most in one direction, if by much.
func (c Course) mostChanged(side rules.Color, direction int, fits func(from, to rules.Square) bool) (squares []rules.Square) {
	most := 15
	for from := range officers(c.From, side).Squares() {
		if to := c.Follow(from); to != rules.NoSquare && fits(from, to) {
			if change := direction * (scope(c.To, to) - scope(c.From, from)); change > most {
				most, squares = change, []rules.Square{to}
			}
		}
	}
	return squares
}

func (c Course) shutIn() []rules.Square {
	return c.mostChanged(c.Side, -1, func(_, to rules.Square) bool { return Reach(c.To, to) <= 4 })
}

func (c Course) activated() []rules.Square {
	return c.mostChanged(c.Side.Other(), 1, func(from, to rules.Square) bool { return from != to })
}

func bishopPair(p *rules.Position, side rules.Color) int {
	if p.Pieces(side, rules.Bishop).Count() >= 2 {
		return 30
	}
	return 0
}

func (c Course) lostPair() []rules.Square {
	if bishopPair(c.To, c.Side) >= bishopPair(c.From, c.Side) {
		return nil
	}
	return []rules.Square{}
}

// AtHome returns a side's knights and bishops on its first rank.
func AtHome(p *rules.Position, side rules.Color) rules.Bitboard {
	return (p.Pieces(side, rules.Knight) | p.Pieces(side, rules.Bishop)) & (0xff << (56 * int(side)))
}

func development(p *rules.Position, side rules.Color) int {
	if p.MoveNumber() > 16 {
		return 0
	}
	return -26 * AtHome(p, side).Count()
}

func (c Course) undeveloped() []rules.Square {
	other := AtHome(c.To, c.Side.Other()).Count()
	out := func(side rules.Color) int {
		return (c.To.Pieces(side, rules.Knight) | c.To.Pieces(side, rules.Bishop)).Count() - AtHome(c.To, side).Count()
	}
	if !IsOpening(c.From) || out(c.Side) >= out(c.Side.Other()) || other >= min(AtHome(c.To, c.Side).Count(), AtHome(c.From, c.Side.Other()).Count()) {
		return nil
	}
	// A lead in development counts only if the pieces that have come out get about.
	lead := func(p *rules.Position) int { return mobility(p, c.Side.Other()) - mobility(p, c.Side) }
	if lead(c.To) < lead(c.From)+12 {
		return nil
	}
	return firstOf(AtHome(c.To, c.Side))
}

// outposts returns knights in the other half that a pawn protects and that no pawn can drive away.
func outposts(p *rules.Position, side rules.Color) (knights rules.Bitboard) {
	for at := range (p.Pieces(side, rules.Knight) & pawnAttacks(p, side)).Squares() {
		if Rank(at, side) >= 4 && besideFile(at.File())&ahead(at, side)&p.Pieces(side.Other(), rules.Pawn) == 0 {
			knights |= at.Bitboard()
		}
	}
	return knights
}

func rooksOnOpenFiles(p *rules.Position, side rules.Color) (rooks rules.Bitboard) {
	for at := range p.Pieces(side, rules.Rook).Squares() {
		if file(at.File())&p.ByKind(rules.Pawn) == 0 && p.ByKind(rules.Pawn).Count() >= 8 {
			rooks |= at.Bitboard()
		}
	}
	return rooks
}

// rooksOnSeventh counts a rook there only if it has pawns to attack or cuts off the king.
func rooksOnSeventh(p *rules.Position, side rules.Color) rules.Bitboard {
	seventh := rules.Bitboard(0xff) << (8 * (6 ^ 7*int(side)))
	if p.Pieces(side.Other(), rules.Pawn)&seventh == 0 && Rank(p.King(side.Other()), side) != 7 {
		return 0
	}
	return p.Pieces(side, rules.Rook) & seventh
}
