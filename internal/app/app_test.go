package app

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/feature/play"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

type fakeDesktop struct {
	Desktop // a method that is not written here panics
	events  sync.Map
	// file answers every dialog.
	file string
	// folder is where the last dialog for opening files began.
	folder string
}

func (d *fakeDesktop) UseLanguage(code string) bool            { return text.Use(code) }
func (d *fakeDesktop) OnFiles(func([]string))                  {}
func (d *fakeDesktop) Emit(name string, _ any)                 { d.events.Store(name, true) }
func (d *fakeDesktop) SaveFile(string, string) (string, error) { return d.file, nil }
func (d *fakeDesktop) Quit()                                   { d.Emit("quit", nil) }

func (d *fakeDesktop) OpenFilesIn(folder, _, _ string, _ ...string) ([]string, error) {
	d.folder = folder
	return []string{d.file}, nil
}

func (d *fakeDesktop) emitted(name string) bool {
	_, found := d.events.Load(name)
	return found
}

func startApp(t *testing.T, folder string) (*App, *fakeDesktop) {
	desktop := &fakeDesktop{file: filepath.Join(t.TempDir(), "games.pgn")}
	a := New(desktop, folder)
	go a.Start() // as Wails does, so the first call must wait
	t.Cleanup(a.Stop)
	return a, desktop
}

func sessionOf(a *App) *Session {
	s, _ := Get(a, func(s *Session) *Session { return s })
	return s
}

func playTogether(t *testing.T, a *App, moves ...string) {
	t.Helper()
	table := sessionOf(a).Table
	reply := table.SwitchMode(play.Together)
	for _, move := range moves {
		if reply = table.Move(reply.Snapshot.Game.Node, view.MoveInput{Text: move}); reply.Refusal != nil {
			t.Fatal(move, reply.Refusal)
		}
	}
}

func TestAPanicInABoundMethodBecomesAMessageAndALogEntry(t *testing.T) {
	a, desktop := startApp(t, t.TempDir())
	_, err := Call(a, func(*Session) (string, error) { return a.Desktop.ReadClipboard() })
	if err == nil || !strings.Contains(FormatError(err).(string), "nil pointer") {
		t.Fatalf("got %v", err)
	}
	playTogether(t, a, "e4")
	warnings := sessionOf(a).Warnings().List
	if len(warnings) != 1 || !strings.HasSuffix(warnings[0].Body.String(), store.LogPath(a.Folder)) || !desktop.emitted(EventWarnings) {
		t.Fatalf("warnings: %+v", warnings)
	}
	if log, err := os.ReadFile(store.LogPath(a.Folder)); !strings.Contains(string(log), "ReadClipboard") {
		t.Errorf("log: %s, %v", log, err)
	}
}

// A method with no error has no way to report a panic, so it cannot be guarded.
func TestEveryBoundMethodCanReportAFault(t *testing.T) {
	for _, binding := range New(&fakeDesktop{}, "").Bindings() {
		for method := range reflect.TypeOf(binding).Methods() {
			if !slices.Contains(slices.Collect(method.Type.Outs()), reflect.TypeFor[error]()) {
				t.Errorf("%T.%s returns no error", binding, method.Name)
			}
		}
	}
}

func TestEraseReturnsToTheFirstLaunch(t *testing.T) {
	a, desktop := startApp(t, t.TempDir())
	first := sessionOf(a)
	usual := first.Settings.Get()
	chosen := usual
	chosen.WhiteName = "Annabel"
	_, _ = first.SetSettings(chosen)
	playTogether(t, a, "f3", "e5", "g4", "Qh4")
	before := first.Table.State().Snapshot
	if err := a.Erase(); err != nil || !desktop.emitted(EventReopened) {
		t.Fatal(err)
	}
	s := sessionOf(a)
	after := s.Table.State().Snapshot
	if after.Game.Options.Mode != play.Computer || after.Revision <= before.Revision || s.Settings.Get() != usual {
		t.Errorf("%+v with %+v", after.Game, s.Settings.Get())
	}
	playTogether(t, a, "d4")
	names, _ := filepath.Glob(filepath.Join(a.Folder, "*"))
	for _, name := range names {
		if kept, _ := os.ReadFile(name); bytes.Contains(kept, []byte("Annabel")) || len(s.Warnings().List) > 0 {
			t.Errorf("%s has erased data, or there are warnings: %v", name, s.Warnings())
		}
	}
}

func TestTheUserIsToldWhereADamagedDatabaseWent(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "tabiya.db"), fmt.Appendf(nil, "%5000s", "junk"), 0o600); err != nil {
		t.Fatal(err)
	}
	a, _ := startApp(t, folder)
	s := sessionOf(a)
	warning := s.Warnings().List[0]
	if kept, _ := os.ReadFile(warning.Body.Args["path"].(string)); warning.Code != view.WarnSetAside || len(kept) != 5000 {
		t.Errorf("%+v", warning)
	}
	s.Dismiss(view.WarnSetAside)
	if playTogether(t, a, "e4"); len(s.Warnings().List) > 0 {
		t.Error(s.Warnings())
	}
}

func TestAWarningThatNothingIsSavedCannotBeDismissed(t *testing.T) {
	first, _ := startApp(t, t.TempDir())
	sessionOf(first)
	second, _ := startApp(t, first.Folder)
	s := sessionOf(second)
	if s.Dismiss(view.WarnFolderInUse); len(s.Warnings().List) != 1 || s.Warnings().List[0].Code != view.WarnFolderInUse {
		t.Error(s.Warnings())
	}
}
