package pgn

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/rules"
)

var bracketedPromotion = regexp.MustCompile(`^\([QRBN]\)[+#!?]*`)

// readWord reads a move, signs or prose.
func (r *Reader) readWord(text []byte) {
	length := max(1, wordLength(text))
	if r.skipping() {
		r.take(length)
		r.skippedWord = true
		return
	}
	if length < len(text) && text[length] == '(' {
		length += len(bracketedPromotion.Find(text[length:min(len(text), longestWord)]))
	}
	if r.prose == "" && endsLikeAMove(text[:length]) {
		if m, err := r.current().position.ParseMove(string(text[:length])); err == nil {
			r.play(m)
			r.take(length)
			return
		}
	}
	r.readOddWord(string(text[:length]))
}

// endsLikeAMove picks out the words that are worth trying as they stand, which is nearly all.
func endsLikeAMove(word []byte) bool {
	last := len(word) - 1
	return isRank(word[last]) || word[last] == 'O' || word[last] == '+' && last > 1 && isRank(word[last-1])
}

var gluedResult = regexp.MustCompile(`[+#!?](1-0|0-1|1/2-1/2)$`)

// readOddWord reads what is not simply a legal move.
func (r *Reader) readOddWord(word string) {
	if result := gluedResult.FindString(word); result != "" {
		word = word[:len(word)-len(result)+1]
	}
	startsParagraph := r.breaks > 1 || r.breaks > 0 && r.moves == 0
	r.take(len(word))
	move, signs := splitSigns(word)
	position := &r.current().position
	switch {
	case isNullMove(word) && r.prose == "" && (word[0] < 0x80 || r.afterNumber || r.beforeNumber()):
		if position.InCheck() {
			r.badMove(word, IllegalMove, "A side in check cannot pass.", r.line)
		} else {
			r.play(rules.NoMove)
			addSigns(r.marked(), strings.TrimLeft(signs, "-"))
		}
		return
	case move == "" && len(signs) > len("=/∞"): // a rule between games
		r.breaks = 1
		return
	case word == "0-0" && r.entry.Game.Tag("Result") == word && r.moves == 0: // both players forfeited
		return
	case signMarks[move] != 0 && !r.afterNumber:
		addSigns(r.marked(), move+signs)
		return
	case isFiller(move):
		addSigns(r.marked(), signs)
		return
	}
	m, err := position.ParseMove(move)
	switch {
	case err != nil && !r.afterNumber && !strings.ContainsAny(move, "0123456789") && !isMoveShaped([]byte(move)) && len(move) != len("ed"):
		r.readProse(word, startsParagraph)
	case r.prose != "":
		r.badMove(r.prose, IllegalMove, quoted(r.prose)+" is not a move. Comments belong in braces.", r.proseLine)
	case err != nil:
		r.badMove(word, moveFault(move, err), err.Error(), r.line)
	default:
		r.play(m)
		addSigns(r.marked(), signs)
	}
}

// beforeNumber tells a null move that autocorrect made into a dash from punctuation.
func (r *Reader) beforeNumber() bool {
	text := trimSpace(r.window(longestWord))
	_, result := scanResult(text)
	return result == 0 && numberLength(text) > 0 && r.current().position.Turn() == rules.Black
}

func (r *Reader) readProse(word string, startsParagraph bool) {
	if startsParagraph && r.prose == "" && !bytes.ContainsAny(r.restOfLine(glance), "{}()[") {
		r.warn("A line of text that starts with %s was skipped.", quoted(word))
		r.skipLine()
		r.breaks = 1 // the paragraph may go on
	} else if r.prose == "" {
		r.prose, r.proseLine = word, r.line
	}
}

func (r *Reader) excuseProse() {
	if r.prose != "" {
		r.warn("Text that starts with %s was skipped.", quoted(r.prose))
		r.prose = ""
	}
}

func (r *Reader) play(m rules.Move) {
	if r.moves++; r.moves > maxMoves {
		r.refuse(TooLarge, r.line, fmt.Sprintf("The game has more than %d half-moves.", maxMoves))
		return
	}
	b := r.current()
	n := r.entry.Game.Append(b.node, m)
	if len(r.branches) == 1 {
		r.entry.Plies++
	} else if !b.hasMove && len(b.comment) > 0 {
		n.SetBefore(string(b.comment))
		b.comment = b.comment[:0]
	}
	b.keepComment()
	b.node, b.before, b.hasMove, r.afterNumber = n, b.position, true, false
	line.Play(&b.position, m)
}

// badMove refuses the game, or in a variation drops only the rest of that variation.
func (r *Reader) badMove(word, code, cause string, line int) {
	position := &r.current().position
	numbered := fmt.Sprintf("%s %.24s", appendNumber(nil, position), word)
	r.prose, r.afterNumber, r.skippedWord = "", false, true
	if len(r.branches) == 1 {
		r.refuse(code, line, numbered+" cannot be played. "+cause)
		return
	}
	r.warn("A variation is cut short at %s. %s", numbered, cause)
	r.leaveBranch()
	r.ignored++
}
