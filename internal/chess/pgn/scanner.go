package pgn

import (
	"bytes"
	"io"
	"unicode"
	"unicode/utf8"
)

const (
	// longestWord is far above any move. Longer runs are read in pieces.
	longestWord = 128
	// glance is how far the reader looks ahead to tell what kind of text comes next.
	glance = 2048
	// maxRewind is the most movetext that is read in more than one way.
	maxRewind = 1 << 20
)

// scanner is a window on the decoded text. A slice of it lasts until the next look ahead.
type scanner struct {
	text      io.Reader
	leastRead int
	buffer    []byte
	at        int   // the next byte in buffer
	dropped   int64 // bytes before buffer
	err       error // what ended the text
	line      int
	// breaks counts the line ends since the last token, so it is 2 or more after a blank line.
	breaks int

	// The text from markedAt on is held, so that it can be read again. It is -1 without a mark.
	markedAt             int64
	markLine, markBreaks int
	pinned               bool // the text is held past maxRewind too

	// Every { between these offsets is known to have no end, and unclosedAs says of which kind.
	unclosedFrom, unclosedBefore int64
	unclosedAs                   commentEnd
}

func (s *scanner) offset() int64 { return s.dropped + int64(s.at) }

// peek returns the unread text: at least n bytes of it, unless the file ends first.
func (s *scanner) peek(n int) []byte {
	if len(s.buffer)-s.at < n && s.err == nil {
		s.fill(n)
	}
	return s.buffer[s.at:]
}

// window is peek cut to n bytes.
func (s *scanner) window(n int) []byte {
	text := s.peek(n)
	return text[:min(n, len(text))]
}

func (s *scanner) fill(n int) {
	held := 0
	if s.canRewind() {
		held = int(s.offset() - s.markedAt)
	}
	kept := s.buffer[s.at-held:]
	s.dropped, s.at = s.dropped+int64(s.at-held), held
	if room := held + n + max((held+n)/4, s.leastRead); cap(s.buffer) < room {
		s.buffer = make([]byte, 0, room+held)
	}
	s.buffer = append(s.buffer[:0], kept...)
	for len(s.buffer) < held+n && s.err == nil {
		var count int
		count, s.err = s.text.Read(s.buffer[len(s.buffer):cap(s.buffer)])
		s.buffer = s.buffer[:len(s.buffer)+count]
	}
}

func (s *scanner) mark() { s.markedAt, s.markLine, s.markBreaks = s.offset(), s.line, s.breaks }

func (s *scanner) unmark() { s.markedAt = -1 }

func (s *scanner) canRewind() bool {
	return s.markedAt >= s.dropped && (s.pinned || s.offset()-s.markedAt <= maxRewind)
}

func (s *scanner) rewind() {
	s.at, s.line, s.breaks = int(s.markedAt-s.dropped), s.markLine, s.markBreaks
}

// take consumes a token that holds no line end.
func (s *scanner) take(n int) { s.at, s.breaks = s.at+n, 0 }

// takeLines consumes a token that may run over several lines.
func (s *scanner) takeLines(n int) {
	s.line += bytes.Count(s.buffer[s.at:s.at+n], []byte{'\n'})
	s.take(n)
}

// restOfLine returns up to n bytes of the current line.
func (s *scanner) restOfLine(n int) []byte {
	line, _, _ := bytes.Cut(s.window(n), []byte{'\n'})
	return line
}

// skipLine moves to the end of the line, however long it is.
func (s *scanner) skipLine() {
	for n := glance; n == glance; s.take(n) {
		n = len(s.restOfLine(glance))
	}
}

// skipSpace moves to the next token and returns the text from there, which is empty at the end.
// Its first test is a short cut for the usual single space.
func (s *scanner) skipSpace() []byte {
	if text := s.buffer[s.at:]; len(text) > longestWord && text[0] == ' ' && byteClasses[text[1]] == letter && s.breaks == 0 {
		s.at++
		return text[1:]
	}
	for {
		text := s.peek(longestWord)
		if len(text) == 0 {
			return nil
		}
		switch class := byteClasses[text[0]]; {
		case class == space:
			s.at++
		case class <= delimiter && text[0] != '%':
			return text
		case text[0] == '\n':
			s.at, s.line, s.breaks = s.at+1, s.line+1, s.breaks+1
		case text[0] == '%' && s.breaks > 0:
			s.skipLine()
		default:
			size := spaceLength(text)
			if size == 0 {
				return text
			}
			s.at += size
		}
	}
}

// The classes of byte. Those up to delimiter start a token whatever follows.
const (
	letter = iota
	delimiter
	space
	special
)

var byteClasses = func() (classes [256]uint8) {
	for b := range classes {
		switch {
		case b == '\n', b == '<', b >= utf8.RuneSelf:
			classes[b] = special
		case b <= ' ', b == 0x7f, b == ',', b == '>', b == '`': // lists, quoted mail and code fences
			classes[b] = space
		case bytes.ContainsRune([]byte("{}()[];$*"), rune(b)):
			classes[b] = delimiter
		}
	}
	return classes
}()

// spaceLength returns the length of the white space that a non-empty text starts with: one
// character, or the HTML tag that a web page left behind.
func spaceLength(text []byte) int {
	switch {
	case bytes.HasPrefix(text, []byte("<>")): // a null move
		return 0
	case text[0] == '<':
		if end := bytes.IndexAny(text[1:min(len(text), longestWord)], "<>\n[{"); end > 0 && text[1+end] == '>' && (isLetter(text[1]) || text[1] == '/') {
			return end + 2
		}
		return 1
	case text[0] == '\n', byteClasses[text[0]] == space:
		return 1
	}
	if r, size := utf8.DecodeRune(text); r >= utf8.RuneSelf && (unicode.IsSpace(r) || unicode.Is(unicode.Cf, r)) {
		return size
	}
	return 0
}

func trimSpace(text []byte) []byte {
	for len(text) > 0 && spaceLength(text) > 0 {
		text = text[spaceLength(text):]
	}
	return text
}

// wordLength returns the length of the move, number or sign that a text starts with.
func wordLength(text []byte) int {
	text = text[:min(len(text), longestWord)]
	n := 0
	for n < len(text) {
		if byteClasses[text[n]] == letter {
			n++
			continue
		}
		if text[n] < utf8.RuneSelf {
			break
		}
		r, size := utf8.DecodeRune(text[n:])
		if unicode.IsSpace(r) {
			break
		}
		n += size
	}
	return n
}

func isLetter(b byte) bool { return b|0x20-'a' < 26 }

func isDigit(b byte) bool { return b-'0' < 10 }

func isRank(b byte) bool { return b-'1' < 8 }
