package deepen

import "time"

// Allotment is the time for one move. Zero durations are no limit.
type Allotment struct {
	// Usual is what an ordinary move takes; no new depth starts after it, stretched by how hard the choice is.
	Usual time.Duration
	// Most ends the search wherever it is.
	Most time.Duration
}

const lagPerMove, movesInReserve = 20 * time.Millisecond, 200

// Allot combines a fixed time for the move with a share of the clock.
func Allot(moveTime, remaining, increment time.Duration, movesToGo int) Allotment {
	if remaining == 0 {
		return Allotment{Most: moveTime}
	}
	remaining = max(remaining, time.Millisecond)
	// Each move also costs the clock some lag. Where the increment does not cover it, the share
	// shrinks with the clock, so that time is left however long the game.
	reserve := movesInReserve * max(0, lagPerMove-max(0, increment))
	share := max(time.Duration(float64(remaining)*float64(remaining)/float64(remaining+reserve))/24, time.Microsecond)
	if movesToGo > 0 {
		share = remaining * 2 / time.Duration(3*min(movesToGo, 18))
	}
	a := Allotment{Usual: share + max(0, increment)*3/5}
	a.Most = min(4*a.Usual, remaining*3/5)
	a.Usual = min(a.Usual, a.Most/2)
	if moveTime > 0 {
		a.Most = min(a.Most, moveTime)
	}
	return a
}

// stretched returns the usual time, longer if the best move is new, has rivals or is getting worse.
func (a Allotment) stretched(stableDepths int, bestShare float64, scoreDrop int) time.Duration {
	stability := 1.3 - 0.07*float64(min(stableDepths, 7))
	rivalry := 2.0 - 1.45*bestShare
	falling := 1 + float64(max(-20, min(scoreDrop, 80)))/200
	return time.Duration(float64(a.Usual) * stability * rivalry * falling)
}
