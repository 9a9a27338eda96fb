package human

import (
	"math"
	"math/rand/v2"
	"time"
)

const (
	shortestPause = 350 * time.Millisecond
	longestPause  = 3 * time.Second
	// pausePerDoubt is the time added for each nat of the options' entropy.
	pausePerDoubt = 700 * time.Millisecond
)

// pause returns a time to think: longer the less sure people are of the move, shorter in the first
// moves, and never more than a small share of the clock.
func (t *task) pause(options []option, random *rand.Rand) time.Duration {
	var doubt float64
	for _, o := range options {
		doubt -= o.weight * math.Log(o.weight)
	}
	if t.FullBoard() {
		doubt *= min(1, float64(t.Position.MoveNumber())/10)
	}
	mood := 0.6 + 0.8*random.Float64()
	pause := min(shortestPause+time.Duration(doubt*mood*float64(pausePerDoubt)), longestPause)
	if t.request.Remaining > 0 {
		pause = min(pause, t.request.Remaining/60+t.request.Increment/2, t.request.Remaining/10)
	}
	return pause
}
