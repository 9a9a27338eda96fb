// Package features describes a position and its moves by what a person notices about them, as
// lists of small numbers for the model to weigh. Everything is seen from the side to move.
//
// The weights are trained on exactly these numbers: any change here needs a new training run.
package features

// List holds the numbers of the features that are present.
type List []uint16

// family numbers the features of one sort by up to three coordinates.
type family struct{ first, sizeA, sizeB, sizeC uint }

// space hands out the numbers of one layer's features.
type space struct{ size uint }

var sceneSpace, glanceSpace, studySpace space

// SceneCount is the number of features that [Scene.Describe] can give.
func SceneCount() int { return int(sceneSpace.size) }

// GlanceCount is the number of features that [Scene.Glance] can give.
func GlanceCount() int { return int(glanceSpace.size) }

// StudyCount is the number of features that [Scene.Study] can give.
func StudyCount() int { return int(studySpace.size) }

func (s *space) family(sizeA, sizeB, sizeC uint) family {
	f := family{s.size, sizeA, sizeB, sizeC}
	s.size += sizeA * sizeB * sizeC
	return f
}

// add appends a feature. A coordinate past its size counts as the last, so counts need no capping.
func (l *List) add(f *family, a, b, c int) {
	*l = append(*l, uint16(f.first+(min(uint(a), f.sizeA-1)*f.sizeB+min(uint(b), f.sizeB-1))*f.sizeC+min(uint(c), f.sizeC-1)))
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

func abs(n int) int { return max(n, -n) }

// centred maps -reach..reach, and anything beyond, to 0..2*reach.
func centred(n, reach int) int { return min(max(n, -reach), reach) + reach }

// sign maps a loss, nothing and a gain to 0, 1 and 2.
func sign(n int) int { return centred(n, 1) }

// The numbers of values that size and swing give.
const (
	sizes  = 7
	swings = 2*sizes - 1
)

// size sorts material, in pawns, into none, a pawn, two, a piece, a rook, a queen and mate.
func size(pawns int) int {
	if pawns >= mate/2 {
		return sizes - 1
	}
	return int([...]uint8{0, 1, 2, 3, 4, 4, 4, 5}[min(max(pawns, 0), 7)])
}

// swing is size for material that may be won or lost.
func swing(pawns int) int { return sizes - 1 + size(pawns) - size(-pawns) }

// scale sorts a count into steps that widen as it grows, from 0 to 7.
func scale(count int) int {
	return int([...]uint8{0, 1, 2, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6, 6, 7}[min(max(count, 0), 14)])
}
