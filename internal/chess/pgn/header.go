package pgn

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tabiya-chess/tabiya/rules"
)

func (r *Reader) readTags() {
	g := r.entry.Game
	g.Tags = append(slices.Grow(g.Tags, 2*len(roster)), roster[:]...)
	var seen [len(roster)]bool
	for count := 0; ; count++ {
		text := r.skipSpace()
		if len(text) > 0 && text[0] == ';' {
			r.opening = r.takeLineComment(r.opening)
			continue
		}
		if len(text) > 0 && text[0] == '{' && r.takeLooseComment() {
			continue
		}
		tag, isTag := r.peekTag()
		if !isTag {
			return
		}
		standard := rosterIndex(tag.name)
		if standard >= 0 && seen[standard] && (r.breaks > 1 || standard == 0 && count > 1) {
			return // the next game, after one without moves
		}
		switch {
		case tag.length > maxGameBytes || r.oversized():
			r.refuseSize()
		case len(g.Tags) >= maxTags:
			r.refuse(TooLarge, r.line, fmt.Sprintf("The game has more than %d tags.", maxTags))
		case standard >= 0:
			r.storeTag(tag, seen[standard])
			seen[standard] = true
		default:
			r.storeTag(tag, g.Tag(tag.name) != "")
		}
		if r.takeLines(tag.length); tag.length > maxGameBytes {
			r.skipLine()
		}
	}
}

func (r *Reader) storeTag(tag scannedTag, repeated bool) {
	value := unescape(tag.value)
	if tag.mended {
		r.warn("The %s tag is not closed properly.", tag.name)
	}
	switch tag.name {
	case "Date", "EventDate", "UTCDate":
		var isClear bool
		if value, isClear = normalDate(value); !isClear {
			r.warn("The date %s is not clear, so it stays as written.", quoted(value))
		}
	case "FEN":
		r.fenLine = r.line
	case "Variant":
		r.variantLine = r.line
	}
	if earlier := r.entry.Game.Tag(tag.name); repeated && earlier != value {
		r.warn("A second %s tag replaces the value %s.", tag.name, quoted(earlier))
	}
	r.entry.Game.SetTag(tag.name, value)
}

// setUp finds the start position from the Variant and FEN tags.
func (r *Reader) setUp() {
	g, parse, fen := r.entry.Game, rules.ParseFEN, strings.TrimSpace(r.entry.Game.Tag("FEN"))
	switch variant := g.Tag("Variant"); variantNames[squeezed(variant)] {
	case ordinaryChess:
	case chess960:
		if parse = rules.ParseFEN960; fen == "" {
			fen = standardStart.FEN()
		}
	default:
		r.refuse(Variant, r.variantLine, "The variant is "+quoted(variant)+". Only chess and Chess960 are read.")
		return
	}
	if fen != "" && fen != "?" {
		start, notices, err := parse(fen)
		if fault, refused := errors.AsType[*rules.FENError](err); refused {
			code := BadFEN
			if fault.Code == Variant {
				code = Variant
			}
			r.refuse(code, r.fenLine, "The FEN tag is refused ("+fault.Code+"). "+fault.Message)
			return
		}
		for _, notice := range notices {
			r.entry.warn(fmt.Sprintf("Line %d: %s", r.fenLine, notice.Message))
		}
		g.Start = start
		for _, tag := range startTags(&start) {
			g.SetTag(tag.Name, tag.Value)
		}
	}
	r.entry.HasPosition = true
}

// settleResult lets mate on the board beat the Result tag, and the tag beat the end marker.
func (r *Reader) settleResult(marker string) {
	g, final := r.entry.Game, &r.entry.Final
	result := normalResult(g.Tag("Result"))
	if result == "" {
		r.warn("The Result tag %s is not a result.", quoted(g.Tag("Result")))
	}
	if result == "" || result == "*" {
		result = cmp.Or(marker, "*")
	} else if marker != "" && marker != result {
		r.warn("The Result tag says %s, but the moves end with %s.", result, marker)
	}
	if r.entry.HasPosition && final.InCheck() && final.Ending() == rules.Checkmate {
		mate := [2]string{"0-1", "1-0"}[final.Turn()]
		if result != mate && result != "*" {
			r.warn("The game ends in checkmate, so the result is %s, not %s.", mate, result)
		}
		result = mate
	}
	g.SetTag("Result", result)
}
