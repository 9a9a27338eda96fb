package app

import "github.com/tabiya-chess/tabiya/internal/feature/explorer"

// Explore describes the position at a node of the analysis board.
func (a *Analysis) Explore(node int64, choices explorer.Choices) (explorer.Findings, error) {
	return Call(a.app, func(s *Session) (explorer.Findings, error) {
		_, played := s.Board.LineTo(node)
		return explorer.Explore(s.Env, s.Library, played, choices)
	})
}
