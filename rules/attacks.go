package rules

//go:generate go run ../internal/tools/magics -out magics.go

// slider finds the attacks from one square: the blockers, multiplied, index a shared table.
type slider struct {
	blockers   Bitboard
	multiplier uint64
	offset     uint64
	shift      uint64
}

const sliderTableSize = 1 << 17

type step struct{ files, ranks int }

var (
	bishopSteps = []step{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}
	rookSteps   = []step{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}
	knightSteps = []step{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}

	pawnAttacks                [2][64]Bitboard
	knightAttacks, kingAttacks [64]Bitboard
	bishopRays, rookRays       [64]Bitboard // attacks on an empty board
	betweenSquares, fullLine   [64][64]Bitboard
	bishopSliders, rookSliders [64]slider
	sliderTable                [sliderTableSize]Bitboard
)

func init() {
	offset := uint64(0)
	for s := range NoSquare {
		pawnAttacks[White][s] = walk(s, []step{{-1, 1}, {1, 1}}, allSquares)
		pawnAttacks[Black][s] = walk(s, []step{{-1, -1}, {1, -1}}, allSquares)
		knightAttacks[s] = walk(s, knightSteps, allSquares)
		kingAttacks[s] = walk(s, bishopSteps, allSquares) | walk(s, rookSteps, allSquares)
		bishopRays[s], rookRays[s] = walk(s, bishopSteps, 0), walk(s, rookSteps, 0)
		offset = bishopSliders[s].fill(s, bishopSteps, bishopMultipliers[s], offset)
		offset = rookSliders[s].fill(s, rookSteps, rookMultipliers[s], offset)
	}
	for a := range NoSquare {
		fillLines(a, BishopAttacks)
		fillLines(a, RookAttacks)
	}
}

// walk follows each step from a square up to the edge or the first occupied square.
func walk(from Square, steps []step, occupied Bitboard) Bitboard {
	var reached Bitboard
	for _, d := range steps {
		for f, r := from.File()+d.files, from.Rank()+d.ranks; uint(f|r) < 8; f, r = f+d.files, r+d.ranks {
			reached |= NewSquare(f, r).Bitboard()
			if occupied.Has(NewSquare(f, r)) {
				break
			}
		}
	}
	return reached
}

// fill writes one square's part of the table, and returns where the next part starts.
func (m *slider) fill(from Square, steps []step, multiplier, offset uint64) uint64 {
	edges := backRanks&^(rank1<<(8*from.Rank())) | (fileA|fileH)&^(fileA<<from.File())
	blockers := walk(from, steps, 0) &^ edges
	*m = slider{blockers, multiplier, offset, uint64(64 - blockers.Count())}
	for subset := blockers; ; subset = (subset - 1) & blockers {
		sliderTable[m.index(subset)] = walk(from, steps, subset)
		if subset == 0 {
			return offset + 1<<blockers.Count()
		}
	}
}

func (m *slider) index(occupied Bitboard) uint64 {
	return (uint64(occupied&m.blockers)*m.multiplier>>(m.shift&63) + m.offset) % sliderTableSize
}

func fillLines(a Square, attacks func(Square, Bitboard) Bitboard) {
	for b := range attacks(a, 0).Squares() {
		betweenSquares[a][b] = attacks(a, b.Bitboard()) & attacks(b, a.Bitboard())
		fullLine[a][b] = attacks(a, 0)&attacks(b, 0) | a.Bitboard() | b.Bitboard()
	}
}

// BishopAttacks returns the squares seen along the diagonals, up to and including the first occupied ones.
func BishopAttacks(from Square, occupied Bitboard) Bitboard {
	return sliderTable[bishopSliders[from&63].index(occupied)]
}

// RookAttacks returns the squares seen along the rank and file, up to and including the first occupied ones.
func RookAttacks(from Square, occupied Bitboard) Bitboard {
	return sliderTable[rookSliders[from&63].index(occupied)]
}

// Attacks returns the squares that a piece would attack from a square, given the occupied ones.
func Attacks(piece Piece, from Square, occupied Bitboard) Bitboard {
	switch piece.Kind() {
	case Pawn:
		return pawnAttacks[piece.Color()][from&63]
	case Knight:
		return knightAttacks[from&63]
	case Bishop:
		return BishopAttacks(from, occupied)
	case Rook:
		return RookAttacks(from, occupied)
	case Queen:
		return BishopAttacks(from, occupied) | RookAttacks(from, occupied)
	case King:
		return kingAttacks[from&63]
	default:
		return 0
	}
}

// Between returns the squares strictly between two that share a rank, file or diagonal, or else none.
func Between(a, b Square) Bitboard { return betweenSquares[a&63][b&63] }
