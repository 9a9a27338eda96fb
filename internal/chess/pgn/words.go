package pgn

import (
	"bytes"
	"errors"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/rules"
)

const draw = "1/2-1/2"

var looseResult = regexp.MustCompile(`^(1/2|½|0[.,]5|[01]) ?[\p{Pd}−:] ?(1/2|½|0[.,]5|[01])|^(?:1/2|½)`)

// scanResult reads the result that a text starts with. The length is 0 if there is none.
func scanResult(text []byte) (result string, length int) {
	switch {
	case len(text) > 0 && text[0] == '*':
		return "*", 1
	case len(text) < 2, text[0] != '0' && text[0] != '1' && text[0] != "½"[0]:
		return "", 0
	case text[0] == '1' && (text[1] == '.' || isDigit(text[1])):
		return "", 0
	}
	for _, standard := range [...]string{"1-0", "0-1", draw} {
		if len(text) >= len(standard) && string(text[:len(standard)]) == standard {
			result, length = standard, len(standard)
		}
	}
	if length == 0 {
		scores := looseResult.FindSubmatch(text[:min(len(text), 24)])
		if scores == nil {
			return "", 0
		}
		switch pair := string(scores[1]) + "-" + string(scores[2]); {
		case pair == "1-0" || pair == "0-1":
			result = pair
		case len(scores[1]) == 1 || len(scores[2]) == 1:
			return "", 0
		default:
			result = draw
		}
		length = len(scores[0])
	}
	if length < len(text) && (isDigit(text[length]) || text[length] == '-') {
		return "", 0
	}
	return result, length
}

// normalResult reads a Result tag, and gives "" if it is not a result.
func normalResult(written string) string {
	written = strings.TrimSpace(written)
	if result, length := scanResult([]byte(written)); length > 0 {
		return result
	}
	return map[string]string{"": "*", "?": "*", "draw": draw, "=": draw, "=-=": draw, "+/-": "1-0", "-/+": "0-1", "+-": "1-0", "-+": "0-1"}[strings.ToLower(written)]
}

func endsWithResult(line []byte) bool {
	line = bytes.TrimSpace(line)
	_, length := scanResult(line[bytes.LastIndexByte(line, ' ')+1:])
	return length > 0
}

// numberLength measures the move number, with its dots, that a word starts with.
func numberLength(word []byte) int {
	n := 0
	for n < len(word) && isDigit(word[n]) {
		n++
	}
	if n > 0 && word[0] == '0' && (n == len(word) || word[n] != '.') {
		return 0 // castling, or a null move
	}
	for n < len(word) {
		if word[n] == '.' {
			n++
		} else if word[n] == "…"[0] && bytes.HasPrefix(word[n:], []byte("…")) {
			n += len("…")
		} else {
			break
		}
	}
	return n
}

// signMarks maps the signs that books print to marks.
var signMarks = func() map[string]tree.Mark {
	marks := map[string]tree.Mark{
		"‼": tree.Brilliant, "⁇": tree.Blunder, "⁉": tree.Interesting, "⁈": tree.Inaccuracy, "!!!": tree.Brilliant, "???": tree.Blunder,
		"+=": 14, "+/=": 14, "=+": 15, "=/+": 15, "+/-": 16, "-/+": 17, "+--": 20, "--+": 21, "~": 13, "=∞": 44, "TN": 146,
	}
	for mark := range tree.Mark(255) {
		if sign := mark.String(); sign[0] != '$' {
			marks[sign] = mark
		}
	}
	return marks
}()

func isSign(r rune) bool {
	return strings.ContainsRune("!?+#=/-~.‼⁇⁉⁈□∞⩲⩱±∓⨀⟳↑→⇆⊕∆†‡", r)
}

// addSigns turns a run of signs into marks, and passes over check signs.
func addSigns(n *tree.Node, signs string) {
	for signs != "" {
		length := min(len(signs), len("=/∞"))
		for length > 1 && signMarks[signs[:length]] == 0 {
			length--
		}
		if mark := signMarks[signs[:length]]; mark != 0 && n != nil {
			n.AddMark(mark)
		}
		signs = signs[length:]
	}
}

// splitSigns parts a word into the move and the signs after it, with plain hyphens for dashes.
func splitSigns(word string) (move, signs string) {
	word = strings.Map(func(r rune) rune {
		switch {
		case r < utf8.RuneSelf:
		case unicode.Is(unicode.Dash, r):
			return '-'
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, word)
	move = strings.TrimRightFunc(word, isSign)
	return move, word[len(move):]
}

func isNullMove(word string) bool {
	switch strings.TrimRight(word, "!?") {
	case "--", "Z0", "z0", "0000", "@@@@", "null", "––", "–", "—":
		return true
	}
	return false
}

// isFiller knows the words that say nothing the moves do not.
func isFiller(word string) bool {
	switch strings.ToLower(strings.Trim(word, `"“”'`)) {
	case "", "e.p", "ep", "ch", "check", "mate", "checkmate":
		return true
	}
	return false
}

// moveFault returns the code with which a move that rules refused costs its game.
func moveFault(word string, err error) string {
	refusal, _ := errors.AsType[*rules.MoveError](err)
	switch {
	case refusal.Code == "ambiguous":
		return AmbiguousMove
	case refusal.Code == "not-a-move" && foreignMove.MatchString(word):
		return UnknownPieceLetter
	}
	return IllegalMove
}

var foreignMove = regexp.MustCompile(`^(?:[^\PLa-hxKQRBNPkqrnp]|K[^\PLa-hx])\pL??[a-h]?[1-8]?[-x:]?[a-h][1-8][+#]*$|[a-h][18]=?[^\P{Lu}KQRBNP][+#]*$`)

// isMoveShaped reports whether a word is written like a move, legal or not.
func isMoveShaped(word []byte) bool {
	if !bytes.ContainsAny(word, "12345678") {
		return bytes.HasPrefix(word, []byte("O-O")) || bytes.HasPrefix(word, []byte("0-0")) || string(word) == "--" || string(word) == "Z0"
	}
	_, err := standardStart.ParseMove(string(word))
	refusal, refused := errors.AsType[*rules.MoveError](err)
	return !refused || refusal.Code != "not-a-move" || foreignMove.Match(word)
}
