package main

import (
	"archive/zip"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestBackupAndRestore(t *testing.T) {
	here, there, path := t.TempDir(), filepath.Join(t.TempDir(), "new"), filepath.Join(t.TempDir(), "b")
	call := func(home, input string, status int, out, errors string, args ...string) {
		t.Helper()
		t.Setenv("TABIYA_HOME", home)
		if gotStatus, gotOut, gotErrors := callCLI(t, input, args...); gotStatus != status || !strings.HasSuffix(gotOut, out) || !strings.Contains(gotErrors, errors) {
			t.Fatalf("%v: status %d, output %q, errors %q", args, gotStatus, gotOut, gotErrors)
		}
	}
	call(here, amberGame+cedarGame, 0, "", "", "import", "-")
	call(here, "", 2, "", "Usage", "backup")
	call(here, "", 1, "", "missing", "backup", filepath.Join(here, "missing", "b"))
	call(here, "", 0, path+"\n", "", "backup", path)
	whole, _ := os.ReadFile(path)
	if err := os.WriteFile(path+"-cut", whole[:len(whole)-1], 0o600); err != nil {
		t.Fatal(err)
	}
	call(there, "", 1, "", "cut short", "restore", path+"-cut")
	call(there, "", 1, "", "Cannot read", "restore", path+"-missing")
	if _, err := os.Stat(there); err == nil {
		t.Error("a refused backup made a data folder")
	}
	call(there, "", 0, `{"added":2,"duplicates":0,"refused":0,"merged":0}`+"\n", "", "restore", "--json", path)
	call(there, "", 0, "Games added: 0. Already here: 2.\n", "", "restore", path)
	call(there, "", 0, amberGame+cedarGame, "", "export")

	var gzipped, zipped strings.Builder
	packer, archive := gzip.NewWriter(&gzipped), zip.NewWriter(&zipped)
	member, _ := archive.Create("mail/b.tabiya")
	_, _ = io.MultiWriter(packer, member).Write(whole)
	_, _ = packer.Close(), archive.Close()
	for _, packed := range []string{string(whole), gzipped.String(), zipped.String()} {
		call(t.TempDir(), packed, 0, "Games added: 2. Already here: 0.\n", "", "restore", "-")
		call(there, packed[:len(packed)/2], 1, "", "standard input", "restore", "-")
		if err := os.WriteFile(path+"-packed", []byte(packed), 0o600); err != nil {
			t.Fatal(err)
		}
		call(there, "", 0, "Already here: 2.\n", "", "restore", path+"-packed")
	}
	call(there, "", 1, "", "not a Tabiya backup", "restore", "-")
	call(there, amberGame, 1, "", "not a Tabiya backup", "restore", "-")
	call(there, "", 1, "", "is a Tabiya backup", "import", path)

	// None of these may cost a file.
	call(there, "", 1, "", "own files", "backup", filepath.Join(here, "tabiya.db"))
	call(t.TempDir(), "", 1, "", "Nothing is stored here yet", "backup", path)
	if err := os.Truncate(filepath.Join(there, "tabiya.db"), 5000); err != nil {
		t.Fatal(err)
	}
	call(there, "", 1, "", "Start Tabiya", "backup", path)
	if now, _ := os.ReadFile(path); string(now) != string(whole) {
		t.Error("a good backup was replaced")
	}
}

// TestAsChild is the program that kill starts.
func TestAsChild(t *testing.T) {
	call := os.Getenv("TABIYA_TEST_CALL")
	if call == "" {
		t.Skip("it runs in a process of its own")
	}
	callCLI(t, "", strings.Split(call, "\n")...)
}

// kill ends a command once it has come far enough, and reports whether that was in time.
func kill(t *testing.T, isFarEnough func(pid int) bool, args ...string) bool {
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestAsChild$")
	child.Env = append(os.Environ(), "TABIYA_TEST_CALL="+strings.Join(args, "\n"))
	if err := child.Start(); err != nil {
		t.Fatal(err)
	}
	ended := make(chan error, 1)
	go func() { ended <- child.Wait() }()
	for len(ended) == 0 && !isFarEnough(child.Process.Pid) {
		time.Sleep(time.Millisecond)
	}
	killed := child.Process.Kill() == nil
	t.Log(args[0], <-ended)
	if runtime.GOOS == "windows" { // where a kill looks like an exit
		return killed && !child.ProcessState.Success()
	}
	return !child.ProcessState.Exited()
}

// untilKilled tries again, since on a busy machine a command may slip through.
func untilKilled(t *testing.T, try func() bool) {
	t.Helper()
	for tries := 1; !try(); tries++ {
		if tries == 10 {
			t.Fatal("it always ended before the kill")
		}
	}
}

func TestAKillInTheMiddleLeavesNothingUnsound(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it watches the process through /proc")
	}
	const games = 8000
	var written strings.Builder
	for i := range games {
		fmt.Fprintf(&written, "[Round \"%d\"]\n\n1. e4 {%s} *\n\n", i, strings.Repeat(fmt.Sprint(i, " "), 200))
	}
	run := func(input string, args ...string) string {
		status, out, errors := callCLI(t, input, args...)
		if status != 0 {
			t.Fatal(args, errors)
		}
		return out
	}
	home := t.TempDir()
	t.Setenv("TABIYA_HOME", home)
	run(written.String(), "import", "-")
	want, path := run("", "export"), filepath.Join(t.TempDir(), "b")
	isWriting := func(pid int) bool {
		open, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", pid))
		return slices.ContainsFunc(open, func(file string) bool {
			target, _ := os.Readlink(file)
			info, err := os.Stat(file)
			return err == nil && info.Size() > 1000 && strings.HasPrefix(target, filepath.Dir(path))
		})
	}
	untilKilled(t, func() bool {
		_ = os.WriteFile(path, []byte("old"), 0o600)
		killed := kill(t, isWriting, "backup", path)
		now, _ := os.ReadFile(path)
		if string(now) != "old" {
			run("", "restore", path) // it came too late, so the file must be whole
		}
		return killed && string(now) == "old"
	})
	run("", "backup", path)
	if left, _ := os.ReadDir(filepath.Dir(path)); len(left) != 1 {
		t.Errorf("the killed backup left %v", left)
	}

	untilKilled(t, func() bool {
		home = t.TempDir()
		t.Setenv("TABIYA_HOME", home)
		return kill(t, func(int) bool {
			log, err := os.Stat(filepath.Join(home, "tabiya.db-wal"))
			return err == nil && log.Size() > 3<<20
		}, "restore", path)
	})
	if part := run("", "export"); !strings.HasPrefix(want, part) {
		t.Error("the games restored before the kill are not whole")
	}
	run("", "restore", path)
	if scratch, _ := filepath.Glob(filepath.Join(home, "*unpacked*")); run("", "export") != want || len(scratch) > 0 {
		t.Errorf("restoring again did not complete it, or left %v", scratch)
	}
}
