package learn

// Lanes is the multiple that every vector's length must be.
const Lanes = 32

// kernels are the loops that training spends its time in. The plain ones define the results.
type kernels struct {
	dot        func(a, b []float32) float32
	addScaled  func(dst, src []float32, scale float32)
	sumRows    func(dst, table []float32, rows []int32)
	addToRows  func(table, src []float32, rows []int32)
	squareClip func(dst, src []float32)
	// squareClipBack multiplies by the slope of squareClip at src.
	squareClipBack func(dst, src, weights []float32, scale float32)
	adam           func(weights, gradients, mean, variance []float32, c *adamStep)
}

var active = fastestKernels()

// Dot returns the sum of the products of two vectors.
func Dot(a, b []float32) float32 { return active.dot(a, b[:len(a)]) }

// AddScaled adds scale times src to dst.
func AddScaled(dst, src []float32, scale float32) { active.addScaled(dst, src[:len(dst)], scale) }

// SumRows sets dst to the sum of some rows of a table, whose rows are as long as dst.
// The row numbers are not checked.
func SumRows(dst, table []float32, rows []int32) { active.sumRows(dst, table, rows) }

// AddToRows adds src to some rows of a table, whose rows are as long as src.
// The row numbers are not checked.
func AddToRows(table, src []float32, rows []int32) { active.addToRows(table, src, rows) }

// SquareClip sets dst to src, held within 0 and 1, and squared.
func SquareClip(dst, src []float32) { active.squareClip(dst, src[:len(dst)]) }

// SquareClipBack sets dst to the gradient at src of scale times the dot product of weights and SquareClip.
func SquareClipBack(dst, src, weights []float32, scale float32) {
	active.squareClipBack(dst, src[:len(dst)], weights[:len(dst)], scale)
}

var plainKernels = kernels{
	dot: func(a, b []float32) (sum float32) {
		for i, x := range a {
			sum += x * b[i]
		}
		return sum
	},
	addScaled: plainAddScaled,
	sumRows: func(dst, table []float32, rows []int32) {
		clear(dst)
		for _, row := range rows {
			plainAddScaled(dst, table[int(row)*len(dst):], 1)
		}
	},
	addToRows: func(table, src []float32, rows []int32) {
		for _, row := range rows {
			plainAddScaled(table[int(row)*len(src):][:len(src)], src, 1)
		}
	},
	squareClip: func(dst, src []float32) {
		for i, x := range src {
			x = max(0, min(1, x))
			dst[i] = x * x
		}
	},
	squareClipBack: func(dst, src, weights []float32, scale float32) {
		for i, x := range src {
			if dst[i] = 0; x > 0 && x < 1 {
				dst[i] = 2 * scale * x * weights[i]
			}
		}
	},
	adam: plainAdam,
}

func plainAddScaled(dst, src []float32, scale float32) {
	for i := range dst {
		dst[i] += scale * src[i]
	}
}
