package pgn

import (
	"regexp"
	"strings"
)

// letters are one language's letters for the king, queen, rook, bishop and knight.
type letters [5]string

var (
	dutch     = &letters{"K", "D", "T", "L", "P"}
	languages = []*letters{
		{"K", "D", "T", "L", "S"}, // German, the Scandinavian languages, Croatian
		{"R", "D", "T", "A", "C"}, // Spanish, Italian
		{"R", "D", "T", "F", "C"}, // French
		{"R", "D", "T", "B", "C"}, // Portuguese
		dutch,
		{"K", "V", "B", "F", "H"},  // Hungarian
		{"K", "H", "W", "G", "S"},  // Polish
		{"K", "D", "V", "S", "J"},  // Czech, Slovak
		{"Кр", "Ф", "Л", "С", "К"}, // Russian
	}
	pieceLetter = regexp.MustCompile(`Кр|\p{Lu}`)
)

// inEnglish respells a move. A letter that the language does not have spoils the move.
func (l *letters) inEnglish(move string) string {
	if l == nil || strings.HasPrefix(move, "O") {
		return move
	}
	return pieceLetter.ReplaceAllStringFunc(move, func(letter string) string {
		for i := range l {
			if l[i] == letter {
				return "KQRBN"[i : i+1]
			}
		}
		return "Z"
	})
}
