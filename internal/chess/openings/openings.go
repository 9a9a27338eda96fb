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
	"math/bits"
	"strconv"
	"strings"
	"sync"

	"github.com/tabiya-chess/tabiya/rules"
)

// Opening is a named position. The zero value stands for none.
type Opening struct {
	ECO  string // "C57"
	Name string // "Italian Game: Two Knights Defense, Fried Liver Attack"
}

// list has one opening a line: its Key in hexadecimal, code and name.
//
//go:embed list.tsv
var list string

// byKey is built on first use, which keeps the list out of the app's start.
var byKey = sync.OnceValue(func() map[uint64]Opening {
	table := make(map[uint64]Opening, strings.Count(list, "\n"))
	for line := range strings.Lines(list) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		digits, rest, _ := strings.Cut(strings.TrimRight(line, "\r\n"), "\t")
		code, name, _ := strings.Cut(rest, "\t")
		key, err := strconv.ParseUint(digits, 16, 64)
		if err != nil {
			panic(fmt.Sprintf("openings: list.tsv is damaged at %q", line))
		}
		table[key] = Opening{ECO: code, Name: name}
	}
	return table
})

// At returns the opening that names exactly this position, if one does.
func At(position *rules.Position) (Opening, bool) {
	opening, named := byKey()[Key(position)]
	return opening, named
}

// Of returns the opening of a line: that of the last named position in it.
// rules.NoMove passes the turn.
func Of(start rules.Position, moves []rules.Move) Opening {
	position := start
	last, _ := At(&position)
	for _, move := range moves {
		if move == rules.NoMove {
			position.Pass()
		} else {
			position.Play(move)
		}
		if opening, named := At(&position); named {
			last = opening
		}
	}
	return last
}

// Key identifies a position in the list. It is not rules.Position.Hash, whose
// values may change from release to release. It leaves out en passant, which
// depends on the move order.
func Key(position *rules.Position) uint64 {
	key := uint64(position.Turn())
	mix := func(squares rules.Bitboard) {
		const goldenRatio = 0x9e3779b97f4a7c15
		high, low := bits.Mul64(key^uint64(squares), goldenRatio)
		key = high ^ low
	}
	mix(position.ByColor(rules.White))
	mix(position.CastlingRooks())
	for kind := rules.Pawn; kind <= rules.King; kind++ {
		mix(position.ByKind(kind))
	}
	return key
}
