package tactic

import "github.com/tabiya-chess/tabiya/rules"

func (l *Line) capture(step int) (Finding, bool) {
	victim := l.Victim(step)
	if victim == rules.NoSquare {
		return Finding{}, false
	}
	f := Finding{Device: Capture, Step: step, Targets: []rules.Square{victim}, payoff: step}
	if m := l.Moves[step]; !m.IsEnPassant() && guards(&l.At[step], victim, m.From()) == 0 {
		f.Device = FreeCapture
	}
	return f, true
}

func (l *Line) pinnedCapture(step int) (Finding, bool) {
	f, ok := l.capture(step)
	f.Device = PinnedCapture
	return f, ok && step > 0 && step < lastCaptureStep && l.heldByPin(step)
}

// heldByPin reports whether the piece that a step takes would have had time to run, but for a pin.
func (l *Line) heldByPin(step int) bool {
	p, victim := &l.At[step-1], l.Victim(step)
	return p.Pinned().Has(victim) && p.PieceAt(victim) == l.At[step].PieceAt(victim) && valueAt(p, victim) > 1 && !p.InCheck()
}

// Outnumbered reports whether the piece that a step takes has more attackers than guards.
func (l *Line) Outnumbered(step int) bool {
	p := &l.At[step]
	both := p.Attackers(l.Victim(step), p.Occupied())
	return (both & p.ByColor(l.winner)).Count() > guards(p, l.Victim(step), l.Moves[step].From()).Count()
}

// TakesGreater reports whether a step takes a piece that is worth more than its taker.
func (l *Line) TakesGreater(step int) bool {
	return values[l.At[step].Captured(l.Moves[step])] > values[l.Mover(step)]
}

func (l *Line) hanging() (Finding, bool) {
	if len(l.Moves) == 0 {
		return Finding{}, false
	}
	f, ok := l.capture(0)
	return f, ok && l.Hangs(f)
}

// Hangs reports whether a finding is the plain capture of an unprotected piece, pawns aside.
func (l *Line) Hangs(f Finding) bool {
	return f.Device == FreeCapture && f.Step == 0 && valueAt(&l.At[0], f.Targets[0]) > max(1, values[l.tradedFor(1)]) &&
		l.gain(min(3, len(l.Moves))) >= l.gain(1)-1
}

// mateThreat finds a threat of mate that is paid for some steps later.
func (l *Line) mateThreat(payoff int) (Finding, bool) {
	if l.Victim(payoff) == rules.NoSquare || l.Victim(0) != rules.NoSquare && l.gain(1) >= l.gain(payoff+1)-l.gain(1) {
		return Finding{}, false
	}
	f, ok := l.threatOfMate(0)
	f.payoff = payoff
	return f, ok
}

func (l *Line) promotion() (Finding, bool) {
	for step := 0; step <= lastPromotionStep && step < len(l.Moves); step += 2 {
		if l.Moves[step].Promotion() == rules.NoKind {
			continue
		}
		for pawn := range l.At[0].Pieces(l.winner, rules.Pawn).Squares() {
			if l.Follow(pawn, 0, step) == l.Moves[step].From() {
				return Finding{Device: Promotion, Step: step, Helper: pawn, payoff: step}, true
			}
		}
	}
	return Finding{}, false
}
