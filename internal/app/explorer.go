package app

import (
	"context"
	"database/sql"

	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/explorer"
	"github.com/tabiya-chess/tabiya/internal/feature/people"
	"github.com/tabiya-chess/tabiya/internal/feature/play"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// MineIn tells the games of the person who used a data folder last. It needs no session.
func MineIn(data *store.Store) func(context.Context, *sql.Tx) (view.Ownership, error) {
	person := people.Current(data)
	played := func(ctx context.Context, tx *sql.Tx) ([]feature.PlayedGame, error) {
		return play.PlayedBy(ctx, tx, person)
	}
	return people.New(feature.Env{Store: data, Person: person}, people.Config{Played: played}).Mine
}

// Explore describes the position at a node of the analysis board.
func (a *Analysis) Explore(node int64, choices explorer.Choices) (explorer.Findings, error) {
	return Call(a.app, func(s *Session) (explorer.Findings, error) {
		_, played := s.Board.LineTo(node)
		return explorer.Explore(s.Env, s.Library, played, choices)
	})
}
