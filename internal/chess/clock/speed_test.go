package clock

import "testing"

func TestSpeeds(t *testing.T) {
	for tag, want := range map[string]Speed{
		"60": Bullet, "120+1": Bullet, "0+1": Bullet, "180": Blitz, "300+3": Blitz, "600+0": Rapid, "900+10": Rapid, "*180": Blitz,
		"1800": Slow, "40/7200:3600": Slow, "1/259200": Slow, "": Untimed, "-": Untimed, "?": Untimed,
	} {
		if got := SpeedOf(tag); got != want {
			t.Errorf("%q is %s", tag, got)
		}
	}
}
