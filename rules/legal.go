package rules

// IsLegal reports whether [Position.Generate] would give this move. Any Move value may be asked about.
func (p *Position) IsLegal(m Move) bool {
	from, to, us := m.From(), m.To(), p.Turn()
	piece, ours := p.board[from], p.byColor[us]
	if !ours.Has(from) {
		return false
	}
	switch m & flagBits {
	case castlingFlag:
		return piece.Kind() == King && (p.castlers & ours).Has(to) && p.canCastle(from, to)
	case enPassantFlag:
		return p.canTakeEP && to == p.enPassant && p.enPassantTakers().Has(from)
	}
	flags := Move(0)
	if piece.Kind() == Pawn && backRanks.Has(to) {
		flags = promotionFlag | m&(3<<12)
	}
	if m&flagBits != flags || !p.reach(from).Has(to) {
		return false
	}
	if piece.Kind() == King {
		return !p.unsafeFor(to, p.Occupied()&^from.Bitboard())
	}
	return !p.Checkers().hasSeveral() && p.checkAnswers().Has(to) &&
		(!p.Pinned().Has(from) || fullLine[p.King(us)][from].Has(to))
}

// reach returns where the piece on a square could go if its king did not matter, apart from
// castling and en passant.
func (p *Position) reach(from Square) Bitboard {
	piece, occupied := p.PieceAt(from), p.Occupied()
	us := piece.Color()
	if piece.Kind() != Pawn {
		return Attacks(piece, from, occupied) &^ p.byColor[us]
	}
	push := from.Bitboard().shifted(us.forward()) &^ occupied
	double := (push & us.thirdRank()).shifted(us.forward()) &^ occupied
	return push | double | pawnAttacks[us][from&63]&p.byColor[us^1]
}

func (p *Position) hasLegalMove() bool {
	var list MoveList
	p.Generate(&list, AllMoves)
	return list.count > 0
}
