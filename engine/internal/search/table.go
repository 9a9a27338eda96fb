package search

import (
	"math/bits"
	"sync/atomic"

	"github.com/tabiya-chess/tabiya/engine/internal/deepen"
	"github.com/tabiya-chess/tabiya/internal/platform/hugepage"
	"github.com/tabiya-chess/tabiya/rules"
)

// bound says on which side of a stored score the truth lies.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exactly = atLeast | atMost
)

// entry is what is known of a position. It is one word, so threads can share the table without
// locks or torn entries. From the low end: 16 bits of the hash, the move, the score, 8 bits of
// depth, 2 of bound, 1 for having been on a principal line, and 5 of age. Zero is no entry.
type entry uint64

const ages = 32

func (e entry) move() rules.Move   { return rules.Move(e >> 16) }
func (e entry) score(ply int) int  { return deepen.ShiftMate(int(int16(e>>32)), -ply) }
func (e entry) depth() int         { return int(uint8(e >> 48)) }
func (e entry) bound() bound       { return bound(e>>56) & exactly }
func (e entry) wasPrincipal() bool { return e>>58&1 != 0 }
func (e entry) age() int           { return int(e >> 59) }

// proves reports whether the stored score is known to be on its side of a limit.
func (e entry) proves(score, limit int) bool {
	if score >= limit {
		return e.bound()&atLeast != 0
	}
	return e.bound()&atMost != 0
}

type bucket [4]atomic.Uint64

// table is the transposition table.
type table struct {
	buckets []bucket
	age     int
}

func newTable(megabytes int) *table { return &table{buckets: hugepage.Make[bucket](megabytes << 15)} }

func (t *table) bucket(hash uint64) *bucket {
	index, _ := bits.Mul64(hash, uint64(len(t.buckets)))
	return &t.buckets[index]
}

func (t *table) probe(hash uint64) entry {
	b := t.bucket(hash)
	for i := range b {
		if e := b[i].Load(); uint16(e) == uint16(hash) {
			return entry(e)
		}
	}
	return 0
}

// store keeps a score that is counted from its own position, in place of the shallowest and oldest entry.
func (t *table) store(hash uint64, move rules.Move, score, depth int, kind bound, principal bool) {
	b := t.bucket(hash)
	slot, leastWorth := &b[0], 1<<30
	for i := range b {
		old := entry(b[i].Load())
		if uint16(old) == uint16(hash) && old != 0 {
			if kind != exactly && old.age() == t.age && old.depth() > depth+3 {
				return
			}
			if slot = &b[i]; move == rules.NoMove {
				move = old.move()
			}
			break
		}
		if worth := old.depth() + int(old.bound()) - 4*((t.age-old.age())&(ages-1)); worth < leastWorth {
			slot, leastWorth = &b[i], worth
		}
	}
	slot.Store(uint64(uint16(hash)) | uint64(move)<<16 | uint64(uint16(score))<<32 | uint64(depth)<<48 |
		uint64(kind)<<56 | uint64(one(principal))<<58 | uint64(t.age)<<59)
}

// one is 1 if the condition holds, and else 0.
func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
