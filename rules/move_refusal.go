package rules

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
	// Reason is a finer code, and Args hold its details, for wording the error in any language.
	Reason string
	Args   map[string]any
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

func notAMove(reason, typed string) *MoveError {
	return refuseMove("not-a-move", NoSquare, NoSquare, 0, reason, args{"text": excerpt(typed)})
}

func refuseMove(code string, from, to Square, blamed Bitboard, reason string, details args) *MoveError {
	if from != NoSquare {
		details["from"] = from.String()
	}
	if to != NoSquare {
		details["to"] = to.String()
	}
	return &MoveError{Code: code, From: from, To: to, Squares: blamed, Reason: reason, Args: details, Message: english(reason, details)}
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
	details := args{}.withPieces(p, origins)
	details["moves"], details["lastMove"] = splitLast(spellings)
	return refuseMove(codeAmbiguous, NoSquare, to, origins, "ambiguous", details)
}

func explainPromotion(m Move, asked Kind) *MoveError {
	switch {
	case m.Promotion() == NoKind:
		return refuseMove(codeIllegal, m.From(), m.To(), 0, "no-promotion", args{})
	case asked == NoKind:
		return refuseMove(codeNeedsPromotion, m.From(), m.To(), 0, "needs-promotion", args{})
	}
	return refuseMove(codeIllegal, m.From(), m.To(), 0, "bad-promotion", args{})
}

func (p *Position) explainExposure(m Move) *MoveError {
	us, after := p.Turn(), p.After(m)
	king := after.King(us)
	attackers := after.Attackers(king, after.Occupied()) & after.byColor[us^1]
	return refuseMove(codeKingInCheck, m.From(), m.To(), attackers, "exposes-king", args{"king": king.String()}.withPieces(&after, attackers))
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
			return refuseMove(codeIllegal, from, to, 0, "empty-square", args{})
		case piece.Color() != us:
			return refuseMove(codeIllegal, from, to, 0, "wrong-side", args{"mover": piece.Kind().String(), "side": us.String()})
		default:
			return refuseMove(codeIllegal, from, to, 0, "wrong-piece", args{"mover": piece.Kind().String(), "named": wish.kind.String()})
		}
	}
	from := pieces.only()
	if to == NoSquare {
		return refuseMove(codeIllegal, from, to, 0, "no-capture",
			args{"side": us.String(), "fromFile": wish.from.First().String()[:1], "toFile": wish.to.First().String()[:1]})
	}
	reason, mover, blockers := "none-reaches", wish.kind, wish.to&p.byColor[us]&^pieces
	if from != NoSquare {
		piece := p.board[from]
		reason, mover = "out-of-reach", piece.Kind()
		if piece.Kind() == Pawn && p.pawnPath(from).Has(to) {
			blockers = (Between(from, to) | wish.to) & p.Occupied()
		} else if Attacks(piece, from, 0).Has(to) {
			blockers |= Between(from, to) & p.Occupied()
		}
	}
	if blockers != 0 {
		reason += "-blocked"
	}
	return refuseMove(codeIllegal, from, to, blockers, reason, args{"side": us.String(), "mover": mover.String()}.withPieces(p, blockers))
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
	details := args{"side": us.String(), "wing": name}
	refuse := func(code, cause string, blamed Bitboard) *MoveError {
		err := refuseMove(code, king, to, blamed, "castling-"+cause, details.withPieces(p, blamed))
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
			return refuse(codeIllegal, "king-moved", 0)
		case p.castlers&us.homeRank() != 0 || rooks == 0 && !p.chess960:
			return refuse(codeIllegal, "rook-moved", 0)
		}
		return refuse(codeIllegal, "moved", 0)
	}
	if blockers := p.castlingBlockers(king, rook); blockers != 0 {
		return refuse(codeIllegal, "blocked", blockers)
	}
	if p.InCheck() {
		return refuse(codeKingInCheck, "in-check", p.Checkers())
	}
	danger := p.castlingDanger(king, rook)
	attackers := p.Attackers(danger, p.Occupied()&^rook.Bitboard()) & p.byColor[us^1]
	if details["danger"] = danger.String(); danger == landing {
		return refuse(codeKingInCheck, "into-check", attackers)
	}
	return refuse(codeKingInCheck, "through-check", attackers)
}
