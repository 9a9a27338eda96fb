package features

import "github.com/tabiya-chess/tabiya/rules"

var (
	studyResult    = studySpace.family(swings, swings, 1)
	studyRegret    = studySpace.family(6, swings, 1)
	studyRelief    = studySpace.family(sizes, sizes, 1)
	studyThreat    = studySpace.family(6, sizes, 3)
	studyNewThreat = studySpace.family(sizes, sizes, 2)
	studyReply     = studySpace.family(6, 6, 4)
	studyReplyWay  = studySpace.family(6, 3, 5)
	studyHanging   = studySpace.family(2, sizes, sizes)
	studyCheck     = studySpace.family(6, 5, 4)
	studyTrade     = studySpace.family(6, 6, 5)
	studyStalemate = studySpace.family(1, 1, 1)

	studyChange  = studySpace.family(12, safeties, safeties)
	studyMover   = studySpace.family(6, safeties, safeties)
	studyVictim  = studySpace.family(6, safeties, 8)
	studyStill   = studySpace.family(12, 2, 1)
	studyTrapped = studySpace.family(12, 4, 1)
	studyPin     = studySpace.family(12, 2, 1)

	studyPressure = studySpace.family(2, 8, 7)
	studyMobility = studySpace.family(2, 15, 1)
	studyChecks   = studySpace.family(2, 4, 4)
	studyForks    = studySpace.family(2, 4, 4)
	studyFlights  = studySpace.family(2, 5, 5)
	studyPawns    = studySpace.family(2, 4, 3)
	studyRace     = studySpace.family(2, 8, 4)
	studyRooks    = studySpace.family(2, 2, 1)
)

// Study appends the features of a legal move that show once it is played, at many times the cost
// of a glance.
func (s *Scene) Study(l *List, m rules.Move) {
	next := s.Position.After(m)
	s.after.take(&next)
	s.studyTactics(l, m, &next)
	s.studySafety(l, m, &next)
	s.studySquare(l, leaving, &s.Position, &s.now, m.From())
	s.studySquare(l, arriving, &next, &s.after, m.Landing())
	s.studyPlan(l, m, &next)
	for whose, c := range [2]rules.Color{s.us, s.them} {
		s.studySide(l, whose, c, &next)
	}
}

// studyTactics describes what the move wins, allows and threatens.
func (s *Scene) studyTactics(l *List, m rules.Move, next *rules.Position) {
	p, to := &s.Position, m.Landing()
	kind, taken := int(p.PieceAt(m.From()).Kind()-1), takings(p, m)
	lost, reply := s.skirmish.gain(next)
	result := taken - lost
	l.add(&studyResult, swing(result), swing(taken-s.after.sides[s.us].worst), 0)
	l.add(&studyRegret, kind, swing(result-s.chance), 0)
	l.add(&studyRelief, size(s.danger), size(-result), 0)
	if reply != rules.NoMove && lost > 0 {
		replier, answered := int(next.PieceAt(reply.From()).Kind()-1), next.After(reply)
		l.add(&studyReply, replier, int(next.Captured(reply)), 2*bit(reply.To() == to)+bit(answered.InCheck()))
		if result < 0 {
			_, forwards := s.offset(reply.From(), reply.To())
			l.add(&studyReplyWay, replier, sign(forwards), distance(reply.From(), reply.To())-1)
		}
	}
	var replies rules.MoveList
	if next.InCheck() {
		next.Generate(&replies, rules.AllMoves)
		l.add(&studyCheck, kind, len(replies.Moves()), 2*bit(next.Checkers() != to.Bitboard())+bit(result >= 0))
	} else {
		threatened, followUp := s.skirmish.threat(next)
		l.add(&studyThreat, kind, size(threatened), sign(result))
		l.add(&studyNewThreat, size(threatened), size(s.chance), bit(followUp != rules.NoMove && followUp.From() == to))
		if s.phase < 2 {
			if next.Generate(&replies, rules.AllMoves); len(replies.Moves()) == 0 {
				l.add(&studyStalemate, 0, 0, 0)
			}
		}
	}
	if taken > 0 || s.after.safety[to] == tradable {
		l.add(&studyTrade, kind, int(p.Captured(m)), centred(s.lead/2, 2))
	}
}

// studySafety describes each piece whose safety the move changes, or leaves in doubt.
func (s *Scene) studySafety(l *List, m rules.Move, next *rules.Position) {
	p, from, to := &s.Position, m.From(), m.Landing()
	l.add(&studyMover, s.piece(p, from), int(s.now.safety[from]), int(s.after.safety[to]))
	if captured := p.Captured(m); captured != rules.NoKind {
		l.add(&studyVictim, int(captured), int(s.now.safety[to]), s.age(to))
	}
	for others := next.Occupied() & p.Occupied() &^ to.Bitboard(); others != 0; others &= others - 1 {
		square := others.First() & 63
		if was, is := s.now.safety[square], s.after.safety[square]; was != is {
			l.add(&studyChange, s.piece(next, square), int(was), int(is))
		} else if is >= free {
			l.add(&studyStill, s.piece(next, square), bit(s.previous.safety[square] >= free), 0)
		}
	}
	for c := rules.White; c <= rules.Black; c++ {
		for square := range (s.after.sides[c].hanging &^ next.ByKind(rules.Pawn)).Squares() {
			ways := s.after.reach[square] & s.after.havens(next, c, next.PieceAt(square).Kind())
			l.add(&studyTrapped, s.piece(next, square), ways.Count(), 0)
		}
		pins := pinned(next, c)
		for square := range (pins &^ s.pins[c]).Squares() {
			l.add(&studyPin, s.piece(next, square), 1, 0)
		}
		for square := range (s.pins[c] &^ pins).Squares() {
			l.add(&studyPin, s.piece(p, square), 0, 0)
		}
	}
}

// studySide describes how the move changes one side's activity, king and pawns.
func (s *Scene) studySide(l *List, whose int, c rules.Color, next *rules.Position) {
	p, was, is := &s.Position, &s.now.sides[c], &s.after.sides[c]
	l.add(&studyHanging, whose, size(was.worst), size(is.worst))
	l.add(&studyMobility, whose, 7+scale(is.mobility-was.mobility)-scale(was.mobility-is.mobility), 0)
	if is.pressure != was.pressure {
		l.add(&studyPressure, whose, scale(is.pressure), centred(is.pressure-was.pressure, 3))
	}
	checks := s.after.safeChecks(next, c)
	for kind := range 4 {
		if change := 2*(s.checks[c]>>kind&1) + checks>>kind&1; change != 0 {
			l.add(&studyChecks, whose, kind, change)
		}
	}
	if forks := s.after.forks(next, c); forks|s.forks[c] != 0 {
		l.add(&studyForks, whose, s.forks[c], forks)
	}
	before := (was.byKind[rules.King] & s.now.havens(p, c, rules.King)).Count()
	if after := (is.byKind[rules.King] & s.after.havens(next, c, rules.King)).Count(); after != before {
		l.add(&studyFlights, whose, before, after)
	}
	if p.ByKind(rules.Pawn) != next.ByKind(rules.Pawn) {
		old := pawnStructure(p, c)
		for trait, count := range pawnStructure(next, c) {
			if count != old[trait] {
				l.add(&studyPawns, whose, trait, sign(count-old[trait]))
			}
		}
	}
	if s.phase < 2 {
		for pawn := range (next.Pieces(c, rules.Pawn) & unopposed(next, c)).Squares() {
			l.add(&studyRace, whose, s.square(pawn)/8, 2*bit(outruns(p, c, pawn))+bit(outruns(next, c, pawn)))
		}
	}
	if c == s.us {
		joined := bit(was.byKind[rules.Rook]&p.Pieces(c, rules.Rook) != 0)
		if joins := bit(is.byKind[rules.Rook]&next.Pieces(c, rules.Rook) != 0); joins != joined {
			l.add(&studyRooks, joined, joins, 0)
		}
	}
}

// pawnStructure counts a side's doubled, isolated, passed and pawn-defended pawns.
func pawnStructure(p *rules.Position, c rules.Color) [4]int {
	pawns := p.Pieces(c, rules.Pawn)
	files := pawns | ahead(rules.White, pawns) | ahead(rules.Black, pawns)
	return [4]int{
		(pawns & ahead(c, pawns)).Count(),
		(pawns &^ beside(files)).Count(),
		(pawns & unopposed(p, c)).Count(),
		(pawns & pawnAttacks(c, pawns)).Count(),
	}
}

// outruns reports whether a side's pawn on a square would queen before the other king gets there.
func outruns(p *rules.Position, c rules.Color, pawn rules.Square) bool {
	goal := rules.NewSquare(pawn.File(), 7*int(c.Other()))
	return min(distance(pawn, goal), 5) < distance(p.King(c.Other()), goal)-bit(p.Turn() != c)
}
