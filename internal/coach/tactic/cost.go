package tactic

import (
	"slices"

	"github.com/tabiya-chess/tabiya/rules"
)

const (
	// A gain must be complete within this many steps of its main capture, and then last as many.
	settlingSteps = 5
	// Horizon is how many steps of a line are worth reading.
	Horizon = 16
)

// Cost is what a line costs the loser. Even trades are left out.
type Cost struct {
	Lost, Got []rules.Kind // most valuable first
	Pawns     int          // the net worth, with any promotions
	Promoted  bool         // a promotion is part of the worth
	// WithBlunder says that what the blunder captured is counted.
	WithBlunder bool
	Steps       int // how much of the line it takes
}

// IsOnly reports whether one piece of a kind is lost, and nothing else changes.
func (c *Cost) IsOnly(kind rules.Kind) bool {
	return len(c.Got) == 0 && !c.Promoted && slices.Equal(c.Lost, []rules.Kind{kind})
}

func (l *Line) noisy(step int) bool {
	return l.Victim(step) != rules.NoSquare || l.Moves[step].Promotion() != rules.NoKind
}

// Pauses reports whether no capture is under way before a step.
func (l *Line) Pauses(step int) bool {
	p := &l.At[step]
	if step == len(l.Moves) {
		return !canWinOn(p, p.Occupied())
	}
	return !l.noisy(step)
}

// Rests reports whether no capture is under way before a step, and no check that may only put one off.
func (l *Line) Rests(step int) bool {
	return l.Pauses(step) && !l.At[step].InCheck() && (step == len(l.Moves) || !l.Checks(step))
}

// gain is how much material the winner has won before a step.
func (l *Line) gain(step int) int { return Lead(&l.At[step], l.winner) - Lead(&l.At[0], l.winner) }

// lasts reports whether the winner keeps the gain made before a step, give or take a pawn, until
// the line rests, and stays ahead for some steps more.
func (l *Line) lasts(step, credit int) bool {
	least, rested := max(credit+1, l.gain(step)-1), false
	for later := step; !l.onTheSpot && later < len(l.At) && (later <= step+settlingSteps || !rested); later++ {
		if l.Rests(later) {
			if rested = true; l.gain(later) < least {
				return false
			}
			least = credit + 1
		}
	}
	return l.gain(step) > credit
}

// Outcome returns the material that the winner has gained, or lost, where the line first comes to
// rest from a step on.
func (l *Line) Outcome(step int) int { return l.gain(l.NextRest(step)) }

// NextRest returns the first step from a given one before which the line rests, or else its length.
func (l *Line) NextRest(step int) int {
	for step = min(step, len(l.Moves)); step < len(l.Moves) && !l.Rests(step); {
		step++
	}
	return step
}

// tradedFor returns what the blunder captured, if it was the start of a trade: its piece is taken
// where it landed, within some steps.
func (l *Line) tradedFor(steps int) rules.Kind {
	if l.blunderTook == rules.NoKind {
		return rules.NoKind
	}
	if captureStep := l.captureStep(l.blunder.To(), 0); captureStep < steps && l.Victim(captureStep) == l.blunder.To() {
		return l.blunderTook
	}
	return rules.NoKind
}

// exchangeOver reports whether any capture at a step is a new matter: one more for the winner, or
// a pawn that the loser snatches after losing a rook or more.
func (l *Line) exchangeOver(step int) bool {
	if l.Pauses(step) {
		return true
	}
	if step == len(l.Moves) {
		return step%2 == 0
	}
	snatch := l.At[step].Captured(l.Moves[step]) == rules.Pawn && l.gain(step) >= values[rules.Rook]
	return l.Victim(step) != l.Moves[step-1].To() && (step%2 == 0 || snatch)
}

// costAfter counts the material once the exchange that a step starts is over and the winner is
// ahead for good.
func (l *Line) costAfter(step int) (Cost, bool) {
	for end := step + 1; end <= min(step+settlingSteps, len(l.Moves)); end++ {
		if l.exchangeOver(end) && l.lasts(end, values[l.tradedFor(end)]) {
			return l.cost(end), true
		}
	}
	return Cost{}, false
}

func (l *Line) cost(steps int) Cost {
	credit := l.tradedFor(steps)
	cost := Cost{Steps: steps, Pawns: l.gain(steps) - values[credit], WithBlunder: credit != rules.NoKind}
	if credit != rules.NoKind {
		cost.Got = append(cost.Got, credit)
	}
	// A piece counts as what it was at the start, so a queen taken as soon as it is made is a pawn.
	start := &l.At[0]
	for square := range start.Occupied().Squares() {
		piece := start.PieceAt(square)
		switch now := l.Follow(square, 0, steps); {
		case now != rules.NoSquare:
			cost.Promoted = cost.Promoted || l.At[steps].PieceAt(now) != piece
		case piece.Color() == l.loser:
			cost.Lost = append(cost.Lost, piece.Kind())
		default:
			cost.Got = append(cost.Got, piece.Kind())
		}
	}
	cost.cancel(func(a, b rules.Kind) bool { return a == b })
	cost.cancel(func(a, b rules.Kind) bool { return values[a] == values[b] })
	for _, kinds := range [][]rules.Kind{cost.Lost, cost.Got} {
		slices.Sort(kinds)
		slices.Reverse(kinds)
	}
	return cost
}

func (c *Cost) cancel(even func(a, b rules.Kind) bool) {
	c.Lost = slices.DeleteFunc(c.Lost, func(lost rules.Kind) bool {
		i := slices.IndexFunc(c.Got, func(got rules.Kind) bool { return even(lost, got) })
		if i >= 0 {
			c.Got = slices.Delete(c.Got, i, i+1)
		}
		return i >= 0
	})
}

// includes reports whether a captured piece is among the losses, and not just traded. Where a knight
// and a bishop fall and only one is paid for, this piece becomes the one that is lost.
func (c *Cost) includes(captured rules.Kind) bool {
	if slices.Contains(c.Lost, captured) {
		return true
	}
	i := slices.IndexFunc(c.Lost, func(kind rules.Kind) bool { return values[kind] == values[captured] })
	if i >= 0 {
		c.Lost[i] = captured
	}
	return i >= 0
}
