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

// The counts are Stockfish 15.1's.
func TestPerftOfHardPositions(t *testing.T) {
	for _, c := range []struct {
		name, fen string
		depth     int
		want      uint64
	}{
		{"castling both ways, past attacked squares", "r3k2r/1p4p1/2n2b2/8/1B6/5N2/P4PpP/R3K2R w KQkq - 0 1", 4, 1499137},
		{"a capture ends the right to castle", "r3k2r/6B1/1N6/8/8/6n1/1b6/R3K2R b KQkq - 0 1", 3, 37051},
		{"en passant would uncover the king along the rank", "8/2p5/8/KP5r/5p1k/8/R3P3/8 w - - 0 1", 5, 615697},
		{"en passant takes the pawn that checks", "8/8/8/2k5/2pPp3/8/1B6/4K3 b - d3 0 1", 5, 56989},
		{"en passant by a pinned pawn", "6b1/8/7k/2pP4/8/8/K7/8 w - c6 0 2", 5, 21306},
		{"promotions that capture and check", "1n1r2k1/2P1P3/8/8/8/8/1p3p2/R1N3BK w - - 0 1", 4, 777311},
		{"double and discovered checks", "3qk3/8/2b5/3nN3/8/5K2/8/4R2Q w - - 0 1", 4, 443515},
		{"mates and stalemates", "k7/2P5/1K6/8/8/8/7p/6Q1 w - - 0 1", 5, 557787},
		{"Chess960: the king or the rook stays put", "1r4kr/8/8/8/8/8/8/2K1R3 b hb - 0 1", 4, 103596},
		{"Chess960: the castling rook shields the king", "3k4/8/8/8/8/8/8/qRK3R1 w GB - 0 1", 4, 104558},
		{"Chess960: king and rook change places", "2rk1r2/pp1p2pp/8/8/8/8/PP3PPP/3R1KR1 w GDfc - 0 1", 4, 512219},
	} {
		position := testfiles.Position(t, c.fen)
		if got := position.Perft(c.depth); got != c.want {
			t.Errorf("%s: %d, want %d", c.name, got, c.want)
		}
	}
}
