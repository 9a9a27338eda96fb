package library

import (
	"context"
	"database/sql"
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
	_, err := f.ExportFile(cancelled, path, []int64{1}, Unsaved{})
	f.equal(err != nil, true)
	holds("earlier")

	games, err := f.ExportFile(t.Context(), path, []int64{3, 99, 1}, Unsaved{})
	f.must(err)
	f.equal(games, Exported{Path: path, Games: 2})
	holds(f.exported(3) + f.exported(1))

	for _, bad := range []string{folder, filepath.Join(folder, "missing", "games.pgn")} {
		if _, err := f.ExportFile(t.Context(), bad, []int64{1}, Unsaved{}); err == nil || !strings.Contains(err.Error(), bad) {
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

func TestADamagedTextIsCountedAsLostAndUnsavedEditsStandIn(t *testing.T) {
	f := newFixture(t)
	f.add(manyGames(6))
	sound := f.exported(1)
	f.must(f.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(`
			UPDATE game_texts SET pgn = replace(pgn, 'e5', CAST(x'ff' AS TEXT)) WHERE game_id = 2;
			UPDATE game_texts SET pgn = substr(pgn, 1, length(pgn) - 9) WHERE game_id = 3;
			UPDATE game_texts SET pgn = substr(pgn, 1, instr(pgn, '1. e4') - 1) WHERE game_id = 4;
			DELETE FROM game_texts WHERE game_id > 4`)
		return err
	}))
	var written strings.Builder
	unsaved := Unsaved{Texts: map[int64]string{6: amber("1. d4")}, Extra: []string{amber("1. c4")}}
	export, err := f.Export(t.Context(), &written, []int64{1, 2, 3, 4, 5, 6}, unsaved)
	f.must(err)
	f.equal(export, Exported{Games: 3, Lost: 4})
	f.equal(written.String(), sound+amber("1. d4")+amber("1. c4"))
	f.equal(f.add(manyGames(6)), Tally{Added: 5, Duplicates: 1})
}
