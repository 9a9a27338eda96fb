package clock

import (
	"sync"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	started               = time.Now()
	unbiasedInterruptTime = windows.NewLazySystemDLL("kernel32.dll").NewProc("QueryUnbiasedInterruptTime")

	asleep struct {
		sync.Mutex
		total time.Duration
	}
)

// awake returns a time that stands still while the computer sleeps. On Windows, Go's own clock goes on,
// so the sleep is taken from it. That leaves it to Go to tell the time, which tests simulate.
func awake() time.Duration {
	asleep.Lock()
	defer asleep.Unlock()
	// Less than a second is only the system's two counters being out of step.
	if total := sleepSinceBoot(); total > asleep.total+time.Second {
		asleep.total = total
	}
	return time.Since(started) - asleep.total
}

var sleepSinceBoot = func() time.Duration {
	all := windows.DurationSinceBoot()
	var ticksAwake int64
	_, _, _ = unbiasedInterruptTime.Call(uintptr(unsafe.Pointer(&ticksAwake))) // it fails only for a nil pointer
	return all - time.Duration(ticksAwake)*100*time.Nanosecond
}
