package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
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
}

// TestAsChild is the program that the next test kills.
func TestAsChild(t *testing.T) {
	call := os.Getenv("TABIYA_TEST_CALL")
	if call == "" {
		t.Skip("it runs in a process of its own")
	}
	callCLI(t, "", strings.Split(call, "\n")...)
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
	// kill ends a command once it has come far enough, unless it ends first.
	kill := func(isFarEnough func(pid int) bool, args ...string) {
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
		_ = child.Process.Kill()
		t.Log(args[0], <-ended)
	}
	run := func(input string, args ...string) string {
		status, out, errors := callCLI(t, input, args...)
		if status != 0 {
			t.Fatal(args, errors)
		}
		return out
	}
	source, home := t.TempDir(), t.TempDir()
	t.Setenv("TABIYA_HOME", source)
	run(written.String(), "import", "-")
	want, path := run("", "export"), filepath.Join(t.TempDir(), "b")
	kill(func(pid int) bool {
		open, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", pid))
		for _, file := range open {
			target, _ := os.Readlink(file)
			if info, err := os.Stat(file); err == nil && info.Size() > 1000 && strings.HasPrefix(target, filepath.Dir(path)) {
				return true
			}
		}
		return false
	}, "backup", path)
	left, _ := os.ReadDir(filepath.Dir(path))
	t.Setenv("TABIYA_HOME", t.TempDir())
	for _, file := range left {
		run("", "restore", filepath.Join(filepath.Dir(path), file.Name())) // whatever is there must be whole
	}

	t.Setenv("TABIYA_HOME", source)
	run("", "backup", path)
	t.Setenv("TABIYA_HOME", home)
	kill(func(int) bool {
		log, err := os.Stat(filepath.Join(home, "tabiya.db-wal"))
		return err == nil && log.Size() > 3<<20
	}, "restore", path)
	if part := run("", "export"); !strings.HasPrefix(want, part) {
		t.Error("the games restored before the kill are not whole")
	}
	run("", "restore", path)
	if scratch, _ := filepath.Glob(filepath.Join(home, "*unpacked*")); run("", "export") != want || len(scratch) > 0 {
		t.Errorf("restoring again did not complete it, or left %v", scratch)
	}
}
