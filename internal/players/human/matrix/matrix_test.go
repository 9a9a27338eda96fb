package matrix

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func noise(random *rand.Rand, count int) []float32 {
	values := make([]float32, count)
	for i := range values {
		values[i] = float32(random.NormFloat64())
	}
	return values
}

func wantClose(t *testing.T, name string, got, want []float32) {
	t.Helper()
	if !slices.EqualFunc(got, want, func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-3 }) {
		t.Errorf("%s gives %v, want %v", name, got, want)
	}
}

func TestFastKernelsAgreeWithPlainOnes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, width := range []int{Block, 2 * Block, 3 * Block} {
		for _, rows := range [][]uint16{nil, {9}, {3, 0, 3, 7, 9}} {
			m, dense := Matrix{noise(random, 10*width), width}, noise(random, width)
			by := Sparse{rows, noise(random, len(rows))}

			got, want := slices.Clone(dense), slices.Clone(dense)
			m.Gather(got, by)
			gatherPlain(want, m.Values, rows, by.Values)
			wantClose(t, "Gather", got, want)

			got, want = make([]float32, 10), make([]float32, 10)
			m.Dots(got, dense, rows)
			dotsPlain(dense, m.Values, rows, want)
			wantClose(t, "Dots", got, want)

			row := m.Values[:width]
			wantClose(t, "RectifiedDot", []float32{RectifiedDot(dense, row)}, []float32{rectifiedDotPlain(dense, row)})

			want = slices.Clone(m.Values)
			m.Scatter(dense, by)
			scatterPlain(dense, want, rows, by.Values)
			wantClose(t, "Scatter", m.Values, want)
		}
	}
}

func TestRectifyKeepsThePositiveEntries(t *testing.T) {
	var s Sparse
	s.Rectify([]float32{1, 1, 1, 1, 1})
	s.Rectify([]float32{-1, 2, 0, 0.5, -3})
	if !slices.Equal(s.Places, []uint16{1, 3}) || !slices.Equal(s.Values, []float32{2, 0.5}) {
		t.Errorf("got %v", s)
	}
}
