// Package testfiles gives tests their inputs: positions, and the data and programs that are not in the repository.
package testfiles

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
)

// Shared returns a path inside the folder of public test data, and skips the test where that
// folder is absent. TABIYA_SHARED names the folder; the default is "shared" beside the checkout.
func Shared(tb testing.TB, parts ...string) string {
	tb.Helper()
	folder := os.Getenv("TABIYA_SHARED")
	if folder == "" {
		folder = filepath.Join(Root(tb), "..", "shared")
	}
	if _, err := os.Stat(folder); err != nil {
		tb.Skipf("no test data at %s; set TABIYA_SHARED to its folder", folder)
	}
	return filepath.Join(append([]string{folder}, parts...)...)
}

// Root returns the top folder of the checkout.
func Root(tb testing.TB) string {
	tb.Helper()
	folder, err := os.Getwd()
	if err != nil {
		tb.Fatal(err)
	}
	for {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			return folder
		}
		parent := filepath.Dir(folder)
		if parent == folder {
			tb.Fatal("no go.mod above the working folder")
		}
		folder = parent
	}
}

// Program returns the path of an installed chess program, and skips the test without it.
func Program(tb testing.TB, name string) string {
	tb.Helper()
	// Debian puts chess programs in its games folder, which root's PATH lacks.
	for _, candidate := range []string{name, "/usr/games/" + name} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	tb.Skipf("%s is not installed", name)
	return ""
}

// Symlink makes a link, and skips the test on Windows if it cannot: that takes a privilege, and Wine only pretends.
func Symlink(tb testing.TB, target, link string) {
	tb.Helper()
	err := os.Symlink(target, link)
	if err == nil {
		_, err = os.Lstat(link)
	}
	if err != nil && runtime.GOOS == "windows" {
		tb.Skip("no symbolic links here:", err)
	} else if err != nil {
		tb.Fatal(err)
	}
}
