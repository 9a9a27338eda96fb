package rules

import "strings"

// liveRights returns the rooks whose castling rights agree with the board.
func (r *fenReader) liveRights(p *Position) Bitboard {
	if r.rights == "" {
		return r.assumedRights(p)
	}
	r.chess960 = r.chess960 || p.rightsMeanChess960(r.rights)
	var rooks Bitboard
	var stale []byte
	for _, letter := range strings.ReplaceAll(r.rights, "-", "") {
		c, rook := letterColor(letter), p.rookOnFile(letter)
		if rook == NoSquare || !r.chess960 && !p.isStandardCastler(c, rook) {
			rook = p.rookOnWing(letter, r.chess960)
		}
		if rook != NoSquare && rooks&p.wing(c, rook > p.King(c))&^rook.Bitboard() == 0 {
			rooks |= rook.Bitboard()
		} else if !strings.ContainsRune(string(stale), letter) {
			stale = append(stale, byte(letter))
		}
	}
	if len(stale) > 0 {
		r.note("castling-dropped", args{"text": string(stale)})
	}
	return rooks
}

// rightsMeanChess960 looks for a file letter that standard chess could not have. Corner rooks with
// a displaced king count only if no letter is stale, since HAha is also left behind on ordinary games.
func (p *Position) rightsMeanChess960(rights string) bool {
	displacedKing, stale := false, false
	for _, letter := range rights {
		switch rook := p.rookOnFile(letter); {
		case rook == NoSquare:
			stale = stale || isFile(byte(letter|0x20))
		case !(fileA | fileH).Has(rook):
			return true
		case !p.isStandardCastler(letterColor(letter), rook):
			displacedKing = true
		}
	}
	return displacedKing && !stale
}

func (r *fenReader) assumedRights(p *Position) Bitboard {
	var rooks Bitboard
	for _, letter := range "KQkq" {
		c := letterColor(letter)
		// In Chess960 only a full home rank shows where home is.
		if rook := p.rookOnWing(letter, r.chess960 && c.homeRank()&^p.byColor[c] == 0); rook != NoSquare {
			rooks |= rook.Bitboard()
		}
	}
	if rooks == 0 {
		r.note("castling-none", nil)
	} else {
		r.note("castling-assumed", nil)
	}
	return rooks
}

// wing returns the home squares on one side of a king, or none if it cannot have started where it is.
func (p *Position) wing(c Color, kingside bool) Bitboard {
	king := p.King(c).Bitboard()
	switch {
	case king&c.homeRank()&^(fileA|fileH) == 0:
		return 0
	case kingside:
		return c.homeRank() &^ (king<<1 - 1)
	}
	return c.homeRank() & (king - 1)
}

// rookOnFile returns the rook that a file letter names, if it could castle.
func (p *Position) rookOnFile(letter rune) Square {
	c, file := letterColor(letter), letter|0x20-'a'
	if file < 0 || file > 7 {
		return NoSquare
	}
	return (p.Pieces(c, Rook) & (p.wing(c, true) | p.wing(c, false)) & (fileA << file)).First()
}

// rookOnWing returns the rook that K, Q, k or q names, if it could castle.
func (p *Position) rookOnWing(letter rune, chess960 bool) Square {
	c, kind := letterColor(letter), letterKind(letter)
	if kind != King && kind != Queen {
		return NoSquare
	}
	rooks := p.Pieces(c, Rook) & p.wing(c, kind == King)
	for kind == King && rooks.hasSeveral() {
		rooks &= rooks - 1
	}
	if rooks == 0 || !chess960 && !p.isStandardCastler(c, rooks.First()) {
		return NoSquare
	}
	return rooks.First()
}

const kingFile = 4

func (p *Position) isStandardCastler(c Color, rook Square) bool {
	return p.King(c).File() == kingFile && (fileA | fileH).Has(rook)
}

// liveEnPassant returns the en passant square if the last move can have been that double push.
func (r *fenReader) liveEnPassant(p *Position) Square {
	if r.enPassant == NoSquare {
		return NoSquare
	}
	mover := r.turn.Other()
	origin, pawn := r.enPassant-mover.forward(), r.enPassant+mover.forward()
	if mover.thirdRank().Has(r.enPassant) && p.board[pawn] == NewPiece(mover, Pawn) &&
		p.board[r.enPassant] == NoPiece && p.board[origin] == NoPiece && p.quietBefore(pawn, Pawn, origin, 0) {
		return r.enPassant
	}
	r.note("en-passant-dropped", args{"square": r.enPassant.String(), "side": mover.String()})
	return NoSquare
}
