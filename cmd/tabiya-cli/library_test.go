package main

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/app/schema"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

const (
	amberGame = "[Event \"?\"]\n[Site \"?\"]\n[Date \"2024.03.09\"]\n[Round \"?\"]\n[White \"Amber\"]\n[Black \"Birch\"]\n[Result \"1-0\"]\n\n" +
		"1. e4 {Best.} (1. d4) 1... c5 1-0\n\n"
	cedarGame = "[Event \"?\"]\n[Site \"?\"]\n[Date \"2023.01.02\"]\n[Round \"?\"]\n[White \"Cedar\"]\n[Black \"Birch\"]\n[Result \"*\"]\n\n" +
		"1. d4 *\n\n"
)

func TestImportAndExportBesideTheApp(t *testing.T) {
	t.Setenv("TABIYA_HOME", t.TempDir())
	app := store.OpenForApp(store.Folder(), schema.Current())
	defer app.Close()

	for _, step := range []struct {
		call, input string
		status      int
		out, errors string
	}{
		{"export", "", 0, "", ""},
		{"import --json -", amberGame + amberGame, 0, `{"added":1,"duplicates":1,"refused":0,"merged":0}` + "\n", ""},
		{"import -", "[White \"Dune\"]\n\n1. e5 *\n\n" + cedarGame, 1, "Added: 1. Duplicates skipped: 0. Refused: 1.\n", "illegal-move"},
		{"import --json -", "", 1, `{"game":0,"warnings":[],"refusal":{"code":"no-games","message":"The file is empty."}}` + "\n" +
			`{"added":0,"duplicates":0,"refused":1,"merged":0}` + "\n", ""},
		{"import missing.pgn", "", 1, "", "missing.pgn"},
		{"import", "", 2, "", "Usage"},
		{"export", "", 0, amberGame + cedarGame, ""},
		{"export --last 1", "", 0, cedarGame, ""},
		{"export --last 5 --player birch --result lost --from 2024 --to 2024-03 --opening B20", "", 0, amberGame, ""},
		{"export --from yesterday", "", 2, "", "--from"},
		{"export --collection Club", "", 1, "", "no collection called “Club”"},
		{"import --collection Club -", cedarGame, 0, "Added: 0. Duplicates skipped: 1. Refused: 0.\n", ""},
		{"import --collection= -", cedarGame, 2, "", "--collection"},
		{"export --collection club --player birch --colour black", "", 0, cedarGame, ""},
		{"export --player birch --colour red", "", 2, "", "--colour"},
		{"export games.pgn", "", 2, "", "> FILE"},
	} {
		status, out, errors := callCLI(t, step.input, strings.Fields(step.call)...)
		if status != step.status || out != step.out || !strings.Contains(errors, step.errors) {
			t.Errorf("%s: status %d, output %q, errors %q", step.call, status, out, errors)
		}
	}
}

func TestExportRescuesADamagedLibraryAndImportLeavesItAlone(t *testing.T) {
	t.Setenv("TABIYA_HOME", t.TempDir())
	long := strings.Replace(cedarGame, "d4", "d4 {"+strings.Repeat("long ", 20000)+"last}", 1)
	callCLI(t, amberGame+long, "import", "-")
	_, whole, _ := callCLI(t, "", "export")
	sound, err := os.ReadFile(filepath.Join(store.Folder(), "tabiya.db"))
	if err != nil {
		t.Fatal(err)
	}
	zeroedAt := func(words string) []byte {
		const pageSize = 4096
		damaged := slices.Clone(sound)
		clear(damaged[bytes.Index(sound, []byte(words))/pageSize*pageSize:][:pageSize])
		return damaged
	}
	for name, c := range map[string]struct {
		data        []byte
		call        string
		out, errors string
	}{
		"the header":        {zeroedAt("SQLite format 3"), "export", whole, "No game was lost."},
		"the catalogue":     {zeroedAt("amberbirch"), "export --player amber --opening B20", amberGame, "No game was lost."},
		"the end of a text": {zeroedAt("last}"), "export", amberGame, "1 game was lost."},
		"cut short":         {sound[:len(sound)-1000], "export", amberGame, "1 game was lost."},
	} {
		t.Setenv("TABIYA_HOME", t.TempDir())
		path := filepath.Join(store.Folder(), "tabiya.db")
		if err := os.WriteFile(path, c.data, 0o600); err != nil {
			t.Fatal(err)
		}
		if status, out, errors := callCLI(t, "", strings.Fields(c.call)...); status != 1 || out != c.out || !strings.Contains(errors, c.errors) {
			t.Errorf("%s: status %d, output %.300q, errors %q", name, status, out, errors)
		}
		status, out, errors := callCLI(t, cedarGame, "import", "-")
		if left, _ := os.ReadFile(path); status != 1 || out != "" || !strings.Contains(errors, "Start Tabiya") || !bytes.Equal(left, c.data) {
			t.Errorf("%s: the import gave status %d, output %q, errors %q", name, status, out, errors)
		}
	}
}
