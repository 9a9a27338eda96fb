package features

import "github.com/tabiya-chess/tabiya/rules"

var (
	glanceFrom     = glanceSpace.family(6, 64, 1)
	glanceTo       = glanceSpace.family(6, 64, 1)
	glanceStep     = glanceSpace.family(6, 7, 9)
	glanceCapture  = glanceSpace.family(6, 6, swings)
	glanceEscape   = glanceSpace.family(6, safeties+2, 3)
	glanceContest  = glanceSpace.family(6, 7, 3)
	glanceCheck    = glanceSpace.family(6, 3, 3)
	glanceThreat   = glanceSpace.family(6, 6, 4)
	glanceRescue   = glanceSpace.family(6, 8, 2)
	glanceNeglect  = glanceSpace.family(6, 2, sizes)
	glanceAnswer   = glanceSpace.family(6, 8, 2)
	glanceNearLast = glanceSpace.family(6, 6, 1)
	glanceAge      = glanceSpace.family(6, 8, 2)
	glanceKing     = glanceSpace.family(6, 7, 3)
	glanceSpecial  = glanceSpace.family(8, 3, 1)
	glancePhase    = glanceSpace.family(6, phases, 3)
	glancePassed   = glanceSpace.family(8, 3, 1)
	glanceStale    = glanceSpace.family(6, 4, 3)
	glanceDanger   = glanceSpace.family(sizes, 8, 1)
)

// Glance appends the features of a legal move that show without playing it.
func (s *Scene) Glance(l *List, m rules.Move) {
	p, from, to := &s.Position, m.From(), m.Landing()
	piece := p.PieceAt(from)
	kind, captured := int(piece.Kind()-1), int(p.Captured(m))
	ours, theirs := &s.now.sides[s.us], &s.now.sides[s.them]
	occupied := p.Occupied() &^ from.Bitboard()
	attackers := p.Attackers(to, occupied) & occupied
	outcome := takings(p, m)
	if attackers&p.ByColor(s.them) != 0 {
		outcome = moveExchange(p, m)
	}
	safe := bit(outcome >= 0)
	inwards, forwards := s.offset(from, to)

	l.add(&glanceFrom, kind, s.square(from), 0)
	l.add(&glanceTo, kind, s.square(to), 0)
	l.add(&glanceStep, kind, centred(inwards, 3), centred(forwards, 4))
	l.add(&glanceCapture, kind, captured, swing(outcome))
	l.add(&glanceEscape, kind, int(s.now.safety[from])+2*bit(s.freshDanger.Has(from)), sign(outcome))
	l.add(&glanceContest, kind, int(cheapest(p, attackers&p.ByColor(s.them))), (attackers & p.ByColor(s.us)).Count())
	l.add(&glancePhase, kind, s.phase, sign(forwards))
	l.add(&glanceAge, kind, s.age(from), bit(s.recent[1].kind != rules.NoKind && s.recent[1].from == to && s.recent[1].to == from))
	theirKing := p.King(s.them)
	l.add(&glanceKing, kind, distance(to, theirKing)-1, sign(distance(from, theirKing)-distance(to, theirKing)))

	reach := rules.Attacks(piece, to, occupied)
	if s.checking[max(piece.Kind(), m.Promotion())].Has(to) {
		l.add(&glanceCheck, kind, sign(outcome), (theirs.byKind[rules.King] &^ p.ByColor(s.them) &^ ours.attacks &^ reach).Count())
	}
	if threatened := reach & s.targets[piece.Kind()]; threatened != 0 {
		l.add(&glanceThreat, kind, int(dearest(p, threatened)), 2*safe+bit(threatened.Count() > 1))
	}
	if left := ours.hanging &^ from.Bitboard(); left != 0 {
		victim := int(dearest(p, left))
		l.add(&glanceRescue, victim, 4*bit(reach&left != 0)+2*bit(s.aggressors.Has(to))+bit(s.firingLines.Has(to)), safe)
		l.add(&glanceNeglect, victim, bit(left&s.freshDanger != 0), size(outcome))
	}
	if danger := s.dangerMove; danger != rules.NoMove {
		blocks := danger.From() == to || rules.Between(danger.From(), danger.To()).Has(to)
		l.add(&glanceDanger, size(s.danger), 4*bit(danger.To() == from)+2*bit(blocks)+bit(reach.Has(danger.To())), 0)
	}
	if special := specialMove(m); special != 0 {
		l.add(&glanceSpecial, special, sign(outcome), 0)
	}
	if piece.Kind() == rules.Pawn && s.passing[s.us].Has(to) {
		l.add(&glancePassed, s.square(to)/8, sign(outcome), 0)
	}
	if last := s.recent[0]; last.kind != rules.NoKind {
		chased := rules.Attacks(p.PieceAt(last.to), last.to, occupied).Has(from)
		l.add(&glanceAnswer, kind, 4*bit(last.to == to)+2*bit(reach.Has(last.to))+bit(chased), bit(last.captured != rules.NoKind))
		l.add(&glanceNearLast, kind, distance(to, last.to), 0)
	}
	if s.plies >= 2 {
		l.add(&glanceStale, kind, s.staleness(m), sign(outcome))
	}
}

func specialMove(m rules.Move) int {
	switch {
	case m.IsCastling():
		return 1 + bit(m.To() > m.From())
	case m.IsEnPassant():
		return 3
	case m.Promotion() != rules.NoKind:
		return 2 + int(m.Promotion())
	}
	return 0
}

// staleness is 0 for a move that was not there a turn ago. For one that was passed over then, it
// tells what the move would have won: people who missed a move once tend to miss it again.
func (s *Scene) staleness(m rules.Move) int {
	then := &s.earlier[1]
	if then.PieceAt(m.From()) != s.Position.PieceAt(m.From()) || then.PieceAt(m.To()) != s.Position.PieceAt(m.To()) ||
		rules.Between(m.From(), m.To())&then.Occupied() != 0 || then.InCheck() {
		return 0
	}
	return 1 + sign(moveExchange(then, m))
}
