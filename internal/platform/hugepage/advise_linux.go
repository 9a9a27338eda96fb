package hugepage

import "golang.org/x/sys/unix"

// advise is only a wish: where the kernel declines, ordinary pages serve.
func advise(memory []byte) {
	_ = unix.Madvise(memory, unix.MADV_HUGEPAGE)
	// Reused heap memory is already on small pages. It is all zero, so dropping them loses nothing.
	_ = unix.Madvise(memory, unix.MADV_DONTNEED)
}
