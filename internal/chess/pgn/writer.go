package pgn

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/rules"
)

// lineWidth is the longest line of movetext that the export format allows.
const lineWidth = 79

// Format returns a game in export format, ending with a blank line.
func Format(g *tree.Game) string { return string(Append(make([]byte, 0, 1024), g)) }

// Append adds a game in export format to text. Missing standard tags are filled in, and the tags of
// a set-up position come from the game's start, whatever its own tags say.
func Append(text []byte, g *tree.Game) []byte {
	w := writer{text: append(appendTags(text, g), '\n')}
	w.lineStart = len(w.text)
	w.comment(g.Root.Comment())
	if first := g.Root.Next(); first != nil {
		w.line(g.Start, first)
	}
	w.token(g.Result())
	return append(w.text, '\n', '\n')
}

func appendTags(text []byte, g *tree.Game) []byte {
	standard := roster
	others := make([]tree.Tag, 0, 16)
	if g.Start != standardStart || g.Tag("FEN") != "" {
		others = append(others, startTags(&g.Start)...)
	}
	for _, tag := range g.Tags {
		if at := rosterIndex(tag.Name); at >= 0 {
			standard[at].Value = tag.Value
		} else if tag.Name != "" && tag.Name != "SetUp" && tag.Name != "FEN" && (tag.Name != "Variant" || !g.Start.Chess960()) {
			others = append(others, tree.Tag{Name: safeName(tag.Name), Value: tag.Value})
		}
	}
	standard[rosterIndex("Result")].Value = g.Result()
	slices.SortStableFunc(others, func(a, b tree.Tag) int { return strings.Compare(a.Name, b.Name) })
	for _, tag := range standard {
		text = appendTag(text, tag)
	}
	for _, tag := range others {
		text = appendTag(text, tag)
	}
	return text
}

func appendTag(text []byte, tag tree.Tag) []byte {
	text = append(append(append(text, '['), tag.Name...), ' ', '"')
	for _, b := range []byte(strings.ToValidUTF8(tag.Value, "\ufffd")) {
		if b == '"' || b == '\\' {
			text = append(text, '\\')
		}
		text = append(text, printable(b))
	}
	return append(text, '"', ']', '\n')
}

func appendNumber(text []byte, p *rules.Position) []byte {
	text = strconv.AppendInt(text, int64(p.MoveNumber()), 10)
	if p.Turn() == rules.Black {
		return append(text, "..."...)
	}
	return append(text, '.')
}

// writer fills lines of movetext. A token that overflows its line moves down whole.
type writer struct {
	text      []byte
	lineStart int
	lastSpace int  // the last place where the line may break
	opened    bool // a bracket was just opened, and the next token joins it
}

func (w *writer) token(token string) {
	if len(w.text) > w.lineStart && !w.opened {
		w.lastSpace, w.text = len(w.text), append(w.text, ' ')
	}
	w.opened = false
	w.join(token)
}

// join adds text that must stay with the token before it.
func (w *writer) join(text string) {
	w.text = append(w.text, text...)
	if len(w.text)-w.lineStart > lineWidth && w.lastSpace > w.lineStart {
		w.text[w.lastSpace], w.lineStart = '\n', w.lastSpace+1
	}
}

// line writes the moves from n to the end of its line, each followed by its alternatives.
func (w *writer) line(p rules.Position, n *tree.Node) {
	for interrupted := true; n != nil; n = n.Next() {
		interrupted = w.move(&p, n, interrupted)
		for other := n.Sibling(); other != nil && n.Parent().Next() == n; other = other.Sibling() {
			w.token("(")
			w.opened, interrupted = true, true
			w.line(p, other)
			if len(w.text)-max(w.lastSpace+1, w.lineStart) < lineWidth {
				w.join(")")
			} else {
				w.token(")")
			}
		}
		line.Play(&p, n.Move)
	}
}

// move writes one move with its notes, and reports whether the next needs its number again.
func (w *writer) move(p *rules.Position, n *tree.Node, interrupted bool) bool {
	if w.comment(n.Before()) || interrupted || p.Turn() == rules.White {
		var number [16]byte
		w.token(string(appendNumber(number[:0], p)))
	}
	w.token(p.SAN(n.Move))
	for _, mark := range n.Marks() {
		w.token("$" + strconv.Itoa(int(mark)))
	}
	return w.comment(n.Comment())
}

// comment writes a comment unless it is blank, and reports whether it did.
func (w *writer) comment(comment string) bool {
	if comment == "" {
		return false
	}
	words := appendComment(nil, []byte(strings.ReplaceAll(strings.ToValidUTF8(comment, "\ufffd"), "}", ")")))
	if len(words) == 0 {
		return false
	}
	w.token("{")
	var previous []byte
	for word := range bytes.SplitSeq(words, []byte{' '}) {
		switch {
		case previous == nil:
			w.join(string(word))
		case unsafeLineStart(word), bytes.HasPrefix(previous, []byte("[%")) && len(previous)+len(word) < lineWidth/2:
			w.join(" " + string(word))
		default:
			w.token(string(word))
		}
		previous = word
	}
	w.join("}")
	return true
}

// unsafeLineStart reports whether readers could take a line that starts so for a tag or an escape.
func unsafeLineStart(word []byte) bool {
	if word[0] == '<' {
		return true // it may open an HTML tag, which counts as white space
	}
	word = trimSpace(word)
	return len(word) == 0 || word[0] == '%' || word[0] == '[' && !bytes.HasPrefix(word, []byte("[%"))
}
