//go:build unix

package store

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

func modeOf(t *testing.T, path string) os.FileMode {
	t.Helper()
	info, err := os.Stat(path)
	must(t, err)
	return info.Mode().Perm()
}

func TestTheFolderAndItsFilesArePrivate(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0))
	folder := filepath.Join(t.TempDir(), "data")
	check := func(schema Schema, folderMode os.FileMode) {
		t.Helper()
		s := OpenForApp(folder, schema)
		must(t, put(t, s, "name", "Tal"))
		files, _ := filepath.Glob(filepath.Join(folder, "tabiya*"))
		for _, file := range files {
			if mode := modeOf(t, file); mode != 0o600 {
				t.Errorf("%s has mode %o", file, mode)
			}
			must(t, os.Chmod(file, 0o644))
		}
		if mode := modeOf(t, folder); mode != folderMode {
			t.Errorf("the folder has mode %o", mode)
		}
		must(t, errors.Join(s.Close(), os.Chmod(folder, 0o755)))
	}
	check(testSchema(), 0o700)
	check(testSchema(Format{}), 0o700)

	notes := filepath.Join(folder, "notes.txt")
	must(t, os.WriteFile(notes, nil, 0o644))
	check(testSchema(Format{}), 0o755)
	if modeOf(t, notes) != 0o644 {
		t.Error("a file of the user's was changed")
	}
}

// withoutRoom runs work while no file can grow past a size.
func withoutRoom(t *testing.T, size uint64, work func()) {
	t.Helper()
	var roomy syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &roomy))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: size, Max: roomy.Max}))
	defer func() { must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &roomy)) }()
	work()
}

// inChild reruns the test in a process of its own, since a limit on files binds the test's log too.
func inChild(t *testing.T) bool {
	if os.Getenv("TABIYA_TEST_CHILD") != "" {
		return true
	}
	if output, err := child(t, "yes").CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
	return false
}

func child(t *testing.T, argument string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	command.Env = append(os.Environ(), "TABIYA_TEST_CHILD="+argument)
	return command
}

// largeUpgrade writes more than SQLite's cache holds, so that part of it reaches the log before the commit.
var largeUpgrade = Format{SQL(`PRAGMA cache_size = 10; UPDATE settings SET value = '"Tal"'; CREATE TABLE filler AS SELECT randomblob(300000)`)}

func backupsIn(folder string) []string {
	backups, _ := filepath.Glob(filepath.Join(folder, backupPrefix+"*"))
	return backups
}

func TestOnAFullDiskOlderDataIsReadAndLaterUpgraded(t *testing.T) {
	if !inChild(t) {
		return
	}
	// No room at all, none for the log's index, and room for the backup but not for the upgrade.
	for _, room := range []uint64{0, 5000, 100000} {
		folder, path := closedFolder(t)
		before := contents(t, path)
		var app *Store
		withoutRoom(t, room, func() {
			app = OpenForApp(folder, testSchema(largeUpgrade))
			tool, err := Open(folder, testSchema(largeUpgrade))
			must(t, err)
			for _, s := range []*Store{app, tool, app} {
				if err := put(t, s, "a", "b"); err == nil || !strings.Contains(err.Error(), folder) || get(t, s, "name") != "Tal" {
					t.Errorf("room %d: the write gave %v, or the upgraded data cannot be read", room, err)
				}
			}
			must(t, tool.Close())
		})
		if len(backupsIn(folder)) != 0 || !bytes.Equal(before, contents(t, path)) || app.Health().Loss != nil {
			t.Errorf("room %d: failed upgrades left their mark", room)
		}
		must(t, put(t, app, "a", "b"))
		must(t, app.Close())
		if version, _ := versionAt(path); version != 2 || len(backupsIn(folder)) != 1 {
			t.Errorf("room %d: format %d, backups %v", room, version, backupsIn(folder))
		}
	}
}

func TestOnAFullDiskDamagedDataIsReadAndLaterRescued(t *testing.T) {
	if !inChild(t) {
		return
	}
	folder, path := closedFolder(t)
	damaged := contents(t, path)
	clear(damaged[:4096])
	must(t, os.WriteFile(path, damaged, 0o600))
	var s *Store
	withoutRoom(t, 0, func() {
		s = openApp(t, folder)
		if health := s.Health(); health.Err == nil || health.Loss == nil || health.SetAside != "" || get(t, s, "name") != "Morphy" {
			t.Errorf("health: %+v", health)
		}
	})
	must(t, put(t, s, "a", "b"))
	if !bytes.Equal(contents(t, s.Health().SetAside), damaged) || get(t, s, "name") != "Morphy" {
		t.Error("the rescue did not follow")
	}
}

func TestAnUpgradeSurvivesAKill(t *testing.T) {
	if folder := os.Getenv("TABIYA_TEST_CHILD"); folder != "" {
		OpenForApp(folder, testSchema(append(largeUpgrade, func(context.Context, *sql.Tx) error {
			return syscall.Kill(os.Getpid(), syscall.SIGKILL)
		})))
		return
	}
	folder, path := closedFolder(t)
	for range 3 {
		if err := child(t, folder).Run(); err == nil || !strings.Contains(err.Error(), "killed") || !hasLog(path) {
			t.Fatalf("not killed in the middle: %v", err)
		}
	}
	// A kill during the backup leaves only this.
	draft := filepath.Join(folder, draftName)
	must(t, os.WriteFile(draft, contents(t, path)[:1000], 0o600))

	s := OpenForApp(folder, testSchema(largeUpgrade))
	defer func() { _ = s.Close() }()
	backups := backupsIn(folder)
	if _, err := os.Stat(draft); err == nil || len(backups) != 1 || get(t, s, "name") != "Tal" || s.Health().Loss != nil {
		t.Fatalf("backups %v, health %+v", backups, s.Health())
	}
	restored := t.TempDir()
	must(t, os.Rename(backups[0], filepath.Join(restored, databaseName)))
	if got := get(t, openApp(t, restored), "name"); got != "Morphy" {
		t.Errorf("the backup holds %q", got)
	}
}

func TestAFailedWriteNamesTheFolderAndWhatToDo(t *testing.T) {
	if !inChild(t) {
		return
	}
	s := openApp(t, t.TempDir())
	expect := func(id string, script string) {
		t.Helper()
		err := s.Write(t.Context(), func(tx *sql.Tx) error { return SQL(script)(t.Context(), tx) })
		if err == nil || text.Of(err).ID != id || !strings.Contains(err.Error(), s.Folder()) || strings.Contains(err.Error(), id) {
			t.Errorf("got %v, want %s", err, id)
		}
	}
	const grow = "INSERT INTO settings VALUES ('a', hex(zeroblob(50000)))"
	withoutRoom(t, 0, func() { expect("store.disk-failed", grow) })
	expect("store.disk-full", "PRAGMA max_page_count = 1;"+grow)
	expect("store.read-only", "PRAGMA query_only = 1;"+grow)
}
