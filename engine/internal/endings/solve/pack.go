package main

import (
	"bytes"
	"iter"
	"math"

	"github.com/tabiya-chess/tabiya/engine/internal/endings/table"
	"github.com/tabiya-chess/tabiya/rules"
)

// sampleStride is how many blocks one stands for while layouts are compared.
const sampleStride = 13

// pack returns an ending's file.
func pack(e *ending) ([]byte, error) {
	header := e.smallestLayout()
	var body []byte
	for layer := range table.Layers {
		header.Odds[layer] = e.tally(header, layer, 1).odds()
		for number, b := range e.blocks(header, layer, 1) {
			if header.Sizes[layer][number] = -int16(b.only); b.mixed {
				packed := b.values.Pack(&b.mask, &header.Odds[layer])
				header.Sizes[layer][number], body = int16(len(packed)), append(body, packed...)
			}
		}
	}
	var file bytes.Buffer
	err := header.Write(&file)
	return append(file.Bytes(), body...), err
}

// smallestLayout tries each pair of men within the blocks, and each way to keep the distances.
func (e *ending) smallestLayout() *table.Header {
	var best table.Header
	least, men := math.Inf(1), uint8(e.men.Men)
	for second := range men {
		for first := range second {
			var h table.Header
			order := h.Order[:0]
			for man := range men {
				if man != first && man != second {
					order = append(order, man)
				}
			}
			copy(h.Order[len(order):], []uint8{first, second})
			bits := func(layer int) float64 { return e.tally(&h, layer, sampleStride).bits() }
			outcomes := bits(int(rules.White)) + bits(int(rules.Black))
			for h.DistanceTurn = range rules.Color(2) {
				mates := bits(table.MateLayer)
				for _, h.ZeroingFromMate = range []bool{false, true} {
					if total := outcomes + mates + bits(table.ZeroingLayer); total < least {
						best, least = h, total
					}
				}
			}
		}
	}
	return &best
}

type block struct {
	values table.Block
	mask   table.Mask
	only   uint8 // the value of every masked cell, unless they are mixed
	mixed  bool
}

// blocks yields every stride-th block that a layer keeps, with its number.
func (e *ending) blocks(h *table.Header, layer, stride int) iter.Seq2[int, *block] {
	return func(yield func(int, *block) bool) {
		arranged, kept := h.Arrange(&e.men), 0
		if arranged.Turn = h.DistanceTurn; layer < table.MateLayer {
			arranged.Turn = rules.Color(layer)
		}
		for number := range 1 << (6 * (e.men.Men - 2)) {
			arranged.SetIndex(number << 12)
			if home, _ := arranged.Locate(); home != number {
				continue
			}
			if kept++; kept%stride == 0 && !yield(number, e.block(h, layer, arranged, number)) {
				return
			}
		}
	}
}

func (e *ending) block(h *table.Header, layer int, arranged table.Board, number int) *block {
	b, last := &block{mask: arranged.LegalCells(number)}, arranged.Men-1
	for row, legal := range b.mask {
		arranged.SetIndex(number<<12 | row<<6)
		rowIndex := 0
		for i, man := range h.Order[:last] {
			rowIndex |= int(arranged.Squares[i]) << (6 * (last - int(man)))
		}
		for s := range legal.Squares() {
			stored := e.stored(h, layer, arranged.Turn, e.fold(rowIndex|int(s)<<(6*(last-int(h.Order[last])))))
			if stored == 0 {
				b.mask[row] &^= s.Bitboard()
				continue
			}
			b.values[row<<6|int(s)], b.only, b.mixed = stored, stored, b.mixed || b.only != 0 && b.only != stored
		}
	}
	return b
}

// stored returns what a layer keeps of a position, or zero for nothing.
func (e *ending) stored(h *table.Header, layer int, turn rules.Color, index int) uint8 {
	switch outcome := e.mate[turn].outcomes[index]; {
	case layer < table.MateLayer:
		return uint8(outcome)
	case outcome == table.Draw:
		return 0
	case layer == table.MateLayer:
		return 1 + e.mate[turn].plies[index]/2
	case h.ZeroingFromMate:
		return 1 + e.mate[turn].plies[index] - e.zeroing[turn].plies[index]
	}
	return 1 + e.zeroing[turn].plies[index]
}

// tally counts the right and the wrong guesses in each context.
type tally struct {
	right, wrong [table.Contexts]float64
	values       *table.Block
}

func (e *ending) tally(h *table.Header, layer, stride int) *tally {
	t := new(tally)
	for _, b := range e.blocks(h, layer, stride) {
		if t.values = &b.values; b.mixed {
			new(table.Block).Guess(&b.mask, t)
		}
	}
	return t
}

func (t *tally) IsRight(context, cell int, guess uint8) bool {
	if t.values[cell] == guess {
		t.right[context]++
		return true
	}
	t.wrong[context]++
	return false
}

// odds rounds the chances coarsely, so that the header deflates well.
func (t *tally) odds() (odds table.Odds) {
	for context := range odds {
		logOdds := math.Round(2*math.Log((t.right[context]+0.4)/(t.wrong[context]+0.4))) / 2
		odds[context] = uint16(max(1, min(65535, 65536/(1+math.Exp(-logOdds)))))
	}
	return odds
}

func (t *tally) bits() (bits float64) {
	for context, odds := range t.odds() {
		chance := float64(odds) / 65536
		bits -= t.right[context]*math.Log2(chance) + t.wrong[context]*math.Log2(1-chance)
	}
	return bits
}
