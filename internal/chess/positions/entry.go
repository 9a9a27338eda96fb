// Package positions is an index from a position to the games that reached it, and the move that each
// made there.
//
// Games are grouped by id into blocks, and each block is one file, which is replaced whole when one of
// its games changes. So nothing is ever merged, memory does not grow with the library, and a kill leaves
// each file either old or new. A file names the version of the block that it was made from and has a
// checksum for each part, so one that is out of date or damaged is never believed.
package positions

import (
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/rules"
)

// BlockBits is how many low bits of a game's id are its slot in a block. The schema's triggers have it too.
const BlockBits = 10

const blockGames = 1 << BlockBits

// BlockOf returns the number of a game's block.
func BlockOf(gameID int64) int64 { return gameID >> BlockBits }

func slotOf(gameID int64) int { return int(gameID % blockGames) }

// An entry is one position of one game: 39 bits of its hash, the move made there and the game's slot.
// The bucket that it lies in gives 8 more bits of the hash. In a million games, about one lookup in two
// million meets another position's entry, and that counts only if its move is legal here too.
type entry uint64

const (
	bucketBits, moveBits = 8, 15
	buckets              = 1 << bucketBits
	hashShift            = moveBits + BlockBits
)

func (e entry) slot() int      { return int(e % blockGames) }
func (e entry) move() moveCode { return moveCode(e >> BlockBits % (1 << moveBits)) }

func (e entry) samePosition(other entry) bool { return (e^other)>>hashShift == 0 }

func (e entry) with(move moveCode, slot int) entry { return e | entry(move)<<BlockBits | entry(slot) }

// locate returns a position's bucket, and its entry without a move or a slot.
func locate(position *rules.Position) (bucket uint8, bare entry) {
	// The key has en passant in its lowest bits. The multiplication carries them into those that are kept.
	const goldenRatio = 0x9e3779b97f4a7c15
	hash := uint64(line.KeyOf(position)) * goldenRatio
	return uint8(hash >> (64 - bucketBits)), entry(hash << bucketBits >> hashShift << hashShift)
}

// moveCode is a move's squares and promotion, which unlike its bits never change.
type moveCode uint16

// No move stays on a1, which leaves these free.
const nullMove, gameOver moveCode = 0, 1

func codeOf(move rules.Move) moveCode {
	if move == rules.NoMove {
		return nullMove
	}
	return moveCode(move.From())<<9 | moveCode(move.To())<<3 | moveCode(move.Promotion())
}

// Probe is a position made ready for looking up.
type Probe struct {
	bucket uint8
	bare   entry
	moves  map[moveCode]rules.Move
}

// NewProbe returns the probe for a position. Its move counters do not matter.
func NewProbe(position rules.Position) *Probe {
	p := &Probe{moves: map[moveCode]rules.Move{nullMove: rules.NoMove, gameOver: rules.NoMove}}
	p.bucket, p.bare = locate(&position)
	for _, move := range position.LegalMoves() {
		p.moves[codeOf(move)] = move
	}
	return p
}
