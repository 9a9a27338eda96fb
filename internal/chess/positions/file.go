package positions

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/rules"
)

// ErrStale means that a block's file is missing, out of date or damaged, and must be built.
var ErrStale = errors.New("the index of these games must be built")

// Version names one state of a block's games.
type Version [16]byte

// Game is what the index keeps of a game, so that counting and filtering need nothing else.
type Game struct {
	ID int64
	// Fingerprint changes with the game's main line.
	Fingerprint int64
	// When sorts games as they were played.
	When         int64
	Result       term.Result
	Source       string
	White, Black string
}

// Hit is a game's first visit to a position.
type Hit struct {
	Game
	// Move is the null move for [rules.NoMove], unless the game Ended here.
	Move  rules.Move
	Ended bool
}

// A file is a header and then its parts: the buckets of entries, in which a game's are in the order of
// play, and last the roster of games. Numbers are little-endian.
//
//	signature, version, for each part its end and its checksum, the header's checksum
const (
	// signature changes with the format, which has every file built again.
	signature  = "Tabiya positions 1\n\x00"
	rosterPart = buckets
	parts      = buckets + 1
	tableAt    = len(signature) + len(Version{})
	headerSize = tableAt + 8*parts + crc32.Size
	entrySize  = 8
)

var le = binary.LittleEndian

// File is the index of one block, on disk or in memory.
type File struct {
	block  int64
	data   io.ReaderAt
	header [headerSize]byte
}

func readFile(block int64, data io.ReaderAt, size int64) (*File, error) {
	f := &File{block: block, data: data}
	_, err := data.ReadAt(f.header[:], 0)
	fields, sum := f.header[:headerSize-crc32.Size], f.header[headerSize-crc32.Size:]
	if err != nil || !bytes.HasPrefix(fields, []byte(signature)) || crc32.ChecksumIEEE(fields) != le.Uint32(sum) || f.endOf(rosterPart) != size {
		return nil, ErrStale
	}
	return f, nil
}

func (f *File) version() Version { return Version(f.header[len(signature):]) }

func (f *File) endOf(part int) int64 {
	if part < 0 {
		return int64(headerSize)
	}
	return int64(le.Uint32(f.header[tableAt+8*part:]))
}

func (f *File) part(part int) ([]byte, error) {
	start := f.endOf(part - 1)
	content := make([]byte, max(0, f.endOf(part)-start))
	if n, _ := f.data.ReadAt(content, start); n < len(content) || crc32.ChecksumIEEE(content) != le.Uint32(f.header[tableAt+8*part+4:]) {
		return nil, ErrStale
	}
	return content, nil
}

// Find appends the games that reached a position to hits. The only error is [ErrStale].
func (f *File) Find(hits []Hit, probe *Probe) ([]Hit, error) {
	entries, err := f.part(int(probe.bucket))
	if err != nil {
		return hits, err
	}
	var found [blockGames]struct {
		reached, ended bool
		move           rules.Move
	}
	anyFound := false
	for ; len(entries) >= entrySize; entries = entries[entrySize:] {
		e := entry(le.Uint64(entries))
		if first := &found[e.slot()]; e.samePosition(probe.bare) && !first.reached {
			first.move, first.reached = probe.moves[e.move()]
			first.ended, anyFound = e.move() == gameOver, true
		}
	}
	if !anyFound {
		return hits, nil
	}
	err = f.eachGame(func(game Game) {
		if first := found[slotOf(game.ID)]; first.reached {
			hits = append(hits, Hit{game, first.move, first.ended})
		}
	})
	return hits, err
}

// In the roster a game is its slot, fingerprint and time, and then its texts, each after its length.
const rosterNumbersSize = 2 + 8 + 8

func appendGame(roster []byte, game Game) []byte {
	roster = le.AppendUint16(roster, uint16(slotOf(game.ID)))
	roster = le.AppendUint64(le.AppendUint64(roster, uint64(game.Fingerprint)), uint64(game.When))
	for _, text := range [...]string{string(game.Result), game.Source, game.White, game.Black} {
		roster = append(binary.AppendUvarint(roster, uint64(len(text))), text...)
	}
	return roster
}

func (f *File) eachGame(visit func(Game)) error {
	roster, err := f.part(rosterPart)
	words := string(roster) // one copy for all the texts
	for at := 0; at < len(roster); {
		if at+rosterNumbersSize > len(roster) {
			return ErrStale
		}
		numbers := roster[at:]
		at += rosterNumbersSize
		var texts [4]string
		for i := range texts {
			length, size := binary.Uvarint(roster[at:])
			if at += size; size <= 0 || length > uint64(len(roster)-at) {
				return ErrStale
			}
			texts[i] = words[at : at+int(length)]
			at += int(length)
		}
		visit(Game{
			ID: f.block<<BlockBits | int64(le.Uint16(numbers)%blockGames), Fingerprint: int64(le.Uint64(numbers[2:])), When: int64(le.Uint64(numbers[10:])),
			Result: term.Result(texts[0]), Source: texts[1], White: texts[2], Black: texts[3],
		})
	}
	return err
}

// Close releases a file on disk.
func (f *File) Close() {
	if closer, onDisk := f.data.(io.Closer); onDisk {
		_ = closer.Close() // it was only read
	}
}
