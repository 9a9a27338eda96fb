package rules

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
		return refuseFEN("kings-adjacent", args{}.withSquares(p.byKind[King]))
	}
	if attackers := p.Attackers(p.King(them), p.Occupied()) & p.byColor[us]; attackers != 0 {
		return refuseFEN("opponent-in-check", args{"side": us.String(), "king": p.King(them).String()}.withPieces(p, attackers))
	}
	if p.InCheck() && !p.checkCanArise() {
		return refuseFEN("impossible-check", args{"side": us.String(), "king": p.King(us).String()}.withPieces(p, p.Checkers()))
	}
	return nil
}

func (p *Position) needKing(c Color) *FENError {
	if p.Pieces(c, King) == 0 {
		return refuseFEN("no-king", args{"side": c.String()})
	}
	return nil
}

func (p *Position) limitKings(c Color) *FENError {
	if kings := p.Pieces(c, King); kings.hasSeveral() {
		return refuseFEN("too-many-kings", args{"side": c.String()}.withSquares(kings))
	}
	return nil
}

func (p *Position) limitPawns(c Color) *FENError {
	pawns := p.Pieces(c, Pawn)
	if pawns.Count() > 8 {
		return refuseFEN("too-many-pawns", args{"side": c.String(), "count": pawns.Count()})
	}
	if stray := pawns & backRanks; stray != 0 {
		return refuseFEN("pawn-on-back-rank", args{"side": c.String(), "square": stray.First().String()})
	}
	return nil
}

// limitPromotions requires a missing pawn for every piece beyond the starting set.
func (p *Position) limitPromotions(c Color) *FENError {
	bishops := p.Pieces(c, Bishop)
	var largest string
	promoted, most, count := 0, 0, 0
	for _, group := range []struct {
		name    string
		squares Bitboard
		atStart int
	}{
		{"queen", p.Pieces(c, Queen), 1},
		{"rook", p.Pieces(c, Rook), 2},
		{"dark", bishops & darkSquares, 1},
		{"light", bishops &^ darkSquares, 1},
		{"knight", p.Pieces(c, Knight), 2},
	} {
		extra := max(0, group.squares.Count()-group.atStart)
		if promoted += extra; extra > most {
			largest, most, count = group.name, extra, group.squares.Count()
		}
	}
	if pawns := p.Pieces(c, Pawn).Count(); promoted+pawns > 8 {
		return refuseFEN("too-many-pieces", args{"side": c.String(), "group": largest, "count": count, "alone": most == promoted, "pawns": pawns})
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
