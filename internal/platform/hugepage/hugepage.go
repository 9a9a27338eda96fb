// Package hugepage allocates the tables that a search or a trainer reads at random. On ordinary
// pages nearly every such read also misses the processor's cache of addresses.
package hugepage

import "unsafe"

const pageSize = 2 << 20

// Make returns count zero values that start on a huge page. T must hold no pointers, because the
// collector sees the memory as bytes.
func Make[T any](count int) []T {
	size := (count*int(unsafe.Sizeof(*new(T))) + pageSize - 1) / pageSize * pageSize
	memory := make([]byte, size+pageSize)
	memory = memory[-uintptr(unsafe.Pointer(&memory[0]))%pageSize:][:size]
	advise(memory)
	return unsafe.Slice((*T)(unsafe.Pointer(&memory[0])), count)
}

// New is Make for one value.
func New[T any]() *T { return &Make[T](1)[0] }
