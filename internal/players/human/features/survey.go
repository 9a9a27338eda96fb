package features

import "github.com/tabiya-chess/tabiya/rules"

// A piece's safety.
const (
	loose      = iota // neither attacked nor defended
	guarded           // defended and not attacked
	held              // attacked, but taking it loses material
	tradable          // can be taken in an even trade
	free              // attacked and not defended
	outmatched        // defended, and still lost to a cheaper piece or to more attackers
	safeties
)

// side is what one side's pieces do in a position.
type side struct {
	byKind   [rules.King + 1]rules.Bitboard // squares attacked, by the attacker's kind
	attacks  rules.Bitboard
	twice    rules.Bitboard // squares attacked by two pieces or more
	hanging  rules.Bitboard // own pieces that the other side wins material by taking
	worst    int            // the most that one of those loses
	mobility int
	pressure int // attacks on the squares around the other king
}

// survey is who attacks what in a position.
type survey struct {
	sides  [2]side
	reach  [64]rules.Bitboard // what the piece on a square attacks; pawns are left out
	safety [64]uint8
}

func (v *survey) take(p *rules.Position) {
	v.sides = [2]side{}
	v.safety = [64]uint8{}
	for c := rules.White; c <= rules.Black; c++ {
		v.mapAttacks(p, c)
	}
	for c := rules.White; c <= rules.Black; c++ {
		v.judgeSafety(p, c)
	}
}

func (v *survey) mapAttacks(p *rules.Position, c rules.Color) {
	own, occupied := &v.sides[c], p.Occupied()
	pawns := advance(c, p.Pieces(c, rules.Pawn))
	own.attacks = beside(pawns)
	own.twice = (pawns &^ fileA >> 1) & (pawns &^ fileH << 1)
	own.byKind[rules.Pawn] = own.attacks
	ring := around(p.King(c.Other()).Bitboard())
	own.pressure = (own.attacks & ring).Count()
	open := ^p.ByColor(c) &^ pawnAttacks(c.Other(), p.Pieces(c.Other(), rules.Pawn))
	for pieces := p.ByColor(c) &^ p.ByKind(rules.Pawn); pieces != 0; pieces &= pieces - 1 {
		s := pieces.First() & 63
		piece := p.PieceAt(s)
		reach := rules.Attacks(piece, s, occupied)
		v.reach[s] = reach
		own.byKind[piece.Kind()] |= reach
		own.twice |= own.attacks & reach
		own.attacks |= reach
		own.mobility += (reach & open).Count()
		own.pressure += (reach & ring).Count()
	}
}

func (v *survey) judgeSafety(p *rules.Position, c rules.Color) {
	own, other := &v.sides[c], &v.sides[c.Other()]
	pieces := p.ByColor(c) &^ p.ByKind(rules.King)
	for quiet := pieces & own.attacks &^ other.attacks; quiet != 0; quiet &= quiet - 1 {
		v.safety[quiet.First()&63] = guarded
	}
	for attacked := pieces & other.attacks; attacked != 0; attacked &= attacked - 1 {
		s := attacked.First() & 63
		loss := exchange(p, s, c.Other(), p.PieceAt(s).Kind(), p.Occupied())
		switch {
		case loss < 0:
			v.safety[s] = held
		case loss == 0:
			v.safety[s] = tradable
		default:
			v.safety[s] = uint8(free + bit(own.attacks.Has(s)))
			own.hanging |= s.Bitboard()
			own.worst = max(own.worst, loss)
		}
	}
}

// havens returns the squares to which a side's piece of some kind could go without being lost.
func (v *survey) havens(p *rules.Position, c rules.Color, kind rules.Kind) rules.Bitboard {
	other := &v.sides[c.Other()]
	unsafe := other.attacks
	if kind != rules.King {
		unsafe &= ^v.sides[c].twice | other.twice
		for cheaper := rules.Pawn; worth[cheaper] < worth[kind]; cheaper++ {
			unsafe |= other.byKind[cheaper]
		}
	}
	return ^p.ByColor(c) &^ unsafe
}

// safeChecks returns a bit for each kind, from knight to queen, with which a side can check safely.
func (v *survey) safeChecks(p *rules.Position, c rules.Color) int {
	checking := checkingSquares(p, c.Other())
	other := &v.sides[c.Other()]
	kingAlone := other.byKind[rules.King] &^ other.twice & v.sides[c].twice
	safe := ^p.ByColor(c) & (^other.attacks | kingAlone)
	kinds := 0
	for kind := rules.Knight; kind <= rules.Queen; kind++ {
		kinds = kinds<<1 | bit(checking[kind]&v.sides[c].byKind[kind]&safe != 0)
	}
	return kinds
}

// targets returns the pieces that a side's piece of some kind would threaten by attacking them.
func (v *survey) targets(p *rules.Position, c rules.Color, kind rules.Kind) rules.Bitboard {
	targets := ^v.sides[c.Other()].attacks | p.ByKind(rules.King)
	for dearer := rules.Queen; worth[dearer] > worth[kind]; dearer-- {
		targets |= p.ByKind(dearer)
	}
	return targets & p.ByColor(c.Other())
}

// forks returns 1 if a side has a safe knight fork, plus 2 if it has a pawn fork.
func (v *survey) forks(p *rules.Position, c rules.Color) int {
	knight := rules.NewPiece(c, rules.Knight)
	targets := v.targets(p, c, rules.Knight) &^ p.ByKind(rules.Pawn)
	found := 0
	for to := v.sides[c].byKind[rules.Knight] &^ p.ByColor(c) &^ v.sides[c.Other()].attacks; to != 0; to &= to - 1 {
		found |= bit((rules.Attacks(knight, to.First(), 0) & targets).Count() > 1)
	}
	pieces := advance(c.Other(), p.ByColor(c.Other())&^p.ByKind(rules.Pawn))
	steps := pawnSteps(p, c) & (v.sides[c].attacks | ^v.sides[c.Other()].attacks)
	return found | 2*bit(steps&(pieces&^fileA>>1)&(pieces&^fileH<<1) != 0)
}

// pinned returns a side's pieces that alone shield its king or queen from a sliding piece.
func pinned(p *rules.Position, c rules.Color) (shields rules.Bitboard) {
	theirs, queens := p.ByColor(c.Other()), p.ByKind(rules.Queen)
	for prizes := p.ByColor(c) & (p.ByKind(rules.King) | queens); prizes != 0; prizes &= prizes - 1 {
		prize := prizes.First()
		diagonal, straight := p.ByKind(rules.Bishop), p.ByKind(rules.Rook)
		if !queens.Has(prize) {
			diagonal, straight = diagonal|queens, straight|queens
		}
		aimed := theirs & (rules.BishopAttacks(prize, theirs)&diagonal | rules.RookAttacks(prize, theirs)&straight)
		for ; aimed != 0; aimed &= aimed - 1 {
			if between := rules.Between(prize, aimed.First()) & p.Occupied(); between.Count() == 1 {
				shields |= between
			}
		}
	}
	return shields
}
