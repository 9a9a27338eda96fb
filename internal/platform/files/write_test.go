//go:build unix

package files

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestWrite(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o027))
	folder := t.TempDir()
	link, target := filepath.Join(folder, "link"), filepath.Join(folder, "target")
	expect := func(err error, content string, mode fs.FileMode) {
		t.Helper()
		got, _ := os.ReadFile(target)
		info, _ := os.Lstat(target)
		if entries, _ := os.ReadDir(folder); err != nil || string(got) != content || info.Mode() != mode || len(entries) != 2 {
			t.Fatalf("got %q, %v, %v, %v", got, info, entries, err)
		}
	}
	expect(errors.Join(os.Symlink("target", link), WriteBytes(link, []byte("new"))), "new", 0o640)
	expect(errors.Join(os.Chmod(target, 0o664), WriteBytes(link, []byte("newer"))), "newer", 0o664)

	failure := errors.New("the disk is full")
	if err := Write(link, func(w io.Writer) error { _, _ = w.Write([]byte("half")); return failure }); !errors.Is(err, failure) {
		t.Error(err)
	}
	expect(nil, "newer", 0o664)
	if err := WriteBytes(folder, nil); err == nil {
		t.Error("a folder was replaced")
	}
}
