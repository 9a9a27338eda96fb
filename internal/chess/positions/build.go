package positions

import (
	"bytes"
	"hash/crc32"
	"sync"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
)

// Block is a block's games as they now stand.
type Block struct {
	Number  int64
	Version Version
	Games   []Game
}

// MainLines calls add with the main line of each of some games. One that it passes over is in no
// position, and is asked for again at the next build.
type MainLines func(games []Game, add func(gameID int64, main line.Line)) error

// builder holds a block's entries by bucket. Its memory is used again for the next block.
type builder struct {
	buckets [buckets][]byte
	indexed [blockGames]bool
}

var builders = sync.Pool{New: func() any { return new(builder) }}

func (b *builder) reset() {
	for i := range b.buckets {
		b.buckets[i] = b.buckets[i][:0]
	}
	clear(b.indexed[:])
}

// build returns the contents of a block's file. It takes from old, which may be nil, the entries of
// the games whose main lines are the same.
func build(block Block, old *File, mainLines MainLines) ([]byte, error) {
	b := builders.Get().(*builder)
	defer builders.Put(b)
	if b.reset(); old != nil && b.keep(old, block.Games) != nil {
		b.reset()
	}
	var missing []Game
	for _, game := range block.Games {
		if !b.indexed[slotOf(game.ID)] {
			missing = append(missing, game)
		}
	}
	if err := mainLines(missing, b.add); err != nil {
		return nil, err
	}
	var roster []byte
	for _, game := range block.Games {
		if b.indexed[slotOf(game.ID)] {
			roster = appendGame(roster, game)
		}
	}
	return encode(block.Version, append(b.buckets[:], roster)), nil
}

func (b *builder) keep(old *File, games []Game) error {
	fingerprints := make(map[int64]int64, len(games))
	for _, game := range games {
		fingerprints[game.ID] = game.Fingerprint
	}
	err := old.eachGame(func(was Game) {
		now, stays := fingerprints[was.ID]
		b.indexed[slotOf(was.ID)] = stays && now == was.Fingerprint
	})
	for bucket := 0; err == nil && bucket < buckets; bucket++ {
		var entries []byte
		for entries, err = old.part(bucket); len(entries) >= entrySize; entries = entries[entrySize:] {
			if b.indexed[entry(le.Uint64(entries)).slot()] {
				b.buckets[bucket] = append(b.buckets[bucket], entries[:entrySize]...)
			}
		}
	}
	return err
}

func (b *builder) add(gameID int64, main line.Line) {
	slot, position := slotOf(gameID), &main.Start
	note := func(move moveCode) {
		bucket, bare := locate(position)
		b.buckets[bucket] = le.AppendUint64(b.buckets[bucket], uint64(bare.with(move, slot)))
	}
	for _, move := range main.Moves {
		note(codeOf(move))
		line.Play(position, move)
	}
	note(gameOver)
	b.indexed[slot] = true
}

func encode(version Version, contents [][]byte) []byte {
	header, end := append([]byte(signature), version[:]...), headerSize
	for _, part := range contents {
		end += len(part)
		header = le.AppendUint32(le.AppendUint32(header, uint32(end)), crc32.ChecksumIEEE(part))
	}
	header = le.AppendUint32(header, crc32.ChecksumIEEE(header))
	return bytes.Join(append([][]byte{header}, contents...), nil)
}
