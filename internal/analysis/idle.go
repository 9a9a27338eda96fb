package analysis

import (
	"runtime"
	"runtime/debug"
	"sync/atomic"
	"time"
)

// releaseMemory hands the tables of engines that are no longer used back to the
// system. An idle app would not collect them for minutes.
func releaseMemory() {
	runtime.GC() // a pooled engine survives one collection
	debug.FreeOSMemory()
}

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
