package pgn

import (
	"bytes"
)

// findGame passes over titles and other text, and reports whether a game starts where it stops.
// Comments on the way open that game.
func (r *Reader) findGame() bool {
	for {
		switch {
		case len(r.skipSpace()) == 0:
			return false
		case r.atTag() || r.atPosition() || r.atMoves():
			return true
		case r.peek(1)[0] == '{' && r.takeLooseComment():
		case bytes.EqualFold(r.window(len("[pgn]")), []byte("[pgn]")):
			r.take(len("[pgn]"))
		default:
			r.opening = r.opening[:0]
			if r.skipProse() {
				return true
			}
		}
	}
}

func (r *Reader) takeLooseComment() bool {
	length, end := r.measureComment()
	if end != closed {
		return false
	}
	if len(r.opening)+length < maxGameBytes {
		r.opening = appendComment(r.opening, r.peek(length)[1:length-1])
	}
	r.takeLines(length)
	return true
}

// skipProse passes over text up to the line's end or a bracket, and reports whether it stopped
// early at moves, as in "My game: 1. e4 e5".
func (r *Reader) skipProse() bool {
	line := r.restOfLine(glance)
	if line[0] == ';' {
		r.skipLine()
		return false
	}
	if bracket := bytes.IndexByte(line[1:], '['); bracket >= 0 {
		line = line[:1+bracket]
	}
	if at := indexFirstMove(line); at > 0 {
		// A heading may name the opening of the tagged games below it.
		if endsWithResult(line) || indexEventLine(r.window(glance)) < 0 {
			r.take(at)
			return true
		}
		r.warn("pgn.heading")
	}
	r.take(len(line))
	return false
}

// indexFirstMove returns where a game starts after other words on a line, or -1.
func indexFirstMove(line []byte) int {
	for at := 1; at+1 < len(line); at++ {
		if line[at] == '1' && line[at+1] == '.' && !isDigit(line[at-1]) && startsWithMoves(line[at:], 2) {
			return at
		}
	}
	return -1
}

func (s *scanner) atPosition() bool { return isPositionLine(s.restOfLine(glance)) }

// atMoves reports whether a game without tags starts here.
func (s *scanner) atMoves() bool {
	line := s.restOfLine(glance)
	return startsWithMoves(line, 1) || string(bytes.TrimSpace(line)) == "1." && s.atFirstMove()
}

// startsWithMoves tells movetext from a heading such as "1. e4 openings" by its first two words.
func startsWithMoves(line []byte, least int) bool {
	moves, numbered := 0, false
	for words := 0; moves < 2 && words < 8; words++ {
		line = trimSpace(line)
		word := line[:wordLength(line)]
		if scanResult(line).length > 0 || len(word) == 0 {
			break
		}
		if length := numberLength(word); length > 0 {
			line, numbered = line[length:], true
			continue
		}
		line = line[len(word):]
		if move, _ := splitSigns(string(word)); moves > 0 && move == "" {
			continue
		}
		// A lone A4 or B2 is a label.
		if !isMoveShaped(word) || !numbered && moves == 0 && len(word) == 2 && word[0] < 'a' && len(trimSpace(line)) == 0 {
			return numbered && (hasSecondMove(line) || moves > 0 && bytes.ContainsAny(word, "0123456789"))
		}
		moves++
	}
	return moves >= least
}

func hasSecondMove(line []byte) bool {
	_, rest, _ := bytes.Cut(line, []byte("2."))
	rest = trimSpace(rest)
	return isMoveShaped(rest[:wordLength(rest)])
}

// atFirstMove reports whether the text goes on with "1." and a move of the start position.
func (s *scanner) atFirstMove() bool { return startsWithFirstMove(s.window(longestWord)) }

func startsWithFirstMove(text []byte) bool {
	text, numbered := bytes.CutPrefix(text, []byte("1."))
	if text = trimSpace(text); !numbered || len(text) == 0 || numberLength(text) > 0 {
		return false
	}
	_, err := standardStart.ParseMove(string(text[:wordLength(text)]))
	return err == nil
}
