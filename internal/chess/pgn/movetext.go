package pgn

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/rules"
)

// branch is the main line or a variation while it is being read.
type branch struct {
	node             *tree.Node // the last move, or where the branch starts
	position, before rules.Position
	comment          []byte // gathered since the last move
	hasMove          bool
}

// moveReader is the reader's state within one game's movetext.
type moveReader struct {
	branches []branch // the main line, then each open variation
	// ignored counts the open brackets whose moves are passed over, after a fault in a variation.
	ignored     int
	moves       int
	afterNumber bool
	skippedWord bool
	// prose is the first word after the last move that is no move. Only more moves make it a fault.
	prose     string
	proseLine int
}

func (r *Reader) current() *branch { return &r.branches[len(r.branches)-1] }

func (r *Reader) depth() int { return len(r.branches) - 1 + r.ignored }

func (r *Reader) skipping() bool { return r.ignored > 0 || r.entry.Refusal != nil }

// readMoves reads up to the end of the game, and returns its end marker or "".
func (r *Reader) readMoves() (marker string) {
	g := r.entry.Game
	r.moveReader = moveReader{branches: append(r.branches[:0], branch{node: g.Root, position: g.Start, comment: r.opening})}
	for more := true; more; {
		text := r.skipSpace()
		if len(text) == 0 {
			break
		}
		if r.oversized() {
			r.refuseSize()
		}
		if isLetter(text[0]) {
			r.readWord(text)
		} else if result, length := scanResult(text); length == 0 {
			more = r.readToken(text)
		} else if r.take(length); r.depth() == 0 || r.atGameBoundary() {
			marker, more = result, false
			r.takeClosingComments()
		}
	}
	if r.depth() > 0 {
		r.warn("A variation is never closed, so its moves are not in the main line.")
	}
	for r.ignored = 0; len(r.branches) > 1; {
		r.closeVariation()
	}
	r.excuseProse()
	main := r.current()
	main.keepComment()
	r.entry.Final, r.opening = main.position, main.comment
	return marker
}

// readToken reads anything but a result, and reports whether the game goes on.
func (r *Reader) readToken(text []byte) bool {
	switch text[0] {
	case '{':
		return r.readComment()
	case ';':
		if words := r.takeLineComment(r.current().comment); !r.skipping() {
			r.current().comment = words
		}
	case '[':
		if r.atTag() {
			return false
		}
		r.readBracket()
	case '(':
		r.take(1)
		r.openVariation()
	case ')':
		r.take(1)
		r.closeVariation()
	case '}', ']':
		r.excuseProse()
		r.warn("A %c closes nothing.", text[0])
		r.take(1)
	case '$':
		r.readMark(text)
	default:
		if text[0] == '1' && r.breaks > 0 && r.startsOver() {
			return false
		}
		text = r.window(longestWord)
		if length := numberLength(text); length > 0 {
			r.readNumber(text[:length])
		} else {
			r.readWord(text)
		}
	}
	return true
}

// readNumber passes over a move number. Only the first is checked, as it shows a lost beginning.
func (r *Reader) readNumber(number []byte) {
	if r.moves == 0 && r.prose == "" {
		digits := bytes.TrimLeft(bytes.TrimRight(number, ".…"), "0")
		if len(digits) > 0 && string(digits) != "1" && r.entry.Game.Tag("FEN") == "" {
			r.warn("The moves are numbered from %s, but there is no FEN tag to start from.", quoted(string(number)))
		}
	}
	r.take(len(number))
	r.afterNumber = true
}

// startsOver reports whether the next game begins here, with neither a result nor tags before it.
func (r *Reader) startsOver() bool {
	if r.depth() > 0 || r.moves == 0 && !r.skippedWord {
		return false
	}
	return r.atFirstMove() && (r.entry.Game.Start.MoveNumber() > 1 || r.entry.Plies > 1 || r.entry.Game.Start == standardStart)
}

// atGameBoundary tells the result after an unclosed variation from one that ends a quoted game.
func (r *Reader) atGameBoundary() bool {
	text := r.skipSpace()
	return len(text) == 0 || r.atTag() || r.breaks > 0 && r.atFirstMove()
}

// takeClosingComments keeps what follows the result before a blank line, as in "1-0 {on time}".
func (r *Reader) takeClosingComments() {
	for text := r.skipSpace(); len(text) > 0 && text[0] == '{' && r.breaks < 2; text = r.skipSpace() {
		if _, end := r.measureComment(); end != closed || r.oversized() {
			return
		}
		r.readComment()
	}
}

func (r *Reader) readComment() bool {
	length, end := r.measureComment()
	switch end {
	case unclosed:
		r.refuse(UnclosedComment, r.line, "The comment that opens here is never closed with }.")
		return r.skipComment(false)
	case oversized:
		r.refuseSize()
		return r.skipComment(true)
	}
	if b := r.current(); !r.skipping() {
		b.comment = appendComment(b.comment, r.peek(length)[1:length-1])
	}
	r.takeLines(length)
	return true
}

// readBracket reads a bracket that is no tag: a command outside its braces, or a forum's markup.
func (r *Reader) readBracket() {
	line := r.restOfLine(longestWord)
	text := line[:max(1, bytes.IndexByte(line, ']')+1)]
	switch {
	case r.skipping(), strings.EqualFold(string(text), "[/pgn]"), strings.EqualFold(string(text), "[pgn]"):
	case bytes.HasPrefix(text, []byte("[%")):
		r.current().comment = appendComment(r.current().comment, text)
	default:
		r.warn("%s was skipped.", quoted(string(text)))
	}
	r.take(len(text))
}

func (r *Reader) readMark(text []byte) {
	length := 1
	for length < min(len(text), longestWord) && isDigit(text[length]) {
		length++
	}
	if mark, err := strconv.ParseUint(string(text[1:length]), 10, 8); err != nil {
		r.warn("%s is not a mark.", quoted(string(text[:length])))
	} else if n := r.marked(); n != nil {
		n.AddMark(tree.Mark(mark))
	} else if r.ignored == 0 {
		r.warn("The mark $%d follows no move.", mark)
	}
	r.take(length)
}

// marked returns the move that a mark here belongs to, or nil.
func (r *Reader) marked() *tree.Node {
	if r.skipping() || !r.current().hasMove {
		return nil
	}
	return r.current().node
}

func (r *Reader) openVariation() {
	if r.depth() == maxNesting {
		r.refuse(TooLarge, r.line, fmt.Sprintf("The variations are nested more than %d deep.", maxNesting))
	}
	outer := r.current()
	if r.skipping() || !outer.hasMove || r.prose != "" {
		if r.ignored == 0 {
			r.warn("A variation that follows no move was skipped.")
		}
		r.ignored++
		return
	}
	r.branches = append(r.branches, branch{node: outer.node.Parent(), position: outer.before})
}

func (r *Reader) closeVariation() {
	switch {
	case r.ignored > 0:
		r.ignored--
	case len(r.branches) > 1:
		r.excuseProse()
		r.leaveBranch()
	case !r.afterNumber: // as in "1) e4"
		r.warn("A ) closes nothing.")
	}
}

func (r *Reader) leaveBranch() {
	inner := r.current()
	r.branches = r.branches[:len(r.branches)-1]
	if inner.hasMove {
		inner.keepComment()
	} else {
		r.current().comment = appendComment(r.current().comment, inner.comment)
	}
}

func (b *branch) keepComment() {
	if len(b.comment) > 0 {
		b.node.SetComment(string(b.comment))
		b.comment = b.comment[:0]
	}
}
