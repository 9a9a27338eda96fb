package main

import (
	"strings"
	"testing"
)

func TestEveryCommandIsListedAndHasHelp(t *testing.T) {
	_, list, _ := callCLI(t, "", "--help")
	for name := range commands {
		if !strings.Contains(list, "\n  "+name+" ") {
			t.Errorf("--help does not list %s", name)
		}
		for _, args := range [][]string{{name, "--help"}, {"help", name}} {
			if status, out, _ := callCLI(t, "", args...); status != 0 || !strings.HasPrefix(out, "Usage: tabiya-cli "+name) {
				t.Errorf("%v: status %d, %s", args, status, out)
			}
		}
	}
}

func TestCalls(t *testing.T) {
	for _, c := range []struct {
		call   string
		status int
		says   string
	}{
		{"help help", 0, "With no command it is a UCI chess engine."},
		{"--version", 0, "Tabiya "},
		{"solve", 2, `unknown command "solve"`},
		{"bench now", 2, "takes no arguments"},
		{"perft 3", 0, "8902\n"},
		{"perft deep", 2, "not a whole number"},
		{"perft --fen x 1", 1, "holds no FEN"},
		{"pgn games.pgn --json", 2, "so --json was not read as a flag"},
		{"position e4 --fen=x", 1, "so --fen was not read as a flag"},
	} {
		status, out, diagnostics := callCLI(t, "", strings.Fields(c.call)...)
		if status != c.status || !strings.Contains(out+diagnostics, c.says) {
			t.Errorf("%s: status %d\n%s%s", c.call, status, out, diagnostics)
		}
	}
}
