package app

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

func TestOnAFullDiskTheFirstFormatsGamesAreListedAndExported(t *testing.T) {
	// A limit on files binds the test's own log too, so it is set in a child.
	if os.Getenv("TABIYA_TEST_CHILD") == "" {
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), "TABIYA_TEST_CHILD=1")
		if output, err := child.CombinedOutput(); err != nil {
			t.Errorf("%v\n%s", err, output)
		}
		return
	}
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	folder := t.TempDir()
	sample, err := os.ReadFile("testdata/format-1-used.db")
	check(err)
	check(os.WriteFile(filepath.Join(folder, "tabiya.db"), sample, 0o600))
	var roomy syscall.Rlimit
	check(syscall.Getrlimit(syscall.RLIMIT_FSIZE, &roomy))
	check(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Max: roomy.Max}))

	a, _ := startApp(t, folder)
	s := sessionOf(a)
	exported := func() string {
		matches, err := s.Library.Search(t.Context(), library.GameQuery{})
		check(err)
		rows, err := s.Library.Rows(t.Context(), matches.IDs)
		check(err)
		var out strings.Builder
		export, err := s.Library.Export(t.Context(), &out, matches.IDs, library.Unsaved{})
		if check(err); len(rows) == 0 || export.Games != len(rows) {
			t.Fatalf("%d games are listed, and %d exported", len(rows), export.Games)
		}
		return out.String()
	}
	whileFull := exported()
	if warnings := s.Warnings().List; len(warnings) != 1 || warnings[0].Code != view.WarnSaveFailed {
		t.Errorf("warnings: %v", warnings)
	}

	check(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &roomy))
	check(s.Saves.Retry())
	backups, _ := filepath.Glob(filepath.Join(folder, "tabiya-backup-*"))
	if exported() != whileFull || len(backups) != 1 || len(s.Warnings().List) > 0 {
		t.Errorf("after the upgrade the games differ, or: backups %v, warnings %v", backups, s.Warnings())
	}
}
