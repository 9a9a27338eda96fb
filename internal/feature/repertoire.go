package feature

import (
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/rules"
)

// NotedLine is a line with the words after each of its moves.
type NotedLine struct {
	line.Line
	Words []string
}

// PreparedPosition is one in which the person's repertoire has a move for them.
type PreparedPosition struct {
	Side term.Side
	Key  line.Key
}

// Preparation is what a repertoire has for one such position.
type Preparation struct {
	// Way leads to the position.
	Way line.Line
	// Moves has the main one first, and Words the comment on each.
	Moves []rules.Move
	Words []string
}
