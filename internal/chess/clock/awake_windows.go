package clock

import (
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var unbiasedInterruptTime = windows.NewLazySystemDLL("kernel32.dll").NewProc("QueryUnbiasedInterruptTime")

// awake returns a time that stands still while the computer sleeps. On Windows, Go's own clock goes on.
func awake() time.Duration {
	var ticks int64
	_, _, _ = unbiasedInterruptTime.Call(uintptr(unsafe.Pointer(&ticks))) // it fails only for a nil pointer
	return time.Duration(ticks) * 100 * time.Nanosecond
}
