package view

import (
	"fmt"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/rules"
)

// Way is a line that the analysis board can open. Moves are in UCI notation, with spaces between.
type Way struct {
	FEN   string `json:"fen"`
	Moves string `json:"moves"`
	Text  string `json:"text"`
}

// NamedWay is a line from which a game can start. Its name may be empty.
type NamedWay struct {
	Name string `json:"name"`
	Way  Way    `json:"way"`
}

// MostWays is how many of them a search returns.
const MostWays = 30

// NotedMove is a move with its comment.
type NotedMove struct {
	Move    Move   `json:"move"`
	Comment string `json:"comment"`
}

// NewWay describes a line.
func NewWay(l line.Line) Way { return Way{l.Start.FEN(), strings.Join(l.UCI(), " "), LineText(l)} }

// LineText writes moves with their numbers.
func LineText(l line.Line) string {
	var words []string
	for position, move := range l.Steps() {
		if position.Turn() == rules.White {
			words = append(words, fmt.Sprintf("%d.", position.MoveNumber()))
		} else if len(words) == 0 {
			words = append(words, fmt.Sprintf("%d…", position.MoveNumber()))
		}
		words = append(words, position.SAN(move))
	}
	return strings.Join(words, " ")
}
