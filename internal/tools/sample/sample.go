// Package sample is the file format of the evaluation network's training data.
package sample

import (
	"encoding/binary"

	"github.com/tabiya-chess/tabiya/rules"
)

// Sample is one labelled position, turned so that the side to move is White. A shard is a plain
// run of them. Bytes 0 to 7 are the occupied squares, 8 to 23 their pieces, two a byte, 24 and 25
// the score in centipawns, and 26 the mover's result in half points.
type Sample [28]byte

// New returns a sample whose game is drawn until SetResult says otherwise.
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
	s.SetResult(1)
	return s
}

// SetResult records what the mover got from the game: 0, 1 or 2 half points.
func (s *Sample) SetResult(halfPoints int) { s[26] = byte(halfPoints) }

// Result returns what the mover got from the game, from 0 to 1.
func (s *Sample) Result() float32 { return float32(s[26]) / 2 }

// Centipawns returns the label, from the mover's side.
func (s *Sample) Centipawns() int { return int(int16(binary.LittleEndian.Uint16(s[24:]))) }

// Occupied returns the squares that hold a piece.
func (s *Sample) Occupied() rules.Bitboard { return rules.Bitboard(binary.LittleEndian.Uint64(s[:])) }

// Piece returns the piece on the nth occupied square.
func (s *Sample) Piece(n int) rules.Piece { return rules.Piece(s[8+n>>1&15] >> (n & 1 * 4) & 15) }
