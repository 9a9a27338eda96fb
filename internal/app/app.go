// Package app joins the features to each other and to the window. Each exported method of Games,
// Analysis and Practice can be called from TypeScript. It is one delegation through Call or its kin,
// and the feature's method has the documentation.
package app

import (
	"encoding/json"
	"sync"
	"sync/atomic"

	"github.com/tabiya-chess/tabiya/internal/app/schema"
	"github.com/tabiya-chess/tabiya/internal/feature/settings"
	"github.com/tabiya-chess/tabiya/internal/platform/fault"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// Desktop is what the features need of the window and the system.
type Desktop interface {
	Emit(name string, payload any)
	ReadClipboard() (string, error)
	WriteClipboard(text string) error
	OpenFiles(title, kind string, extensions ...string) ([]string, error)
	OpenFilesIn(folder, title, kind string, extensions ...string) ([]string, error)
	SaveFile(title, suggestedName string) (string, error)
	OnFiles(receive func(paths []string))
	// UseLanguage takes up a language, or else the system's, and reports whether that is a change.
	UseLanguage(code string) bool
	ShowWindow()
	Quit()
}

// EventReopened says that whatever the page holds of the data is out of date, as after erasing or a change of person.
const EventReopened = "reopened"

// EventLanguage says that another language is in use.
const EventLanguage = "language"

// App holds the session that is open.
type App struct {
	Desktop Desktop
	Folder  string

	// mu is held for writing while there is no session, so that calls wait for one.
	mu      sync.RWMutex
	session *Session
	// failure is the panic that kept a session from opening.
	failure error

	mayClose atomic.Bool
	flushed  atomic.Pointer[chan struct{}]
}

// New prepares the app without touching the disk. Calls wait for Start.
func New(desktop Desktop, folder string) *App {
	a := &App{Desktop: desktop, Folder: folder}
	a.mu.Lock()
	return a
}

// Bindings returns the values whose methods the page can call.
func (a *App) Bindings() []any {
	return []any{&Games{a}, &Analysis{a}, &Practice{a}, &Learn{a}, &Repertoire{a}, &Insights{a}, &People{a}, &Backups{a}, &Paper{a}, &Programs{a}}
}

// Start opens the data folder.
func (a *App) Start() {
	defer a.mu.Unlock()
	a.open()
	a.Desktop.OnFiles(func(paths []string) { _ = Do(a, func(s *Session) { s.Imports.AddFiles(paths) }) })
}

func (a *App) open() {
	a.failure = fault.NewLog(store.LogPath(a.Folder)).Run(func() error {
		a.session = Open(a.Folder, Options{Emit: a.Desktop.Emit})
		a.followLanguage(a.session)
		return nil
	})
}

// SetSettings replaces the settings, the language among them.
func (a *App) SetSettings(chosen settings.Settings) (settings.Settings, error) {
	return Call(a, func(s *Session) (settings.Settings, error) {
		defer a.followLanguage(s)
		return s.SetSettings(chosen)
	})
}

func (a *App) followLanguage(s *Session) {
	if a.Desktop.UseLanguage(s.Settings.Get().Language) {
		a.Desktop.Emit(EventLanguage, nil)
	}
}

// Stop closes the data folder.
func (a *App) Stop() { _ = Do(a, (*Session).Close) }

// Erase closes the data folder, deletes what is in it and opens it again.
func (a *App) Erase() error {
	return a.reopen(func() error { return store.Erase(a.Folder, schema.Current()) })
}

// reopen closes the session, does something to the closed folder, and opens a new session.
func (a *App) reopen(whileClosed func() error) error {
	defer a.Desktop.Emit(EventReopened, nil)
	return Try(a, func(*Session) error {
		a.mu.Lock()
		defer a.mu.Unlock()
		defer a.open()
		a.session.Close()
		return whileClosed()
	})
}

// Call is the body of a bound method. It waits for a session, and turns a panic, which would leave
// the page's promise pending for ever, into an error.
func Call[T any](a *App, work func(*Session) (T, error)) (result T, err error) {
	s, failure := a.current()
	if failure == nil && a.noticeRestore(s) {
		s, failure = a.current()
	}
	if failure != nil {
		return result, text.Because(failure, "warning.no-start", "path", store.LogPath(a.Folder))
	}
	err = s.Jobs.Guard(func() (err error) {
		result, err = work(s)
		return err
	})
	return result, err
}

func (a *App) current() (*Session, error) {
	a.mu.RLock()
	defer a.mu.RUnlock()
	return a.session, a.failure
}

// Get is Call for work that cannot fail.
func Get[T any](a *App, work func(*Session) T) (T, error) {
	return Call(a, func(s *Session) (T, error) { return work(s), nil })
}

// Try is Call for work with no result.
func Try(a *App, work func(*Session) error) error {
	_, err := Call(a, func(s *Session) (any, error) { return nil, work(s) })
	return err
}

// Do is Call for work with neither result nor error.
func Do(a *App, work func(*Session)) error {
	return Try(a, func(s *Session) error { work(s); return nil })
}

// FormatError sends the page an error as a message, in JSON because Wails passes only a string.
func FormatError(err error) any {
	encoded, _ := json.Marshal(text.Of(err)) // arguments are plain values
	return string(encoded)
}
