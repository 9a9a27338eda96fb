package salvage

// Wiper zeroes the parts of a database's pages that hold nothing but what is left of deleted rows.
type Wiper struct {
	// free has the pages that are out of use, and is true for those that list the others.
	free map[uint32]bool
}

// NewWiper reads which pages of a database are free.
func NewWiper(page func(number uint32) []byte) Wiper { return Wiper{freeList(page)} }

// Wipe changes a page in place, and reports whether it is in use.
func (w Wiper) Wipe(number uint32, page []byte) (inUse bool) {
	wipe := func(from, to int) {
		if from < to && to <= len(page) {
			clear(page[from:to])
		}
	}
	if isList, isFree := w.free[number]; isFree {
		if !isList {
			clear(page)
		} else {
			wipe(8+4*int(be.Uint32(page[4:])), len(page))
		}
		return false
	}
	start := 0
	if number == 1 {
		start = fileHeaderSize
	}
	// The rest of a long row starts with a page's number, whose first byte is below 2 up to 128 GB.
	headerSize, ofTree := treeHeaderSizes[page[start]]
	if !ofTree {
		return true
	}
	word := func(at int) int { return int(be.Uint16(page[at:])) }
	wipe(start+headerSize+2*word(start+3), word(start+5))
	for block, last := word(start+1), 0; block > last && block+4 <= len(page); block, last = word(block), block {
		wipe(block+4, block+word(block+2))
	}
	return true
}

// treeHeaderSizes is by the kind of page.
var treeHeaderSizes = map[byte]int{2: 12, 5: 12, 10: 8, 13: 8}

// freeList returns the pages that are out of use, with true for those that list the others.
func freeList(read func(number uint32) []byte) map[uint32]bool {
	free := map[uint32]bool{}
	first := read(1)
	if !hasHeader(first) {
		return free
	}
	for trunk := be.Uint32(first[32:]); trunk != 0 && !free[trunk]; {
		free[trunk] = true
		page := read(trunk)
		if len(page) < 8 {
			break
		}
		for i := 0; i < int(be.Uint32(page[4:])) && 12+4*i <= len(page); i++ {
			leaf := be.Uint32(page[8+4*i:])
			free[leaf] = free[leaf] || leaf == trunk
		}
		trunk = be.Uint32(page)
	}
	return free
}
