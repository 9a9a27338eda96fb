// Package sample is the file format of the evaluation network's training data.
package sample

import (
	"encoding/binary"

	"github.com/tabiya-chess/tabiya/rules"
)

// Sample is one labelled position, turned so that the side to move is White. A shard is a plain
// run of them. Bytes 0 to 7 are the occupied squares, 8 to 23 their pieces, two a byte, 24 and 25
// the score in centipawns, and 26 the result.
type Sample [27]byte

// Extension ends the name of a shard. It changes with the format, so that no shard is misread.
const Extension = ".samples2"

// Result is how the game went for the side to move.
type Result byte

// A position has no result if the game did not pass through it, or went on with a random move.
const (
	NoResult Result = iota
	Lost
	Drawn
	Won
)

// New returns a position with its score from the mover's side.
func New(p *rules.Position, centipawns int) Sample {
	var s Sample
	var occupied rules.Bitboard
	count := 0
	for square := range rules.NoSquare {
		piece := p.PieceAt(square ^ rules.Square(p.Turn())*56)
		if piece == rules.NoPiece {
			continue
		}
		occupied |= square.Bitboard()
		s[8+count/2] |= byte(rules.NewPiece(piece.Color()^p.Turn(), piece.Kind())) << (count % 2 * 4)
		count++
	}
	binary.LittleEndian.PutUint64(s[:], uint64(occupied))
	binary.LittleEndian.PutUint16(s[24:], uint16(int16(centipawns)))
	return s
}

// Centipawns returns the label, from the mover's side.
func (s *Sample) Centipawns() int { return int(int16(binary.LittleEndian.Uint16(s[24:]))) }

// Result returns how the game went for the mover.
func (s *Sample) Result() Result { return Result(s[26]) }

// SetResult records how the game went for the mover.
func (s *Sample) SetResult(result Result) { s[26] = byte(result) }

// Occupied returns the squares that hold a piece.
func (s *Sample) Occupied() rules.Bitboard { return rules.Bitboard(binary.LittleEndian.Uint64(s[:])) }

// Piece returns the piece on the nth occupied square.
func (s *Sample) Piece(n int) rules.Piece { return rules.Piece(s[8+n>>1&15] >> (n & 1 * 4) & 15) }
