package matrix

import "golang.org/x/sys/cpu"

var vectorised = cpu.X86.HasAVX2 && cpu.X86.HasFMA

//go:noescape
func gatherAVX2(sum, table []float32, rows []uint16, scales []float32)

//go:noescape
func scatterAVX2(dense, table []float32, rows []uint16, scales []float32)

//go:noescape
func dotsAVX2(dense, table []float32, rows []uint16, out []float32)

//go:noescape
func rectifiedDotAVX2(dense, weights []float32) float32

func gather(sum, table []float32, rows []uint16, scales []float32) {
	if vectorised {
		gatherAVX2(sum, table, rows, scales)
	} else {
		gatherPlain(sum, table, rows, scales)
	}
}

func scatter(dense, table []float32, rows []uint16, scales []float32) {
	if vectorised {
		scatterAVX2(dense, table, rows, scales)
	} else {
		scatterPlain(dense, table, rows, scales)
	}
}

func dots(dense, table []float32, rows []uint16, out []float32) {
	if vectorised {
		dotsAVX2(dense, table, rows, out)
	} else {
		dotsPlain(dense, table, rows, out)
	}
}

func rectifiedDot(dense, weights []float32) float32 {
	if vectorised {
		return rectifiedDotAVX2(dense, weights)
	}
	return rectifiedDotPlain(dense, weights)
}
