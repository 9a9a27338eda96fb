package clock

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestTimeAsleepDoesNotCount(t *testing.T) {
	measure := sleepSinceBoot
	defer func() { sleepSinceBoot, asleep.total = measure, 0 }()
	synctest.Test(t, func(t *testing.T) {
		before := awake()
		time.Sleep(time.Hour + time.Minute)
		total := asleep.total + time.Hour
		sleepSinceBoot = func() time.Duration { return total }
		if got := awake() - before; got != time.Minute {
			t.Errorf("got %v", got)
		}
	})
}
