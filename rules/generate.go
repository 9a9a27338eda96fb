package rules

import "slices"

// Stage selects which of the legal moves to generate, so that a search can leave some for later.
type Stage uint8

// The stages. Noisy moves are captures and promotions; quiet moves are the rest.
const (
	NoisyMoves Stage = 1 << iota
	QuietMoves
	AllMoves = NoisyMoves | QuietMoves
)

// LegalMoves returns the legal moves in a new slice.
func (p *Position) LegalMoves() []Move {
	var list MoveList
	p.Generate(&list, AllMoves)
	return slices.Clone(list.Moves())
}

// Generate fills the list with the legal moves of a stage. It does not allocate.
func (p *Position) Generate(list *MoveList, stage Stage) {
	us := p.Turn()
	ours, theirs := p.byColor[us], p.byColor[us^1]
	occupied := ours | theirs
	var wanted Bitboard
	if stage&NoisyMoves != 0 {
		wanted = theirs
	}
	if stage&QuietMoves != 0 {
		wanted |= ^occupied
	}

	count := p.addKingMoves(list, wanted, stage)
	if p.Checkers().hasSeveral() {
		list.count = count
		return
	}
	answers := p.checkAnswers()
	free := ours &^ p.Pinned()
	count = p.addPawnMoves(list, count, free&p.byKind[Pawn], answers, stage)
	targets := wanted & answers
	for knights := free & p.byKind[Knight]; knights != 0; knights &= knights - 1 {
		from := knights.First() & 63
		count = list.add(count, from, knightAttacks[from]&targets)
	}
	for sliders := free & (p.byKind[Bishop] | p.byKind[Queen]); sliders != 0; sliders &= sliders - 1 {
		from := sliders.First()
		count = list.add(count, from, BishopAttacks(from, occupied)&targets)
	}
	for sliders := free & (p.byKind[Rook] | p.byKind[Queen]); sliders != 0; sliders &= sliders - 1 {
		from := sliders.First()
		count = list.add(count, from, RookAttacks(from, occupied)&targets)
	}
	// A pinned piece can never answer a check.
	if p.Pinned() != 0 && !p.InCheck() {
		count = p.addPinnedMoves(list, count, targets, stage)
	}
	if p.canTakeEP && stage&NoisyMoves != 0 {
		for from := range p.enPassantTakers().Squares() {
			list.moves[count] = newMove(from, p.enPassant) | enPassantFlag
			count++
		}
	}
	list.count = count
}

// checkAnswers returns the squares on which a piece other than the king leaves no single check standing.
func (p *Position) checkAnswers() Bitboard {
	if checkers := p.Checkers(); checkers != 0 {
		return checkers | Between(p.King(p.turn), checkers.First())
	}
	return allSquares
}

// add adds the moves from one square. The count travels in a register, not in the list, which is
// measurably faster.
func (l *MoveList) add(count uint8, from Square, targets Bitboard) uint8 {
	origin := newMove(from, 0)
	for ; targets != 0; targets &= targets - 1 {
		l.moves[count] = origin | Move(targets.First())
		count++
	}
	return count
}

// addSteps adds the pawn moves that reach the targets by one given step.
func (l *MoveList) addSteps(count uint8, targets Bitboard, step Square) uint8 {
	// A move is 64*from + to, so with from = to - step it is 65*to - 64*step.
	offset := Move(int8(step)) << 6
	for ; targets != 0; targets &= targets - 1 {
		l.moves[count] = Move(targets.First())*65 - offset
		count++
	}
	return count
}

func (l *MoveList) addPromotions(count uint8, targets Bitboard, step Square) uint8 {
	for to := range targets.Squares() {
		for kind := Queen; kind >= Knight; kind-- {
			l.moves[count] = newPromotion(to-step, to, kind)
			count++
		}
	}
	return count
}

func (p *Position) addKingMoves(list *MoveList, wanted Bitboard, stage Stage) (count uint8) {
	king := p.King(p.turn)
	withoutKing := p.Occupied() &^ king.Bitboard()
	for targets := kingAttacks[king] & wanted; targets != 0; targets &= targets - 1 {
		if to := targets.First(); !p.unsafeFor(to, withoutKing) {
			list.moves[count] = newMove(king, to)
			count++
		}
	}
	if stage&QuietMoves == 0 {
		return count
	}
	for rooks := p.castlers & p.byColor[p.Turn()]; rooks != 0; rooks &= rooks - 1 {
		// The first test is the cheap one that usually fails.
		if rook := rooks.First(); Between(king, rook)&withoutKing == 0 && p.canCastle(king, rook) {
			list.moves[count] = newMove(king, rook) | castlingFlag
			count++
		}
	}
	return count
}

// addPawnMoves adds the moves of some pawns onto the allowed squares, apart from en passant.
func (p *Position) addPawnMoves(list *MoveList, count uint8, pawns, allowed Bitboard, stage Stage) uint8 {
	us := p.Turn()
	ahead, empty := us.forward(), ^p.Occupied()
	advanced := pawns.shifted(ahead)
	pushes := advanced & empty
	if stage&QuietMoves != 0 {
		doubles := (pushes & us.thirdRank()).shifted(ahead) & empty
		count = list.addSteps(count, pushes&allowed&^backRanks, ahead)
		count = list.addSteps(count, doubles&allowed, 2*ahead)
	}
	if stage&NoisyMoves != 0 {
		victims := p.byColor[us^1] & allowed
		west, east := (advanced&^fileA)>>1&victims, (advanced&^fileH)<<1&victims
		count = list.addSteps(count, west&^backRanks, ahead-1)
		count = list.addSteps(count, east&^backRanks, ahead+1)
		if advanced&backRanks != 0 {
			count = list.addPromotions(count, pushes&allowed&backRanks, ahead)
			count = list.addPromotions(count, west&backRanks, ahead-1)
			count = list.addPromotions(count, east&backRanks, ahead+1)
		}
	}
	return count
}

func (p *Position) addPinnedMoves(list *MoveList, count uint8, targets Bitboard, stage Stage) uint8 {
	king := p.King(p.turn)
	for pinned := p.Pinned() &^ p.byKind[Knight]; pinned != 0; pinned &= pinned - 1 {
		from := pinned.First() & 63
		if line, piece := fullLine[king][from], p.board[from]; piece.Kind() == Pawn {
			count = p.addPawnMoves(list, count, from.Bitboard(), line, stage)
		} else {
			count = list.add(count, from, Attacks(piece, from, p.Occupied())&targets&line)
		}
	}
	return count
}

// enPassantTakers returns the pawns that can legally capture on the en passant square.
func (p *Position) enPassantTakers() Bitboard {
	us := p.Turn()
	victim := (p.enPassant - us.forward()).Bitboard()
	takers := pawnAttacks[us^1][p.enPassant&63] & p.byKind[Pawn] & p.byColor[us]
	for from := range takers.Squares() {
		// Two pawns leave their squares at once, so the cached pins do not tell.
		occupied := p.Occupied() ^ from.Bitboard() ^ victim | p.enPassant.Bitboard()
		if p.Attackers(p.King(us), occupied)&p.byColor[us^1]&^victim != 0 {
			takers &^= from.Bitboard()
		}
	}
	return takers
}
