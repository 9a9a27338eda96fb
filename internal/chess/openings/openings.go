// Package openings names chess openings by position, so a transposition gets
// the same name as the usual move order.
//
// The names and ECO codes are Lichess's list, which is in the public domain
// (CC0): github.com/lichess-org/chess-openings.
package openings

//go:generate go run ../../tools/openinglist -o list.tsv

import (
	_ "embed"
	"fmt"
	"iter"
	"strconv"
	"strings"
	"sync"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/rules"
)

// Opening is a named position. The zero value stands for none.
type Opening struct {
	ECO  string // "C57"
	Name string // "Italian Game: Two Knights Defense, Fried Liver Attack"
}

// list has one opening a line: its [line.Key], without en passant, in hexadecimal, its code, its
// name, and its moves in UCI notation.
//
//go:embed list.tsv
var list string

// row is an opening with its moves as the list has them.
type row struct {
	Opening
	moves string
}

func rows() iter.Seq2[line.Key, row] {
	return func(yield func(line.Key, row) bool) {
		for written := range strings.Lines(list) {
			if strings.HasPrefix(written, "#") {
				continue
			}
			digits, rest, _ := strings.Cut(strings.TrimRight(written, "\r\n"), "\t")
			code, rest, _ := strings.Cut(rest, "\t")
			name, moves, _ := strings.Cut(rest, "\t")
			key, err := strconv.ParseUint(digits, 16, 64)
			if err != nil {
				panic(fmt.Sprintf("openings: list.tsv is damaged at %q", written))
			}
			if !yield(line.Key(key), row{Opening{ECO: code, Name: name}, moves}) {
				return
			}
		}
	}
}

type index struct {
	byKey map[line.Key]Opening
	// taken marks the top bits of each key. Most positions of a game have no name, and it spares them the map.
	taken [1 << 16]bool
}

// named is built on first use, which keeps the list out of the app's start.
var named = sync.OnceValue(func() *index {
	table := &index{byKey: make(map[line.Key]Opening, strings.Count(list, "\n"))}
	for key, listed := range rows() {
		table.byKey[key], table.taken[uint64(key)>>48] = listed.Opening, true
	}
	return table
})

// At returns the opening that names exactly this position, if one does.
func At(position *rules.Position) (Opening, bool) {
	table, key := named(), line.KeyOf(position).WithoutEnPassant()
	if !table.taken[uint64(key)>>48] {
		return Opening{}, false
	}
	opening, found := table.byKey[key]
	return opening, found
}

// Of returns the opening of a line: that of the last named position in it.
func Of(l line.Line) Opening {
	last, _ := At(&l.Start)
	for _, move := range l.Moves {
		line.Play(&l.Start, move)
		if opening, found := At(&l.Start); found {
			last = opening
		}
	}
	return last
}
