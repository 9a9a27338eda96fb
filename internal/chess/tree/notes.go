package tree

import (
	"iter"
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

// Novelty marks a move that is new to theory.
const Novelty Mark = 146

// signs lists the marks that each printed sign stands for, the usual one first. The standard has
// marks for each side and degree where books have one sign.
var signs = map[string][]Mark{
	"!": {Good}, "?": {Mistake}, "!!": {Brilliant}, "??": {Blunder, 9}, "!?": {Interesting}, "?!": {Inaccuracy}, "□": {7, 8},
	"=": {10, 11, 12, 144}, "∞": {13}, "⩲": {14}, "⩱": {15}, "±": {16}, "∓": {17}, "+-": {18}, "-+": {19}, "+--": {20}, "--+": {21},
	"⨀":   {22, 23},                       // zugzwang
	"○":   {26, 24, 25, 27, 28, 29, 238},  // space
	"⟳":   {32, 30, 31, 33, 34, 35},       // development
	"↑":   {36, 37, 38, 39},               // initiative
	"→":   {40, 41},                       // attack
	"=/∞": {44, 45, 46, 47},               // compensation
	"⊞":   {50, 48, 49, 51, 52, 53, 241},  // centre
	"⟫":   {56, 54, 55, 57, 58, 59, 242},  // kingside
	"⟪":   {62, 60, 61, 63, 64, 65, 243},  // queenside
	"⇆":   {132, 130, 131, 133, 134, 135}, // counterplay
	"⊕":   {138, 136, 137, 139},           // time trouble
	"∆":   {140}, "∇": {141}, "⌓": {142}, "≤": {143}, "RR": {145}, "N": {Novelty}, "⇔": {239}, "⇗": {240}, "✕": {244}, "⊥": {245},
}

var markSigns = func() (byMark [256]string) {
	for sign, marks := range signs {
		for _, mark := range marks {
			byMark[mark] = sign
		}
	}
	return byMark
}()

// Signs yields each printed sign with the mark that it usually means.
func Signs() iter.Seq2[string, Mark] {
	return func(yield func(string, Mark) bool) {
		for sign, marks := range signs {
			if !yield(sign, marks[0]) {
				return
			}
		}
	}
}

// String returns the sign that books print, or else the PGN form such as "$70".
func (m Mark) String() string {
	if sign := markSigns[m]; sign != "" {
		return sign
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

// SetMarks replaces the marks.
func (n *Node) SetMarks(marks []Mark) { n.write().marks = marks }

// AddMark adds a mark unless the move has it.
func (n *Node) AddMark(mark Mark) {
	if !slices.Contains(n.Marks(), mark) {
		n.write().marks = append(n.Marks(), mark)
	}
}
