// Package fold makes one spelling of the many ways to type a name.
package fold

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// respell covers the letters whose mark is not a separate accent in Unicode.
var respell = map[rune]string{'ø': "o", 'ł': "l", 'đ': "d", 'ı': "i", 'ß': "ss", 'æ': "ae", 'œ': "oe", 'ς': "σ"}

// Text drops what people do not type when they search: case, accents and
// apostrophes. Stored keys were made by it, so a change needs a migration.
func Text(text string) string {
	if utf8.RuneCountInString(text) == len(text) && utf8.ValidString(text) { // ASCII, as most of an import is
		return strings.ToLower(strings.ReplaceAll(text, "'", ""))
	}
	var folded strings.Builder
	folded.Grow(len(text))
	for _, letter := range norm.NFKD.String(text) {
		letter = unicode.ToLower(letter)
		switch {
		case letter == '\'' || letter == '’':
		case letter <= unicode.MaxASCII:
			folded.WriteRune(letter)
		case unicode.Is(unicode.Mn, letter):
		case respell[letter] != "":
			folded.WriteString(respell[letter])
		default:
			folded.WriteRune(letter)
		}
	}
	return folded.String()
}

// Words splits a search, so that "Magnus Carlsen" finds "Carlsen, Magnus".
func Words(text string) []string {
	return strings.FieldsFunc(Text(text), func(letter rune) bool {
		return unicode.IsSpace(letter) || strings.ContainsRune(`,.:;"`, letter)
	})
}
