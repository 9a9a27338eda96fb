package analysis

import (
	"sync/atomic"
	"time"
)

// throttle returns a function that has work done after an interval, once for
// however many calls come in that time.
func throttle(interval time.Duration, work func()) func() {
	var due atomic.Bool
	return func() {
		if due.CompareAndSwap(false, true) {
			time.AfterFunc(interval, func() {
				due.Store(false)
				work()
			})
		}
	}
}
