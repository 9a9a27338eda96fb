package rules

import "strings"

// ParseMove reads a move as people type it: algebraic notation, short or long, or two squares, in
// either case, with or without figurines, a move number and signs. A lower-case b is the pawn if one
// can make the move, and otherwise the bishop. It never guesses between two moves, never assumes a
// promotion piece, and does not ask whether the game has ended. The error is a [*MoveError].
//
// Plain SAN and UCI moves are read without allocating.
func (p *Position) ParseMove(text string) (Move, error) {
	if wish, plain := readPlainMove(text); plain {
		if m := p.match(wish); m != NoMove {
			return m, nil
		}
	}
	// The copy keeps text from escaping, so that callers can convert bytes on their stack.
	wishes, err := readTypedMove(strings.Clone(text))
	if err != nil {
		return NoMove, err
	}
	for _, wish := range wishes {
		if m := p.match(wish); m != NoMove {
			return m, nil
		}
		refusal := p.explain(wish)
		if refusal.Code == codeAmbiguous || refusal.Code == codeNeedsPromotion {
			return NoMove, refusal
		}
		if err == nil || err.Code == codeIllegal && (refusal.Code != codeIllegal || err.From == NoSquare) {
			err = refusal
		}
	}
	return NoMove, err
}

// MoveBetween returns the move that a tap or a drag means. To castle, the king goes to its
// destination two or more files away, or onto its rook. Promotion is [NoKind] unless a pawn reaches
// the last rank. The error is a [*MoveError].
func (p *Position) MoveBetween(from, to Square, promotion Kind) (Move, error) {
	if from >= NoSquare || to >= NoSquare {
		return NoMove, notAMove("off-board", "")
	}
	wish := moveWish{from: from.Bitboard(), to: to.Bitboard(), promotion: promotion}
	if m := p.match(wish); m != NoMove {
		return m, nil
	}
	return NoMove, p.explain(wish)
}

// moveWish is what a text says about a move, before the position is asked.
type moveWish struct {
	from, to  Bitboard
	kind      Kind // NoKind when only squares were given
	promotion Kind
	castling  castlingSide
}

type castlingSide uint8

const (
	noCastling castlingSide = iota
	kingside
	queenside
)

func fileSquares(letter byte) Bitboard { return fileA << (letter - 'a') }

func rankSquares(digit byte) Bitboard { return rank1 << (8 * (digit - '1')) }

func isFile(b byte) bool { return b-'a' < 8 }

func isRank(b byte) bool { return b-'1' < 8 }

var plainKinds = [256]Kind{'N': Knight, 'B': Bishop, 'R': Rook, 'Q': Queen, 'K': King}

// readPlainMove reads the spellings that programs write.
func readPlainMove(text string) (wish moveWish, plain bool) {
	end := len(text)
	if end > 2 && (text[end-1] == '+' || text[end-1] == '#') {
		end--
	}
	if end > 2 && !isRank(text[end-1]) {
		switch text[:end] {
		case "O-O":
			return moveWish{castling: kingside}, true
		case "O-O-O":
			return moveWish{castling: queenside}, true
		}
		if wish.promotion = plainKinds[text[end-1]&^0x20]; wish.promotion == NoKind {
			return wish, false
		}
		if end--; text[end-1] == '=' {
			end--
		}
	}
	if end < 2 || !isFile(text[end-2]) || !isRank(text[end-1]) {
		return wish, false
	}
	wish.to = fileSquares(text[end-2]) & rankSquares(text[end-1])
	if end == 2 {
		wish.kind, wish.from = Pawn, fileSquares(text[0])
		return wish, true
	}
	origin := text[:end-2]
	if origin[len(origin)-1] == 'x' {
		origin = origin[:len(origin)-1]
	}
	if origin != "" && plainKinds[origin[0]] != NoKind {
		wish.kind, origin = plainKinds[origin[0]], origin[1:]
	} else if len(origin) == 1 && isFile(origin[0]) && origin[0] != text[end-2] {
		wish.kind = Pawn
	} else if len(origin) != 2 {
		return wish, false
	}
	wish.from, plain = readSquares(origin)
	return wish, plain
}

// readSquares reads a square, a file, a rank or nothing as the set of squares it allows.
func readSquares(text string) (Bitboard, bool) {
	squares := allSquares
	if text != "" && isFile(text[0]) {
		squares, text = fileSquares(text[0]), text[1:]
	}
	if text != "" && isRank(text[0]) {
		squares, text = squares&rankSquares(text[0]), text[1:]
	}
	return squares, text == ""
}

// match returns the one legal move that fits, or NoMove.
func (p *Position) match(wish moveWish) Move {
	if side := p.castlingMeant(wish); side != noCastling {
		rook := p.castlingRook(side)
		if m := newMove(p.King(p.Turn()), rook&63) | castlingFlag; rook != NoSquare && p.IsLegal(m) {
			return m
		}
		return NoMove
	}
	if wish.promotion == Pawn || wish.promotion > Queen {
		return NoMove
	}
	found := NoMove
	for targets := wish.to; targets != 0; targets &= targets - 1 {
		to := targets.First()
		for origins := p.origins(wish, to); origins != 0; origins &= origins - 1 {
			if m := p.compose(origins.First(), to, wish.promotion); p.IsLegal(m) {
				if found != NoMove {
					return NoMove
				}
				found = m
			}
		}
	}
	return found
}

// origins narrows down the pieces that may be meant.
func (p *Position) origins(wish moveWish, to Square) Bitboard {
	pieces := wish.from & p.byColor[p.Turn()]
	switch wish.kind {
	case NoKind:
		return pieces
	case Knight:
		pieces &= knightAttacks[to&63]
	case Bishop:
		pieces &= bishopRays[to&63]
	case Rook:
		pieces &= rookRays[to&63]
	}
	return pieces & p.byKind[wish.kind]
}

// compose gives two squares the flags that the move would need, legal or not.
func (p *Position) compose(from, to Square, promotion Kind) Move {
	switch {
	case promotion != NoKind:
		return newPromotion(from, to, promotion)
	case to == p.enPassant && p.board[from&63].Kind() == Pawn && pawnAttacks[p.Turn()][from&63].Has(to):
		return newMove(from, to) | enPassantFlag
	}
	return newMove(from, to)
}

// castlingMeant tells whether a king's move is an attempt to castle.
func (p *Position) castlingMeant(wish moveWish) castlingSide {
	if wish.kind != King && wish.kind != NoKind || wish.castling != noCastling {
		return wish.castling
	}
	return p.castlingBySquares(wish)
}

func (p *Position) castlingBySquares(wish moveWish) castlingSide {
	us := p.Turn()
	king, to := p.King(us), wish.to.First()
	if !(wish.from & us.homeRank()).Has(king) || wish.to&us.homeRank() != wish.to || wish.promotion != NoKind ||
		to == king || !p.chess960 && king.File() != kingFile {
		return noCastling
	}
	side := queenside
	if to > king {
		side = kingside
	}
	landing, _ := castledSquares(king, to)
	rook := p.castlingRook(side)
	if rook == NoSquare && p.board[to] == NewPiece(us, Rook) && (p.chess960 || (fileA | fileH).Has(to)) {
		rook = to
	}
	if to == landing && !kingAttacks[king].Has(to) || to == rook && (to == landing || !wish.from.hasSeveral()) {
		return side
	}
	return noCastling
}

// castlingRook returns the rook with which the side to move still has the right to castle, or NoSquare.
func (p *Position) castlingRook(side castlingSide) Square {
	return (p.castlers & p.wing(p.Turn(), side == kingside)).First()
}
