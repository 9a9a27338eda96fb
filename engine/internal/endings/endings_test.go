package endings

import (
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/engine/internal/deepen"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/rules"
)

var positionsEach = flag.Int("positions", 25, "random positions to check of each ending")

// EachPosition visits random positions of every table, for both colours. Half have a fifty-move count.
func EachPosition(t *testing.T, visit func(p rules.Position)) {
	names, err := fs.Glob(embedded, "tables/*")
	if err != nil || len(names) != 35 {
		t.Fatal(len(names), "tables", err)
	}
	random := rand.New(rand.NewPCG(1, 8))
	for _, name := range names {
		one, other, _ := strings.Cut(strings.TrimSuffix(strings.TrimPrefix(name, "tables/"), ".bin"), "v")
		for visited := 0; visited < *positionsEach; {
			one, other = other, one
			men, board := one+strings.ToLower(other), []byte(strings.Repeat("1", 64))
			for i, square := range random.Perm(64)[:len(men)] {
				board[square] = men[i]
			}
			var ranks []string
			for rank := range 8 {
				text := string(board[rank*8:][:8])
				for run := 8; run > 1; run-- {
					text = strings.ReplaceAll(text, strings.Repeat("1", run), fmt.Sprint(run))
				}
				ranks = append(ranks, text)
			}
			p, _, err := rules.ParseFEN(fmt.Sprintf("%s %c - - %d 90", strings.Join(ranks, "/"), "wb"[random.IntN(2)], visited%2*(50+random.IntN(50))))
			if err == nil && len(p.LegalMoves()) > 0 {
				visit(p)
				visited++
			}
		}
	}
}

func sign(n int) int { return max(-1, min(1, n)) }

// If this held for every position, the tables would be proved by the rules' own move generator.
func TestAScoreIsThatOfTheBestMove(t *testing.T) {
	EachPosition(t, func(p rules.Position) {
		got, want := Score(&p), bestScore(&p, 0, Loss)
		if sign(got) != sign(want) || got != want && (p.HalfMoves() == 0 || deepen.IsMate(got)) || int(Verdict(&p))-int(Draw) != sign(want) {
			t.Errorf("%s scores %d with verdict %d, and its best move %d", p.FEN(), got, Verdict(&p), want)
		}
	})
}

func BenchmarkProbeUncached(b *testing.B) {
	p := testfiles.Position(b, "8/8/8/2k5/2p5/8/1R6/6K1 b - - 0 1")
	for b.Loop() {
		at := locate(&p)
		s := at.outcomes()
		s.key = 0
		s.Unlock()
	}
}
