package strategy

import (
	"slices"

	"github.com/tabiya-chess/tabiya/rules"
)

// inDanger reports whether the other side has the pieces for an attack on the king.
func inDanger(p *rules.Position, side rules.Color) bool {
	enemy := p.ByColor(side.Other()) &^ p.ByKind(rules.Pawn)
	return enemy&p.ByKind(rules.Queen) != 0 && enemy.Count() > 2
}

func canCastle(p *rules.Position, side rules.Color) bool {
	return p.CastlingRooks()&p.ByColor(side) != 0
}

func onWing(king rules.Square) bool { return king.File() <= 2 || king.File() >= 6 }

// InMiddle reports whether a king stands on the d-, e- or f-file while the other side could attack it.
func InMiddle(p *rules.Position, side rules.Color) bool {
	return inDanger(p, side) && !onWing(p.King(side))
}

func castling(p *rules.Position, side rules.Color) int {
	if InMiddle(p, side) && !canCastle(p, side) {
		return -60
	}
	return 0
}

func (c Course) uncastledKing() []rules.Square {
	if !canCastle(c.From, c.Side) || castling(c.To, c.Side) == 0 {
		return nil
	}
	return []rules.Square{c.To.King(c.Side)}
}

// gap returns how open a file is in front of a side's king, from 0 with a pawn close by to 3 with none.
func gap(p *rules.Position, side rules.Color, index int) int {
	king, least := p.King(side), 3
	for pawn := range (p.Pieces(side, rules.Pawn) & file(index)).Squares() {
		if ranks := Rank(pawn, side) - Rank(king, side); ranks >= 0 {
			least = min(least, max(0, ranks-1), 2)
		}
	}
	return least
}

var gapCost = [...]int{0, 10, 32, 42}

func shelter(p *rules.Position, side rules.Color) (worth int) {
	king := p.King(side)
	for index := max(0, king.File()-1); index <= min(7, king.File()+1) && inDanger(p, side); index++ {
		worth -= gapCost[gap(p, side, index)]
	}
	return worth
}

func (c Course) openedFile() (squares []rules.Square) {
	king, widest := c.To.King(c.Side), 10
	if Rank(king, c.Side) > 1 || canCastle(c.To, c.Side) || !inDanger(c.To, c.Side) || Distance(king, c.From.King(c.Side)) > 1 {
		return nil
	}
	for index := max(0, king.File()-1); index <= min(7, king.File()+1); index++ {
		pawns := func(p *rules.Position) rules.Bitboard { return p.Pieces(c.Side, rules.Pawn) & file(index) }
		if wider := gapCost[gap(c.To, c.Side, index)] - gapCost[gap(c.From, c.Side, index)]; wider > widest && pawns(c.From) != pawns(c.To) {
			widest, squares = wider, []rules.Square{king, rules.NewSquare(index, king.Rank()+1-2*int(c.Side))}
		}
	}
	return squares
}

// besiegers returns a side's pieces that attack the squares round the other king, and how many such attacks there are.
func besiegers(p *rules.Position, side rules.Color) (pieces []rules.Square, attacks int) {
	king := p.King(side.Other())
	zone := rules.Attacks(p.PieceAt(king), king, 0) | king.Bitboard()
	for kind := rules.Queen; kind > rules.Pawn; kind-- {
		for at := range p.Pieces(side, kind).Squares() {
			if hits := rules.Attacks(p.PieceAt(at), at, p.Occupied()) & zone; hits != 0 {
				pieces, attacks = append(pieces, at), attacks+hits.Count()
			}
		}
	}
	return pieces, attacks
}

func kingAttack(p *rules.Position, side rules.Color) int {
	if !inDanger(p, side.Other()) {
		return 0
	}
	pieces, attacks := besiegers(p, side)
	return 8 * len(pieces) * (attacks + 1)
}

func (c Course) kingAttackers() []rules.Square {
	attacker := c.Side.Other()
	now, _ := besiegers(c.To, attacker)
	before, _ := besiegers(c.From, attacker)
	if len(now) < 2 || len(now) <= len(before) || kingAttack(c.To, attacker) <= kingAttack(c.From, attacker) {
		return nil
	}
	// One of the two that are named has newly joined in.
	joined := slices.IndexFunc(now, func(at rules.Square) bool {
		return !slices.ContainsFunc(before, func(earlier rules.Square) bool { return c.Follow(earlier) == at })
	})
	return []rules.Square{now[0], now[max(1, joined)], c.To.King(c.Side)}
}

// FromCentre returns how many moves a king needs to reach one of the four middle squares.
func FromCentre(king rules.Square) int {
	return max(3-king.File(), king.File()-4, 3-king.Rank(), king.Rank()-4)
}

func kingActivity(p *rules.Position, side rules.Color) int {
	if Pieces(p) > 4 || p.ByKind(rules.Queen) != 0 {
		return 0
	}
	return -22 * FromCentre(p.King(side))
}

func (c Course) activeKing() []rules.Square {
	king := c.To.King(c.Side.Other())
	if FromCentre(king) >= min(FromCentre(c.From.King(c.Side.Other())), FromCentre(c.To.King(c.Side))) {
		return nil
	}
	return []rules.Square{king}
}
