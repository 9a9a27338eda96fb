package programs_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/app/schema"
	"github.com/tabiya-chess/tabiya/internal/feature/analysis"
	"github.com/tabiya-chess/tabiya/internal/feature/programs"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/players/engines"
	"github.com/tabiya-chess/tabiya/internal/tools/testapp"
	"github.com/tabiya-chess/tabiya/internal/tools/testengine"
)

func TestMain(m *testing.M) {
	testengine.Serve()
	m.Run()
}

type fixture struct {
	*testapp.App
	testengine.Engine
	path string
}

// withChosen returns an app whose analysis board has a stand-in, and is not watched yet.
func withChosen(t *testing.T, behaviour string) fixture {
	program := testengine.New(t, behaviour)
	f := fixture{testapp.Open(t, t.TempDir()), program, string(program)}
	f.Must(f.Programs.Add(f.path))
	f.Must(f.Programs.Choose(f.path))
	return f
}

func (f fixture) until(what string, holds func() bool) {
	f.T.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.T.Fatalf("waited in vain for %s after\n%s", what, f.Heard())
		}
	}
}

func (f fixture) shown(what string, holds func(analysis.EngineLines) bool) (found analysis.EngineLines) {
	f.T.Helper()
	f.until(what, func() bool {
		if lines := f.Board.State().Lines; lines != nil {
			found = *lines
		}
		return holds(found)
	})
	return found
}

func (f fixture) awaitSearches(count int) {
	f.T.Helper()
	f.until("a search", func() bool { return strings.Count(f.Heard(), "\ngo ") == count })
}

func TestAnInstalledEngineIsOfferedAndRunOnlyOnceAdded(t *testing.T) {
	program := testengine.New(t, "sound")
	t.Setenv("PATH", filepath.Dir(string(program)))
	a, offer := testapp.Open(t, t.TempDir()), programs.Program{Path: string(program), Name: "stockfish-sound"}
	a.Equal(a.Programs.List().Offered[0], offer)
	_, err := a.Programs.Options(offer.Path)
	for _, refusal := range []error{err, a.Programs.Choose(offer.Path), a.Programs.SetOptions(offer.Path, nil)} {
		a.Contains(refusal, "That engine is no longer in the list.")
	}
	a.Equal(program.Heard(), "")

	a.Must(a.Programs.Add(offer.Path))
	a.Must(a.Programs.Add(offer.Path))
	list := a.Programs.List()
	a.Equal([]any{list.Added, slices.Contains(list.Offered, offer), program.IsRunning()}, []any{[]programs.Program{{Path: offer.Path, Name: "Stand-in 1.0"}}, false, false})
	a.Contains(a.Programs.Add(string(testengine.New(t, "leaving"))), "did not answer as a UCI engine")
	a.Equal(a.Programs.List().Added, list.Added)
}

func TestTheChosenProgramRunsOnlyWhileWatchedAndMakesWayForAReply(t *testing.T) {
	f := withChosen(t, "sound")
	f.Board.Watch(true)
	found := f.shown("its lines", func(found analysis.EngineLines) bool { return len(found.Lines) == 2 })
	f.Equal([]any{found.Depth, found.Lines[0].Text, found.Lines[0].Evaluation.Centipawns}, "[3 1. e4 e5 31]")

	_, err := f.Engines.Client(engines.Reply).Search(t.Context(), engine.Request{Depth: 1})
	f.Must(err)
	f.awaitSearches(2)
	f.Must(f.Programs.Press(f.path, nil, "Clear Hash"))
	f.awaitSearches(3)
	f.Equal(strings.Count(f.Heard(), "started"), 2) // once was for adding it

	f.Must(f.Programs.SetOptions(f.path, map[string]string{"Hash": "32"}))
	f.until("a search with the option", func() bool {
		latest := f.Heard()[strings.LastIndex(f.Heard(), "started"):]
		return strings.Contains(latest, "Hash value 32") && strings.Contains(latest, "\ngo ")
	})
	f.Board.Leave()
	f.until("its end", func() bool { return !f.IsRunning() })
}

func TestAProgramThatHangsEndsWithTheApp(t *testing.T) {
	f := withChosen(t, "silent")
	f.Board.Watch(true)
	f.awaitSearches(1)
	f.Restart()
	f.Equal(f.IsRunning(), false)
}

func TestACrashCostsNothingAndOurEngineTakesOverOnRemoval(t *testing.T) {
	f := withChosen(t, "crashing")
	f.Board.Watch(true)
	id := f.Board.Move(view.MoveInput{Text: "e4"}).Game.ID
	failed := func(found analysis.EngineLines) bool { return found.Error != nil }
	f.Contains(f.shown("the crash", failed).Error, "Stand-in 1.0 crashed")
	runs := strings.Count(f.Heard(), "started")
	f.Board.RetryEngine()
	f.shown("the next crash", failed)
	f.Equal(strings.Count(f.Heard(), "started"), runs+1)

	f.Must(f.Programs.Remove(f.path))
	f.shown("our own lines", func(found analysis.EngineLines) bool { return len(found.Lines) == 3 })
	f.Equal([]any{f.Board.State().Game.ID, f.Rows("games"), f.Warnings().List}, []any{id, 1, "[]"})
	f.Must(f.Programs.Add(f.path))
	f.Restart()
	f.Equal(f.Programs.List().Chosen, "")
}

func TestTheListOutlastsARestartButNotErasingAndIsInNoBackup(t *testing.T) {
	f := withChosen(t, "sound")
	f.Must(f.Programs.SetOptions(f.path, map[string]string{"SyzygyPath": "/tables"}))
	f.Contains(f.Programs.SetOptions(f.path, map[string]string{"SyzygyPath": "/x\nquit"}), "one line of plain text")
	f.Restart()
	options, err := f.Programs.Options(f.path)
	f.Equal([]any{f.Programs.List().Chosen, len(options), options[3].Value, err}, []any{f.path, 5, "/tables", nil})

	f.Board.Open(analysis.Source{})
	f.Board.Move(view.MoveInput{Text: "e4"})
	backup, other := filepath.Join(t.TempDir(), "b.tabiya"), testapp.Open(t, t.TempDir())
	f.Must(f.Backups.BackUp(backup))
	_, err = other.Backups.Restore(backup)
	f.Must(err)
	other.Restart()
	f.Equal([]any{other.Rows("games"), other.Programs.List().Added, other.Programs.Chosen()}, "[1 [] <nil>]")

	f.Close()
	f.Must(store.Erase(f.Store.Folder(), schema.Current()))
	f.Equal(testapp.Open(t, f.Store.Folder()).Programs.List().Added, "[]")
}

func TestAListThatCannotBeReadOrWrittenSaysSo(t *testing.T) {
	f := withChosen(t, "sound")
	file := store.EnginesPath(f.Store.Folder())
	f.Must(os.Remove(file))
	f.Must(os.Mkdir(file, 0o700))
	f.Equal([]any{f.Programs.Remove(f.path) != nil, len(f.Programs.List().Added)}, "[true 1]")
	f.Equal([]any{f.Programs.Choose("") != nil, f.Programs.Chosen()}, "[true <nil>]")

	f.Must(os.Remove(file))
	f.Must(os.WriteFile(file, []byte(`{"programs": [`), 0o600))
	f.Restart()
	f.Contains(f.Programs.List().Problem, "could not be read")
	f.Must(f.Programs.Add(f.path))
	f.Equal(f.Programs.List().Problem == nil, true)
}
