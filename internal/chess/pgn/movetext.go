package pgn

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// moveReader is the reader's state within one game's movetext.
type moveReader struct {
	branches []branch // the main line, then each open variation
	letters  *letters
	moves    int
	// broken means that the innermost variation had a fault, and ignored counts the brackets opened since.
	broken  bool
	ignored int
	// careful means that the next move cannot be taken as it stands.
	careful     bool
	afterNumber bool
	number      []byte // the last one in a variation
	skippedWord bool
	sawP        bool // the main line has the piece letter P
	boardSign   *boardSign
	// prose is the first word after the last move that is no move. Only more moves make it a fault.
	prose      string
	proseLine  int
	keptUntil  int64 // the end of the last text that became a comment
	rule       rule
	marker     score
	markerText string // if the marker is unusual
}

// rule is a line of dashes. If the game has nothing more after it, the words below it are a title.
type rule struct {
	after         *tree.Node
	commentLength int
}

func (r *Reader) skipping() bool { return r.broken || r.entry.Refusal != nil }

// readMoves reads up to the end of the game.
func (r *Reader) readMoves(letters *letters, trial bool) {
	g := r.entry.Game
	main := branch{node: g.Root, position: g.Start}
	if len(r.branches) > 0 {
		main.comment = r.branches[0].comment[:0]
	}
	main.comment = append(main.comment, r.opening...)
	r.moveReader = moveReader{branches: append(r.branches[:0], main), letters: letters, careful: letters != nil, keptUntil: -1}
	for more := !r.withoutMoves; more && (!trial || r.entry.Refusal == nil); {
		ahead := r.skipSpace()
		if len(ahead) == 0 {
			break
		}
		if r.oversized() {
			r.refuseSize()
		}
		if isLetter(ahead[0]) {
			r.readWord(ahead)
			continue
		}
		marker := scanResult(ahead)
		if marker.length == 0 && r.tagged.lookalike {
			marker, ahead = r.scanLookalike(), r.peek(longestWord)
		}
		if marker.length == 0 {
			more = r.readToken(ahead)
		} else {
			more = r.readMarker(marker)
		}
	}
	if len(r.branches) > 1 {
		r.refuse(UnclosedVariation, r.branches[1].line, text.New("pgn.unclosed-variation"))
	}
	for len(r.branches) > 1 {
		r.leaveBranch()
	}
	r.excuseProse()
	if r.boardSign != nil {
		r.warn("pgn.board-sign", "move", r.boardSign.move)
	}
	if b := r.current(); r.rule.after == b.node && r.marker.length == 0 {
		b.comment = b.comment[:min(len(b.comment), r.rule.commentLength)]
	}
	r.current().keepComment()
	r.entry.Final = r.current().position
}

// readMarker reads a result, and reports whether the game goes on.
func (r *Reader) readMarker(marker score) bool {
	written := ""
	if marker.unusual {
		written = string(r.window(marker.length))
	}
	if r.broken {
		r.keep(marker.length)
	} else {
		r.take(marker.length)
	}
	if r.depth() > 0 && !r.atGameBoundary() {
		return true
	}
	r.marker, r.markerText = marker, written
	r.readAfterResult()
	return false
}

// readToken reads anything but a result, and reports whether the game goes on.
func (r *Reader) readToken(ahead []byte) bool {
	switch ahead[0] {
	case '{':
		return r.readComment()
	case ';':
		if words := r.takeLineComment(r.current().comment); r.entry.Refusal == nil {
			r.current().comment = words
		}
	case '[':
		if r.atTag() {
			return false
		}
		r.readBracket()
	case '(':
		r.openVariation()
	case ')':
		r.closeVariation()
	case '}', ']':
		r.excuseProse()
		r.warn("pgn.stray-bracket", "bracket", string(ahead[:1]))
		r.take(1)
	case '$':
		r.readMark(ahead)
	case '<':
		if r.skipping() {
			r.keep(len("<>"))
		} else {
			r.readOddWord("<>")
		}
	default:
		if ahead[0] == '1' && r.breaks > 0 && r.startsOver() {
			return false
		}
		ahead = r.window(longestWord)
		if length := numberLength(ahead); length > 0 && r.breaks > 1 && isDigit(ahead[length-1]) && !r.skipping() && r.prose == "" {
			r.readBareNumber(length)
		} else if length > 0 {
			r.readNumber(ahead[:length])
		} else {
			r.readWord(ahead)
		}
	}
	return true
}

// readNumber passes over a move number. Only the first is checked, as it shows a lost beginning.
func (r *Reader) readNumber(number []byte) {
	if r.broken || r.prose != "" {
		// In a sentence, only the number of the move that is due shows that the moves go on.
		due := r.current().position.MoveNumber()
		value, _ := strconv.Atoi(string(bytes.TrimRight(number, ".…")))
		r.afterNumber = !r.broken && number[len(number)-1] == '.' && (value == due || value == due+1)
		r.keep(len(number))
		return
	}
	if r.moves == 0 {
		digits := bytes.TrimLeft(bytes.TrimRight(number, ".…"), "0")
		if len(digits) > 0 && string(digits) != "1" && r.entry.Game.Tag("FEN") == "" {
			r.warn("pgn.numbered-late", "number", excerpt(string(number)))
		}
	}
	if len(r.branches) > 1 {
		if !r.afterNumber || isDigit(number[0]) {
			r.number = r.number[:0]
		}
		r.number = append(r.number, number...)
	}
	r.take(len(number))
	r.afterNumber = true
}

// readBareNumber reads a number without a dot, which may open a sentence.
func (r *Reader) readBareNumber(length int) {
	if r.opensSentence(length) {
		r.readProse(string(r.window(length)))
	} else {
		r.readNumber(r.window(length))
	}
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
	ahead := r.skipSpace()
	return len(ahead) == 0 || r.atTag() || r.breaks > 0 && r.atFirstMove()
}

func (r *Reader) readComment() bool {
	length, end := r.measureComment()
	switch end {
	case unclosed:
		r.refuse(UnclosedComment, r.line, text.New("pgn.unclosed-comment", "brace", "}"))
		return r.skipComment(false)
	case oversized:
		r.refuseSize()
		return r.skipComment(true)
	}
	if b := r.current(); r.entry.Refusal == nil {
		b.comment = appendComment(b.comment, r.peek(length)[1:length-1])
	}
	r.takeLines(length)
	return true
}

// readBracket reads a bracket that is no tag: a command outside its braces, or a forum's markup.
func (r *Reader) readBracket() {
	line := r.restOfLine(longestWord)
	bracket := string(line[:max(1, bytes.IndexByte(line, ']')+1)])
	if strings.EqualFold(bracket, "[/pgn]") || strings.EqualFold(bracket, "[pgn]") {
		r.take(len(bracket))
		return
	}
	if !strings.HasPrefix(bracket, "[%") && !r.broken {
		r.warn("pgn.words-kept", "text", excerpt(bracket))
	}
	r.keep(len(bracket))
}

func (r *Reader) readMark(ahead []byte) {
	length := 1
	for length < min(len(ahead), longestWord) && isDigit(ahead[length]) {
		length++
	}
	if r.broken || r.prose != "" {
		r.keep(length)
		return
	}
	if mark, err := strconv.ParseUint(string(ahead[1:length]), 10, 8); err != nil {
		r.warn("pgn.not-a-mark", "text", excerpt(string(ahead[:length])))
	} else if n := r.marked(); n != nil {
		n.AddMark(tree.Mark(mark))
	} else {
		r.warn("pgn.lone-mark", "mark", string(ahead[:length]))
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
