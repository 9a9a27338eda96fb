package rules

import "math/rand/v2"

var (
	pieceKeys     [16][64]uint64
	castlingKeys  [64]uint64
	enPassantKeys [8]uint64
	blackKey      uint64
)

func init() {
	// A fixed seed keeps searches repeatable.
	random := rand.NewPCG(0x7ab1, 0x1a)
	fill := func(keys []uint64) {
		for i := range keys {
			keys[i] = random.Uint64()
		}
	}
	for piece := range pieceKeys {
		fill(pieceKeys[piece][:])
	}
	fill(castlingKeys[:])
	fill(enPassantKeys[:])
	blackKey = random.Uint64()
}
