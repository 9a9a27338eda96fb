package pgn

import "bytes"

type commentEnd int

const (
	closed commentEnd = iota
	unclosed
	oversized
)

// measureComment looks for the end of the comment that starts here, and gives its length with both
// braces if it is closed. A comment is unclosed if a line starting [Event and then another { come
// before its }, or if no } comes at all.
func (s *scanner) measureComment() (length int, end commentEnd) {
	if s.offset() >= s.unclosedFrom && s.offset() < s.unclosedBefore {
		return 0, s.unclosedAs
	}
	for size := longestWord; ; size = min(4*size, maxGameBytes) {
		text := s.window(size)
		inside, _, isClosed := bytes.Cut(text, []byte{'}'})
		event := indexEventLine(inside)
		switch {
		case event >= 0 && bytes.IndexByte(inside[event:], '{') >= 0:
			return 0, s.noEndWithin(event, unclosed)
		case isClosed:
			return s.withInnerBraces(len(inside)+1, bytes.Count(inside[1:], []byte{'{'})), closed
		case len(text) < size:
			return 0, s.noEndWithin(len(text), unclosed)
		case size == maxGameBytes && event >= 0:
			return 0, s.noEndWithin(size/2, unclosed)
		case size == maxGameBytes:
			return 0, s.noEndWithin(size/2, oversized)
		}
	}
}

// withInnerBraces lengthens a comment that has opened braces of its own, as far as each } that would
// otherwise close nothing.
func (s *scanner) withInnerBraces(length, open int) int {
	const mostBraces = 64
	if open == 0 {
		return length
	}
	text, later := s.window(length+32*glance), 0
	for at, braces := length, 0; open > 0 && braces < mostBraces; braces++ {
		gap := bytes.IndexAny(text[at:], "{}")
		if gap < 0 || indexEventLine(text[at:at+gap]) >= 0 {
			break
		}
		switch at += gap + 1; {
		case text[at-1] == '{':
			later++
		case later > 0:
			later--
		default:
			length, open = at, open-1
		}
	}
	return length
}

// noEndWithin gives the same verdict to every { in the next bytes, to spare each the same long search.
func (s *scanner) noEndWithin(length int, verdict commentEnd) commentEnd {
	s.unclosedFrom, s.unclosedBefore, s.unclosedAs = s.offset(), s.offset()+int64(length), verdict
	return verdict
}

// indexEventLine returns where the first line that starts with [Event has its bracket, or -1.
func indexEventLine(text []byte) int {
	const event = "[Event"
	for rest := text; ; {
		end := bytes.IndexByte(rest, '\n')
		if end < 0 {
			return -1
		}
		rest = trimSpace(rest[end:])
		if len(rest) >= len(event) && bytes.EqualFold(rest[:len(event)], []byte(event)) {
			return len(text) - len(rest)
		}
	}
}

// skipComment passes over a comment that is too long to hold or has no end. It stops at the next
// game, or if the comment may close, after its brace, and reports whether it found that brace.
func (s *scanner) skipComment(mayClose bool) bool {
	afterResult := false
	for len(s.skipSpace()) > 0 {
		if s.breaks > 0 && (s.atTag() || afterResult && s.atFirstMove()) {
			return false
		}
		line := s.restOfLine(glance)
		if end := bytes.IndexByte(line, '}'); mayClose && end >= 0 {
			s.take(end + 1)
			return true
		}
		afterResult = endsWithResult(line)
		s.take(len(line))
	}
	return false
}

// appendComment adds a comment's words to those already gathered, with single spaces between.
func appendComment(words, comment []byte) []byte {
	gap := true
	for _, b := range comment {
		if b <= ' ' || b == 0x7f {
			gap = true
			continue
		}
		if gap && len(words) > 0 {
			words = append(words, ' ')
		}
		words, gap = append(words, b), false
	}
	return words
}

// takeLineComment consumes a comment from ; to the end of the line, and returns as much as a game may hold.
func (s *scanner) takeLineComment(words []byte) []byte {
	size := glance
	for len(s.restOfLine(size)) == size && size < maxGameBytes {
		size = min(4*size, maxGameBytes)
	}
	if line := s.restOfLine(size); len(line)+len(words) < maxGameBytes {
		words = appendComment(words, line[1:])
	}
	s.skipLine()
	return words
}
