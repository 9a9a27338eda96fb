package pgn

import (
	"strings"
	"unicode"

	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/rules"
)

type variantKind int

const (
	ordinaryChess variantKind = 1 + iota
	chess960
)

// variantNames holds the values of the Variant tag that can be read, squeezed.
var variantNames = map[string]variantKind{
	"": ordinaryChess, "standard": ordinaryChess, "standardchess": ordinaryChess, "chess": ordinaryChess, "normal": ordinaryChess,
	"classical": ordinaryChess, "classic": ordinaryChess, "orthodox": ordinaryChess, "regular": ordinaryChess, "none": ordinaryChess,
	"fromposition": ordinaryChess, "setup": ordinaryChess, "odds": ordinaryChess, "oddschess": ordinaryChess, "thematic": ordinaryChess,
	"chess960": chess960, "960": chess960, "fischerandom": chess960, "fischerrandom": chess960, "fischerrandomchess": chess960,
	"fischer": chess960, "frc": chess960, "dfrc": chess960, "wildfr": chess960, "freestyle": chess960, "freestylechess": chess960,
}

// squeezed keeps only the letters and digits, in lower case.
func squeezed(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// startTags returns the tags that describe a set-up position.
func startTags(start *rules.Position) []tree.Tag {
	tags := []tree.Tag{{Name: "SetUp", Value: "1"}, {Name: "FEN", Value: start.FEN()}}
	if start.Chess960() {
		tags = append(tags, tree.Tag{Name: "Variant", Value: "Chess960"})
	}
	return tags
}
