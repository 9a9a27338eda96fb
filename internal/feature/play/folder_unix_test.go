//go:build unix

package play

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

func init() {
	children["read-only"] = func(folder string) {
		chmod := func(directory, file os.FileMode) func() error {
			return func() error {
				files, _ := filepath.Glob(filepath.Join(folder, "*"))
				for _, name := range files {
					if err := os.Chmod(name, file); err != nil {
						return err
					}
				}
				return os.Chmod(folder, directory)
			}
		}
		playThrough(folder, chmod(0o500, 0o600), chmod(0o700, 0o600))
		playThrough(folder, chmod(0o500, 0o400), chmod(0o700, 0o600))
	}
	children["no room"] = func(folder string) {
		var roomy syscall.Rlimit
		_ = syscall.Getrlimit(syscall.RLIMIT_FSIZE, &roomy)
		playThrough(folder,
			func() error { return syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Max: roomy.Max}) },
			func() error { return syscall.Setrlimit(syscall.RLIMIT_FSIZE, &roomy) })
	}
}

// playThrough launches, moves and relaunches while the folder is spoiled and
// then mended, and prints what the user would see at each step.
func playThrough(folder string, spoil, mend func() error) {
	if os.Geteuid() == 0 {
		const nobody = 65534 // permissions do not bind root
		if err := os.Chown(folder, nobody, nobody); err != nil || syscall.Setuid(nobody) != nil {
			panic("cannot give up root")
		}
	}
	var table *launched
	launch := func() { table = openTable(folder, nil, 0, func(Snapshot) {}) }
	move := func(text string) { table.Move(table.State().Snapshot.Game.Node, view.MoveInput{Text: text}) }
	report := func(err error) {
		snapshot := table.State().Snapshot
		fmt.Print(lineOf(snapshot.Game))
		for _, code := range table.warningCodes() {
			fmt.Print(" ", code)
		}
		fmt.Println(";", err)
	}
	launch()
	table.NewGame(together(), true)
	move("e4")
	closeTable(table)

	err := spoil()
	launch()
	report(err)
	move("e5")
	report(nil)
	report(mend())
	closeTable(table)
	launch()
	report(nil)
	closeTable(table)
}

func TestPlayGoesOnAndSavingCatchesUpWhenTheSystemRefusesWrites(t *testing.T) {
	const want = "e4 save-failed; <nil>\ne4 e5 save-failed; <nil>\ne4 e5; <nil>\ne4 e5; <nil>\n"
	for part, rounds := range map[string]int{"read-only": 2, "no room": 1} {
		// Only its owner may enter t.TempDir's parent, and the child gives up root.
		folder, err := os.MkdirTemp("", "tabiya-test-")
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = os.RemoveAll(folder) })
		got, err := childCommand(t, part, folder).Output()
		if err != nil || string(got) != strings.Repeat(want, rounds) {
			t.Errorf("%s: %v\n%s", part, err, got)
		}
	}
}
