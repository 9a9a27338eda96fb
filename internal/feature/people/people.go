// Package people knows who uses the app, and so which side of a game is theirs.
package people

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"sync/atomic"

	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

const (
	// first is the person who exists from the first launch.
	first       = 1
	mostPeople  = 50
	currentName = "person"
)

// Person is somebody with a place in the app.
type Person struct {
	ID int64 `json:"id"`
	// Name is empty until the first person gives one.
	Name string `json:"name"`
}

// Config is what the service needs of the other features.
type Config struct {
	// Played returns the games that the person played here.
	Played func(context.Context, *sql.Tx) ([]feature.PlayedGame, error)
	// Summaries describes games of the library, and ImportedWith those imported with one of some folded names.
	Summaries    func(context.Context, *sql.Tx, []int64) ([]view.GameSummary, error)
	ImportedWith func(context.Context, *sql.Tx, []string) ([]view.GameSummary, error)
	// OnRename and OnRemove are called in the transactions that rename and remove a person.
	OnRename func(ctx context.Context, tx *sql.Tx, person int64, former, name string) error
	OnRemove func(ctx context.Context, tx *sql.Tx, person int64) error
}

// Service is safe for concurrent use. It stores no side, so none goes stale when a game or a name changes.
type Service struct {
	env    feature.Env
	config Config
	// all can be read from within another feature's transaction.
	all atomic.Pointer[[]Person]
}

// Current returns the person who used a data folder last.
func Current(data *store.Store) (person int64) {
	ctx, person := context.Background(), first
	// Where nothing can be read, play goes on as at a first launch.
	_ = data.Read(ctx, func(tx *sql.Tx) error {
		_ = store.GetValue(ctx, tx, currentName, &person)
		return tx.QueryRowContext(ctx, "SELECT id FROM people ORDER BY id != ?, id LIMIT 1", person).Scan(&person)
	})
	return person
}

// New returns the service for the person of env.
func New(env feature.Env, config Config) *Service {
	s := &Service{env: env, config: config}
	s.all.Store(&[]Person{{ID: env.Person}})
	s.Reload()
	return s
}

// Reload reads the list of people again. If it cannot, the list stays as it was.
func (s *Service) Reload() {
	ctx := context.Background()
	_ = s.env.Store.Read(ctx, func(tx *sql.Tx) error {
		all, err := store.Collect(ctx, tx, func(rows *sql.Rows, p *Person) error { return rows.Scan(&p.ID, &p.Name) }, "SELECT id, name FROM people ORDER BY id")
		if len(all) > 0 {
			s.all.Store(&all)
		}
		return err
	})
}

// All returns everyone, in the order in which they were added.
func (s *Service) All() []Person { return *s.all.Load() }

// Find returns a person, unless they have been removed.
func (s *Service) Find(id int64) (Person, bool) {
	for _, person := range s.All() {
		if person.ID == id {
			return person, true
		}
	}
	return Person{}, false
}

// Add makes a place for somebody.
func (s *Service) Add(name string) (id int64, err error) {
	if len(s.All()) >= mostPeople {
		return 0, text.New("people.too-many", "most", mostPeople)
	}
	err = s.named(0, name, func(ctx context.Context, tx *sql.Tx, name string) error {
		return tx.QueryRowContext(ctx, "INSERT INTO people (name) VALUES (?) RETURNING id", name).Scan(&id)
	})
	return id, err
}

// Rename changes what a person is called, in the games that they have played here too.
func (s *Service) Rename(id int64, name string) error {
	return s.named(id, name, func(ctx context.Context, tx *sql.Tx, name string) error {
		person, _ := s.Find(id)
		_, err := tx.ExecContext(ctx, "UPDATE people SET name = ? WHERE id = ?", name, id)
		return cmp.Or(err, s.config.OnRename(ctx, tx, id, cmp.Or(person.Name, text.New("player.you").InEnglish()), name))
	})
}

// named gives a person a name that tells them from everyone else.
func (s *Service) named(id int64, name string, write func(context.Context, *sql.Tx, string) error) error {
	defer s.Reload()
	if name = view.TidyName(name); name == "" {
		return text.New("people.no-name")
	}
	return s.env.Save(func(ctx context.Context, tx *sql.Tx) error {
		others, err := store.Column[string](ctx, tx, "SELECT name FROM people WHERE id != ?", id)
		if slices.ContainsFunc(others, func(other string) bool { return nameKey(other) == nameKey(name) }) {
			return text.New("people.name-taken", "name", name)
		}
		return cmp.Or(err, write(ctx, tx, name))
	})
}

// Remove deletes the place of a person other than the present one. Their games stay in the library.
func (s *Service) Remove(id int64) error {
	defer s.Reload()
	if id == s.env.Person {
		return text.New("refusal.unavailable")
	}
	return s.env.Save(func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, "DELETE FROM people WHERE id = ?", id)
		return cmp.Or(err, s.config.OnRemove(ctx, tx, id), store.DeleteValues(ctx, tx, feature.ValuePrefix(id)))
	})
}

// Choose makes a person the one for whom the data folder opens next.
func (s *Service) Choose(id int64) error {
	if _, found := s.Find(id); !found {
		return text.New("refusal.invalid")
	}
	return s.env.Save(func(ctx context.Context, tx *sql.Tx) error { return store.PutValue(ctx, tx, currentName, id) })
}
