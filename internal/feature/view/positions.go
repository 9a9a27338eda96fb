package view

import (
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/rules"
)

// PositionQuery asks what the library's games did in a position. An empty field asks for nothing.
type PositionQuery struct {
	Position rules.Position
	// Player holds words, each of which is part of either player's name. Mine keeps to the person's games.
	Player string
	Mine   bool
	// Side is the one that the person had, or else the player who is named first.
	Side       term.Side
	Collection int64
	// NoDrafts leaves out the games without a result that were made on the analysis board.
	NoDrafts bool
	// Latest is how many games to name.
	Latest int
	// Hurried takes what is indexed so far over a wait.
	Hurried bool
}

// Scores counts games by their results. Games includes those that have none.
type Scores struct {
	Games int `json:"games"`
	White int `json:"white"`
	Draws int `json:"draws"`
	Black int `json:"black"`
}

// Count adds a game.
func (s *Scores) Count(result term.Result) {
	s.Games++
	switch result {
	case term.WhiteWins:
		s.White++
	case term.Drawn:
		s.Draws++
	case term.BlackWins:
		s.Black++
	}
}

// PlayedMove is a move, with the games that made it at their first visit to a position.
type PlayedMove struct {
	Move rules.Move
	Scores
}

// PositionGames answers a PositionQuery.
type PositionGames struct {
	// Moves has the commonest first.
	Moves []PlayedMove
	// Total includes the games that ended in the position.
	Total Scores
	// Latest has ids, the game that was played last first.
	Latest []int64
	// Indexed is the share of the library that was counted. It is 1 unless the query was hurried.
	Indexed float64
}
