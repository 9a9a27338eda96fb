package app

import (
	"github.com/tabiya-chess/tabiya/internal/feature/programs"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// Programs binds the list of other engines.
type Programs struct{ app *App }

func (p *Programs) List() (programs.List, error) {
	return Get(p.app, func(s *Session) programs.List { return s.Programs.List() })
}

// Browse asks for programs, and returns their paths without running them.
func (p *Programs) Browse() ([]string, error) {
	return Call(p.app, func(*Session) ([]string, error) {
		paths, err := p.app.Desktop.OpenFiles(text.New("engines.chooser").String(), "")
		return append([]string{}, paths...), err
	})
}

func (p *Programs) Add(path string) error {
	return Try(p.app, func(s *Session) error { return s.Programs.Add(path) })
}

func (p *Programs) Remove(path string) error {
	return Try(p.app, func(s *Session) error { return s.Programs.Remove(path) })
}

func (p *Programs) Choose(path string) error {
	return Try(p.app, func(s *Session) error { return s.Programs.Choose(path) })
}

func (p *Programs) Options(path string) ([]programs.Option, error) {
	return Call(p.app, func(s *Session) ([]programs.Option, error) { return s.Programs.Options(path) })
}

func (p *Programs) SetOptions(path string, values map[string]string) error {
	return Try(p.app, func(s *Session) error { return s.Programs.SetOptions(path, values) })
}

func (p *Programs) Press(path string, values map[string]string, button string) error {
	return Try(p.app, func(s *Session) error { return s.Programs.Press(path, values, button) })
}
