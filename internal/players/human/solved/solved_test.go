package solved

import (
	"math/rand/v2"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/rules"
)

func TestLongestMatesAreTheKnownOnes(t *testing.T) {
	for want, known := range map[int]*table{10: queen(), 16: rook()} {
		longest := 0
		for square := range 64 * 64 * 64 {
			longest = max(longest, int(known[square>>12][square>>6&63][square&63])-1)
		}
		if longest != want {
			t.Errorf("the longest mate takes %d moves, want %d", longest, want)
		}
	}
}

func TestTextbookPositions(t *testing.T) {
	for name, c := range map[string]struct {
		fen  string
		wins bool
	}{
		"opposition":            {"8/4k3/8/4K3/4P3/8/8/8 b - - 0 1", true},
		"opposition, for Black": {"8/8/8/4p3/4k3/8/4K3/8 w - - 0 1", true},
		"king behind its pawn":  {"8/4k3/8/4P3/4K3/8/8/8 b - - 0 1", false},
		"rook's pawn":           {"k7/8/K7/P7/8/8/8/8 b - - 0 1", false},
		"outside the square":    {"8/8/8/P4k2/8/8/8/7K b - - 0 1", true},
		"inside the square":     {"8/8/8/P3k3/8/8/8/7K b - - 0 1", false},
		"stalemate":             {"k7/2Q5/1K6/8/8/8/8/8 b - - 0 1", false},
		"rook left to be taken": {"k7/1R6/8/8/8/8/8/7K b - - 0 1", false},
		"bishop":                {"k7/8/8/8/8/8/8/B6K b - - 0 1", false},
		"Black's queen":         {"k7/8/8/8/8/8/8/1q5K w - - 0 1", true},
		"four pieces":           {"k7/8/8/8/8/8/8/1RR4K b - - 0 1", false},
	} {
		p := testfiles.Position(t, c.fen)
		if _, wins := Distance(&p); wins != c.wins {
			t.Errorf("%s: wins is %v", name, wins)
		}
	}
}

// bestWin returns the least distance that the side to move can reach.
func bestWin(p *rules.Position) (least int, wins bool) {
	for _, m := range p.LegalMoves() {
		next := p.After(m)
		if moves, ok := Distance(&next); ok && (!wins || moves < least) {
			least, wins = moves, true
		}
	}
	return least, wins
}

func TestTablesAgreeWithTheRules(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, fen := range []string{"8/8/3k4/8/8/8/1P6/4K3 w - - 0 1", "4k3/6p1/8/8/8/8/8/1K6 b - - 0 1", "8/8/3k4/8/8/8/1R6/4K3 w - - 0 1"} {
		for range 40 {
			start := testfiles.Position(t, fen)
			for p := start; p.Ending() == rules.NoEnding; {
				moves := p.LegalMoves()
				if p.Turn() != start.Turn() {
					claimed, lost := Distance(&p)
					allLose := true
					for _, m := range moves {
						next := p.After(m)
						left, wins := bestWin(&next)
						allLose = allLose && wins
						if lost && left >= claimed {
							t.Fatalf("%s: no progress after %s", p.FEN(), p.UCI(m))
						}
					}
					if lost != allLose {
						t.Fatalf("%s: lost is %v", p.FEN(), lost)
					}
				}
				p.Play(moves[random.IntN(len(moves))])
			}
		}
	}
}
