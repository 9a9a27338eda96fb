package features

import "github.com/tabiya-chess/tabiya/rules"

// The two ends of a move.
const (
	leaving = iota
	arriving
)

// Most of these begin with the end of the move and the mover's kind, as one coordinate.
var (
	squareAttacks   = studySpace.family(12, 12, 3)
	squareAttacker  = studySpace.family(12, 12, 1)
	squareBehind    = studySpace.family(2, 12, 12)
	squareShields   = studySpace.family(2, 12, 12)
	squareRoom      = studySpace.family(12, 8, 1)
	squareFile      = studySpace.family(12, 4, 2)
	squareKick      = studySpace.family(12, 3, 2)
	squareRing      = studySpace.family(12, 2, 4)
	squareNeighbour = studySpace.family(12, 4, 25)
	squarePassed    = studySpace.family(12, 2, 4)

	planKing    = studySpace.family(2*6, 5, 11)
	planNext    = studySpace.family(6, 7, 2)
	planRecent  = studySpace.family(4, 6, 6)
	planFollows = studySpace.family(6, 16, 1)
	planPawns   = studySpace.family(2, 7, 3)
	planBishop  = studySpace.family(6, 4, 2)
)

// studySquare describes the mover's surroundings at one end of its move.
func (s *Scene) studySquare(l *List, end int, p *rules.Position, v *survey, square rules.Square) {
	piece, occupied, here := p.PieceAt(square), p.Occupied(), square.Bitboard()
	mover := 6*end + int(piece.Kind()-1)
	reach := rules.Attacks(piece, square, occupied)
	for met := reach & occupied; met != 0; met &= met - 1 {
		other := met.First() & 63
		l.add(&squareAttacks, mover, s.piece(p, other), int(v.safety[other])/2)
	}
	for met := p.Attackers(square, occupied); met != 0; met &= met - 1 {
		l.add(&squareAttacker, mover, s.piece(p, met.First()), 0)
	}
	s.studyLines(l, end, p, square, reach)
	l.add(&squareRoom, mover, scale((reach & v.havens(p, s.us, piece.Kind())).Count()), 0)

	ourPawns, theirPawns, file := p.Pieces(s.us, rules.Pawn)&^here, p.Pieces(s.them, rules.Pawn), fileOf(square)
	l.add(&squareFile, mover, 2*bit(ourPawns&file != 0)+bit(theirPawns&file != 0), bit(around(p.King(s.them).Bitboard())&file != 0))
	kickable := bit(ahead(s.us, beside(here))&theirPawns != 0) + bit(pawnAttacks(s.us, here)&pawnSteps(p, s.them) != 0)
	l.add(&squareKick, mover, kickable, bit(pawnAttacks(s.us, ourPawns).Has(square)))

	for whose, c := range [2]rules.Color{s.us, s.them} {
		if count := (reach & around(p.King(c).Bitboard())).Count(); count > 0 {
			l.add(&squareRing, mover, whose, count-1)
		}
		if passed := p.Pieces(c, rules.Pawn) & s.passing[c] &^ here; passed != 0 {
			path := ahead(c, passed)
			l.add(&squarePassed, mover, whose, max(3*bit(path&here != 0), 2*bit(passed&file != 0), bit(path&reach != 0)))
		}
	}
	for near := around(around(here)) & occupied &^ here; near != 0; near &= near - 1 {
		other := near.First()
		isPawn := p.ByKind(rules.Pawn).Has(other)
		if !isPawn && distance(square, other) > 1 {
			continue
		}
		inwards, forwards := s.offset(square, other)
		l.add(&squareNeighbour, mover, 2*bit(isPawn)+bit(p.ByColor(s.them).Has(other)), 5*(inwards+2)+forwards+2)
	}
}

// studyLines describes what the mover sees through other pieces, and which lines it stands in.
func (s *Scene) studyLines(l *List, end int, p *rules.Position, square rules.Square, reach rules.Bitboard) {
	occupied := p.Occupied()
	for far := rules.Attacks(p.PieceAt(square), square, occupied&^reach) & occupied &^ reach; far != 0; far &= far - 1 {
		screen := (rules.Between(square, far.First()) & occupied).First()
		l.add(&squareBehind, end, s.piece(p, screen), s.piece(p, far.First()))
	}
	diagonal, straight, queens := rules.BishopAttacks(square, occupied), rules.RookAttacks(square, occupied), p.ByKind(rules.Queen)
	sliders := diagonal&(p.ByKind(rules.Bishop)|queens) | straight&(p.ByKind(rules.Rook)|queens)
	for ; sliders != 0; sliders &= sliders - 1 {
		slider := sliders.First()
		for seen := (diagonal | straight) & occupied; seen != 0; seen &= seen - 1 {
			if rules.Between(slider, seen.First()).Has(square) {
				l.add(&squareShields, end, s.piece(p, slider), s.piece(p, seen.First()))
			}
		}
	}
}

// studyPlan describes where the mover is heading, and how that follows from the last moves.
func (s *Scene) studyPlan(l *List, m rules.Move, next *rules.Position) {
	p, from, to := &s.Position, m.From(), m.Landing()
	piece, kind := next.PieceAt(to), s.piece(p, from)
	for whose, c := range [2]rules.Color{s.us, s.them} {
		inwards, forwards := s.offset(to, p.King(c))
		l.add(&planKing, 6*whose+kind, abs(inwards), centred(forwards, 5))
	}
	reach := rules.Attacks(piece, to, next.Occupied())
	if piece.Kind() != rules.Pawn {
		targets := s.after.targets(next, s.us, piece.Kind()) &^ reach
		var within rules.Bitboard
		forks := false
		for steps := reach & s.after.havens(next, s.us, piece.Kind()); steps != 0; steps &= steps - 1 {
			hit := rules.Attacks(piece, steps.First(), next.Occupied()) & targets
			within |= hit
			forks = forks || hit.Count() > 1
		}
		l.add(&planNext, kind, int(dearest(next, within)), bit(forks))
	}
	for ago, move := range s.recent {
		if move.kind != rules.NoKind {
			l.add(&planRecent, ago, distance(move.to, from), distance(move.to, to))
		}
	}
	if own := s.recent[1]; own.kind != rules.NoKind {
		cleared := own.from == to || rules.Between(from, to).Has(own.from)
		supported := own.to != from && p.ByColor(s.us).Has(own.to) && rules.Attacks(p.PieceAt(own.to), own.to, p.Occupied()).Has(to)
		vacated := s.recent[0].from == to || rules.Between(from, to).Has(s.recent[0].from)
		unguarded := s.previous.sides[s.them].attacks.Has(to) && !s.now.sides[s.them].attacks.Has(to)
		l.add(&planFollows, kind, 8*bit(cleared)+4*bit(supported)+2*bit(vacated)+bit(unguarded), 0)
	}
	if piece.Kind() == rules.King {
		for whose, c := range [2]rules.Color{s.us, s.them} {
			if pawns := p.Pieces(c, rules.Pawn) &^ s.now.sides[c].byKind[rules.Pawn]; pawns != 0 {
				l.add(&planPawns, whose, nearest(to, pawns), sign(nearest(from, pawns)-nearest(to, pawns)))
			}
		}
	}
	if piece.Kind() == rules.Bishop || p.Captured(m) == rules.Bishop {
		shade := dark
		if !dark.Has(to) {
			shade = ^dark
		}
		bishops := 2*bit(p.Pieces(s.us, rules.Bishop).Count() > 1) + bit(p.Pieces(s.them, rules.Bishop)&shade != 0)
		l.add(&planBishop, (p.Pieces(s.us, rules.Pawn) & shade).Count(), bishops, bit(piece.Kind() == rules.Bishop))
	}
}

// nearest returns the distance to the closest of some squares, of which there must be one.
func nearest(from rules.Square, squares rules.Bitboard) int {
	steps := 0
	for area := from.Bitboard(); area&squares == 0; area = around(area) {
		steps++
	}
	return steps
}
