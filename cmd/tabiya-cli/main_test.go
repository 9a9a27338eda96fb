package main

import (
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
)

func TestEveryCommandIsListedAndHasHelp(t *testing.T) {
	_, list, _ := callCLI(t, "", "--help")
	for _, command := range rootCommand(new(console)).Commands {
		name := command.Name
		if !strings.Contains(list, "\n  "+name+" ") {
			t.Errorf("--help does not list %s", name)
		}
		for _, args := range [][]string{{name, "--help"}, {"help", name}, {name, "x", "-h"}} {
			if status, out, _ := callCLI(t, "", args...); status != 0 || !strings.HasPrefix(out, "Usage: tabiya-cli "+name) || strings.Contains(out, "cli.") {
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
		{"help", 0, "With no command it is a UCI chess engine."},
		{"--version", 0, "Tabiya "},
		{"solve", 2, `unknown command "solve"`},
		{"bench now", 2, "takes no arguments"},
		{"perft 3", 0, "8902\n"},
		{"perft deep", 2, "not a whole number"},
		{"perft --fen x 1", 1, "holds no FEN"},
		{"-version", 0, "Tabiya "},
		{"help solve", 2, "solve"},
		{"--solve", 2, "solve"},
		{"perft -1", 2, "not a whole number"},
		{"position e4 -json e5", 0, `"san":"e5"`},
		{"position e4 --fen=x", 1, "holds no FEN"},
		{"position -- e4 --json", 1, `"--json" is not a move`},
		{"pgn --colour -", 2, "Usage: tabiya-cli pgn"},
		{"pgn help", 1, "no such file: help"},
		{"pgn - --encoding klingon", 2, "not a known encoding"},
		{"review --nodes many -", 2, "nodes"},
		{"pgn \x1b[2J\u009b\xff", 1, `\u001b[2J\u009b\xff`},
	} {
		status, out, diagnostics := callCLI(t, "", strings.Fields(c.call)...)
		if status != c.status || !strings.Contains(out+diagnostics, c.says) {
			t.Errorf("%s: status %d\n%s%s", c.call, status, out, diagnostics)
		}
	}
}

func TestFilesArriveAsPeopleHaveThem(t *testing.T) {
	for _, c := range []struct {
		input, call string
		status      int
		says        string
	}{
		{"", "pgn " + testfiles.Case(t, "files/packed-zip.zip") + " --json", 0, `{"game":2,`},
		{"1. d4 *\n1. e4 {\xc4\xe0} *", "pgn -", 0, "Warning in game 2. The file is not Unicode"},
		{"1. e4 {\xc4\xe0} *", "review - --nodes 1 --encoding cp1251", 0, "Да"},
		{"\x89PNG\r\n\x1a\n\x00\x00\x00\n1. e4 e5", "pgn --json -", 1, `"code":"no-games","message":"standard input is not a text file`},
		{"[White \"\u009b2J\"] *", "pgn --json -", 0, `"\u009b2J"`},
		{"1. e4 e5 2. \u009b2J", "drills --json -", 1, `\u009b2J`},
	} {
		status, out, diagnostics := callCLI(t, c.input, strings.Fields(c.call)...)
		if status != c.status || !strings.Contains(out+diagnostics, c.says) || strings.Contains(out+diagnostics, "\u009b") {
			t.Errorf("%s: status %d\n%s%s", c.call, status, out, diagnostics)
		}
	}
}
