package line

import (
	"crypto/sha256"
	"encoding/hex"
	"math/bits"
	"strings"

	"github.com/tabiya-chess/tabiya/rules"
)

// Key names a position in stored data: its pieces, turn, castling rights and legal en passant
// capture. Unlike [rules.Position.Hash] it never changes. It is signed, as SQLite's integers are.
type Key int64

// enPassantBits hold the file of a legal en passant capture, counted from 1.
const enPassantBits = 0xf

// KeyOf returns a position's key.
func KeyOf(position *rules.Position) Key {
	var key uint64
	mix := func(squares rules.Bitboard) {
		const goldenRatio = 0x9e3779b97f4a7c15
		high, low := bits.Mul64(key^uint64(squares), goldenRatio)
		key = high ^ low
	}
	mix(rules.Bitboard(position.Turn())) // alone, or it would cancel against the piece on a1
	mix(position.ByColor(rules.White))
	mix(position.CastlingRooks())
	for kind := rules.Pawn; kind <= rules.King; kind++ {
		mix(position.ByKind(kind))
	}
	key &^= enPassantBits
	if square := position.EnPassant(); square != rules.NoSquare {
		key |= uint64(square.File() + 1)
	}
	return Key(key)
}

// WithoutEnPassant returns the key that the position has by any move order.
func (k Key) WithoutEnPassant() Key { return k &^ enPassantBits }

// Digest names the line in stored data, so it is made from notation and not from a move's bits.
func (l Line) Digest() string {
	sum := sha256.Sum256([]byte(strings.Join(append([]string{l.Start.FEN()}, l.UCI()...), " ")))
	return hex.EncodeToString(sum[:12])
}
