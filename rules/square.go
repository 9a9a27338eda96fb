package rules

// Square numbers the board rank by rank: a1 is 0, b1 is 1 and h8 is 63.
type Square uint8

// NoSquare is no square of the board.
const NoSquare Square = 64

// NewSquare returns the square on a file and a rank, each counted from 0 to 7.
func NewSquare(file, rank int) Square { return Square(rank*8 + file) }

// ParseSquare reads a name such as "e4", and reports whether it is one.
func ParseSquare(name string) (Square, bool) {
	if len(name) != 2 || name[0]-'a' > 7 || name[1]-'1' > 7 {
		return NoSquare, false
	}
	return NewSquare(int(name[0]-'a'), int(name[1]-'1')), true
}

// File returns 0 for the a-file up to 7 for the h-file.
func (s Square) File() int { return int(s & 7) }

// Rank returns 0 for the first rank up to 7 for the eighth.
func (s Square) Rank() int { return int(s >> 3) }

// Bitboard returns the set that holds this square alone.
func (s Square) Bitboard() Bitboard { return 1 << (s & 63) }

// String returns a name such as "e4", or "-" for [NoSquare].
func (s Square) String() string {
	if s >= NoSquare {
		return "-"
	}
	return string(s.appendName(nil))
}

func (s Square) appendName(text []byte) []byte {
	return append(text, 'a'+byte(s&7), '1'+byte(s>>3))
}
