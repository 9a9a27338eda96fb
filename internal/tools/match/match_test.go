package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/players/uci"
)

// The test binary is also the engines: our own, or one with the fault that its last option names.
func TestMain(m *testing.M) {
	if os.Getenv("BE_AN_ENGINE") == "" {
		_ = os.Setenv("BE_AN_ENGINE", "1")
		os.Exit(m.Run())
	}
	if filepath.Base(os.Args[0]) != "faulty" {
		_ = uci.Run(context.Background(), os.Stdin, os.Stdout)
		return
	}
	fault := ""
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		switch words := strings.Fields(lines.Text()); {
		case words[0] == "setoption":
			fault = words[len(words)-1]
		case words[0] != "go":
			fmt.Println(map[string]string{"uci": "uciok", "isready": "readyok"}[words[0]])
		case fault == "crash":
			return
		case fault == "illegal":
			fmt.Println("bestmove a1h8")
		}
	}
}

func testSettings(t *testing.T) settings {
	folder := t.TempDir()
	s := settings{games: 2, parallel: 2, book: filepath.Join(folder, "book"), log: filepath.Join(folder, "log")}
	if err := os.WriteFile(s.book, []byte("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	s.entrants = [2]entrant{{self, []string{"Level=3", "Seed=1"}, "depth 9"}, {self, []string{"Level=1", "Seed=1"}, "depth 9"}}
	return s
}

func TestAMatchIsScoredAndResumed(t *testing.T) {
	s := testSettings(t)
	for _, games := range []int{2, 4} {
		s.games = games
		results, err := run(s)
		if want := fmt.Sprintf("%d games: a won %[1]d, drew 0, lost 0\nscore 100.0%%", games); err != nil || !strings.HasPrefix(summarize(results), want) {
			t.Fatalf("%s%v", summarize(results), err)
		}
	}
}

func TestForfeits(t *testing.T) {
	for fault, want := range map[string]string{
		"silence": "b forfeited: 2 on time, 0 by an illegal move, 0 by a crash",
		"illegal": "b forfeited: 0 on time, 2 by an illegal move, 0 by a crash",
		"crash":   "b forfeited: 0 on time, 0 by an illegal move, 2 by a crash",
	} {
		s := testSettings(t)
		faulty := filepath.Join(t.TempDir(), "faulty")
		if err := os.Symlink(s.entrants[0].program, faulty); err != nil {
			t.Skip(err)
		}
		if s.entrants[1] = (entrant{faulty, []string{"Fault=" + fault}, "depth 1"}); fault == "silence" {
			s.entrants[1].limits = ""
		}
		if results, err := run(s); err != nil || !strings.Contains(summarize(results), want) {
			t.Errorf("%s: %s%v", fault, summarize(results), err)
		}
	}
}

func TestScoreEloAndMargin(t *testing.T) {
	var results []result
	for number := range 200 {
		// Half the pairs are won twice, and the others shared.
		results = append(results, result{Number: number, Points: float64(min(1, number%4))})
	}
	if got, want := summarize(results), "score 75.0% ± 4.9, Elo +191 (95%: +148 to +240)"; !strings.Contains(got, want) {
		t.Errorf("got %s", got)
	}
}
