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

// quoted shows a piece of the input in a message, cut short if it is long.
func quoted(text string) string {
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
	return `"` + string(shown) + `"`
}

// title returns "White" or "Black".
func (c Color) title() string { return [2]string{"White", "Black"}[c&1] }

// listSquares returns "a1", "a1 and b2" or "a1, b2 and c3".
func listSquares(squares Bitboard) string {
	var names []string
	for s := range squares.Squares() {
		names = append(names, s.String())
	}
	return listWords(names)
}

// listPieces returns such words as "the rook on e1 and the knight on f6".
func (p *Position) listPieces(squares Bitboard) string {
	var names []string
	for s := range squares.Squares() {
		names = append(names, "the "+p.board[s].Kind().String()+" on "+s.String())
	}
	return listWords(names)
}

func listWords(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " and " + words[last]
}
