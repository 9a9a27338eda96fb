package main

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// preferHugePages speeds up the scattered reads of the weights' rows. It is only advice.
func preferHugePages(vectors ...[]float32) {
	for _, vector := range vectors {
		memory := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(vector))), 4*len(vector))
		_ = unix.Madvise(memory, unix.MADV_HUGEPAGE)
		_ = unix.Madvise(memory, unix.MADV_COLLAPSE)
	}
}
