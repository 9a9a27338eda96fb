package app

import (
	"github.com/tabiya-chess/tabiya/internal/feature/people"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// People binds the choice of who is using the app.
type People struct{ app *App }

// Household is everyone with a place in the app.
type Household struct {
	Current int64           `json:"current"`
	People  []people.Person `json:"people"`
}

// Household returns everyone, and who is using the app.
func (s *Session) Household() Household { return Household{s.Person, s.People.All()} }

// Add makes a place for somebody, and switches to them.
func (p *People) Add(name string) error {
	return Try(p.app, func(s *Session) error {
		if err := s.checkMayLeave(); err != nil {
			return err
		}
		id, err := s.People.Add(name)
		if err != nil {
			return err
		}
		if err := p.Switch(id); err != nil {
			return err
		}
		return p.speak(s.Settings.Get().Language)
	})
}

// speak gives a new person the language in which they were added.
func (p *People) speak(language string) error {
	return Try(p.app, func(s *Session) (err error) {
		if chosen := s.Settings.Get(); chosen.Language != language {
			chosen.Language = language
			_, err = p.app.SetSettings(chosen)
		}
		return err
	})
}

func (p *People) Rename(id int64, name string) error {
	return Try(p.app, func(s *Session) error { return s.People.Rename(id, name) })
}

// Remove deletes a person's place. If that is the present person, somebody else takes over first.
func (p *People) Remove(id int64) error {
	err := Try(p.app, func(s *Session) error {
		if id != s.Person {
			return nil
		}
		for _, other := range s.People.All() {
			if other.ID != id {
				return p.Switch(other.ID)
			}
		}
		return text.New("people.last")
	})
	if err != nil {
		return err
	}
	return Try(p.app, func(s *Session) error { return s.People.Remove(id) })
}

// Switch opens the data folder for another person.
func (p *People) Switch(id int64) error {
	return Try(p.app, func(s *Session) error {
		if id == s.Person {
			return nil
		}
		if err := s.checkMayLeave(); err != nil {
			return err
		}
		if err := s.People.Choose(id); err != nil {
			return err
		}
		return p.app.reopen(func() error { return nil })
	})
}

// checkMayLeave refuses to close a session in which that would lose something.
func (s *Session) checkMayLeave() error {
	if s.Engines.Held() {
		return text.New("people.importing")
	}
	return s.Saves.Retry()
}
