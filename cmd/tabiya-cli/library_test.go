package main

import (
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
		{"export games.pgn", "", 2, "", "> FILE"},
	} {
		status, out, errors := callCLI(t, step.input, strings.Fields(step.call)...)
		if status != step.status || out != step.out || !strings.Contains(errors, step.errors) {
			t.Errorf("%s: status %d, output %q, errors %q", step.call, status, out, errors)
		}
	}
}
