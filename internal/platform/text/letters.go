package text

import "strings"

// An argument of this name is moves in English notation, which are shown with the language's letters.
const movesArgument = "san"

// Moves returns moves in English notation as a message.
func Moves(san string) Message { return New("chess.moves", movesArgument, san) }

// Letters are a language's letters for the king, queen, rook, bishop and knight.
type Letters [5]string

// EnglishLetters are those of PGN.
var EnglishLetters = Letters{"K", "Q", "R", "B", "N"}

// PieceLetters returns those of the language in use.
func PieceLetters() Letters { return current().letters() }

func (c *catalogue) letters() Letters {
	if letters := strings.Fields(c.show(New("language.letters"))); len(letters) == len(Letters{}) {
		return Letters(letters)
	}
	return EnglishLetters
}

func (l Letters) spell(san string) string {
	var pairs []string
	for i, letter := range l {
		pairs = append(pairs, EnglishLetters[i], letter)
	}
	return strings.NewReplacer(pairs...).Replace(san)
}
