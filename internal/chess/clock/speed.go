package clock

import (
	"fmt"
	"strings"
)

// Speed is a kind of time control. It is stored.
type Speed string

// The speeds. A game that does not give its time control is untimed.
const (
	Bullet, Blitz, Rapid, Slow, Untimed Speed = "bullet", "blitz", "rapid", "slow", "untimed"
)

// Speeds has them all, the quickest first.
var Speeds = []Speed{Bullet, Blitz, Rapid, Slow, Untimed}

// SpeedOf goes by the time that a TimeControl tag allows for forty moves.
func SpeedOf(tag string) Speed {
	first, _, _ := strings.Cut(tag, ":")
	var seconds, increment float64
	_, _ = fmt.Sscanf(strings.Replace(first[strings.IndexAny(first, "/*")+1:], "+", " ", 1), "%f %f", &seconds, &increment) // either may be missing
	switch minutes := (seconds + 40*increment) / 60; {
	case minutes >= 25:
		return Slow
	case minutes >= 8:
		return Rapid
	case minutes >= 3:
		return Blitz
	case minutes > 0:
		return Bullet
	}
	return Untimed
}
