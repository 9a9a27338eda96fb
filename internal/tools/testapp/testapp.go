// Package testapp gives tests the whole app, without its window, over a data folder of their own.
package testapp

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tabiya-chess/tabiya/internal/app"
	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/settings"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/rules"
)

// App is an open session. Its coach searches very little.
type App struct {
	*app.Session
	T *testing.T

	mu     sync.Mutex
	events []any
}

// Open returns the app on a folder, and closes it when the test ends.
func Open(t *testing.T, folder string) *App {
	a := &App{T: t}
	a.open(folder)
	t.Cleanup(func() { a.Close() })
	return a
}

// Run tests the app on a new folder, in a bubble with its own time.
func Run(t *testing.T, test func(a *App)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(Open(t, t.TempDir())) })
}

func (a *App) open(folder string) {
	a.Session = app.Open(folder, app.Options{Nodes: 2000, Emit: func(_ string, payload any) {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.events = append(a.events, payload)
	}})
}

// Restart closes the app and opens it again.
func (a *App) Restart() {
	a.Close()
	a.open(a.Store.Folder())
}

// Settle lets the background work of an app in a bubble do all that it will.
func (a *App) Settle() {
	time.Sleep(5 * time.Minute)
	synctest.Wait()
}

// Events returns those of one type that the page has been sent.
func Events[T any](a *App) (found []T) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, event := range a.events {
		if wanted, ok := event.(T); ok {
			found = append(found, wanted)
		}
	}
	return found
}

// Must ends the test on an error.
func (a *App) Must(err error) {
	a.T.Helper()
	if err != nil {
		a.T.Fatal(err)
	}
}

// Equal compares values as they are printed, so a message equals its words.
func (a *App) Equal(got, want any) {
	a.T.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		a.T.Fatalf("got  %v\nwant %v", got, want)
	}
}

// Contains checks that a value, as it is printed, has a part.
func (a *App) Contains(got any, part string) {
	a.T.Helper()
	if !strings.Contains(fmt.Sprint(got), part) {
		a.T.Fatalf("%q is not in %v", part, got)
	}
}

// Adjust changes some settings.
func (a *App) Adjust(change func(*settings.Settings)) {
	chosen := a.Settings.Get()
	change(&chosen)
	_, err := a.SetSettings(chosen)
	a.Must(err)
}

// Exec runs SQL on the database.
func (a *App) Exec(statement string, args ...any) {
	a.T.Helper()
	a.Must(a.Save(func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, statement, args...)
		return err
	}))
}

// Column returns the values of a query's only column.
func (a *App) Column(query string, args ...any) (values []string) {
	a.T.Helper()
	a.Must(a.Store.Read(a.T.Context(), func(tx *sql.Tx) (err error) {
		values, err = store.Column[string](a.T.Context(), tx, query, args...)
		return err
	}))
	return values
}

// Rows counts the rows of a table.
func (a *App) Rows(table string) string { return a.Column("SELECT count(*) FROM " + table)[0] }

// AddPlayed stores a game as the play screen would, against Level 2. With no side it was for two players.
func (a *App) AddPlayed(written string, you term.Side, outcome view.Outcome) (id int64) {
	a.T.Helper()
	game, err := pgn.Parse(written)
	a.Must(err)
	a.Must(a.Save(func(ctx context.Context, tx *sql.Tx) (err error) {
		if id, err = a.Library.AddPlayed(ctx, tx, game); err == nil {
			_, err = tx.ExecContext(ctx, `INSERT INTO played_games (person, white_person, black_person, key, game_id, user_color, level, rating, outcome, counted, ended_at)
				VALUES (?1, iif(?3 = 'black', 0, ?1), iif(?3 = 'white', 0, ?1), ?2, ?2, ?3, iif(?3 = '', 0, 2), 0, ?4, ?5, 0)`, a.Person, id, you, outcome, game.Start == rules.Start())
		}
		return err
	}))
	a.Library.Announce(view.GamesChange{Added: []int64{id}})
	return id
}

// Import imports PGN into an app in a bubble, and returns the id of its last game.
func (a *App) Import(written string) int64 {
	a.Imports.AddText(written)
	synctest.Wait()
	return a.Imports.Status().LastGame
}
