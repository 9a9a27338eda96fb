package files

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAClosedFileCanBeRemovedAtOnce(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.pgn")
	for range 20 {
		if err := WriteBytes(path, []byte("1. e4 *")); err != nil {
			t.Fatal(err)
		}
		file, err := Open(t.Context(), path, Games)
		if err != nil {
			t.Fatal(err)
		}
		file.Close()
		if err := os.Remove(path); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAStreamLeavesNoCopyBehind(t *testing.T) {
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	t.Setenv("TMP", temporary)
	file := FromStream(t.Context(), "input", strings.NewReader("1. e4 *"), Games)
	if _, err := file.Survey(); err != nil {
		t.Fatal(err)
	}
	file.Close()
	if left, err := os.ReadDir(temporary); err != nil || len(left) > 0 {
		t.Error(left, err)
	}
}
