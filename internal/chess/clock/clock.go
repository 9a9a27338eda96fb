// Package clock is a chess clock with an increment for each side.
package clock

import (
	"time"

	"github.com/tabiya-chess/tabiya/rules"
)

// Times has a time for each side, by colour.
type Times [2]time.Duration

// Clock counts down for at most one side. It sets no timer: its owner asks it.
type Clock struct {
	increment Times
	left      Times
	running   bool
	side      rules.Color
	since     time.Duration
}

// New returns a stopped clock.
func New(left, increment Times) *Clock {
	return &Clock{left: left, increment: increment}
}

// Increment returns the time that a side gains by each move.
func (c *Clock) Increment(side rules.Color) time.Duration { return c.increment[side] }

// Times returns what is left now, which is never negative.
func (c *Clock) Times() Times {
	left := c.left
	if c.running {
		left[c.side] = max(0, left[c.side]-(awake()-c.since))
	}
	return left
}

// Running returns the side whose time is going, if any.
func (c *Clock) Running() (rules.Color, bool) { return c.side, c.running }

// Run lets one side's time go.
func (c *Clock) Run(side rules.Color) {
	if c.running && c.side == side {
		return
	}
	c.Stop()
	c.running, c.side, c.since = true, side, awake()
}

// Stop holds both times.
func (c *Clock) Stop() { c.Set(c.Times()) }

// Set stops the clock at the given times.
func (c *Clock) Set(left Times) { c.left, c.running = left, false }

// Press stops the clock after a move, and gives the mover the increment.
func (c *Clock) Press(mover rules.Color) {
	c.Stop()
	c.left[mover] += c.increment[mover]
}

// Flagged reports whether the running side's time is up.
func (c *Clock) Flagged() bool { return c.running && c.Times()[c.side] == 0 }
