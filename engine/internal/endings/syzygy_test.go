package endings_test

import (
	"cmp"
	"testing"

	"github.com/tabiya-chess/tabiya/engine/internal/endings"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/internal/tools/uciclient"
	"github.com/tabiya-chess/tabiya/rules"
)

func TestOutcomesAgreeWithSyzygy(t *testing.T) {
	judge, err := uciclient.Start(testfiles.Program(t, "stockfish"), "SyzygyPath="+testfiles.Shared(t, "public", "syzygy"), "Use NNUE=false")
	if err != nil {
		t.Fatal(err)
	}
	defer judge.Close()
	endings.EachPosition(t, func(p rules.Position) {
		if p.HalfMoves() > 0 {
			return // Stockfish allows a ply for rounding in the tables
		}
		answer, err := judge.Search(p.FEN(), "depth 1")
		if err != nil {
			t.Fatal(err)
		}
		if line := answer.Lines[0]; cmp.Compare(line.Mate+line.Centipawns/1000, 0) != cmp.Compare(endings.Score(&p), 0) {
			t.Errorf("%s scores %d, and %+v by Syzygy", p.FEN(), endings.Score(&p), line)
		}
	})
}
