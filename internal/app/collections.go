package app

import "github.com/tabiya-chess/tabiya/internal/feature/library"

func (g *Games) Collections() ([]library.Collection, error) {
	return Call(g.app, func(s *Session) ([]library.Collection, error) { return s.Library.Collections(s.Jobs.Context()) })
}

func (g *Games) AddCollection(name string) (int64, error) {
	return Call(g.app, func(s *Session) (int64, error) { return s.Library.AddCollection(s.Jobs.Context(), name) })
}

func (g *Games) RenameCollection(id int64, name string) error {
	return Try(g.app, func(s *Session) error { return s.Library.RenameCollection(s.Jobs.Context(), id, name) })
}

func (g *Games) MoveGames(ids []int64, from, to int64) (library.Moved, error) {
	return Call(g.app, func(s *Session) (library.Moved, error) { return s.Library.MoveGames(s.Jobs.Context(), ids, from, to) })
}

func (g *Games) OnlyIn(collection int64) (int, error) {
	return Call(g.app, func(s *Session) (int, error) { return s.Library.OnlyIn(s.Jobs.Context(), collection) })
}

func (g *Games) DeleteCollection(id int64, withGames bool) (int, error) {
	return Call(g.app, func(s *Session) (int, error) { return s.Library.DeleteCollection(s.Jobs.Context(), id, withGames) })
}

func (g *Games) RestoreCollection(id int64) (int, error) {
	return Call(g.app, func(s *Session) (int, error) { return s.Library.RestoreCollection(s.Jobs.Context(), id) })
}
