package tree

import (
	"slices"
	"strconv"
)

// notes are kept apart, since most moves have none.
type notes struct {
	comment, before string
	marks           []Mark
}

// Mark is a numeric annotation glyph of the PGN standard.
type Mark uint8

// The marks that judge a move.
const (
	Good        Mark = 1 + iota // !
	Mistake                     // ?
	Brilliant                   // !!
	Blunder                     // ??
	Interesting                 // !?
	Inaccuracy                  // ?!
)

var markSymbols = map[Mark]string{
	Good: "!", Mistake: "?", Brilliant: "!!", Blunder: "??", Interesting: "!?", Inaccuracy: "?!", 7: "□",
	10: "=", 13: "∞", 14: "⩲", 15: "⩱", 16: "±", 17: "∓", 18: "+-", 19: "-+",
	22: "⨀", 32: "⟳", 36: "↑", 40: "→", 44: "=/∞", 132: "⇆", 138: "⊕", 140: "∆", 146: "N",
}

// String returns the sign that books print, or else the PGN form such as "$24".
func (m Mark) String() string {
	if symbol, known := markSymbols[m]; known {
		return symbol
	}
	return "$" + strconv.Itoa(int(m))
}

var noNotes notes

func (n *Node) read() *notes {
	if n.notes == nil {
		return &noNotes
	}
	return n.notes
}

func (n *Node) write() *notes {
	if n.notes == nil {
		n.notes = new(notes)
	}
	return n.notes
}

// Comment returns the whole comment after the move, with commands such as [%clk 0:05:00].
func (n *Node) Comment() string { return n.read().comment }

// SetComment replaces the whole comment after the move.
func (n *Node) SetComment(text string) { n.write().comment = text }

// Before returns the comment that introduces a variation's first move.
func (n *Node) Before() string { return n.read().before }

// SetBefore replaces the comment before the move.
func (n *Node) SetBefore(text string) { n.write().before = text }

// Marks returns the node's own list of marks.
func (n *Node) Marks() []Mark { return n.read().marks }

// AddMark adds a mark unless the move has it.
func (n *Node) AddMark(mark Mark) {
	if !slices.Contains(n.Marks(), mark) {
		n.write().marks = append(n.Marks(), mark)
	}
}
