package features

import "github.com/tabiya-chess/tabiya/rules"

// played is one of the last few moves. Its kind is NoKind if the move is not known.
type played struct {
	from, to       rules.Square
	kind, captured rules.Kind
}

// Pool is the sort of game that a scene is from, which changes what a rating means. The zero value is
// today's rapid games, and only training uses another.
type Pool struct{ Era, Haste int }

// Scene is a position with what led to it, and all that its moves' features have in common.
type Scene struct {
	Position rules.Position
	Pool     Pool

	us, them rules.Color
	plies    int               // how many earlier moves are known
	recent   [4]played         // the latest first
	earlier  [2]rules.Position // one and two half-moves ago
	arrived  [64]int           // the number of the half-move that last ended on a square, from 1

	now, previous, after survey
	skirmish             skirmish

	phase, lead    int
	danger, chance int // what they would win if it were their move, and what we can win
	dangerMove     rules.Move
	checking       [rules.King + 1]rules.Bitboard
	targets        [rules.King + 1]rules.Bitboard
	aggressors     rules.Bitboard // their pieces that attack our hanging ones
	firingLines    rules.Bitboard // the squares between those and their victims
	freshDanger    rules.Bitboard // our pieces that their last move left hanging
	pins           [2]rules.Bitboard
	passing        [2]rules.Bitboard
	checks, forks  [2]int
}

var (
	scenePiece     = sceneSpace.family(12, 64, 1)
	sceneHanging   = sceneSpace.family(12, 2, 1)
	sceneRecentTo  = sceneSpace.family(2, 7, 64)
	sceneRecentOff = sceneSpace.family(2, 64, 1)
	sceneRecent    = sceneSpace.family(4, 7, 7)
	sceneCastling  = sceneSpace.family(2, 2, 2)
	sceneRating    = sceneSpace.family(ratingSteps, 1, 1)
	scenePool      = sceneSpace.family(3, 3, 1)
	sceneEra       = sceneSpace.family(3, 6, 1)
	sceneBalance   = sceneSpace.family(phases, swings, 1)
	sceneCount     = sceneSpace.family(12, 9, 1)
	sceneMove      = sceneSpace.family(2, 24, 1)
	sceneTactics   = sceneSpace.family(2, sizes, sizes)
	sceneLull      = sceneSpace.family(8, 1, 1)
	scenePassed    = sceneSpace.family(2, 64, 1)
	scenePressure  = sceneSpace.family(2, 8, 1)
)

const (
	phases = 5
	// A rating is shown as the steps that it has reached, so that near ratings share most of them.
	lowestStep, ratingStep, ratingSteps = 800, 125, 14
)

// Set makes the scene the position that legal moves lead to from a start.
func (s *Scene) Set(start *rules.Position, moves []rules.Move) {
	s.replay(start, moves)
	p := &s.Position
	s.us, s.them = p.Turn(), p.Turn().Other()
	s.now.take(p)
	ours, theirs := Material(p, s.us), Material(p, s.them)
	s.lead = ours - theirs
	s.phase = min((ours+theirs-p.ByKind(rules.Pawn).Count()+1)/14, phases-1)
	s.danger, s.dangerMove = s.skirmish.threat(p)
	s.chance, _ = s.skirmish.gain(p)
	s.checking = checkingSquares(p, s.them)
	for kind := rules.Pawn; kind <= rules.King; kind++ {
		s.targets[kind] = s.now.targets(p, s.us, kind) &^ p.ByKind(rules.King)
	}
	for c := rules.White; c <= rules.Black; c++ {
		s.pins[c], s.passing[c] = pinned(p, c), unopposed(p, c)
		s.checks[c], s.forks[c] = s.now.safeChecks(p, c), s.now.forks(p, c)
	}
	s.traceDanger()
}

func (s *Scene) replay(start *rules.Position, moves []rules.Move) {
	p := &s.Position
	*p, s.plies, s.recent, s.arrived = *start, len(moves), [4]played{}, [64]int{}
	s.earlier = [2]rules.Position{*start, *start}
	for i, m := range moves {
		ago := len(moves) - 1 - i
		if ago < len(s.recent) {
			s.recent[ago] = played{m.From(), m.Landing(), p.PieceAt(m.From()).Kind(), p.Captured(m)}
		}
		if ago < len(s.earlier) {
			s.earlier[ago] = *p
		}
		s.arrived[m.Landing()] = i + 1
		p.Play(m)
	}
}

func (s *Scene) traceDanger() {
	p, hanging := &s.Position, s.now.sides[s.us].hanging
	s.aggressors, s.firingLines = 0, 0
	for victim := range hanging.Squares() {
		for attacker := range (p.Attackers(victim, p.Occupied()) & p.ByColor(s.them)).Squares() {
			s.aggressors |= attacker.Bitboard()
			s.firingLines |= rules.Between(attacker, victim)
		}
	}
	s.previous.take(&s.earlier[0])
	s.freshDanger = hanging &^ s.previous.sides[s.us].hanging
}

// Describe appends the features of the position, for a mover of some rating.
func (s *Scene) Describe(l *List, rating int) {
	p := &s.Position
	var counts [12]int
	for square := range p.Occupied().Squares() {
		piece := s.piece(p, square)
		counts[piece]++
		l.add(&scenePiece, piece, s.square(square), 0)
	}
	for piece, count := range counts {
		if piece%6 != int(rules.King-1) {
			l.add(&sceneCount, piece, count, 0)
		}
	}
	for whose, c := range [2]rules.Color{s.us, s.them} {
		for square := range s.now.sides[c].hanging.Squares() {
			l.add(&sceneHanging, s.piece(p, square), bit(s.previous.sides[c].hanging.Has(square)), 0)
		}
		for rook := range (p.CastlingRooks() & p.ByColor(c)).Squares() {
			l.add(&sceneCastling, whose, bit(rook > p.King(c)), bit(p.Chess960()))
		}
		for pawn := range (p.Pieces(c, rules.Pawn) & s.passing[c]).Squares() {
			l.add(&scenePassed, whose, s.square(pawn), 0)
		}
		l.add(&scenePressure, whose, scale(s.now.sides[c].pressure), 0)
	}
	for ago, move := range s.recent {
		l.add(&sceneRecent, ago, int(move.kind), int(move.captured))
		if ago < 2 && move.kind != rules.NoKind {
			l.add(&sceneRecentTo, ago, int(move.kind), s.square(move.to))
			l.add(&sceneRecentOff, ago, s.square(move.from), 0)
		}
	}
	for step := 0; step < ratingSteps && rating >= lowestStep+step*ratingStep; step++ {
		l.add(&sceneRating, step, 0, 0)
	}
	l.add(&scenePool, s.Pool.Era, s.Pool.Haste, 0)
	if s.Pool.Era > 0 {
		l.add(&sceneEra, s.Pool.Era, max(rating-lowestStep, 0)/300, 0)
	}
	l.add(&sceneBalance, s.phase, swing(s.lead), 0)
	l.add(&sceneMove, int(s.us), min(p.MoveNumber(), 9+p.MoveNumber()/4), 0)
	l.add(&sceneTactics, bit(p.InCheck()), size(s.danger), size(s.chance))
	l.add(&sceneLull, scale(p.HalfMoves()), 0, 0)
}

// Placements is the number of values that [Scene.Placements] gives.
const Placements = 2 * 6 * 64

// Placements numbers a move's piece on the square it leaves and on the one it reaches.
func (s *Scene) Placements(m rules.Move) [2]uint16 {
	kind := int(s.Position.PieceAt(m.From()).Kind() - 1)
	return [2]uint16{uint16(kind*64 + s.square(m.From())), uint16((6+kind)*64 + s.square(m.Landing()))}
}

// square numbers a square as the mover sees it, from their own back rank.
func (s *Scene) square(square rules.Square) int { return int(square) ^ 56*int(s.us) }

// piece numbers the piece on a square: ours from 0 to 5, theirs from 6 to 11.
func (s *Scene) piece(p *rules.Position, square rules.Square) int {
	piece := p.PieceAt(square)
	return 6*int(piece.Color()^s.us) + int(piece.Kind()) - 1
}

// offset returns how far one square lies from another, towards the centre files and forwards.
func (s *Scene) offset(origin, other rules.Square) (inwards, forwards int) {
	inwards = other.File() - origin.File()
	if origin.File() > 3 {
		inwards = -inwards
	}
	return inwards, s.square(other)/8 - s.square(origin)/8
}

// age sorts a piece by how long ago it moved. It is 0 for one that is not known to have.
func (s *Scene) age(square rules.Square) int {
	if s.arrived[square] == 0 {
		return 0
	}
	return scale(1 + (s.plies-s.arrived[square])/2)
}
