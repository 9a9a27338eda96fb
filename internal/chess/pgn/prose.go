package pgn

import (
	"bytes"
	"regexp"
	"unicode"
	"unicode/utf8"
)

// keep consumes text that is no move and adds it to the comment, unless the game is refused.
func (r *Reader) keep(length int) {
	ahead := r.peek(length + 1)
	if length < len(ahead) && (ahead[length] == ',' || ahead[length] == '>') {
		length++ // between moves these count as spaces
	}
	if b := r.current(); r.entry.Refusal == nil {
		if r.keptUntil == r.offset() && ahead[0] > ' ' && length <= longestWord && bytes.IndexByte(ahead[:length], ' ') < 0 {
			b.comment = append(b.comment, ahead[:length]...)
		} else {
			b.comment = appendComment(b.comment, ahead[:length])
		}
	}
	r.take(length)
	r.keptUntil = r.offset()
}

// readProse keeps a paragraph, or else a word that only more moves would make a fault.
func (r *Reader) readProse(word string) {
	startsParagraph := r.breaks > 1 || r.breaks > 0 && r.moves == 0
	if line := r.restOfLine(32 * glance); startsParagraph && r.prose == "" && isPlainWords(line) {
		r.warn("pgn.words-kept", "text", excerpt(word))
		r.keep(len(line))
		r.breaks = 1 // the paragraph may go on
		return
	}
	if r.prose == "" {
		r.prose, r.proseLine = word, r.line
	}
	r.keep(len(word))
}

var sentenceGoesOn = regexp.MustCompile(`^ +(\p{Ll}{2,})(?:[ .,!?:]|$)`)

// opensSentence reports whether a word that could be notation, such as "Check", "Be" or "3", is
// followed by an ordinary word.
func (r *Reader) opensSentence(length int) bool {
	line := r.restOfLine(2 * longestWord)
	next := sentenceGoesOn.FindSubmatch(line[min(length, len(line)):])
	return next != nil && !r.afterNumber && !halfMove.Match(next[1]) && !isFiller(string(next[1])) && !bytes.HasPrefix(next[1], []byte("oo"))
}

// isPlainWords reports whether a line opens or closes nothing. It may have words in brackets.
func isPlainWords(line []byte) bool {
	return !bytes.ContainsAny(line, "{}[") && bytes.Count(line, []byte{'('}) == bytes.Count(line, []byte{')'})
}

func (r *Reader) excuseProse() {
	if r.prose != "" {
		r.warn("pgn.words-kept", "text", excerpt(r.prose))
		r.prose = ""
	}
}

// readAfterResult keeps what follows the result before a blank line, as in "1-0 {on time}".
func (r *Reader) readAfterResult() {
	r.excuseProse()
	for ahead := r.skipSpace(); len(ahead) > 0 && r.breaks < 2 && !r.oversized(); ahead = r.skipSpace() {
		first, _ := utf8.DecodeRune(ahead)
		switch {
		case first == '{':
			if _, end := r.measureComment(); end != closed {
				return
			}
			r.readComment()
		case first == ';' && r.breaks == 0:
			r.current().comment = r.takeLineComment(r.current().comment)
		case (first == '(' || unicode.IsLetter(first)) && r.atRemark():
			line := r.restOfLine(32 * glance)
			if end := bytes.IndexAny(line, "[{<"); end > 0 {
				line = line[:end]
			}
			r.warn("pgn.words-kept", "text", excerpt(string(line)))
			r.keep(len(line))
		default:
			return
		}
	}
}

// atRemark tells words about the game before them from the next game and its title. They stand on
// the result's line, or in the result's paragraph.
func (r *Reader) atRemark() bool {
	for line := range bytes.Lines(r.window(glance)) {
		switch line = trimSpace(line); {
		case len(line) == 0:
			return true
		case line[0] == '[' || startsWithMoves(line, 1) || indexFirstMove(line) >= 0 || isPositionLine(line):
			return false
		case r.breaks == 0:
			return true
		}
	}
	return true
}
