package library

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestExportFileReplacesAFileOnlyWithAWholeOne(t *testing.T) {
	f := newFixture(t)
	f.add(manyGames(3))
	folder := t.TempDir()
	path := filepath.Join(folder, "games.pgn")
	holds := func(want string) {
		t.Helper()
		text, err := os.ReadFile(path)
		f.must(err)
		f.equal(string(text), want)
		entries, err := os.ReadDir(folder)
		f.must(err)
		f.equal(len(entries), 1)
	}
	f.must(os.WriteFile(path, []byte("earlier"), 0o600))

	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := f.ExportFile(cancelled, path, []int64{1})
	f.equal(err != nil, true)
	holds("earlier")

	games, err := f.ExportFile(t.Context(), path, []int64{3, 99, 1})
	f.must(err)
	f.equal(games, 2)
	holds(f.exported(3) + f.exported(1))

	for _, bad := range []string{folder, filepath.Join(folder, "missing", "games.pgn")} {
		if _, err := f.ExportFile(t.Context(), bad, []int64{1}); err == nil || !strings.Contains(err.Error(), bad) {
			t.Errorf("writing %s: %v", bad, err)
		}
	}
}

func TestFileName(t *testing.T) {
	f := newFixture(t)
	f.add(gameText("../Müller, A.", "C:Birch?", "", "*", "1. e4") + gameText("?", "Birch", "", "*", "1. e4"))
	f.equal(f.FileName(t.Context(), []int64{1}), "Müller A - C Birch.pgn")
	f.equal(f.FileName(t.Context(), []int64{2}), "tabiya-games.pgn")
	f.equal(f.FileName(t.Context(), []int64{1, 2}), "tabiya-games.pgn")
}
