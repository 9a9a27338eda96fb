package play

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/clock"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

const (
	maxClockSeconds     = 3 * 60 * 60
	maxIncrementSeconds = 3 * 60
)

// control is one side's time control, in seconds.
type control struct{ base, increment int }

func (c control) check() error {
	switch {
	case c.base < 0 || c.base > maxClockSeconds:
		return text.New("refusal.clock", "minutes", maxClockSeconds/60)
	case c.increment < 0 || c.increment > maxIncrementSeconds:
		return text.New("refusal.increment", "seconds", maxIncrementSeconds)
	}
	return nil
}

// controls returns the own side's and the other's.
func (o storedOptions) controls() [2]control {
	own := control{o.ClockSeconds, o.IncrementSeconds}
	if o.ClockSeconds == 0 || o.Odds.OtherClockSeconds == 0 {
		return [2]control{own, own}
	}
	return [2]control{own, {o.Odds.OtherClockSeconds, o.Odds.OtherIncrementSeconds}}
}

// setControls leaves no odds of time if the two are the same.
func (o *storedOptions) setControls(controls [2]control) {
	own, other := controls[0], controls[1]
	if other == own {
		other = control{}
	}
	o.ClockSeconds, o.IncrementSeconds = own.base, own.increment
	o.Odds.OtherClockSeconds, o.Odds.OtherIncrementSeconds = other.base, other.increment
}

// newClock returns nil for an untimed game.
func (o origin) newClock() *clock.Clock {
	if o.Options.ClockSeconds <= 0 {
		return nil
	}
	var left, increment clock.Times
	for color, c := range turned(o.You, o.Options.controls()) {
		left[color], increment[color] = time.Duration(c.base)*time.Second, time.Duration(c.increment)*time.Second
	}
	return clock.New(left, increment)
}

// PGN's TimeControl tag is for both sides, so different times get a tag each.
const controlTag = "TimeControl"

var sideControlTags = [2]string{"WhiteTimeControl", "BlackTimeControl"}

func (c control) String() string {
	if c.increment == 0 {
		return strconv.Itoa(c.base)
	}
	return fmt.Sprintf("%d+%d", c.base, c.increment)
}

func (o origin) writeControls(game *tree.Game) {
	controls := turned(o.You, o.Options.controls())
	if controls[0] == controls[1] {
		game.SetTag(controlTag, controls[0].String())
		return
	}
	for color, tag := range sideControlTags {
		game.SetTag(tag, controls[color].String())
	}
}

func (o *origin) readControls(game *tree.Game) {
	var controls [2]control
	for color, tag := range sideControlTags {
		_, _ = fmt.Sscanf(cmp.Or(game.Tag(tag), game.Tag(controlTag)), "%d+%d", &controls[color].base, &controls[color].increment) // either may be missing
	}
	o.Options.setControls(turned(o.You, controls))
}
