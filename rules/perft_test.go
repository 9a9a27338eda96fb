package rules_test

import (
	"flag"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/rules"
)

var largestCount = flag.Uint64("perft-nodes", 50_000, "check the suites' counts up to this size")

var perftCount = regexp.MustCompile(`(?:;D|^perft )(\d+) (\d+)`)

func TestPerftSuites(t *testing.T) {
	for _, suite := range []struct {
		file               string
		parse              func(string) (rules.Position, []rules.Notice, error)
		positions, skipped int
	}{
		{"ethereal/standard.epd", rules.ParseFEN, 128, 1},
		{"ethereal/fischer.epd", rules.ParseFEN960, 960, 0},
		{"python-chess/random.perft", rules.ParseFEN, 6838, 0},
		{"python-chess/chess960.perft", rules.ParseFEN960, 960, 0},
		{"python-chess/tricky.perft", rules.ParseFEN960, 19, 7},
		{"shakmaty/tricky.perft", rules.ParseFEN960, 26, 11},
	} {
		t.Run(suite.file, func(t *testing.T) {
			text, err := os.ReadFile(testfiles.Shared(t, "public", suite.file))
			if err != nil {
				t.Fatal(err)
			}
			var position rules.Position
			positions, skipped, usable := 0, 0, false
			for line := range strings.Lines(string(text)) {
				if fen, _, _ := strings.Cut(strings.TrimPrefix(line, "epd "), ";"); line[0] != '#' && strings.Count(fen, "/") == 7 {
					// Positions that cannot arise in a game are refused, or repaired into different ones.
					var repairs []rules.Notice
					position, repairs, err = suite.parse(strings.Join(strings.Fields(fen)[:4], " ") + " 0 1")
					if positions, usable = positions+1, err == nil && len(repairs) == 0; !usable {
						t.Logf("skipped %s: %v %v", strings.TrimSpace(fen), err, repairs)
						skipped++
					}
				}
				for _, count := range perftCount.FindAllStringSubmatch(line, -1) {
					depth, _ := strconv.Atoi(count[1])
					want, _ := strconv.ParseUint(count[2], 10, 64)
					if !usable || want > *largestCount {
						continue
					}
					if got := position.Perft(depth); got != want {
						t.Errorf("%s at depth %d: %d, want %d", position.FEN(), depth, got, want)
					}
				}
			}
			if positions != suite.positions || skipped != suite.skipped {
				t.Errorf("read %d positions and skipped %d, want %d and %d", positions, skipped, suite.positions, suite.skipped)
			}
		})
	}
}

func TestPerftOfTheStart(t *testing.T) {
	start := rules.Start()
	for depth, want := range []uint64{1, 20, 400, 8902, 197281, 4865609} {
		if got := start.Perft(depth); got != want {
			t.Errorf("depth %d: %d, want %d", depth, got, want)
		}
	}
}
