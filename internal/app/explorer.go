package app

import (
	"github.com/tabiya-chess/tabiya/internal/feature/explorer"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

// Explore describes the position at a node of the analysis board.
func (a *Analysis) Explore(node int64, choices explorer.Choices) (explorer.Findings, error) {
	return Call(a.app, func(s *Session) (explorer.Findings, error) {
		_, played := s.Board.LineTo(node)
		return explorer.Explore(s.Env, s.Library, played, choices)
	})
}

// FindOpenings searches the named openings.
func (a *Analysis) FindOpenings(typed string) ([]view.NamedWay, error) {
	return Get(a.app, func(*Session) []view.NamedWay { return explorer.Named(typed) })
}

// WayTo returns the moves that lead to a node of the analysis board, from after any null move.
func (a *Analysis) WayTo(node int64) (view.Way, error) {
	return Get(a.app, func(s *Session) view.Way {
		_, played := s.Board.LineTo(node)
		return view.NewWay(played.SinceNullMove())
	})
}
