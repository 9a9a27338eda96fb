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
		var got, want [4]Row
		addSub(&got[0], &rows[0], &rows[1], &rows[2])
		plainAddSub(&want[0], &rows[0], &rows[1], &rows[2])
		addSubSub(&got[1], &rows[0], &rows[1], &rows[2], &rows[3])
		plainAddSubSub(&want[1], &rows[0], &rows[1], &rows[2], &rows[3])
		sumRows(&got[2], []*Row{&rows[0], &rows[3], &rows[5]})
		plainSumRows(&want[2], []*Row{&rows[0], &rows[3], &rows[5]})
		got[3], want[3] = rows[0], rows[0]
		roundWeights(&got[3])
		plainRoundWeights(&want[3])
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
		return new(Evaluator).Evaluate(Embedded(), &a, p.Turn()) / UnitsPerCentipawn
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

func TestWhatAnEvaluatorRemembersChangesNoScore(t *testing.T) {
	network, random, used := Embedded(), rand.New(rand.NewPCG(8, 9)), new(Evaluator)
	fresh := new(Evaluator)
	for range 40 {
		for p := rules.Start(); p.Ending() == rules.NoEnding; {
			var a Accumulator
			network.Refresh(&a, &p)
			clear(fresh.slots[:])
			if got, want := used.Evaluate(network, &a, p.Turn()), fresh.Evaluate(network, &a, p.Turn()); got != want {
				t.Fatalf("%s scores %d, and at first sight %d", p.FEN(), got, want)
			}
			moves := p.LegalMoves()
			p.Play(moves[random.IntN(len(moves))])
		}
	}
}

func TestMaterialPicksOneRowOfEachGroup(t *testing.T) {
	for fen, want := range map[string]OutputRows{
		"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w": {3, 31, 55, 91, 98},
		"4k3/8/8/8/8/8/8/4K3 w":                         {0, 8, 32, 56, 98},
		"2b1k3/8/8/8/8/8/P7/2B1K3 b":                    {4, 9, 33, 57, 97}, // opposite bishops
		"2b1k3/8/8/8/8/8/P7/4KB2 w":                     {0, 9, 33, 62, 99},
		"7k/7p/8/8/8/8/Q1QQQQ2/KQQQRR2 w":               {1, 28, 32, 57, 104},
	} {
		p := testfiles.Position(t, fen)
		var a Accumulator
		Embedded().Refresh(&a, &p)
		if got := a.material.Outputs(p.Turn()); got != want {
			t.Errorf("%s: %v, want %v", fen, got, want)
		}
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
