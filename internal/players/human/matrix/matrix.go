// Package matrix multiplies sparse vectors by matrices, which is all the arithmetic that the move
// model needs, both to predict and to learn.
package matrix

// Block is the multiple that a matrix's width must be.
const Block = 64

// Matrix is rows of equal width, one after another.
type Matrix struct {
	Values []float32
	Width  int
}

// Sparse is a vector given by the places and values of its entries that are not zero. The places
// must be rows of the matrix that it meets: the fast kernels do not check them.
type Sparse struct {
	Places []uint16
	Values []float32
}

var ones = func() (all [1024]float32) {
	for i := range all {
		all[i] = 1
	}
	return all
}()

// Ones returns the vector that is 1 at some places.
func Ones(places []uint16) Sparse { return Sparse{places, ones[:len(places)]} }

// Rectify makes the vector the positive entries of a dense one, reusing its storage.
func (s *Sparse) Rectify(dense []float32) {
	if cap(s.Places) < len(dense) {
		s.Places, s.Values = make([]uint16, len(dense)), make([]float32, len(dense))
	}
	count := positives(s.Places[:len(dense)], s.Values[:len(dense)], dense)
	s.Places, s.Values = s.Places[:count], s.Values[:count]
}

// Gather adds to sum the rows that a vector names, each times its value.
func (m Matrix) Gather(sum []float32, by Sparse) {
	gather(sum[:m.Width], m.Values, by.Places, by.Values[:len(by.Places)])
}

// Scatter adds a dense vector to the rows that a sparse one names, each time scaled by its value.
func (m Matrix) Scatter(dense []float32, by Sparse) {
	scatter(dense[:m.Width], m.Values, by.Places, by.Values[:len(by.Places)])
}

// Dots sets, for each of some rows, the entry of out with that number to the row's dot product with
// a dense vector.
func (m Matrix) Dots(out, dense []float32, rows []uint16) {
	dots(dense[:m.Width], m.Values, rows, out[:len(m.Values)/m.Width])
}

// RectifiedDot returns the dot product of weights with the positive entries of a vector.
func RectifiedDot(dense, weights []float32) float32 {
	return rectifiedDot(dense, weights[:len(dense)])
}
