package table

import (
	"compress/flate"
	"encoding/binary"
	"errors"
	"io"

	"github.com/tabiya-chess/tabiya/rules"
)

// A table has four layers. Distances are kept for one side to move only, and only where the game is
// not drawn; the other side's are one move away.
const (
	// The outcomes are in the layer numbered as the colour to move.
	_ = iota
	_
	// MateLayer holds one more than half the plies to mate.
	MateLayer
	// ZeroingLayer holds one more than the plies to mate or to a move that zeroes the fifty-move count.
	ZeroingLayer
	Layers
)

// Blocks is the number of ways to place all men but the last two, which vary within a block.
const Blocks = 64 * 64

// Header begins a file, deflated. The packed blocks follow it, layer by layer.
type Header struct {
	// Order lists the men of a standardized board in the order that packs best.
	Order [MostMen]uint8
	// DistanceTurn is the side to move for which distances are kept.
	DistanceTurn rules.Color
	// ZeroingFromMate says that ZeroingLayer counts how much sooner than the mate the zeroing comes.
	ZeroingFromMate bool
	Odds            [Layers]Odds
	// Sizes is each block's length in bytes. A block with one value throughout has that value negated.
	Sizes [Layers][Blocks]int16
}

// Write writes the header.
func (h *Header) Write(w io.Writer) error {
	deflater, err := flate.NewWriter(w, flate.BestCompression)
	if err != nil {
		return err
	}
	return errors.Join(binary.Write(deflater, binary.LittleEndian, h), deflater.Close())
}

// Read reads the header, and may read past it.
func (h *Header) Read(r io.Reader) error {
	return binary.Read(flate.NewReader(r), binary.LittleEndian, h)
}

// Arrange returns a standardized board with its men in the table's order.
func (h *Header) Arrange(b *Board) Board {
	arranged := Board{Turn: b.Turn}
	for _, man := range h.Order[:b.Men] {
		arranged.Add(b.Pieces[man], b.Squares[man])
	}
	return arranged
}

// FileBits and RankBits select the files and the ranks in an index.
const (
	FileBits = 0o07070707
	RankBits = 0o70707070
)

// Locate returns where an arranged board is kept: at the least index among its mirror images.
func (b *Board) Locate() (block, cell int) {
	index, all, pawns := b.Index(), 1<<(6*b.Men)-1, b.HasPawn()
	leastImage := func(i int) int {
		files, ranks := FileBits&all, RankBits&all
		if pawns {
			return min(i, i^files)
		}
		turned := i&files<<3 | i&ranks>>3
		return min(i, i^files, i^ranks, i^all, turned, turned^files, turned^ranks, turned^all)
	}
	least := leastImage(index)
	if b.Men == MostMen && b.Pieces[0] == b.Pieces[1] {
		least = min(least, leastImage(index&0o7777|index>>6&0o770000|index&0o770000<<6))
	}
	return least >> 12, least & 0o7777
}

// LegalCells returns the cells of an arranged board's block that are legal positions.
func (b Board) LegalCells(block int) (cells Mask) {
	for row := range cells {
		b.SetIndex(block<<12 | row<<6)
		cells[row] = b.LegalSquares(b.Men - 1)
	}
	return cells
}
