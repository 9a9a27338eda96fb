package pgn

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

var (
	// A line of a list of positions: a label, a board that may be faulty, and the fields that are there.
	positionLine = regexp.MustCompile(`^((?:\d+[.):]?\s+|(?i:fen):?\s*)?"?)[pnbrqkPNBRQK1-8]+(?:/[A-Za-z1-9]+){6,}` +
		`(?:\s+[wb]\b(?:\s+[-KQkqA-Ha-h]+\s+(?:-|[a-h][36])(?:\s+\d+\s+\d+)?)?)?"?`)
	epdName = regexp.MustCompile(`\bid\s+"([^"]*)"`)
)

func isPositionLine(line []byte) bool {
	return bytes.Count(line, []byte{'/'}) >= 6 && positionLine.Match(line)
}

// readPosition reads a line of FEN or EPD as a game. What follows the position becomes its comment.
func (r *Reader) readPosition() {
	g := r.entry.Game
	g.Tags, r.fenLine = append(g.Tags, roster[:]...), r.line
	line := r.restOfLine(32 * glance)
	found := positionLine.FindSubmatch(line)
	g.SetTag("FEN", string(line[len(found[1]):]))
	if name := epdName.FindSubmatch(line); name != nil {
		g.SetTag("Event", unescape(name[1]))
	}
	r.opening = appendComment(r.opening, bytes.TrimLeft(line[len(found[0]):], " ;,"))
	r.take(len(line))

	way := r.fenReading(rules.ParseFEN)
	way.notes = slices.DeleteFunc(way.notes, func(note text.Message) bool { return note.ID == "rules.counters-missing" }) // EPD has none
	r.skipSpace()
	r.tagged, r.beforeMoves = score{result: "*"}, r.entry
	r.withoutMoves = way.refusal != nil || !startsWithMoveOf(r.restOfLine(glance), &way.start)
	r.mark()
	r.read(&way, false)
	r.unmark()
	r.withoutMoves = false
	r.tagStart(&way)
	r.settleResult()
}

// startsWithMoveOf reports whether a line starts with a numbered move that is legal in a position.
func startsWithMoveOf(line []byte, position *rules.Position) bool {
	move := bytes.TrimLeft(line[numberLength(line):], ". ")
	_, err := position.ParseMove(string(move[:wordLength(move)]))
	return err == nil && numberLength(line) > 0
}
