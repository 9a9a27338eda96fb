package search

import "github.com/tabiya-chess/tabiya/rules"

// threats are the squares that the side not to move attacks.
type threats struct {
	any rules.Bitboard
	// byLesser is, for each kind, where a cheaper piece could take it.
	byLesser [8]rules.Bitboard
}

// A knight attacks alike for either side.
var knight = rules.NewPiece(rules.White, rules.Knight)

func (t *threats) find(p *rules.Position) {
	const notFileA, notFileH = 0xfefefefefefefefe, 0x7f7f7f7f7f7f7f7f
	them, occupied := p.Turn().Other(), p.Occupied()
	pawns := p.Pieces(them, rules.Pawn)
	beside := (pawns&notFileA)>>1 | (pawns&notFileH)<<1
	attacked := beside >> 8
	if them == rules.White {
		attacked = beside << 8
	}
	t.byLesser[rules.Knight], t.byLesser[rules.Bishop] = attacked, attacked
	for s := range p.Pieces(them, rules.Knight).Squares() {
		attacked |= rules.Attacks(knight, s, 0)
	}
	for s := range p.Pieces(them, rules.Bishop).Squares() {
		attacked |= rules.BishopAttacks(s, occupied)
	}
	t.byLesser[rules.Rook] = attacked
	for s := range p.Pieces(them, rules.Rook).Squares() {
		attacked |= rules.RookAttacks(s, occupied)
	}
	t.byLesser[rules.Queen] = attacked
	for s := range p.Pieces(them, rules.Queen).Squares() {
		attacked |= rules.BishopAttacks(s, occupied) | rules.RookAttacks(s, occupied)
	}
	t.any = attacked | rules.Attacks(rules.NewPiece(them, rules.King), p.King(them), 0)
}

// isThreatened reports whether a piece of the mover's is attacked by a cheaper one.
func (f *frame) isThreatened() bool {
	p, t := &f.position, f.findThreats()
	minors := p.ByKind(rules.Knight) | p.ByKind(rules.Bishop)
	return p.ByColor(p.Turn())&(minors&t.byLesser[rules.Knight]|p.ByKind(rules.Rook)&t.byLesser[rules.Rook]|p.ByKind(rules.Queen)&t.byLesser[rules.Queen]) != 0
}

func (f *frame) findThreats() *threats {
	if f.threats.any == 0 {
		f.threats.find(&f.position)
	}
	return &f.threats
}

// checkingSquares returns, for each kind, where it would check the other king.
func checkingSquares(p *rules.Position) (squares [8]rules.Bitboard) {
	king, occupied := p.King(p.Turn().Other()), p.Occupied()
	squares[rules.Knight] = rules.Attacks(knight, king, 0)
	squares[rules.Bishop], squares[rules.Rook] = rules.BishopAttacks(king, occupied), rules.RookAttacks(king, occupied)
	squares[rules.Queen] = squares[rules.Bishop] | squares[rules.Rook]
	return squares
}
