package model

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/players/human/features"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
)

func TestShippedModelIsSmall(t *testing.T) {
	if len(shipped) >= 3_000_000 {
		t.Errorf("the model takes %d bytes", len(shipped))
	}
}

func TestFileKeepsWeightsClosely(t *testing.T) {
	random, weights := rand.New(rand.NewPCG(1, 1)), make([]float32, Size())
	for i := range weights[100:] {
		weights[100+i] = 2*random.Float32() - 1
	}
	data := Encode(weights)
	decoded, err := Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range Over(weights).layers() {
		near := func(a, b float32) bool { return math.Abs(float64(a-b)) < 0.004 }
		if !slices.EqualFunc(decoded.layers()[i].matrix.Values, want.matrix.Values, near) {
			t.Errorf("layer %d has changed", i)
		}
	}
	if _, err := Decode(data[1:]); err == nil {
		t.Error("a short file was accepted")
	}
}

func TestChancesSumToOneAndDoNotDependOnEarlierPasses(t *testing.T) {
	m, err := Shipped()
	if err != nil {
		t.Fatal(err)
	}
	var used Pass
	for _, fen := range []string{
		"R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1",
		"k7/8/1K6/8/8/8/8/1R6 b - - 0 1",
		"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
	} {
		p := testfiles.Position(t, fen)
		var scene features.Scene
		var fresh Pass
		scene.Set(&p, nil)
		m.Predict(&used, &scene, p.LegalMoves(), 1500)
		m.Predict(&fresh, &scene, p.LegalMoves(), 1500)
		var total float64
		for _, chance := range used.Chances {
			total += float64(chance)
		}
		if !(math.Abs(total-1) < 1e-4) || slices.Min(used.Chances) <= 0 || !slices.Equal(used.Chances, fresh.Chances) {
			t.Errorf("%s: chances %v, and afresh %v", fen, used.Chances, fresh.Chances)
		}
	}
}
