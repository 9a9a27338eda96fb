//go:build !windows

package clock

import "time"

var started = time.Now()

// awake returns a time that stands still while the computer sleeps, as Go's monotonic clock does here.
func awake() time.Duration { return time.Since(started) }
