package app

import (
	"bytes"
	"context"
	"database/sql"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tabiya-chess/tabiya/internal/feature/analysis"
)

const diskFull = `CREATE TRIGGER a BEFORE INSERT ON live_games BEGIN SELECT RAISE(ABORT, 'full'); END;
	CREATE TRIGGER b BEFORE UPDATE ON games BEGIN SELECT RAISE(ABORT, 'full'); END`

// withUnsavedWork leaves a move of the live game and a comment on a stored game unsaved.
func withUnsavedWork(t *testing.T, test func(*App, *fakeDesktop)) {
	t.Setenv("HOME", t.TempDir())
	t.Setenv("USERPROFILE", os.Getenv("HOME"))
	synctest.Test(t, func(t *testing.T) {
		a, desktop := startApp(t, t.TempDir())
		s := sessionOf(a)
		playTogether(t, a, "f3", "e5", "g4", "Qh4")
		node := s.Board.Open(analysis.Source{GameID: 1, Ply: 1}).Node.ID
		_ = s.Save(func(_ context.Context, tx *sql.Tx) error { _, err := tx.Exec(diskFull); return err })
		playTogether(t, a, "c4")
		s.Board.Comment(node, "Too weak")
		test(a, desktop)
	})
}

func expectUnsavedWork(t *testing.T, path string) {
	t.Helper()
	if written, err := os.ReadFile(path); !bytes.Contains(written, []byte("1. c4 *")) || bytes.Count(written, []byte("1. f3")) != 1 || !bytes.Contains(written, []byte("Too weak")) {
		t.Errorf("%s, %v", written, err)
	}
}

func TestClosingWaitsForThePageAndThenQuits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a, desktop := startApp(t, t.TempDir())
		playTogether(t, a, "e4")
		refused := a.Closing(false)
		if time.Sleep(time.Second); !refused || !desktop.emitted(EventClosing) || desktop.emitted("quit") {
			t.Fatal("the app did not wait for the page")
		}
		a.Flushed()
		if synctest.Wait(); !desktop.emitted("quit") || desktop.emitted(EventUnsaved) || a.Closing(true) {
			t.Error("the app did not quit")
		}
	})
}

func TestClosingAsksAboutUnsavedWork(t *testing.T) {
	withUnsavedWork(t, func(a *App, desktop *fakeDesktop) {
		a.Closing(false)
		synctest.Wait()
		a.Flushed()
		if time.Sleep(time.Minute); !desktop.emitted(EventUnsaved) || desktop.emitted("quit") {
			t.Error("the app did not ask")
		}
		path, _ := a.SaveElsewhere()
		expectUnsavedWork(t, path)
	})
}

func TestWithNobodyToAskUnsavedWorkGoesToTheHomeFolder(t *testing.T) {
	withUnsavedWork(t, func(a *App, _ *fakeDesktop) {
		refused := a.Closing(true)
		if found, _ := filepath.Glob(filepath.Join(os.Getenv("HOME"), "*.pgn")); refused || len(found) != 1 {
			t.Error(found)
		} else {
			expectUnsavedWork(t, found[0])
		}
	})
}

func TestExportAllHasTheUnsavedWork(t *testing.T) {
	withUnsavedWork(t, func(a *App, _ *fakeDesktop) {
		export, _ := (&Games{a}).Export([]int64{1})
		expectUnsavedWork(t, export.Path)
	})
}
