package rules

import (
	"strings"
	"unicode"
)

// plainText undoes what word processors, web pages and keyboards do to chess notation.
func plainText(text string) string { return strings.Map(plainRune, text) }

func plainRune(r rune) rune {
	switch {
	case r > ' ' && r < 0x7f:
		return r
	case unicode.IsSpace(r), unicode.IsControl(r):
		return ' '
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return -1
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case unicode.Is(unicode.Dash, r):
		return '-'
	case unicode.Is(unicode.Quotation_Mark, r), r == '″', r == '´':
		return '"'
	case r == '⁄', r == '∕':
		return '/'
	case r == '…', r == '。':
		return '.'
	}
	return r
}

// figurinePiece returns the piece that a chess symbol shows, or NoPiece.
func figurinePiece(r rune) Piece {
	if r < '♔' || r > '♟' {
		return NoPiece
	}
	return NewPiece(Color((r-'♔')/6), King-Kind((r-'♔')%6))
}

// letterKind returns the kind that an English letter names in either case, or NoKind.
func letterKind(r rune) Kind {
	if r >= 'a' && r <= 'z' {
		r -= 'a' - 'A'
	}
	if r < 'A' || r > 'Z' {
		return NoKind
	}
	return Kind(max(0, strings.IndexRune(kindLetters, r)))
}

func isNumber(word string) bool { return word != "" && strings.Trim(word, "0123456789") == "" }

// excerpt returns a piece of the input for a message, cut short if it is long.
func excerpt(text string) string {
	const longest = 24
	shown := make([]rune, 0, longest+1)
	for _, r := range text {
		if len(shown) == longest {
			shown = append(shown, '…')
			break
		}
		if !unicode.IsPrint(r) {
			r = ' '
		}
		shown = append(shown, r)
	}
	return string(shown)
}

// args are the arguments of an error or a notice: strings, numbers and booleans.
type args map[string]any

// withSquares adds a set of squares: their count, the last one, and the others.
func (a args) withSquares(squares Bitboard) args {
	var names []string
	for s := range squares.Squares() {
		names = append(names, s.String())
	}
	a["count"] = len(names)
	a["squares"], a["last"] = splitLast(names)
	return a
}

// withPieces is withSquares that also names the first piece and the last.
func (a args) withPieces(p *Position, squares Bitboard) args {
	if squares == 0 {
		return a
	}
	a["piece"], a["square"] = p.board[squares.First()].Kind().String(), squares.First().String()
	for s := range squares.Squares() {
		a["lastPiece"] = p.board[s].Kind().String()
	}
	return a.withSquares(squares)
}

func splitLast(names []string) (others, last string) {
	return strings.Join(names[:len(names)-1], ", "), names[len(names)-1]
}
