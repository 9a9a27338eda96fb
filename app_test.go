package main

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/bound"
	"github.com/tabiya-chess/tabiya/internal/view"
)

type fakeDesktop struct {
	bound.Desktop // a method that is not written here panics

	mu        sync.Mutex
	clipboard string
	events    []string
}

func (d *fakeDesktop) OnFiles(func([]string)) {}

func (d *fakeDesktop) Emit(name string, _ any) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.events = append(d.events, name)
}

func (d *fakeDesktop) WriteClipboard(text string) error {
	d.clipboard = text
	return nil
}

func (d *fakeDesktop) emitted(name string) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Contains(d.events, name)
}

func startApp(t *testing.T) (*App, *fakeDesktop) {
	t.Setenv("TABIYA_HOME", t.TempDir())
	desktop := &fakeDesktop{}
	app := NewApp(desktop)
	go app.startup() // as Wails does, so the first call must wait
	t.Cleanup(app.shutdown)
	return app, desktop
}

func playTogether(t *testing.T, app *App, moves ...string) {
	t.Helper()
	reply, err := app.SwitchMode(view.ModeTogether)
	if err != nil {
		t.Fatal(err)
	}
	for _, move := range moves {
		if reply, err = app.Move(reply.Snapshot.Game.Node, view.MoveInput{Text: move}); err != nil || reply.Refusal != nil {
			t.Fatal(move, reply.Refusal, err)
		}
	}
}

func TestCopyingTheGameAndItsPositions(t *testing.T) {
	app, desktop := startApp(t)
	playTogether(t, app, "e4", "e5")
	if err := app.CopyFEN(1); err != nil || desktop.clipboard != "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1" {
		t.Errorf("CopyFEN: %q, %v", desktop.clipboard, err)
	}
	if err := app.CopyPGN(); err != nil || !strings.Contains(desktop.clipboard, "1. e4 e5 *") {
		t.Errorf("CopyPGN: %q, %v", desktop.clipboard, err)
	}
}

func TestAPanicInABoundMethodBecomesAMessageAndALogEntry(t *testing.T) {
	app, desktop := startApp(t)
	if _, err := app.ClipboardText(); err == nil || !strings.Contains(err.Error(), "nil pointer") {
		t.Fatalf("got %v", err)
	}
	playTogether(t, app, "e4")
	reply, _ := app.State()
	if warnings := reply.Snapshot.Warnings; len(warnings) != 1 || warnings[0].Code != view.WarnFault || !desktop.emitted(view.EventSnapshot) {
		t.Fatalf("warnings: %+v", warnings)
	}
	if log, err := os.ReadFile(reply.Snapshot.Warnings[0].Path); !strings.Contains(string(log), "ReadClipboard") {
		t.Errorf("log: %s, %v", log, err)
	}
}

// A method with no error has no way to report a panic, so it cannot be guarded.
func TestEveryBoundMethodCanReportAFault(t *testing.T) {
	for _, binding := range NewApp(&fakeDesktop{}).bindings() {
		for method := range reflect.TypeOf(binding).Methods() {
			results := slices.Collect(method.Type.Outs())
			if !slices.Contains(results, reflect.TypeFor[error]()) && method.Name != "Ready" && method.Name != "About" {
				t.Errorf("%T.%s returns no error", binding, method.Name)
			}
		}
	}
}

func TestEraseDataTellsThePageAndLeavesAWorkingApp(t *testing.T) {
	app, desktop := startApp(t)
	playTogether(t, app, "f3", "e5", "g4", "Qh4")
	reply, err := app.EraseData()
	if err != nil || len(reply.Snapshot.Game.Moves) != 0 || !desktop.emitted(view.EventErased) {
		t.Fatalf("got %+v, %v", reply.Snapshot.Game, err)
	}
	playTogether(t, app, "d4")
	if reply, _ = app.State(); len(reply.Snapshot.Warnings) != 0 {
		t.Errorf("warnings: %+v", reply.Snapshot.Warnings)
	}
}
