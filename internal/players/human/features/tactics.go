package features

import "github.com/tabiya-chess/tabiya/rules"

const (
	mate          = 100 // in pawns
	skirmishPlies = 6
	mostForcing   = 15 // moves tried in one position
	// skirmishNodes bounds the search where everything can take everything.
	skirmishNodes = 150
)

var worth = [8]int{rules.Pawn: 1, rules.Knight: 3, rules.Bishop: 3, rules.Rook: 5, rules.Queen: 9, rules.King: 30}

// Material returns the worth of a side's pieces in pawns, without the king.
func Material(p *rules.Position, c rules.Color) int {
	total := 0
	for kind := rules.Pawn; kind < rules.King; kind++ {
		total += worth[kind] * p.Pieces(c, kind).Count()
	}
	return total
}

// exchange returns what a side wins by taking a victim on a square with its cheapest piece, when
// both sides then go on taking there for as long as it pays. It is 0 if the side cannot take.
func exchange(p *rules.Position, s rules.Square, side rules.Color, victim rules.Kind, occupied rules.Bitboard) int {
	attackers := p.Attackers(s, occupied) & occupied & p.ByColor(side)
	if attackers == 0 {
		return 0
	}
	kind := cheapest(p, attackers)
	occupied &^= (attackers & p.ByKind(kind)).First().Bitboard()
	return worth[victim] - max(0, exchange(p, s, side.Other(), kind, occupied))
}

// takings returns the material that a move wins before any reply.
func takings(p *rules.Position, m rules.Move) int {
	return worth[p.Captured(m)] + max(0, worth[m.Promotion()]-1)
}

// moveExchange returns what a move wins or loses once the captures on its square are played out.
func moveExchange(p *rules.Position, m rules.Move) int {
	kind := p.PieceAt(m.From()).Kind()
	if kind == rules.King {
		return takings(p, m)
	}
	occupied := p.Occupied() &^ m.From().Bitboard()
	return takings(p, m) - max(0, exchange(p, m.To(), p.Turn().Other(), max(kind, m.Promotion()), occupied))
}

// skirmish is a search of forcing moves that counts material alone.
type skirmish struct {
	line  [skirmishPlies + 1]rules.Position
	lists [skirmishPlies]rules.MoveList
	nodes int
	best  rules.Move
}

// gain returns the pawns' worth that the side to move wins by force, with at most one quiet check
// and then captures, and the move that starts it. Mate counts as more than any material.
func (s *skirmish) gain(p *rules.Position) (int, rules.Move) {
	s.line[0], s.nodes, s.best = *p, 0, rules.NoMove
	won := s.search(0, -mate, mate, true)
	return won, s.best
}

// threat returns the gain of the side that has just moved, if it could move again.
func (s *skirmish) threat(p *rules.Position) (int, rules.Move) {
	passed := *p
	if !passed.Pass() {
		return 0, rules.NoMove
	}
	return s.gain(&passed)
}

func (s *skirmish) search(ply, alpha, beta int, withChecks bool) int {
	s.nodes++
	p := &s.line[ply]
	inCheck := p.InCheck()
	best := -mate * bit(inCheck)
	if best >= beta || ply >= skirmishPlies || s.nodes > skirmishNodes {
		return 0
	}
	for _, m := range forcingMoves(p, &s.lists[ply], withChecks, alpha) {
		taken := takings(p, m)
		s.line[ply+1] = *p
		s.line[ply+1].Play(m)
		score := taken - s.search(ply+1, taken-beta, taken-max(alpha, best), withChecks && inCheck && ply == 0)
		if score > best {
			best = score
			if ply == 0 {
				s.best = m
			}
			if best >= beta || best >= mate/2 {
				break
			}
		}
	}
	return best
}

// forcingMoves returns the moves worth trying, the biggest captures first. A capture must win
// more than needed.
func forcingMoves(p *rules.Position, list *rules.MoveList, withChecks bool, needed int) []rules.Move {
	inCheck := p.InCheck()
	stage := rules.NoisyMoves
	if inCheck || withChecks {
		stage = rules.AllMoves
	}
	p.Generate(list, stage)
	moves := list.Moves()
	if len(moves) == 0 {
		return nil
	}
	checking := checkingSquares(p, p.Turn().Other())
	var ranks [mostForcing + 1]int16
	count := 0
	for _, m := range moves {
		kind, taken := p.PieceAt(m.From()).Kind(), takings(p, m)
		if !inCheck {
			checks := checking[kind].Has(m.To())
			if !checks && taken <= max(needed, 0) || m.Promotion() != rules.NoKind && m.Promotion() != rules.Queen {
				continue
			}
			if sacrifice := checks && withChecks && taken > 0; !sacrifice && taken < worth[kind] && moveExchange(p, m) < 0 {
				continue
			}
		}
		// The squares break ties, so that the order in which moves are generated does not matter.
		rank := int16((taken*8-int(kind))*64 + (int(m.To()) ^ 56*int(p.Turn())))
		i := count
		for ; i > 0 && ranks[i-1] < rank; i-- {
			moves[i], ranks[i] = moves[i-1], ranks[i-1]
		}
		moves[i], ranks[i] = m, rank
		count = min(count+1, mostForcing)
	}
	return moves[:count]
}
