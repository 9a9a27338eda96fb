package analysis

import (
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature"
)

const (
	mostUndos = 200
	// mostUndoMoves bounds the memory of the copies that undoing a very long game takes.
	mostUndoMoves = 200_000
)

// remember keeps the document as it stands, ahead of an edit.
func (d *document) remember() {
	kept := d.version
	kept.game = d.game.Clone()
	kept.current = kept.game.Find(d.current.ID())
	size := 0
	for range d.game.Nodes() {
		size++
	}
	room := min(mostUndos, max(1, mostUndoMoves/size))
	d.past = append(slices.Delete(d.past, 0, max(0, len(d.past)+1-room)), kept)
	d.future = nil
}

// travel swaps the document for the latest version of one pile, and adds it to the other.
func (d *document) travel(from, to *[]version) {
	last := len(*from) - 1
	*to = append(*to, d.version)
	d.version, *from = (*from)[last], (*from)[:last]
	d.epoch, d.commenting = feature.NextSerial(), nil
}

// settle follows an edit. It finds the document a new place in the library if
// the old one will not do, and reports whether that is a copy of an original.
func (d *document) settle() (copied bool) {
	if digest := d.game.Line().Digest(); digest != d.line {
		d.line, copied = digest, d.place.original
		if copied {
			d.stated = ""
		}
		d.game.SetTag("Result", string(d.resultOfMoves()))
		d.game.Tags = slices.DeleteFunc(d.game.Tags, describesMainLine)
	}
	if copied || d.place.scratch {
		d.place = &place{}
	}
	return copied
}

func describesMainLine(tag tree.Tag) bool {
	return slices.Contains([]string{"Termination", "PlyCount", "ECO", "Opening", "Variation"}, tag.Name)
}
