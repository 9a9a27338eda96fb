package learn

import "golang.org/x/sys/cpu"

func fastestKernels() kernels {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasFMA {
		return plainKernels
	}
	return kernels{dotAVX2, addScaledAVX2, sumRowsAVX2, addToRowsAVX2, squareClipAVX2, squareClipBackAVX2, adamAVX2}
}

func dotAVX2(a, b []float32) float32
func addScaledAVX2(dst, src []float32, scale float32)
func sumRowsAVX2(dst, table []float32, rows []int32)
func addToRowsAVX2(table, src []float32, rows []int32)
func squareClipAVX2(dst, src []float32)
func squareClipBackAVX2(dst, src, weights []float32, scale float32)
func adamAVX2(weights, gradients, mean, variance []float32, c *adamStep)
