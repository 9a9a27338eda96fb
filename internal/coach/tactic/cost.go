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

// Toll is what a line costs the loser. Even trades are left out.
type Toll struct {
	Lost, Got []rules.Kind // most valuable first
	Pawns     int          // the net worth, with any promotions
	Promoted  bool         // a promotion is part of the worth
	Steps     int          // how much of the line it takes
}

// IsOnly reports whether one piece of a kind is lost, and nothing else changes.
func (t *Toll) IsOnly(kind rules.Kind) bool {
	return len(t.Got) == 0 && !t.Promoted && slices.Equal(t.Lost, []rules.Kind{kind})
}

func (l *Line) noisy(step int) bool {
	return l.Victim(step) != rules.NoSquare || l.Moves[step].Promotion() != rules.NoKind
}

// pauses reports whether no capture is under way before a step.
func (l *Line) pauses(step int) bool {
	p := &l.At[step]
	if step == len(l.Moves) {
		return !canWinOn(p, p.Occupied())
	}
	return !l.noisy(step)
}

// rests is like pauses, with no check that may only put a capture off.
func (l *Line) rests(step int) bool {
	return l.pauses(step) && !l.At[step].InCheck() && (step == len(l.Moves) || !l.Checks(step))
}

// gain is how much material the winner has won before a step.
func (l *Line) gain(step int) int { return lead(&l.At[step], l.winner) - lead(&l.At[0], l.winner) }

// lasts reports whether the winner keeps the gain made before a step, give or take a pawn, until
// the line rests, and stays ahead for some steps more.
func (l *Line) lasts(step, credit int) bool {
	least, rested := max(credit+1, l.gain(step)-1), false
	for later := step; !l.onTheSpot && later < len(l.At) && (later <= step+settlingSteps || !rested); later++ {
		if l.rests(later) {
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
func (l *Line) Outcome(step int) int {
	for step = min(step, len(l.Moves)); step < len(l.Moves) && !l.rests(step); {
		step++
	}
	return l.gain(step)
}

// Behind reports whether the loser has less material where the line first comes to rest.
func (l *Line) Behind() bool { return lead(&l.At[0], l.winner)+l.Outcome(0) > 0 }

// credit returns what the blunder captured, if it was the start of a trade: its piece is taken
// where it landed, within some steps.
func (l *Line) credit(steps int) rules.Kind {
	if l.blunderTook == rules.NoKind {
		return rules.NoKind
	}
	if fate := l.fate(l.blunder.To(), 0); fate < steps && l.Victim(fate) == l.blunder.To() {
		return l.blunderTook
	}
	return rules.NoKind
}

// exchangeOver reports whether any capture at a step is a new matter: one more for the winner, or
// a pawn that the loser snatches after losing a rook or more.
func (l *Line) exchangeOver(step int) bool {
	if l.pauses(step) {
		return true
	}
	if step == len(l.Moves) {
		return step%2 == 0
	}
	snatch := l.At[step].Captured(l.Moves[step]) == rules.Pawn && l.gain(step) >= values[rules.Rook]
	return l.Victim(step) != l.Moves[step-1].To() && (step%2 == 0 || snatch)
}

// tollAfter counts the material once the exchange that a step starts is over and the winner is
// ahead for good.
func (l *Line) tollAfter(step int) (Toll, bool) {
	for end := step + 1; end <= min(step+settlingSteps, len(l.Moves)); end++ {
		if l.exchangeOver(end) && l.lasts(end, values[l.credit(end)]) {
			return l.toll(end), true
		}
	}
	return Toll{}, false
}

func (l *Line) toll(steps int) Toll {
	credit := l.credit(steps)
	toll := Toll{Steps: steps, Pawns: l.gain(steps) - values[credit]}
	if credit != rules.NoKind {
		toll.Got = append(toll.Got, credit)
	}
	// A piece counts as what it was at the start, so a queen taken as soon as it is made is a pawn.
	start := &l.At[0]
	for square := range start.Occupied().Squares() {
		piece := start.PieceAt(square)
		switch now := l.Follow(square, 0, steps); {
		case now != rules.NoSquare:
			toll.Promoted = toll.Promoted || l.At[steps].PieceAt(now) != piece
		case piece.Color() == l.loser:
			toll.Lost = append(toll.Lost, piece.Kind())
		default:
			toll.Got = append(toll.Got, piece.Kind())
		}
	}
	toll.cancel(func(a, b rules.Kind) bool { return a == b })
	toll.cancel(func(a, b rules.Kind) bool { return values[a] == values[b] })
	for _, kinds := range [][]rules.Kind{toll.Lost, toll.Got} {
		slices.Sort(kinds)
		slices.Reverse(kinds)
	}
	return toll
}

func (t *Toll) cancel(even func(a, b rules.Kind) bool) {
	t.Lost = slices.DeleteFunc(t.Lost, func(lost rules.Kind) bool {
		i := slices.IndexFunc(t.Got, func(got rules.Kind) bool { return even(lost, got) })
		if i >= 0 {
			t.Got = slices.Delete(t.Got, i, i+1)
		}
		return i >= 0
	})
}

// claim reports whether a captured piece is among the losses, and not just traded. Where a knight
// and a bishop fall and only one is paid for, this piece becomes the one that is lost.
func (t *Toll) claim(captured rules.Kind) bool {
	if slices.Contains(t.Lost, captured) {
		return true
	}
	i := slices.IndexFunc(t.Lost, func(kind rules.Kind) bool { return values[kind] == values[captured] })
	if i >= 0 {
		t.Lost[i] = captured
	}
	return i >= 0
}
