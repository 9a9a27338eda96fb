package rules

// Color is one of the two sides.
type Color uint8

// The two sides.
const (
	White Color = iota
	Black
)

// Other returns the opposing side.
func (c Color) Other() Color { return c ^ 1 }

// String returns "white" or "black".
func (c Color) String() string {
	if c == White {
		return "white"
	}
	return "black"
}

// forward is the change of square when a pawn of this side advances one rank.
func (c Color) forward() Square { return 8 - Square(c)*16 }

// homeRank holds the squares on which this side's pieces start.
func (c Color) homeRank() Bitboard { return rank1 << (56 * (c & 1)) }

// thirdRank holds the squares that this side's pawns skip in a double step.
func (c Color) thirdRank() Bitboard { return rank3 << (24 * c) }

// Kind is a piece without its colour.
type Kind uint8

// The kinds of piece. NoKind is the kind of [NoPiece].
const (
	NoKind Kind = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
)

const kindLetters = " PNBRQK "

// String returns the English name in lower case, such as "knight".
func (k Kind) String() string {
	return [8]string{"", "pawn", "knight", "bishop", "rook", "queen", "king"}[k&7]
}

// Piece is a kind with a colour. Its values are below 16.
type Piece uint8

// NoPiece stands on an empty square.
const NoPiece Piece = 0

// NewPiece returns the piece of that colour and kind.
func NewPiece(c Color, k Kind) Piece { return Piece(c)<<3 | Piece(k) }

// Color returns the side that owns the piece.
func (p Piece) Color() Color { return Color(p>>3) & 1 }

// Kind returns the piece without its colour.
func (p Piece) Kind() Kind { return Kind(p & 7) }

// String returns the letter that FEN uses, upper case for White, or "" for [NoPiece].
func (p Piece) String() string {
	if p == NoPiece {
		return ""
	}
	const letters = " PNBRQK  pnbrqk "
	return letters[p&15:][:1]
}
