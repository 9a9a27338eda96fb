package features

import "github.com/tabiya-chess/tabiya/rules"

const (
	fileA rules.Bitboard = 0x0101010101010101
	fileH                = fileA << 7
	rank1 rules.Bitboard = 0xff
	dark  rules.Bitboard = 0xaa55aa55aa55aa55
)

func distance(a, b rules.Square) int {
	return max(abs(a.File()-b.File()), abs(a.Rank()-b.Rank()))
}

func fileOf(s rules.Square) rules.Bitboard { return fileA << s.File() }

func beside(b rules.Bitboard) rules.Bitboard { return b&^fileA>>1 | b&^fileH<<1 }

// around returns the squares and all that touch them.
func around(b rules.Bitboard) rules.Bitboard {
	b |= beside(b)
	return b | b<<8 | b>>8
}

func advance(c rules.Color, b rules.Bitboard) rules.Bitboard {
	if c == rules.White {
		return b << 8
	}
	return b >> 8
}

func pawnAttacks(c rules.Color, pawns rules.Bitboard) rules.Bitboard {
	return beside(advance(c, pawns))
}

// ahead returns every square in front of the given ones, as a side's pawns move.
func ahead(c rules.Color, b rules.Bitboard) rules.Bitboard {
	if c == rules.White {
		b |= b << 8
		b |= b << 16
		return (b | b<<32) << 8
	}
	b |= b >> 8
	b |= b >> 16
	return (b | b>>32) >> 8
}

// pawnSteps returns the squares to which a side's pawns can be pushed.
func pawnSteps(p *rules.Position, c rules.Color) rules.Bitboard {
	empty := ^p.Occupied()
	single := advance(c, p.Pieces(c, rules.Pawn)) & empty
	return single | advance(c, single&(rank1<<(16+24*uint(c))))&empty
}

// unopposed returns the squares on which a side's pawn would be passed.
func unopposed(p *rules.Position, c rules.Color) rules.Bitboard {
	span := ahead(c.Other(), p.Pieces(c.Other(), rules.Pawn))
	return ^(span | beside(span))
}

// checkingSquares returns, by kind, the squares from which a piece would attack a side's king.
func checkingSquares(p *rules.Position, victim rules.Color) (squares [rules.King + 1]rules.Bitboard) {
	king, occupied := p.King(victim), p.Occupied()
	squares[rules.Pawn] = pawnAttacks(victim, king.Bitboard())
	squares[rules.Knight] = rules.Attacks(rules.NewPiece(victim, rules.Knight), king, occupied)
	squares[rules.Bishop] = rules.BishopAttacks(king, occupied)
	squares[rules.Rook] = rules.RookAttacks(king, occupied)
	squares[rules.Queen] = squares[rules.Bishop] | squares[rules.Rook]
	return squares
}

// cheapest returns the least valuable kind among some squares' pieces, or NoKind.
func cheapest(p *rules.Position, among rules.Bitboard) rules.Kind {
	for kind := rules.Pawn; among != 0 && kind <= rules.King; kind++ {
		if among&p.ByKind(kind) != 0 {
			return kind
		}
	}
	return rules.NoKind
}

// dearest returns the most valuable kind among some squares' pieces, or NoKind.
func dearest(p *rules.Position, among rules.Bitboard) rules.Kind {
	best := rules.NoKind
	for ; among != 0; among &= among - 1 {
		best = max(best, p.PieceAt(among.First()).Kind())
	}
	return best
}
