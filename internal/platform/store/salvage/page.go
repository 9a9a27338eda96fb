package salvage

import (
	"bytes"
	"math"
	"unicode/utf8"
)

// node is a page of a b-tree.
type node struct {
	// byRowID tells a table's tree from that of an index or a table WITHOUT ROWID.
	byRowID  bool
	children []uint32
	rows     []row
}

// row has no values if they cannot be read, and no id either if its cell is cut off.
type row struct {
	id     int64
	values []any
}

// The kinds of b-tree page.
const (
	indexInterior = 2
	tableInterior = 5
	indexLeaf     = 10
	tableLeaf     = 13
)

// cursor reads bytes in turn. Past their end it gives zeros and is short.
type cursor struct {
	rest  []byte
	short bool
}

func (c *cursor) take(n int64) (taken []byte) {
	if n < 0 || n > int64(len(c.rest)) {
		c.rest, c.short = nil, true
		return nil
	}
	taken, c.rest = c.rest[:n:n], c.rest[n:]
	return taken
}

func (c *cursor) number(size int64) (value int64) {
	for _, b := range c.take(size) {
		value = value<<8 | int64(b)
	}
	return value
}

func (c *cursor) varint() (value int64) {
	for range 8 {
		b := c.number(1)
		if value = value<<7 | b&0x7f; b < 0x80 {
			return value
		}
	}
	return value<<8 | c.number(1)
}

// node returns nil for a page that is no part of a b-tree.
func (f *File) node(number uint32) *node {
	page := f.page(number)
	head := cursor{rest: page}
	if number == 1 {
		head.take(fileHeaderSize)
	}
	kind, _, cells, _ := head.number(1), head.take(2), head.number(2), head.take(3)
	interior := kind == indexInterior || kind == tableInterior
	if !interior && kind != indexLeaf && kind != tableLeaf {
		return nil
	}
	n := &node{byRowID: kind == tableInterior || kind == tableLeaf}
	if interior {
		n.children = append(n.children, uint32(head.number(4)))
	}
	for range cells {
		cell := cursor{rest: page}
		offset := head.number(2)
		if head.short {
			return nil
		}
		cell.take(offset)
		if interior {
			n.children = append(n.children, uint32(cell.number(4)))
		}
		if kind != tableInterior {
			n.rows = append(n.rows, f.row(&cell, n.byRowID))
		}
	}
	return n
}

func (f *File) row(cell *cursor, byRowID bool) (r row) {
	size := cell.varint()
	if byRowID {
		r.id = cell.varint()
	}
	if cell.short || size < 0 || size > int64(f.pages)*PageSize {
		return row{}
	}
	payload := cell.take(localSize(size, byRowID))
	for link := cell; int64(len(payload)) < size && !cell.short; {
		next := uint32(link.number(4))
		page := f.page(next)
		cell, link = &cursor{rest: page}, &cursor{rest: page}
		cell.take(4)
		payload = append(payload, cell.take(min(size-int64(len(payload)), PageSize-4))...)
		cell.short = cell.short || bytes.Equal(page, blank)
	}
	if !cell.short {
		r.values = decode(payload)
	}
	return r
}

// localSize is how much of a payload stands in its cell. The rest is in overflow pages.
func localSize(size int64, byRowID bool) int64 {
	const least = (PageSize-12)*32/255 - 23
	most := int64((PageSize-12)*64/255 - 23)
	if byRowID {
		most = PageSize - 35
	}
	if size <= most {
		return size
	}
	if local := least + (size-least)%(PageSize-4); local <= most {
		return local
	}
	return least
}

// decode returns nil for a record that does not fill its payload exactly, or whose text is spoiled.
func decode(payload []byte) (values []any) {
	body := cursor{rest: payload}
	types := cursor{rest: body.take((&cursor{rest: payload}).varint())}
	types.varint()
	for len(types.rest) > 0 {
		var value any
		switch kind := types.varint(); {
		case kind == 0:
		case kind >= 1 && kind <= 6:
			size := []int64{1, 2, 3, 4, 6, 8}[kind-1]
			value = body.number(size) << (64 - 8*size) >> (64 - 8*size)
		case kind == 7:
			value = math.Float64frombits(uint64(body.number(8)))
		case kind == 8 || kind == 9:
			value = kind - 8
		case kind < 12:
			return nil
		case kind%2 == 0:
			value = body.take((kind - 12) / 2)
		default:
			text := body.take((kind - 13) / 2)
			if bytes.IndexByte(text, 0) >= 0 || !utf8.Valid(text) {
				return nil
			}
			value = string(text)
		}
		values = append(values, value)
	}
	if body.short || types.short || len(body.rest) > 0 {
		return nil
	}
	return values
}
