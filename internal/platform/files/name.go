package files

import (
	"strings"
	"unicode"
)

// longestName leaves room for an extension in 255 bytes, even with letters of four bytes.
const longestName = 56

// NameOf makes a file's name, without its extension, of what every file system accepts in some
// users' texts. It is empty if one of them has no letter or digit.
func NameOf(texts ...string) string {
	parts := make([]string, len(texts))
	for i, text := range texts {
		letters := []rune(text)
		words := strings.FieldsFunc(string(letters[:min(len(letters), longestName/len(texts))]), func(letter rune) bool {
			return !unicode.In(letter, unicode.Letter, unicode.Digit, unicode.Mark)
		})
		if parts[i] = strings.Join(words, " "); parts[i] == "" {
			return ""
		}
	}
	return strings.Join(parts, " - ")
}
