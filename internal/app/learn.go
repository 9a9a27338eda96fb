package app

import (
	"context"
	"database/sql"

	"github.com/tabiya-chess/tabiya/internal/feature/learn"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

// Learn binds the lessons and the endings.
type Learn struct{ app *App }

func (l *Learn) Course() (learn.Course, error) { return Call(l.app, (*Session).Course) }

func (l *Learn) StartLesson(name string) (learn.Reply, error) {
	return Call(l.app, func(s *Session) (learn.Reply, error) { return s.Learn.StartLesson(name) })
}

func (l *Learn) StartEnding(id string) (learn.Reply, error) {
	return Call(l.app, func(s *Session) (learn.Reply, error) { return s.Learn.StartEnding(id) })
}

func (l *Learn) Move(node int64, input view.MoveInput) (learn.Reply, error) {
	return Call(l.app, func(s *Session) (learn.Reply, error) { return s.Learn.Move(node, input) })
}

func (l *Learn) Hint(node int64) (learn.Reply, error) {
	return Call(l.app, func(s *Session) (learn.Reply, error) { return s.Learn.Hint(node) })
}

func (l *Learn) Next(node int64) (learn.Reply, error) {
	return Call(l.app, func(s *Session) (learn.Reply, error) { return s.Learn.Next(node) })
}

// TakeWelcome reports, once for each person, that they are new here.
func (l *Learn) TakeWelcome() (bool, error) { return Get(l.app, (*Session).TakeWelcome) }

// Course lists the lessons and the endings. Whoever has a name in imported games knows the rules.
func (s *Session) Course() (learn.Course, error) {
	course, err := s.Learn.Course()
	if err != nil {
		return course, err
	}
	ctx := s.Jobs.Context()
	err = s.Store.Read(ctx, func(tx *sql.Tx) error {
		names, err := s.People.Names(ctx, tx)
		if len(names) > 0 {
			course.SkipRules()
		}
		return err
	})
	return course, err
}

// TakeWelcome reports whether to make the offer to newcomers, which is then not made again.
func (s *Session) TakeWelcome() bool {
	return s.Learn.TakeWelcome(func(ctx context.Context, tx *sql.Tx) (used bool, err error) {
		// The games of a folder with one person are theirs, whatever names they have.
		if len(s.People.All()) == 1 {
			used, err = s.Library.HasGames(ctx, tx)
		}
		for _, part := range Restorers(s.Library) {
			if part.Uses != nil && !used && err == nil {
				used, err = part.Uses(ctx, tx, s.Person)
			}
		}
		return used, err
	})
}
