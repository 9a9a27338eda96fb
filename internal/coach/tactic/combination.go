package tactic

import "github.com/tabiya-chess/tabiya/rules"

// lastKeyStep is the furthest that a combination is searched for its tactic.
const lastKeyStep = 6

// Tactics returns the discovered checks, pins to the king and ploys of the line's first moves, whether or not
// each wins anything by itself. A fork or a skewer that wins nothing is seldom the point, and is left out.
// The earliest come first, and the findings have no cost.
func (l *Line) Tactics() (found []Finding) {
	for step := 0; step <= lastKeyStep && step < len(l.Moves); step += 2 {
		ploy := l.ploy(step)
		consider := func(f Finding, ok bool) {
			if f.Preparation = ploy; ok {
				found = append(found, f)
			}
		}
		if step < lastKeyStep {
			consider(l.uncoversCheck(step))
			consider(l.PinnedGuard(step))
		}
		consider(Finding{Device: Prepared, Step: step}, ploy.Ploy != NoPloy)
		if step == 0 && l.Victim(0) == rules.NoSquare {
			f, ok := l.pin(0)
			consider(f, ok && !l.isIncidental(f))
		}
	}
	return found
}

func (l *Line) uncoversCheck(step int) (Finding, bool) {
	king := l.At[step+1].King(l.loser)
	f := Finding{Device: Discovery, Step: step, Helper: l.Uncovered(step, king).First(), Targets: []rules.Square{king}}
	return f, f.Helper != rules.NoSquare
}

// IsOnlyWay reports whether the winner has no good alternative to any move up to a step.
func (l *Line) IsOnlyWay(step int) bool {
	for earlier := 0; earlier <= step; earlier += 2 {
		if l.OnlyMove == nil || earlier >= len(l.Moves) || !l.OnlyMove(earlier) {
			return false
		}
	}
	return true
}

// Compels reports whether each of the winner's moves before a step checks, takes, or offers something that is taken.
func (l *Line) Compels(step int) bool {
	for earlier := 0; earlier < step; earlier += 2 {
		if !l.Checks(earlier) && !l.noisy(earlier) && !l.TakesLastMover(earlier+1) {
			return false
		}
	}
	return true
}

// Sacrifices reports whether a step gives up more than a pawn's worth on the spot.
func (l *Line) Sacrifices(step int) bool {
	return l.TakesLastMover(step+1) && Exchange(&l.At[step], l.Moves[step]) < -1
}

// Harvest returns what the line has won for good soon after a step, or at the end of the checks and
// captures that follow it.
func (l *Line) Harvest(step int) (cost Cost, ok bool) {
	for later := step; later < len(l.Moves) && cost.Pawns <= 1; later += 2 {
		if !l.noisy(later) {
			if later >= step+payingSteps && !l.Checks(later) {
				break
			}
		} else if won, lasts := l.costAfter(later); lasts && won.Pawns > cost.Pawns {
			cost, ok = won, true
		}
	}
	return cost, ok
}

// DrawsKing reports whether the king has been drawn to where a finding's move checks it.
func (l *Line) DrawsKing(f Finding) bool {
	return f.Preparation.Ploy == Attraction && l.Mover(f.Preparation.Step+1) == rules.King
}

// PressedPin finds a piece that the first move attacks while another pins it to the king or the queen.
func (l *Line) PressedPin() (Finding, bool) {
	p, mover := &l.At[1], l.Moves[0].Landing()
	for piece := range (targets(p, mover) &^ p.ByKind(rules.Pawn)).Squares() {
		pinner, shielded, pinned := pinOn(p, piece)
		if pinned && pinner != mover && valueAt(p, shielded) >= values[rules.Queen] && valueAt(p, mover) <= valueAt(p, piece) &&
			!Sees(&l.At[0], l.Moves[0].From(), piece) && l.Victim(0) == rules.NoSquare && !l.Checks(0) && !l.TakesLastMover(1) {
			return Finding{Device: PinAttack, Helper: pinner, Targets: []rules.Square{piece, shielded}}, true
		}
	}
	return Finding{}, false
}
