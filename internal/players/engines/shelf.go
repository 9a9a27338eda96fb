package engines

import (
	"runtime/debug"
	"sync"
	"time"
)

// shelf lends out engines, and gives their memory back to the system once nobody has wanted one
// for a while. An idle app would not collect it for minutes.
type shelf[T any] struct {
	build func() T
	keep  time.Duration

	mu     sync.Mutex
	free   []T
	expiry *time.Timer
}

func (s *shelf[T]) fill(keep time.Duration, build func() T) { s.keep, s.build = keep, build }

// lend takes an engine back only if use returns, so a panic leaves no half-done state in use.
func (s *shelf[T]) lend(use func(T)) {
	item := s.take()
	use(item)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.free = append(s.free, item); s.expiry == nil {
		s.expiry = time.AfterFunc(s.keep, s.empty)
	}
	s.expiry.Reset(s.keep)
}

func (s *shelf[T]) take() (item T) {
	s.mu.Lock()
	defer s.mu.Unlock()
	last := len(s.free) - 1
	if last < 0 {
		return s.build()
	}
	s.expiry.Stop()
	item, s.free = s.free[last], s.free[:last]
	return item
}

func (s *shelf[T]) empty() {
	s.mu.Lock()
	s.free = nil
	s.mu.Unlock()
	debug.FreeOSMemory()
}
