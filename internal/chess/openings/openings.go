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

// list has one opening a line: its [line.Key], without en passant, in hexadecimal, code and name.
//
//go:embed list.tsv
var list string

// byKey is built on first use, which keeps the list out of the app's start.
var byKey = sync.OnceValue(func() map[line.Key]Opening {
	table := make(map[line.Key]Opening, strings.Count(list, "\n"))
	for row := range strings.Lines(list) {
		if strings.HasPrefix(row, "#") {
			continue
		}
		digits, rest, _ := strings.Cut(strings.TrimRight(row, "\r\n"), "\t")
		code, name, _ := strings.Cut(rest, "\t")
		key, err := strconv.ParseUint(digits, 16, 64)
		if err != nil {
			panic(fmt.Sprintf("openings: list.tsv is damaged at %q", row))
		}
		table[line.Key(key)] = Opening{ECO: code, Name: name}
	}
	return table
})

// At returns the opening that names exactly this position, if one does.
func At(position *rules.Position) (Opening, bool) {
	opening, named := byKey()[line.KeyOf(position).WithoutEnPassant()]
	return opening, named
}

// Of returns the opening of a line: that of the last named position in it.
func Of(l line.Line) Opening {
	last, _ := At(&l.Start)
	for _, move := range l.Moves {
		line.Play(&l.Start, move)
		if opening, named := At(&l.Start); named {
			last = opening
		}
	}
	return last
}
