package pgn

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tabiya-chess/tabiya/internal/chess/tree"
)

// roster is the seven tags that every game has, in order, each with its value when unknown.
var roster = [...]tree.Tag{
	{Name: "Event", Value: "?"}, {Name: "Site", Value: "?"}, {Name: "Date", Value: unknownDate}, {Name: "Round", Value: "?"},
	{Name: "White", Value: "?"}, {Name: "Black", Value: "?"}, {Name: "Result", Value: "*"},
}

func rosterIndex(name string) int {
	for i := range roster {
		if roster[i].Name == name {
			return i
		}
	}
	return -1
}

// knownNames maps the usual tag names, as they are and in lower case, to their usual spelling.
var knownNames = func() map[string]string {
	names := map[string]string{}
	for name := range strings.FieldsSeq(`Event Site Date Round White Black Result FEN SetUp Variant ECO Opening Variation
		WhiteElo BlackElo TimeControl Termination Annotator PlyCount EventDate UTCDate UTCTime WhiteTitle BlackTitle`) {
		names[name], names[strings.ToLower(name)] = name, name
	}
	return names
}()

// tagName returns a name as the standard allows it, and whether it is a usual one.
func tagName(written []byte) (string, bool) {
	if name, known := knownNames[string(written)]; known {
		return name, true
	}
	var lower [16]byte
	for i, b := range written[:min(len(written), len(lower))] {
		lower[i] = b | 0x20
	}
	if name, known := knownNames[string(lower[:min(len(written), len(lower))])]; known {
		return name, true
	}
	return safeName(string(written)), false
}

// safeName keeps to the letters, digits and underscores that a tag's name may have.
func safeName(name string) string {
	return strings.Map(func(r rune) rune {
		if r < utf8.RuneSelf && (isLetter(byte(r)) || isDigit(byte(r))) {
			return r
		}
		return '_'
	}, name)
}

// scannedTag is a tag that lies ahead in the text.
type scannedTag struct {
	name   string
	value  []byte // still escaped
	length int
	plain  bool // its value needs no unescaping
	mended bool // its end had to be guessed
	open   bool // more text might show a later end
}

// atTag reports whether a tag starts here.
func (s *scanner) atTag() bool {
	_, isTag := s.peekTag()
	return isTag
}

func (s *scanner) peekTag() (scannedTag, bool) {
	for size := glance; ; size = min(4*size, maxGameBytes+1) {
		text := s.window(size)
		tag, isTag := scanTag(text)
		if !isTag || !tag.open || len(text) < size || size > maxGameBytes {
			return tag, isTag
		}
	}
}

// scanTag reads the tag that a text starts with.
func scanTag(text []byte) (tag scannedTag, isTag bool) {
	if len(text) == 0 || text[0] != '[' {
		return tag, false
	}
	if tag, isPlain := scanPlainTag(text); isPlain {
		return tag, true
	}
	rest := trimBlanks(text[1:])
	length := nameLength(rest)
	if length == 0 {
		return tag, false
	}
	var known bool
	tag.name, known = tagName(rest[:length])
	rest = rest[length:]
	spaced := len(trimBlanks(rest)) < len(rest)
	rest = trimBlanks(rest)
	if wrapped := trimSpace(rest[:min(len(rest), longestWord)]); known && len(wrapped) > 0 && wrapped[0] == '"' {
		rest = rest[bytes.IndexByte(rest, '"'):]
	}
	opener := quoteLength(rest)
	if opener == 0 {
		line, _, _ := bytes.Cut(rest, []byte{'\n'})
		value, _, isClosed := bytes.Cut(line, []byte{']'})
		tag.value, tag.length = bytes.Trim(value, ` '"`), len(text)-len(rest)+len(value)+1
		return tag, known && spaced && isClosed
	}
	straight, rest := rest[0] == '"', rest[opener:]
	if tag.value, length, tag.open = closeValue(rest, straight); length == 0 {
		line, _, _ := bytes.Cut(rest, []byte{'\n'})
		tag.value, tag.mended, length = bytes.TrimRight(line, ` "]`), true, len(line)
	}
	tag.length = len(text) - len(rest) + length
	return tag, !tag.mended || known || spaced
}

var plainInValue = func() (plain [256]bool) {
	for b := range plain {
		plain[b] = printable(byte(b)) == byte(b) && b != '"' && b != '\\'
	}
	return plain
}()

// text returns the tag's value.
func (t *scannedTag) text() string {
	if t.plain {
		return string(t.value)
	}
	return unescape(t.value)
}

// scanPlainTag is the quick way for a tag in export format without escapes.
func scanPlainTag(text []byte) (tag scannedTag, isPlain bool) {
	gap := 1
	for gap < min(len(text), longestWord) && isLetter(text[gap]) {
		gap++
	}
	if gap == 1 || len(text) < gap+2 || text[gap] != ' ' || text[gap+1] != '"' {
		return tag, false
	}
	end := gap + 2
	for end < len(text) && plainInValue[text[end]] {
		end++
	}
	if len(text) < end+2 || text[end] != '"' || text[end+1] != ']' {
		return tag, false
	}
	name, _ := tagName(text[1:gap])
	return scannedTag{name: name, value: text[gap+2 : end], length: end + 2, plain: true}, true
}

// nameLength measures a tag's name. It may have spaces in it if a quote follows.
func nameLength(text []byte) int {
	if len(text) == 0 || !isLetter(text[0]) && !isDigit(text[0]) && text[0] != '_' {
		return 0
	}
	firstWord, end := 0, 0
	for at := 0; at < min(len(text), longestWord); {
		r, size := utf8.DecodeRune(text[at:])
		switch {
		case quoteLength(text[at:]) > 0:
			return end
		case r == '[' || r == ']' || r == '\n':
			return firstWord
		case r > ' ' && (r < utf8.RuneSelf || !unicode.IsSpace(r)):
			if end = at + size; firstWord == at {
				firstWord = end
			}
		}
		at += size
	}
	return 0
}

func trimBlanks(text []byte) []byte {
	for len(text) > 0 && (text[0] == ' ' || text[0] == '\t' || text[0] >= utf8.RuneSelf && spaceLength(text) > 0) {
		text = text[spaceLength(text):]
	}
	return text
}

// quoteLength returns the length of the double quote that a text starts with, or 0.
func quoteLength(text []byte) int {
	switch r, size := utf8.DecodeRune(text); r {
	case '"', '“', '”', '„', '«', '»', '″':
		return size
	}
	return 0
}

// closeValue finds the quote and bracket that end a tag. The standard's reading wins where there is
// one; otherwise the value runs to the last quote before a bracket. The length is 0 if there is none.
func closeValue(text []byte, straight bool) (value []byte, length int, open bool) {
	const mostLines = 4 // a mail program may have wrapped the tag
	escaped, strayQuotes, lines := false, 0, 1
	for at, b := range text {
		isEscaped := escaped
		escaped = b == '\\' && !escaped
		if b == '\n' {
			next := trimSpace(text[at:min(len(text), at+longestWord)])
			if lines++; length > 0 || lines > mostLines || len(next) > 0 && next[0] == '[' || at > 0 && (text[at-1] == ']' || text[at-1] == '"') {
				return value, length, false
			}
		}
		if b != '"' && b < utf8.RuneSelf || quoteLength(text[at:]) == 0 {
			continue
		}
		standard := !isEscaped && (b == '"' || !straight)
		after := trimBlanks(text[at+quoteLength(text[at:]):])
		if len(after) > 0 && after[0] == ']' {
			value, length = text[:at], len(text)-len(after)+1
			if standard && strayQuotes%2 == 0 {
				return value, length, false
			}
		} else if standard && length > 0 {
			return value, length, false // this quote opens the next tag's value
		}
		if standard {
			strayQuotes++
		}
	}
	return value, length, true
}

// unescape undoes \" and \\, keeps any other backslash, and turns control characters into spaces.
func unescape(value []byte) string {
	text := make([]byte, 0, longestWord)
	for at := 0; at < len(value); at++ {
		if value[at] == '\\' && at+1 < len(value) && (value[at+1] == '"' || value[at+1] == '\\') {
			at++
		}
		text = append(text, printable(value[at]))
	}
	return string(text)
}

func printable(b byte) byte {
	if b < ' ' || b == 0x7f {
		return ' '
	}
	return b
}
