package rules

// UCI returns a move as two squares and any promotion, such as "e7e8q". Castling is the king's two
// steps, or in Chess960 the king onto its rook. [NoMove] is "0000".
func (p *Position) UCI(m Move) string {
	if m == NoMove {
		return "0000"
	}
	to := m.To()
	if !p.chess960 {
		to = m.Landing()
	}
	text := to.appendName(m.From().appendName(make([]byte, 0, 5)))
	if kind := m.Promotion(); kind != NoKind {
		text = append(text, NewPiece(Black, kind).String()...)
	}
	return string(text)
}

// SAN returns a legal move in Standard Algebraic Notation, with its check or mate sign. [NoMove] is "--".
func (p *Position) SAN(m Move) string {
	if m == NoMove {
		return "--"
	}
	text := p.appendUnsigned(make([]byte, 0, 8), m)
	if next := p.After(m); next.InCheck() {
		if next.hasLegalMove() {
			text = append(text, '+')
		} else {
			text = append(text, '#')
		}
	}
	return string(text)
}

func (p *Position) appendUnsigned(text []byte, m Move) []byte {
	from, to := m.From(), m.To()
	if m.IsCastling() {
		if to > from {
			return append(text, "O-O"...)
		}
		return append(text, "O-O-O"...)
	}
	kind, captures := p.board[from].Kind(), p.Captured(m) != NoKind
	if kind != Pawn {
		text = p.appendOrigin(append(text, kindLetters[kind]), from, to)
	} else if captures {
		text = append(text, 'a'+byte(from.File()))
	}
	if captures {
		text = append(text, 'x')
	}
	text = to.appendName(text)
	if promoted := m.Promotion(); promoted != NoKind {
		text = append(text, '=', kindLetters[promoted])
	}
	return text
}

// appendOrigin writes as much of the origin as tells a piece from its twins that can make the same move.
func (p *Position) appendOrigin(text []byte, from, to Square) []byte {
	piece := p.board[from]
	twins := p.Pieces(p.turn, piece.Kind()) &^ from.Bitboard()
	if twins&(knightAttacks[to]|bishopRays[to]|rookRays[to]) == 0 {
		return text
	}
	twins &= Attacks(piece, to, p.Occupied())
	for twin := range twins.Squares() {
		if !p.IsLegal(newMove(twin, to)) {
			twins &^= twin.Bitboard()
		}
	}
	switch {
	case twins == 0:
		return text
	case twins&(fileA<<from.File()) == 0:
		return append(text, 'a'+byte(from.File()))
	case twins&(rank1<<(8*from.Rank())) == 0:
		return append(text, '1'+byte(from.Rank()))
	}
	return from.appendName(text)
}
