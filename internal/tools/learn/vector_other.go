//go:build !amd64

package learn

func fastestKernels() kernels { return plainKernels }
