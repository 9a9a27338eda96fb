package rules

import "fmt"

// MoveError says why a move was refused.
type MoveError struct {
	// Code is one of not-a-move, illegal, king-in-check, ambiguous and needs-promotion.
	Code string
	// Castling is empty unless the move was an attempt to castle. With the code illegal it is
	// king-moved, rook-moved, moved (the position does not show which) or blocked; with the code
	// king-in-check it is in-check, through-check or into-check.
	Castling string
	// From and To are the squares of the attempt, each [NoSquare] if the text leaves it open.
	From, To Square
	// Squares are those to blame: the attackers of the king, the pieces in the way, or the pieces
	// between which the text does not choose.
	Squares Bitboard
	// Message names the cause and the place, in whole sentences.
	Message string
}

func (e *MoveError) Error() string { return e.Message }

const (
	codeIllegal        = "illegal"
	codeKingInCheck    = "king-in-check"
	codeAmbiguous      = "ambiguous"
	codeNeedsPromotion = "needs-promotion"
)

func notAMove(message string) *MoveError {
	return &MoveError{Code: "not-a-move", From: NoSquare, To: NoSquare, Message: message}
}

func refuseMove(code string, from, to Square, blamed Bitboard, format string, args ...any) *MoveError {
	return &MoveError{Code: code, From: from, To: to, Squares: blamed, Message: fmt.Sprintf(format, args...)}
}

// only returns the square of a set of one, and otherwise NoSquare.
func (b Bitboard) only() Square {
	if b.hasSeveral() {
		return NoSquare
	}
	return b.First()
}

// explain works out why match found no move.
func (p *Position) explain(wish moveWish) *MoveError {
	if side := p.castlingMeant(wish); side != noCastling {
		return p.explainCastling(side, wish.to.First())
	}
	var legal, exposing []Move
	for to := range wish.to.Squares() {
		for from := range p.origins(wish, to).Squares() {
			m := p.compose(from, to, NoKind)
			if p.board[from].Kind() == Pawn && backRanks.Has(to) {
				m = newPromotion(from, to, Queen)
			}
			if p.IsLegal(m) {
				legal = append(legal, m)
			} else if m.IsEnPassant() || p.reach(from).Has(to) {
				exposing = append(exposing, m)
			}
		}
	}
	switch {
	case len(legal) > 1:
		return p.explainAmbiguity(legal, wish.to.only())
	case len(legal) == 1:
		return explainPromotion(legal[0], wish.promotion)
	case len(exposing) > 0:
		return p.explainExposure(exposing[0])
	}
	return p.explainUnreachable(wish)
}

func (p *Position) explainAmbiguity(moves []Move, to Square) *MoveError {
	var origins Bitboard
	var spellings []string
	for _, m := range moves {
		origins |= m.From().Bitboard()
		spellings = append(spellings, p.SAN(m))
	}
	return refuseMove(codeAmbiguous, NoSquare, to, origins, "The %ss on %s can each make that move. Choose between %s.",
		p.board[origins.First()].Kind(), listSquares(origins), listWords(spellings))
}

func explainPromotion(m Move, asked Kind) *MoveError {
	switch {
	case m.Promotion() == NoKind:
		return refuseMove(codeIllegal, m.From(), m.To(), 0, "The move from %s to %s does not promote. Only a pawn on the last rank does.", m.From(), m.To())
	case asked == NoKind:
		return refuseMove(codeNeedsPromotion, m.From(), m.To(), 0, "Name the piece that the pawn becomes on %s: Q, R, B or N.", m.To())
	}
	return refuseMove(codeIllegal, m.From(), m.To(), 0, "The pawn on %s can only become a queen, rook, bishop or knight.", m.To())
}

func (p *Position) explainExposure(m Move) *MoveError {
	us, after := p.Turn(), p.After(m)
	king := after.King(us)
	attackers := after.Attackers(king, after.Occupied()) & after.byColor[us^1]
	return refuseMove(codeKingInCheck, m.From(), m.To(), attackers, "Moving from %s to %s would leave the king on %s in check from %s.",
		m.From(), m.To(), king, after.listPieces(attackers))
}

func (p *Position) explainUnreachable(wish moveWish) *MoveError {
	us, to := p.Turn(), wish.to.only()
	pieces := wish.from & p.byColor[us]
	if wish.kind != NoKind {
		pieces &= p.byKind[wish.kind]
	}
	if from := wish.from.only(); from != NoSquare && pieces == 0 {
		switch piece := p.board[from]; {
		case piece == NoPiece:
			return refuseMove(codeIllegal, from, to, 0, "There is no piece on %s.", from)
		case piece.Color() != us:
			return refuseMove(codeIllegal, from, to, 0, "The %s on %s is %s's, and it is %s's move.", piece.Kind(), from, us.Other().title(), us.title())
		default:
			return refuseMove(codeIllegal, from, to, 0, "The piece on %s is a %s, not a %s.", from, piece.Kind(), wish.kind)
		}
	}
	from := pieces.only()
	if to == NoSquare {
		return refuseMove(codeIllegal, from, to, 0, "No %s pawn on the %c-file can capture on the %c-file.",
			us, 'a'+wish.from.First().File(), 'a'+wish.to.First().File())
	}
	subject, blockers := fmt.Sprintf("No %s %s can", us, wish.kind), wish.to&p.byColor[us]&^pieces
	if from != NoSquare {
		piece := p.board[from]
		subject = fmt.Sprintf("The %s on %s cannot", piece.Kind(), from)
		if piece.Kind() == Pawn && p.pawnPath(from).Has(to) {
			blockers = (Between(from, to) | wish.to) & p.Occupied()
		} else if Attacks(piece, from, 0).Has(to) {
			blockers |= Between(from, to) & p.Occupied()
		}
	}
	if blockers != 0 {
		return refuseMove(codeIllegal, from, to, blockers, "%s move to %s: the way is blocked by %s.", subject, to, p.listPieces(blockers))
	}
	return refuseMove(codeIllegal, from, to, 0, "%s move to %s.", subject, to)
}

// pawnPath returns where a pawn of the side to move could advance on an empty board.
func (p *Position) pawnPath(from Square) Bitboard {
	us := p.Turn()
	push := from.Bitboard().shifted(us.forward())
	return push | (push & us.thirdRank()).shifted(us.forward())
}

func (p *Position) explainCastling(side castlingSide, to Square) *MoveError {
	us := p.Turn()
	king, rook := p.King(us), p.castlingRook(side)
	landing, name := us.homeRank().First()+6, "kingside"
	if side == queenside {
		landing, name = us.homeRank().First()+2, "queenside"
	}
	if to == NoSquare {
		to = landing
	}
	refuse := func(code, cause string, blamed Bitboard, reason string) *MoveError {
		err := refuseMove(code, king, to, blamed, "%s cannot castle %s: %s.", us.title(), name, reason)
		err.Castling = cause
		return err
	}
	if rook == NoSquare {
		rooks := p.Pieces(us, Rook) & p.wing(us, side == kingside)
		if !p.chess960 {
			rooks &= fileA | fileH
		}
		switch {
		case !us.homeRank().Has(king) || !p.chess960 && king.File() != kingFile:
			return refuse(codeIllegal, "king-moved", 0, "the king has moved")
		case p.castlers&us.homeRank() != 0 || rooks == 0 && !p.chess960:
			return refuse(codeIllegal, "rook-moved", 0, "that rook has moved or been captured")
		}
		return refuse(codeIllegal, "moved", 0, "the king or that rook has moved")
	}
	if blockers := p.castlingBlockers(king, rook); blockers != 0 {
		return refuse(codeIllegal, "blocked", blockers, "the way is blocked by "+p.listPieces(blockers))
	}
	if p.InCheck() {
		return refuse(codeKingInCheck, "in-check", p.Checkers(), "the king is in check from "+p.listPieces(p.Checkers()))
	}
	danger := p.castlingDanger(king, rook)
	attackers := p.Attackers(danger, p.Occupied()&^rook.Bitboard()) & p.byColor[us^1]
	cause, verb := "through-check", "cross"
	if danger == landing {
		cause, verb = "into-check", "land on"
	}
	return refuse(codeKingInCheck, cause, attackers, fmt.Sprintf("the king would %s %s, which is attacked by %s", verb, danger, p.listPieces(attackers)))
}
