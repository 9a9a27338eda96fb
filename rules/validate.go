package rules

import "fmt"

// validate refuses an arrangement that no game can reach. It looks back one move at most.
func (p *Position) validate() *FENError {
	for _, rule := range []func(Color) *FENError{p.needKing, p.limitKings, p.limitPawns, p.limitPromotions} {
		for _, c := range []Color{White, Black} {
			if err := rule(c); err != nil {
				return err
			}
		}
	}
	us, them := p.Turn(), p.Turn().Other()
	if kingAttacks[p.King(White)].Has(p.King(Black)) {
		return &FENError{"kings-adjacent", fmt.Sprintf("The kings on %s touch each other.", listSquares(p.byKind[King]))}
	}
	if attackers := p.Attackers(p.King(them), p.Occupied()) & p.byColor[us]; attackers != 0 {
		return &FENError{"opponent-in-check", fmt.Sprintf("It is %s's move, but %s's king on %s is in check from %s.",
			us.title(), them.title(), p.King(them), p.listPieces(attackers))}
	}
	if p.InCheck() && !p.checkCanArise() {
		return &FENError{"impossible-check", fmt.Sprintf("%s's king on %s is in check from %s, and no move can have given that check.",
			us.title(), p.King(us), p.listPieces(p.Checkers()))}
	}
	return nil
}

func (p *Position) needKing(c Color) *FENError {
	if p.Pieces(c, King) == 0 {
		return &FENError{"no-king", c.title() + " has no king."}
	}
	return nil
}

func (p *Position) limitKings(c Color) *FENError {
	if kings := p.Pieces(c, King); kings.hasSeveral() {
		return &FENError{"too-many-kings", fmt.Sprintf("%s has %d kings, on %s.", c.title(), kings.Count(), listSquares(kings))}
	}
	return nil
}

func (p *Position) limitPawns(c Color) *FENError {
	pawns := p.Pieces(c, Pawn)
	if pawns.Count() > 8 {
		return &FENError{"too-many-pawns", fmt.Sprintf("%s has %d pawns, and 8 is the most.", c.title(), pawns.Count())}
	}
	if stray := pawns & backRanks; stray != 0 {
		return &FENError{"pawn-on-back-rank", fmt.Sprintf("%s has a pawn on %s. No pawn can stand on the first or last rank.", c.title(), stray.First())}
	}
	return nil
}

// limitPromotions requires a missing pawn for every piece beyond the starting set.
func (p *Position) limitPromotions(c Color) *FENError {
	bishops := p.Pieces(c, Bishop)
	var surplus []string
	promoted := 0
	for _, group := range []struct {
		name    string
		squares Bitboard
		atStart int
	}{
		{"queens", p.Pieces(c, Queen), 1},
		{"rooks", p.Pieces(c, Rook), 2},
		{"dark-squared bishops", bishops & darkSquares, 1},
		{"light-squared bishops", bishops &^ darkSquares, 1},
		{"knights", p.Pieces(c, Knight), 2},
	} {
		if count := group.squares.Count(); count > group.atStart {
			promoted += count - group.atStart
			surplus = append(surplus, fmt.Sprintf("%d %s", count, group.name))
		}
	}
	if pawns := p.Pieces(c, Pawn).Count(); promoted+pawns > 8 {
		return &FENError{"too-many-pieces", fmt.Sprintf("%s has too many pieces: %s, with %d of 8 pawns still on the board. Each extra piece needs a promoted pawn.",
			c.title(), listWords(surplus), pawns)}
	}
	return nil
}

// checkCanArise reports whether some last move gives both checks of a double check. A single check
// passes unless a pawn gives it from its starting square: composed positions need have no last move.
func (p *Position) checkCanArise() bool {
	mover, occupied := p.Turn().Other(), p.Occupied()
	if !p.Checkers().hasSeveral() {
		return p.Checkers()&p.byKind[Pawn]&mover.homeRank().shifted(mover.forward()) == 0
	}
	for at := range p.byColor[mover].Squares() {
		piece := p.board[at]
		if (piece.Kind() == Pawn || piece.Kind() != King && p.Turn().homeRank().Has(at)) && p.pawnCanHaveMoved(at) {
			return true
		}
		if piece.Kind() == Pawn {
			continue
		}
		for origin := range (Attacks(piece, at, occupied) &^ occupied).Squares() {
			// Supposing a capture can only help: the victim may have blocked a line.
			if p.quietBefore(at, piece.Kind(), origin, at.Bitboard()) {
				return true
			}
		}
	}
	return false // castling never gives a double check
}

// pawnCanHaveMoved tries every pawn move that ends on a square, promotions included.
func (p *Position) pawnCanHaveMoved(at Square) bool {
	mover := p.Turn().Other()
	back, free := -mover.forward(), ^p.Occupied()&^backRanks
	pushes := at.Bitboard().shifted(back) & free
	pushes |= (pushes & mover.thirdRank()).shifted(back) & free
	for origin := range pushes.Squares() {
		if p.quietBefore(at, Pawn, origin, 0) {
			return true
		}
	}
	enPassant := p.Turn().thirdRank().Has(at) && free.Has(at+back) && free.Has(at-back)
	for origin := range (pawnAttacks[p.Turn()][at] & free).Squares() {
		if p.quietBefore(at, Pawn, origin, at.Bitboard()) || enPassant && p.quietBefore(at, Pawn, origin, (at+back).Bitboard()) {
			return true
		}
	}
	return false
}

// quietBefore takes the piece on at back to origin as the given kind, puts its victims back, and
// reports whether the side to move was then out of check.
func (p *Position) quietBefore(at Square, kind Kind, origin Square, victims Bitboard) bool {
	before := *p
	before.remove(at)
	before.put(NewPiece(p.Turn().Other(), kind), origin)
	return !before.unsafeFor(p.King(p.Turn()), before.Occupied()|victims)
}
