package simple

import (
	"github.com/tabiya-chess/tabiya/engine/internal/exchange"
	"github.com/tabiya-chess/tabiya/rules"
)

// fullPhase is the weight of the pieces, without pawns, at the start of a game.
const fullPhase = 24

var (
	phaseWeights = [8]int{rules.Knight: 1, rules.Bishop: 1, rules.Rook: 2, rules.Queen: 4}
	// worth holds White's gain from each piece on each square, in the opening and in the ending.
	worth [16][64]struct{ opening, ending int }
)

func init() {
	for kind := rules.Pawn; kind <= rules.King; kind++ {
		for s := range rules.NoSquare {
			opening, ending := placement(kind, s)
			white, black := &worth[rules.NewPiece(rules.White, kind)][s], &worth[rules.NewPiece(rules.Black, kind)][s^56]
			white.opening, white.ending = exchange.Values[kind]+opening, exchange.Values[kind]+ending
			black.opening, black.ending = -white.opening, -white.ending
		}
	}
}

// inward is 0 on the edge of the board and 3 in the middle, for a file or a rank.
func inward(line int) int { return min(line, 7-line) }

func centrality(s rules.Square) int { return inward(s.File()) + inward(s.Rank()) }

// placement is the textbook's advice for a White piece: take the centre, develop, castle, and in
// the ending push pawns and bring the king out.
func placement(kind rules.Kind, s rules.Square) (opening, ending int) {
	file, rank, centre := inward(s.File()), s.Rank(), centrality(s)-3
	undeveloped := 12 * (1 - min(rank, 1))
	switch kind {
	case rules.Pawn:
		advance := rank - 1
		return [4]int{0, -1, 3, 13}[file]*min(advance, 2) + advance*advance*advance/3 - [4]int{0, 0, 0, 8}[file], 4 * advance * advance
	case rules.Knight:
		return 8*centre - undeveloped/2, 7 * centre
	case rules.Bishop:
		return 3*centre - undeveloped, 4 * centre
	case rules.Rook:
		if rank == 6 {
			return 18, 14
		}
		return 3 * file, 0
	case rules.Queen:
		return centre - 2*min(rank, 2), 4 * centre
	default:
		return [8]int{14, 26, 18, -12, -6, -8, 30, 16}[s.File()] - 24*min(rank, 3), 9 * centre
	}
}

// evaluate judges a position by material and placement, in centipawns for the side to move.
func evaluate(p *rules.Position) int {
	if score, applies := BareKing(p); applies {
		return score
	}
	var opening, ending, phase int
	for s := range p.Occupied().Squares() {
		piece := p.PieceAt(s) & 15
		opening += worth[piece][s&63].opening
		ending += worth[piece][s&63].ending
		phase += phaseWeights[piece.Kind()]
	}
	phase = min(phase, fullPhase)
	return (opening*phase + ending*(fullPhase-phase)) / fullPhase * (1 - 2*int(p.Turn()))
}

// BareKing scores, for the side to move, a position where one side has only its king and the other
// can force mate with its pieces. The score leads the way: the lone king to a corner, the other king close.
func BareKing(p *rules.Position) (centipawns int, applies bool) {
	strong := rules.White
	if ours := p.ByColor(rules.White); ours&(ours-1) == 0 {
		strong = rules.Black
	} else if theirs := p.ByColor(rules.Black); theirs&(theirs-1) != 0 {
		return 0, false
	}
	bishops, heavy := p.ByKind(rules.Bishop), p.ByKind(rules.Rook)|p.ByKind(rules.Queen)
	if heavy == 0 && (bishops == 0 || (bishops|p.ByKind(rules.Knight)).Count() < 2 || !p.CanMate(strong)) {
		return 0, false
	}
	strongKing, loneKing := p.King(strong), p.King(strong.Other())
	distance := abs(strongKing.File()-loneKing.File()) + abs(strongKing.Rank()-loneKing.Rank())
	score := 1500 - 22*centrality(loneKing) - 9*distance
	if heavy == 0 && bishops.Count() == 1 {
		// Bishop and knight mate only in a corner of the bishop's colour.
		if bishop := bishops.First(); (bishop.File()+bishop.Rank())%2 == 1 {
			loneKing ^= 7
		}
		score += 60*abs(loneKing.File()+loneKing.Rank()-7) - 300
	}
	for s := range p.ByColor(strong).Squares() {
		if kind := p.PieceAt(s).Kind(); kind == rules.Pawn {
			score += exchange.Values[kind] + 10*(s^rules.Square(56*strong)).Rank()
		} else {
			score += exchange.Values[kind]
		}
	}
	if score = min(score, 9000); strong != p.Turn() {
		return -score, true
	}
	return score, true
}

func abs(n int) int { return max(n, -n) }
