package analysis

import (
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/rules"
)

// NotedLineTo returns the moves that lead to a node, with their comments. A stale node has none.
func (b *Board) NotedLineTo(handle int64) (shown feature.NotedLine) {
	b.locked(func() {
		shown.Start = b.doc.game.Start
		if node := b.doc.find(handle); node != nil {
			for _, step := range node.Path() {
				shown.Moves, shown.Words = append(shown.Moves, step.Move), append(shown.Words, step.Text())
			}
		}
	})
	return shown
}

// openText shows a game that is not the library's, and that joins it only if it is edited.
func (b *Board) openText(written string) *view.Refusal {
	game, err := pgn.Parse(written)
	if err != nil {
		return view.RefusalOf(err)
	}
	b.doc = newDocument(game, place{scratch: true})
	return nil
}

// openLine goes to the end of some moves. Lines that are opened one after another share a game, so
// that working through them does not fill the library.
func (b *Board) openLine(source Source, reply *Reply) {
	start, _, err := rules.ParseFEN(source.FEN)
	var way line.Line
	if err == nil {
		way, err = line.Parse(start, strings.Fields(source.Moves))
	}
	if err != nil {
		reply.Refusal = view.RefusalOf(err)
		return
	}
	if !b.doc.collectsLines || b.doc.place.scratch || b.doc.game.Start != start {
		b.doc = positionDocument(start)
		b.doc.collectsLines = true
	}
	d := b.doc
	follow := func() {
		d.current = d.game.Root
		for _, move := range way.Moves {
			d.current = d.game.Add(d.current, move)
		}
	}
	if d.place.scratch {
		follow()
		d.line = d.game.Line().Digest()
	} else {
		b.edit(reply, follow)
	}
}
