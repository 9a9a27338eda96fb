// Package explorer says what is played in a position: in the library's games, in the named openings,
// and by people of some rating. It stores nothing.
package explorer

import (
	"context"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/openings"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	latestGames = 8
	// A move that nobody played and that has no name is listed if this share of people would play it.
	leastLikelihood = 0.02
)

// Library counts the games that reached a position.
type Library interface {
	Explore(context.Context, view.PositionQuery) (view.PositionGames, error)
}

// Explore describes the position at the end of a line. It does not wait for a library to be indexed.
func Explore(env feature.Env, games Library, played line.Line, choices Choices) (Findings, error) {
	position := played.Position()
	// Trying moves on the analysis board saves them as a game, which must not count as one that was played.
	counted, err := games.Explore(env.Jobs.Context(), view.PositionQuery{
		Position: position, Mine: choices.Mine != "", Side: choices.Mine, Collection: choices.Collection,
		NoDrafts: choices.Collection == 0, Latest: latestGames, Hurried: true,
	})
	if err != nil {
		return Findings{}, err
	}
	likely, err := env.Engines.Likely(played, choices.Rating)
	if err != nil {
		return Findings{}, err
	}

	var order []rules.Move
	rows := map[rules.Move]*Row{}
	rowOf := func(move rules.Move) *Row {
		if rows[move] == nil {
			order, rows[move] = append(order, move), &Row{Move: view.NewMove(position, move), Via: []string{}}
		}
		return rows[move]
	}
	for _, move := range counted.Moves {
		rowOf(move.Move).Scores = move.Scores
	}
	for _, guess := range likely {
		rowOf(guess.Move).Likelihood = guess.Share
	}
	for _, named := range openings.Ahead(position) {
		row := rowOf(named.Moves[0])
		row.Opening, row.ECO = named.Name, named.ECO
		for before, move := range line.From(position.After(named.Moves[0]), named.Moves[1:]...).Steps() {
			row.Via = append(row.Via, before.SAN(move))
		}
	}
	found := Findings{FEN: position.FEN(), Moves: []Row{}, Total: counted.Total, Latest: counted.Latest, Indexed: counted.Indexed}
	for _, move := range order {
		found.Moves = append(found.Moves, *rows[move])
	}
	found.Moves = slices.DeleteFunc(found.Moves, func(row Row) bool {
		return row.Scores.Games == 0 && row.Opening == "" && row.Likelihood < leastLikelihood
	})
	return found, nil
}
