package app

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

type fakeDesktop struct {
	Desktop // a method that is not written here panics
	events  sync.Map
}

func (d *fakeDesktop) OnFiles(func([]string))  {}
func (d *fakeDesktop) Emit(name string, _ any) { d.events.Store(name, true) }

func (d *fakeDesktop) emitted(name string) bool {
	_, found := d.events.Load(name)
	return found
}

func startEnv(t *testing.T) (*Env, *fakeDesktop) {
	desktop := &fakeDesktop{}
	env := NewEnv(desktop)
	go env.Start(t.TempDir()) // as Wails does, so the first call must wait
	t.Cleanup(env.Stop)
	return env, desktop
}

func playTogether(t *testing.T, env *Env, moves ...string) view.Snapshot {
	t.Helper()
	reply, err := Call(env, func() (view.Reply, error) { return env.Table.SwitchMode(view.ModeTogether), nil })
	if err != nil {
		t.Fatal(err)
	}
	for _, move := range moves {
		if reply = env.Table.Move(reply.Snapshot.Game.Node, view.MoveInput{Text: move}); reply.Refusal != nil {
			t.Fatal(move, reply.Refusal)
		}
	}
	return reply.Snapshot
}

func TestAPanicInABoundMethodBecomesAMessageAndALogEntry(t *testing.T) {
	env, desktop := startEnv(t)
	_, err := Call(env, func() (string, error) { return env.Desktop.ReadClipboard() })
	if err == nil || !strings.Contains(err.Error(), "nil pointer") {
		t.Fatalf("got %v", err)
	}
	warnings := playTogether(t, env, "e4").Warnings
	if len(warnings) != 1 || warnings[0].Code != view.WarnFault || !desktop.emitted(view.EventSnapshot) {
		t.Fatalf("warnings: %+v", warnings)
	}
	if log, err := os.ReadFile(warnings[0].Path); !strings.Contains(string(log), "ReadClipboard") {
		t.Errorf("log: %s, %v", log, err)
	}
}

// A method with no error has no way to report a panic, so it cannot be guarded.
func TestEveryBoundMethodCanReportAFault(t *testing.T) {
	env := NewEnv(&fakeDesktop{})
	for _, binding := range []any{env.Games, env.Analysis, env.Practice} {
		for method := range reflect.TypeOf(binding).Methods() {
			if !slices.Contains(slices.Collect(method.Type.Outs()), reflect.TypeFor[error]()) {
				t.Errorf("%T.%s returns no error", binding, method.Name)
			}
		}
	}
}

func TestEraseTellsThePageAndLeavesAWorkingApp(t *testing.T) {
	env, desktop := startEnv(t)
	playTogether(t, env, "f3", "e5", "g4", "Qh4")
	reply, err := Call(env, env.Erase)
	if err != nil || len(reply.Snapshot.Game.Moves) != 0 || !desktop.emitted(view.EventErased) {
		t.Fatalf("got %+v, %v", reply.Snapshot.Game, err)
	}
	if warnings := playTogether(t, env, "d4").Warnings; len(warnings) != 0 {
		t.Errorf("warnings: %+v", warnings)
	}
}

func TestAnImportedGameOfTheUsersIsReviewedUnasked(t *testing.T) {
	env, _ := startEnv(t)
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	must(env.Practice.Watch(true))
	reviewed := make(chan int64, 2)
	env.Analysis.reviews.OnReviewed(func(id int64) { reviewed <- id })
	must(env.Practice.SetPlayers([]string{"Amber"}))
	// The second comes after the look that practice takes at its start.
	for _, move := range []string{"e4", "d4"} {
		must(env.Games.ImportText(`[White "Birch"] [Black "Amber"] 1. ` + move + " *"))
		reply, err := env.Analysis.Open(view.AnalysisSource{GameID: <-reviewed})
		if err != nil || reply.Game.Bottom != "black" {
			t.Errorf("the game is shown from %s's side, with %v", reply.Game.Bottom, err)
		}
	}
}
