package rules

// Move is a move in some position. It has meaning only there, so store its notation, never its bits.
type Move uint16

// NoMove is the zero Move. No position has it among its legal moves.
const NoMove Move = 0

const (
	enPassantFlag Move = 1 << 12
	castlingFlag  Move = 2 << 12
	promotionFlag Move = 4 << 12 // the two bits below it name the piece, from knight to queen
	flagBits      Move = 15 << 12
)

func newMove(from, to Square) Move { return Move(from)<<6 | Move(to) }

func newPromotion(from, to Square, kind Kind) Move {
	return newMove(from, to) | promotionFlag | Move(kind-Knight)<<12
}

// From returns the square that the piece leaves.
func (m Move) From() Square { return Square(m >> 6 & 63) }

// To returns the square that the piece goes to. For castling it is the rook's square, which names
// the move in Chess960 too; [Move.Landing] gives where the king ends.
func (m Move) To() Square { return Square(m & 63) }

// Landing returns the square on which the moved piece ends. It differs from To only for castling.
func (m Move) Landing() Square {
	if m.IsCastling() {
		king, _ := castledSquares(m.From(), m.To())
		return king
	}
	return m.To()
}

// Promotion returns the kind that a pawn becomes, or [NoKind].
func (m Move) Promotion() Kind {
	if m&promotionFlag == 0 {
		return NoKind
	}
	return Knight + Kind(m>>12&3)
}

// IsCastling reports whether the move castles.
func (m Move) IsCastling() bool { return m&flagBits == castlingFlag }

// IsEnPassant reports whether the move captures en passant.
func (m Move) IsEnPassant() bool { return m&flagBits == enPassantFlag }

// MoveList is a buffer with room for the legal moves of any position. Its zero value is empty.
type MoveList struct {
	moves [256]Move
	count uint8
}

// Moves returns the list's own storage, which the next [Position.Generate] overwrites.
func (l *MoveList) Moves() []Move { return l.moves[:l.count] }
