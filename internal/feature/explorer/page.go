package explorer

import (
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

// Choices say which games to count, and whose moves to estimate.
type Choices struct {
	// Mine keeps to the games in which the person had that side.
	Mine       term.Side `json:"mine" ts_type:"'' | 'white' | 'black'"`
	Collection int64     `json:"collection"`
	Rating     int       `json:"rating"`
}

// Findings are what is known of a position.
type Findings struct {
	FEN string `json:"fen"`
	// Moves has those that were played, the commonest first, and then those that are likely or have a name.
	Moves []Row `json:"moves"`
	// Total includes the games that ended in the position. Latest has the ids of those played last.
	Total  view.Scores `json:"total"`
	Latest []int64     `json:"latest"`
	// Indexed is the share of the library that has been counted, and is below 1 while it is being indexed.
	Indexed float64 `json:"indexed"`
}

// Row is one move from the position.
type Row struct {
	Move   view.Move   `json:"move"`
	Scores view.Scores `json:"scores"`
	// Likelihood is the estimated share of people who would play it, from 0 to 1.
	Likelihood float64 `json:"likelihood"`
	// Opening is the name that the move leads to, after the further moves of Via if there are any.
	Opening string   `json:"opening"`
	ECO     string   `json:"eco"`
	Via     []string `json:"via"`
}
