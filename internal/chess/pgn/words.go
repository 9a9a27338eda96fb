package pgn

import (
	"bytes"
	"errors"
	"maps"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/rules"
)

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
		"+=": 14, "+/=": 14, "=+": 15, "=/+": 15, "+/-": 16, "-/+": 17, "~": 13, "=∞": 44, "TN": tree.Novelty,
	}
	maps.Insert(marks, tree.Signs())
	return marks
}()

func isSign(r rune) bool {
	return strings.ContainsRune("!?+#=/-~.‼⁇⁉⁈□∞⩲⩱±∓⨀⟳↑→⇆⊕∆∇⌓○⊞⟫⟪⇔⇗⊥†‡", r)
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
