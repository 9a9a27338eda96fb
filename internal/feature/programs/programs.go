// Package programs keeps the other engines that the analysis board may use. They belong to the computer,
// and are stored beside the database, so that no backup can bring in a program to run.
package programs

import (
	"slices"
	"sync"

	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/internal/players/outside"
)

// Service is safe for concurrent use.
type Service struct {
	env  feature.Env
	file string
	// onChange is told that Chosen may have changed.
	onChange func()

	mu     sync.Mutex
	list   stored
	damage error
	chosen *outside.Setup
}

// Open reads the list, and runs nothing.
func Open(env feature.Env, onChange func()) *Service {
	s := &Service{env: env, file: store.EnginesPath(env.Store.Folder()), onChange: onChange}
	list, damage := read(s.file)
	s.adopt(list)
	s.damage = damage
	return s
}

// Chosen returns the analysis board's program, or nil for our own engine. The pointer stays the same
// until the choice or its options change.
func (s *Service) Chosen() *outside.Setup {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.chosen
}

// List returns the programs that were added, and those that could be.
func (s *Service) List() List {
	s.mu.Lock()
	held, damage := s.list, s.damage
	s.mu.Unlock()
	list := List{Added: []Program{}, Offered: []Program{}, Chosen: held.Chosen, Problem: text.OfAny(damage)}
	for _, program := range held.Programs {
		list.Added = append(list.Added, Program{program.Path, program.Name})
	}
	for _, path := range outside.Installed(outside.UsualFolders()) {
		if !slices.ContainsFunc(list.Added, func(added Program) bool { return outside.SameProgram(added.Path, path) }) {
			list.Offered = append(list.Offered, Program{path, outside.NameOf(path)})
		}
	}
	return list
}

// Add runs a program, and lists it if it is an engine. One that is listed keeps its options.
func (s *Service) Add(path string) error {
	name, _, err := outside.Describe(s.env.Jobs.Context(), path)
	if err != nil {
		return err
	}
	return s.change(func(list *stored) error {
		if listed := list.find(path); listed != nil {
			listed.Name = name
		} else {
			list.Programs = append(list.Programs, storedProgram{Path: path, Name: name})
		}
		return nil
	})
}

// Remove takes a program off the list, and leaves its file alone.
func (s *Service) Remove(path string) error {
	return s.change(func(list *stored) error {
		list.Programs = slices.DeleteFunc(list.Programs, func(program storedProgram) bool { return program.Path == path })
		if list.Chosen == path {
			list.Chosen = ""
		}
		return nil
	})
}

// Choose gives the analysis board a listed program, or with no path our own engine. The choice holds
// even if it cannot be saved, so that there is always a way back from a program that fails.
func (s *Service) Choose(path string) error {
	defer s.onChange()
	s.mu.Lock()
	defer s.mu.Unlock()
	if path == s.list.Chosen {
		return nil
	}
	if path != "" && s.list.find(path) == nil {
		return errNotListed
	}
	s.adopt(stored{Chosen: path, Programs: s.list.Programs})
	return write(s.file, s.list)
}

// Options asks a listed program what it offers. It is given no values, so a bad one can always be mended.
func (s *Service) Options(path string) ([]Option, error) {
	program, err := s.listed(path)
	if err != nil {
		return nil, err
	}
	_, offered, err := outside.Describe(s.env.Jobs.Context(), path)
	if err != nil {
		return nil, err
	}
	return describeOptions(offered, program.Values), nil
}

// SetOptions replaces the values that differ from a program's defaults, once it has started with them.
func (s *Service) SetOptions(path string, values map[string]string) error {
	if err := s.Press(path, values, ""); err != nil {
		return text.Because(err, "engines.options.not-saved")
	}
	return s.change(func(list *stored) error {
		program := list.find(path)
		if program == nil {
			return errNotListed
		}
		program.Values = values
		return nil
	})
}

// Press presses a button of a listed program that has some values, which are not saved.
func (s *Service) Press(path string, values map[string]string, button string) error {
	if _, err := s.listed(path); err != nil {
		return err
	}
	return s.env.Engines.TryProgram(s.env.Jobs.Context(), outside.Setup{Path: path, Values: values}, button)
}

var errNotListed = text.New("engines.not-listed")

func (s *Service) listed(path string) (storedProgram, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if program := s.list.find(path); program != nil {
		return *program, nil
	}
	return storedProgram{}, errNotListed
}

// change edits a copy of the list, which counts only once it is saved.
func (s *Service) change(edit func(*stored) error) error {
	defer s.onChange()
	s.mu.Lock()
	defer s.mu.Unlock()
	list := stored{Chosen: s.list.Chosen, Programs: slices.Clone(s.list.Programs)}
	if err := edit(&list); err != nil {
		return err
	}
	if err := write(s.file, list); err != nil {
		return err
	}
	s.adopt(list)
	return nil
}

func (s *Service) adopt(list stored) {
	if program := list.find(list.Chosen); program == nil {
		list.Chosen, s.chosen = "", nil
	} else if setup := (outside.Setup{Path: program.Path, Values: program.Values}); s.chosen == nil || !s.chosen.Equal(setup) {
		s.chosen = &setup
	}
	s.list, s.damage = list, nil
}
