package pgn

import (
	"regexp"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/notation"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

var bracketedPromotion = regexp.MustCompile(`^\(\p{Lu}\)[+#!?]*`)

// readWord reads a move, signs or prose.
func (r *Reader) readWord(ahead []byte) {
	length := max(1, wordLength(ahead))
	if r.skipping() {
		r.keep(length)
		r.skippedWord = true
		return
	}
	if length < len(ahead) && ahead[length] == '(' {
		length += len(bracketedPromotion.Find(ahead[length:min(len(ahead), longestWord)]))
	}
	if r.prose == "" && !r.careful && ahead[0] != 'P' && endsLikeAMove(ahead[:length]) {
		if m, err := r.current().position.ParseMove(string(ahead[:length])); err == nil {
			r.play(m)
			r.take(length)
			return
		}
	}
	r.readOddWord(string(ahead[:length]))
}

// endsLikeAMove picks out the words that are worth trying as they stand, which is nearly all.
func endsLikeAMove(word []byte) bool {
	last := len(word) - 1
	return isRank(word[last]) || word[last] == 'O' || word[last] == '+' && last > 1 && isRank(word[last-1])
}

var (
	gluedResult = regexp.MustCompile(`[+#!?](1-0|0-1|1/2-1/2)$`)
	// What is left of a move that lost its rank, such as "Nf" or the capture "ed".
	halfMove = regexp.MustCompile(`^[a-hKQRBN][a-h]$`)
)

// readOddWord reads what is not simply a legal move.
func (r *Reader) readOddWord(word string) {
	if strings.Contains(word, "-") {
		if result := gluedResult.FindString(word); result != "" {
			word = word[:len(word)-len(result)+1]
		}
	}
	move, signs := splitSigns(word)
	switch {
	case r.prose != "" && (r.afterNumber || isMoveShaped([]byte(move))):
		r.badMove(word, IllegalMove, text.New("pgn.words-between-moves", "text", excerpt(r.prose)))
	case r.prose != "":
		r.keep(len(word))
	case move != "" && !strings.ContainsAny(move, "12345678O0") && r.opensSentence(len(word)):
		r.readProse(word)
	case r.atNullMove(word):
		if r.current().position.InCheck() {
			r.badMove(word, IllegalMove, text.New("pgn.pass-in-check"))
		} else {
			r.playWord(word, rules.NoMove, strings.TrimLeft(signs, "-"))
		}
	case move == "" && (len(signs) > len("=/∞") || strings.HasPrefix(signs, "---")): // a rule between games
		r.take(len(word))
		r.breaks, r.rule = 1, rule{r.current().node, len(r.current().comment)}
	case signMarks[move] != 0 && !r.afterNumber:
		addSigns(r.marked(), move+signs)
		r.take(len(word))
	case isFiller(move) && (move == "" || r.breaks < 2):
		addSigns(r.marked(), signs)
		r.take(len(word))
	default:
		r.readMove(word, move, signs)
	}
}

func (r *Reader) readMove(word, move, signs string) {
	b := r.current()
	m, signs, err := r.parseMove(&b.position, move, signs)
	if outer := r.continued(err != nil); outer != nil {
		if next, nextSigns, err := r.parseMove(&outer.position, move, signs); err == nil {
			// A first child would lengthen the line, so the continuation repeats the move before it.
			r.play(outer.node.Move)
			r.playWord(word, next, nextSigns)
			return
		}
	}
	switch {
	case err == nil:
		r.sawP = r.sawP || move[0] == 'P' && r.depth() == 0
		r.playWord(word, m, signs)
	case !r.afterNumber && !strings.ContainsAny(move, "0123456789") && !isMoveShaped([]byte(move)) && !halfMove.MatchString(move):
		r.readProse(word)
	case r.depth() == 0 && r.entry.Plies > 0 && r.boardSign == nil && kingToCentre.MatchString(r.letters.inEnglish(move)):
		numbered := r.numbered(word)
		cause := text.New("pgn.bad-move", "move", numbered, "cause", notation.Message(err))
		r.boardSign = &boardSign{numbered, r.refusal(IllegalMove, r.line, cause)}
		r.careful, r.afterNumber = true, false
		r.take(len(word))
	default:
		r.badMove(word, moveFault(move, err), notation.Message(err))
	}
}

// boardSign is an illegal king's move that is excused if it is the last: electronic boards are told
// the result by placing the kings in the centre.
type boardSign struct {
	move    string
	refusal *Refusal
}

var kingToCentre = regexp.MustCompile(`^[K♔♚](?:[a-h][1-8])?[-x:]?[de][45]$`)

// parseMove also reads a move with the sign for a novelty joined to it, and returns all its signs.
func (r *Reader) parseMove(position *rules.Position, move, signs string) (rules.Move, string, error) {
	m, err := position.ParseMove(r.letters.inEnglish(move))
	if bare, isNovelty := strings.CutSuffix(move, "N"); err != nil && isNovelty {
		bare, early := splitSigns(strings.TrimSuffix(bare, "T"))
		if m, err := position.ParseMove(r.letters.inEnglish(bare)); err == nil {
			return m, early + " " + signs + " " + tree.Novelty.String(), nil
		}
	}
	return m, signs, err
}

// atNullMove tells a null move from a dash or a rule of the same spelling.
func (r *Reader) atNullMove(word string) bool {
	switch strings.TrimRight(word, "!?") {
	case "--", "Z0", "z0", "0000", "@@@@", "null", "<>":
		return true
	case "---", "----":
		return r.afterNumber || r.breaks == 0 && r.moves > 0 || r.beforeNumber(word)
	case "––", "–", "—", "—-", "–-":
		return r.afterNumber || r.beforeNumber(word)
	case "pass", "Pass", "Null", "NULL":
		return r.afterNumber || r.breaks == 0 && r.beforeNumber(word)
	}
	return false
}

// beforeNumber reports whether a word stands where Black's move is missing.
func (r *Reader) beforeNumber(word string) bool {
	ahead := trimSpace(r.window(len(word) + longestWord)[len(word):])
	return scanResult(ahead).length == 0 && numberLength(ahead) > 0 && !startsWithFirstMove(ahead) && r.current().position.Turn() == rules.Black
}

func (r *Reader) playWord(word string, m rules.Move, signs string) {
	if r.boardSign != nil && r.depth() == 0 {
		r.entry.Refusal = r.boardSign.refusal
	} else {
		r.play(m)
		addSigns(r.marked(), signs)
	}
	r.careful = r.letters != nil || r.boardSign != nil
	r.take(len(word))
}

func (r *Reader) play(m rules.Move) {
	if r.moves++; r.moves > maxMoves {
		r.refuse(TooLarge, r.line, text.New("pgn.too-many-moves", "most", maxMoves))
		return
	}
	b := r.current()
	n := r.entry.Game.Append(b.node, m)
	if len(r.branches) == 1 {
		r.entry.Plies++
	} else if !b.hasMove && len(b.comment) > 0 {
		n.SetBefore(b.takeComment())
	}
	b.keepComment()
	b.node, b.before, b.hasMove, r.afterNumber = n, b.position, true, false
	line.Play(&b.position, m)
}

func (r *Reader) numbered(word string) string {
	return string(appendNumber(nil, &r.current().position)) + " " + excerpt(word)
}

// badMove refuses the game, or in a variation keeps the rest of that variation as a comment.
// After prose, the fault is the prose's.
func (r *Reader) badMove(word, code string, cause text.Message) {
	b, numbered, line := r.current(), r.numbered(word), r.line
	if r.prose != "" {
		numbered, line = r.numbered(r.prose), r.proseLine
	} else if r.afterNumber && r.depth() > 0 {
		b.comment = appendComment(b.comment, r.number)
	}
	switch {
	case r.depth() > 0:
		r.warn("pgn.bad-variation", "move", numbered, "cause", cause)
		r.broken = true
	case r.boardSign != nil:
		r.entry.Refusal = r.boardSign.refusal
	default:
		r.refuse(code, line, text.New("pgn.bad-move", "move", numbered, "cause", cause))
	}
	r.prose, r.afterNumber, r.skippedWord = "", false, true
	r.keep(len(word))
}
