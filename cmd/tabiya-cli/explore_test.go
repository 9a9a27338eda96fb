package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/app/schema"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// explored gives each move with its games, White's wins, the draws and Black's wins.
func explored(t *testing.T, args ...string) string {
	t.Helper()
	status, out, errors := callCLI(t, "", append([]string{"explore", "--json"}, args...)...)
	var report exploreReport
	if err := json.Unmarshal([]byte(out), &report); status != 0 || err != nil {
		t.Fatalf("%v: status %d, output %q, errors %q", args, status, out, errors)
	}
	var moves []string
	for _, move := range report.Moves {
		moves = append(moves, fmt.Sprint(move.SAN, move.Scores))
	}
	return strings.Join(moves, " ")
}

func TestExplore(t *testing.T) {
	t.Setenv("TABIYA_HOME", t.TempDir())
	app := store.OpenForApp(store.Folder(), schema.Current())
	defer app.Close()
	const start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	if _, out, _ := callCLI(t, "", "explore", "--json"); out != `{"fen":"`+start+`","moves":[]}`+"\n" {
		t.Errorf("an empty library gave %q", out)
	}
	callCLI(t, `
[White "Zoë Amber"] [Black "Birch"] 1. d4 Nf6 2. Nf3 e6 (2... g6) 1-0
[White "Birch"] [Black "Zoë Amber"] 1. Nf3 Nf6 2. d4 d5 1/2-1/2
[White "Cedar"] [Black "Birch"] 1. Nf3 Nf6 2. Ng1 Ng8 3. e4 -- 4. d4 *`, "import", "-")
	callCLI(t, `[White "Birch"] [Black "Zoë Amber"] 1. Nf3 Nf6 2. d4 d5 1/2-1/2`, "import", "--collection", "Club", "-")
	for call, want := range map[string]string{
		"":                                      "Nf3{2 0 1 0} d4{1 1 0 0}",
		"g1f3 Nf6 d4":                           "d5{1 0 1 0} e6{1 1 0 0}",
		"d4 Nf6 Nf3 e6":                         "",
		"e4":                                    "--{1 0 0 0}",
		"--collection club":                     "Nf3{1 0 1 0}",
		"e4 0000":                               "d4{1 0 0 0}",
		"--player|zoe":                          "d4{1 1 0 0} Nf3{1 0 1 0}",
		"--player|zoe|--colour|black":           "Nf3{1 0 1 0}",
		"--player|birch amber|--colour|black":   "d4{1 1 0 0}",
		"--fen|" + start[:len(start)-3] + "7 9": "Nf3{2 0 1 0} d4{1 1 0 0}",
	} {
		args := strings.Fields(call)
		if strings.Contains(call, "|") {
			args = strings.Split(call, "|")
		}
		if got := explored(t, args...); got != want {
			t.Errorf("%s: got %q, want %q", call, got, want)
		}
	}
	for _, step := range []struct {
		call        string
		status      int
		out, errors string
	}{
		{"--json d4", 0, `{"fen":"rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq d3 0 1","moves":[{"uci":"g8f6","san":"Nf6","games":1,"white":1,"draws":0,"black":0}]}` + "\n", ""},
		{"--player cedar", 0, start + "\n  Move  Games  White won  Drawn  Black won\n   Nf3      1          0      0          0\n", ""},
		{"e4 e4", 1, "", `Move 2, "e4"`},
		{"--fen 8/8", 1, "", "explore:"},
		{"--colour white", 2, "", "--colour"},
		{"--colour green", 2, "", "--colour"},
		{"--collection none", 1, "", "none"},
	} {
		status, out, errors := callCLI(t, "", strings.Fields("explore "+step.call)...)
		if status != step.status || out != step.out || !strings.Contains(errors, step.errors) {
			t.Errorf("%s: status %d, output %q, errors %q", step.call, status, out, errors)
		}
	}
}

func TestAKillWhileIndexingLosesNothing(t *testing.T) {
	t.Setenv("TABIYA_HOME", t.TempDir())
	const games = 8000
	var written strings.Builder
	for i := range games {
		fmt.Fprintf(&written, "[Round \"%d\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 1-0\n\n", i)
	}
	path, index := filepath.Join(t.TempDir(), "games.pgn"), filepath.Join(store.Folder(), "tabiya-index")
	if err := os.WriteFile(path, []byte(written.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	hasFiles := func(int) bool {
		found, _ := os.ReadDir(index)
		return len(found) >= 2
	}
	check := func() {
		t.Helper()
		_, all, _ := callCLI(t, "", "export")
		count := strings.Count(all, "[Round")
		if got := explored(t, "e4", "e5"); got != fmt.Sprintf("Nf3{%d %[1]d 0 0}", count) {
			t.Errorf("%d games gave %s", count, got)
		}
	}
	kill(t, hasFiles, "import", path)
	check()
	callCLI(t, "", "import", path)
	if found, _ := filepath.Glob(filepath.Join(index, "*.positions")); len(found) != 8 {
		t.Errorf("the import left %v to the first question", found)
	}
	untilKilled(t, func() bool { return os.RemoveAll(index) == nil && kill(t, hasFiles, "explore") })
	if got := explored(t); got != "e4{8000 8000 0 0}" {
		t.Error(got)
	}
}

func TestExploreLeavesOutWhatARescueLost(t *testing.T) {
	t.Setenv("TABIYA_HOME", t.TempDir())
	callCLI(t, strings.Replace(cedarGame, "d4", "d4 {"+strings.Repeat("long ", 5000)+"last}", 1)+amberGame, "import", "-")
	path := filepath.Join(store.Folder(), "tabiya.db")
	database, err := os.ReadFile(path)
	if err == nil {
		const pageSize = 4096
		clear(database[bytes.Index(database, []byte("last}"))/pageSize*pageSize:][:pageSize])
		err = os.WriteFile(path, database, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	if status, out, errors := callCLI(t, "", "explore"); status != 1 || strings.Contains(out, "d4") || !strings.Contains(errors, "1 game was lost.") {
		t.Errorf("status %d, output %q, errors %q", status, out, errors)
	}
	_ = store.OpenForApp(store.Folder(), schema.Current()).Close()
	if got := explored(t); got != "e4{1 1 0 0}" {
		t.Error(got)
	}
}
