package pgn

import (
	"cmp"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

func (r *Reader) readTags() {
	g := r.entry.Game
	g.Tags = append(slices.Grow(g.Tags, 2*len(roster)), roster[:]...)
	var seen [len(roster)]bool
	first := ""
	for count := 0; ; count++ {
		ahead := r.skipSpace()
		if len(ahead) > 0 && ahead[0] == ';' {
			r.opening = r.takeLineComment(r.opening)
			continue
		}
		if len(ahead) > 0 && ahead[0] == '{' && r.takeLooseComment() {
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
		if first = cmp.Or(first, tag.name); r.fenLine > 0 && r.startsNextPosition(tag.name, first, seen == [len(roster)]bool{}) {
			return
		}
		switch {
		case tag.length > maxGameBytes || r.oversized():
			r.refuseSize()
		case len(g.Tags) >= maxTags:
			r.refuse(TooLarge, r.line, text.New("pgn.too-many-tags", "most", maxTags))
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

// startsNextPosition reports whether a tag after a FEN tag begins the next entry of a list of positions.
func (r *Reader) startsNextPosition(name, first string, bare bool) bool {
	return name == first || name == "FEN" && (bare || r.breaks > 1) || name == "Event" && bare && r.breaks > 1
}

func (r *Reader) storeTag(tag scannedTag, repeated bool) {
	value := tag.text()
	if tag.mended {
		r.warn("pgn.tag-unclosed", "tag", tag.name)
	}
	switch tag.name {
	case "Date", "EventDate", "UTCDate":
		var isClear bool
		if value, isClear = normalDate(value); !isClear {
			r.warn("pgn.date-unclear", "date", excerpt(value))
		}
	case "FEN":
		r.fenLine = r.line
	case "Variant":
		r.variantLine = r.line
	}
	if earlier := r.entry.Game.Tag(tag.name); repeated && earlier != value {
		r.warn("pgn.tag-repeated", "tag", tag.name, "value", excerpt(earlier))
	}
	r.entry.Game.SetTag(tag.name, value)
}
