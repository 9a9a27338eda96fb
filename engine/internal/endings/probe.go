package endings

import (
	"embed"
	"io"
	"sync"
	"sync/atomic"

	"github.com/tabiya-chess/tabiya/engine/internal/endings/table"
	"github.com/tabiya-chess/tabiya/rules"
)

//go:generate go run ./solve

//go:embed tables/*.bin
var embedded embed.FS

// file is an opened table.
type file struct {
	table.Header
	data    io.ReaderAt
	offsets [table.Layers][table.Blocks]int32
}

// files holds the tables that have been needed, by material.
var files [256]atomic.Pointer[file]

func open(b *table.Board) *file {
	if f := files[b.Material()].Load(); f != nil {
		return f
	}
	data, err := embedded.Open("tables/" + b.FileName())
	must(err)
	f := &file{data: data.(io.ReaderAt)}
	must(f.Read(data))
	end, err := data.(io.Seeker).Seek(0, io.SeekEnd)
	must(err)
	for layer := table.Layers - 1; layer >= 0; layer-- {
		for block := table.Blocks - 1; block >= 0; block-- {
			end -= int64(max(0, f.Sizes[layer][block]))
			f.offsets[layer][block] = int32(end)
		}
	}
	files[b.Material()].Store(f)
	return f
}

// must panics, because the tables are part of the program.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

// place is where a position is kept.
type place struct {
	*file
	board       table.Board
	material    uint8
	block, cell int
}

// locate finds a position of three or four men, whatever its rights and counters.
func locate(p *rules.Position) place {
	b := table.Board{Turn: p.Turn()}
	for s := range p.Occupied().Squares() {
		b.Add(p.PieceAt(s), s)
	}
	b.Standardize()
	at := place{file: open(&b), material: b.Material()}
	at.board = at.Arrange(&b)
	at.block, at.cell = at.board.Locate()
	return at
}

// slot holds one unpacked block. What is cached changes only how long an answer takes.
type slot[T any] struct {
	sync.Mutex
	key   uint32
	cells T
}

// decided is a block of outcomes. Its cells that are not legal positions are in neither mask.
type decided struct{ won, lost table.Mask }

// The caches take 4 MB and 1 MB when full, and no memory until they are used.
var (
	outcomeCache  [4096]slot[decided]
	distanceCache [256]slot[table.Block]
)

// claim locks the slot for a layer's block, and reports whether the caller must fill it.
func claim[T any](cache []slot[T], at *place, layer int) (s *slot[T], stale bool) {
	key := uint32((int(at.material)*table.Layers+layer)*table.Blocks + at.block)
	s = &cache[uint64(key*0x9e3779b1)*uint64(len(cache))>>32]
	s.Lock()
	stale, s.key = s.key != key, key
	return s, stale
}

type workspace struct {
	unpacker table.Unpacker
	packed   [len(table.Block{})]byte
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

func (at *place) unpack(values *table.Block, layer int, mask *table.Mask) {
	w := workspaces.Get().(*workspace)
	defer workspaces.Put(w)
	packed := w.packed[:at.Sizes[layer][at.block]]
	_, err := at.data.ReadAt(packed, int64(at.offsets[layer][at.block]))
	must(err)
	w.unpacker.Unpack(values, packed, mask, &at.Odds[layer])
}

// outcomes returns the locked slot of a block whose outcomes are not all the same.
func (at *place) outcomes() *slot[decided] {
	s, stale := claim(outcomeCache[:], at, int(at.board.Turn))
	if stale {
		var values table.Block
		legal := at.board.LegalCells(at.block)
		at.unpack(&values, int(at.board.Turn), &legal)
		for row := range legal {
			var by [4]rules.Bitboard
			for square, outcome := range values[row*64:][:64] {
				by[outcome&3] |= 1 << square
			}
			s.cells.won[row], s.cells.lost[row] = by[Win]&legal[row], by[Loss]&legal[row]
		}
	}
	return s
}

func (at *place) outcome() Outcome {
	if size := at.Sizes[at.board.Turn][at.block]; size < 0 {
		return Outcome(-size)
	}
	s, row, square := at.outcomes(), at.cell>>6, rules.Square(at.cell&63)
	defer s.Unlock()
	switch {
	case s.cells.won[row].Has(square):
		return Win
	case s.cells.lost[row].Has(square):
		return Loss
	}
	return Draw
}

func (at *place) decidedCells() (cells table.Mask) {
	if at.Sizes[at.board.Turn][at.block] < 0 {
		return at.board.LegalCells(at.block)
	}
	s := at.outcomes()
	defer s.Unlock()
	for row := range cells {
		cells[row] = s.cells.won[row] | s.cells.lost[row]
	}
	return cells
}

// distance reads a layer for a position that is not drawn, and has the table's DistanceTurn.
func (at *place) distance(layer int) int {
	if size := at.Sizes[layer][at.block]; size < 0 {
		return int(-size) - 1
	}
	s, stale := claim(distanceCache[:], at, layer)
	defer s.Unlock()
	if stale {
		mask := at.decidedCells()
		at.unpack(&s.cells, layer, &mask)
	}
	return int(s.cells[at.cell]) - 1
}
