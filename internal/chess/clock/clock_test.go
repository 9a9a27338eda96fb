package clock

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/tabiya-chess/tabiya/rules"
)

func TestClock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := New(Times{time.Minute, time.Minute}, Times{2 * time.Second, 3 * time.Second})
		expect := func(white, black int, flagged bool) {
			t.Helper()
			if want := (Times{time.Duration(white) * time.Second, time.Duration(black) * time.Second}); c.Times() != want || c.Flagged() != flagged {
				t.Fatalf("got %v flagged %v, want %v flagged %v", c.Times(), c.Flagged(), want, flagged)
			}
		}
		c.Press(rules.White) // the first move is made before the clock runs
		c.Run(rules.Black)
		time.Sleep(10 * time.Second)
		c.Run(rules.Black)
		expect(62, 50, false)
		c.Press(rules.Black)
		time.Sleep(time.Hour)
		expect(62, 53, false)
		c.Run(rules.White)
		time.Sleep(time.Hour)
		expect(0, 53, true)
	})
}
