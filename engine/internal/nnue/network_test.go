package nnue

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/rules"
)

func TestKernelsMatchThePlainOnesEvenOnOverflow(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, spread := range []int{300, 1 << 15} {
		var rows [6]Row
		for r := range rows {
			for i := range rows[r] {
				rows[r][i] = int16(random.IntN(2*spread) - spread)
			}
		}
		var got, want [3]Row
		addSub(&got[0], &rows[0], &rows[1], &rows[2])
		plainAddSub(&want[0], &rows[0], &rows[1], &rows[2])
		addSubSub(&got[1], &rows[0], &rows[1], &rows[2], &rows[3])
		plainAddSubSub(&want[1], &rows[0], &rows[1], &rows[2], &rows[3])
		sumRows(&got[2], []*Row{&rows[0], &rows[3], &rows[5]})
		plainSumRows(&want[2], []*Row{&rows[0], &rows[3], &rows[5]})
		weights := (*[2]Row)(rows[4:])
		if got != want || activate(&rows[0], &rows[1], weights) != plainActivate(&rows[0], &rows[1], weights) {
			t.Errorf("the kernels differ on values within ±%d", spread)
		}
	}
}

func TestUpdateMatchesRefresh(t *testing.T) {
	network, random := Embedded(), rand.New(rand.NewPCG(6, 7))
	for range 300 {
		p := rules.Start960(random.IntN(960))
		var current, next, fresh Accumulator
		network.Refresh(&current, &p)
		for ply := 0; ply < 150 && p.Ending() == rules.NoEnding; ply++ {
			moves := p.LegalMoves()
			m := moves[random.IntN(len(moves))]
			after := p.After(m)
			network.Update(&next, &current, &p, &after, m)
			if network.Refresh(&fresh, &after); fresh != next {
				t.Fatalf("%s after %s", p.FEN(), p.UCI(m))
			}
			p, current = after, next
		}
	}
}

func TestEvaluationIsSymmetricAndCountsMaterial(t *testing.T) {
	evaluate := func(fen string) int {
		p := testfiles.Position(t, fen)
		var a Accumulator
		Embedded().Refresh(&a, &p)
		return Embedded().Evaluate(&a, &p) / UnitsPerCentipawn
	}
	rookUp := evaluate("6k1/pp3ppp/2n5/8/8/2N5/PP3PPP/3R2K1 w")
	asBlack, mirrored := evaluate("3r2k1/pp3ppp/2n5/8/8/2N5/PP3PPP/6K1 b"), evaluate("1k6/ppp3pp/5n2/8/8/5N2/PPP3PP/1K2R3 w")
	if rookUp < 250 || asBlack != rookUp || mirrored != rookUp {
		t.Errorf("a rook up: %d, as Black %d, mirrored %d", rookUp, asBlack, mirrored)
	}
	if start := evaluate("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w"); start < -30 || start > 100 {
		t.Errorf("the start position scores %d", start)
	}
}

func TestAFileIsRefusedUnlessItsShapeAndChecksumFit(t *testing.T) {
	if file, err := Embedded().MarshalBinary(); err != nil || !bytes.Equal(file, embedded) {
		t.Errorf("the network does not write the file that it read: %v", err)
	}
	flipped := bytes.Clone(embedded)
	flipped[len(flipped)/2] ^= 1
	for name, file := range map[string][]byte{
		"a flipped bit": flipped,
		"cut short":     embedded[:len(embedded)-2],
		"another width": bytes.Replace(embedded, []byte("width "), []byte("width 1"), 1),
		"too few":       append([]byte(firstLine([]byte("ab"))), "ab"...),
		"empty":         nil,
	} {
		if new(Network).UnmarshalBinary(file) == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}
