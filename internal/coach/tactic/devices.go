package tactic

import (
	"slices"

	"github.com/tabiya-chess/tabiya/rules"
)

// A device must pay within this many steps, which leaves room for one check or trade in between.
const payingSteps = 4

// Threatened returns the pieces that a step's mover attacks and could profit from taking, most
// valuable first. Pawns are left out.
func (l *Line) Threatened(step int) []rules.Square {
	p, from := &l.At[step+1], l.Moves[step].Landing()
	var found []rules.Square
	for target := range (targets(p, from) &^ p.ByKind(rules.Pawn)).Squares() {
		if valueAt(p, target) > valueAt(p, from) || guards(p, target, from) == 0 && !targets(p, target).Has(from) {
			found = append(found, target)
		}
	}
	slices.SortStableFunc(found, func(a, b rules.Square) int { return valueAt(p, b) - valueAt(p, a) })
	return found
}

// firstToFall returns the target that is captured first after a step, if one is in time.
func (l *Line) firstToFall(step int, among []rules.Square) (fallen rules.Square, payoff int, ok bool) {
	payoff = never
	for _, target := range among {
		if captureStep := l.captureStep(target, step+1); captureStep < payoff {
			fallen, payoff = target, captureStep
		}
	}
	return fallen, payoff, payoff <= step+payingSteps
}

// survives reports whether a step's mover is left alone, or is taken only at a loss by one of its targets.
func (l *Line) survives(step int, victims ...rules.Square) bool {
	p, at := &l.At[step+1], l.Moves[step].Landing()
	if !l.TakesLastMover(step + 1) {
		return true
	}
	taker := l.Moves[step+1].From()
	return slices.Contains(victims, taker) && valueAt(p, taker) > valueAt(p, at) && l.Victim(step+2) == at
}

// givesUpPiece reports whether the reply to a step gives up a piece for less.
func (l *Line) givesUpPiece(step int) bool {
	if step+2 >= len(l.Moves) || l.Victim(step+2) != l.Moves[step+1].To() {
		return false
	}
	return valueAt(&l.At[step+2], l.Victim(step+2)) > max(1, values[l.At[step+1].Captured(l.Moves[step+1])])
}

func (l *Line) fork(step int) (Finding, bool) {
	prongs := l.Threatened(step)
	if len(prongs) < 2 || l.Mover(step) == rules.King {
		return Finding{}, false
	}
	fallen, payoff, ok := l.firstToFall(step, prongs)
	if !ok || !l.survives(step, prongs...) {
		return Finding{Device: Fork, Step: step, Targets: prongs[:2], OtherPieceLost: true, payoff: step + 2}, l.givesUpPiece(step)
	}
	// Two prongs make the point: the most valuable, and the one that falls.
	if fallen != prongs[0] {
		prongs[1] = fallen
	}
	if f, ok := l.PinnedGuard(step); ok && !slices.Contains(prongs[:2], f.Targets[0]) {
		f.Targets, f.payoff = append(f.Targets, prongs[:2]...), payoff
		return f, true
	}
	return Finding{Device: Fork, Step: step, Targets: prongs[:2], payoff: payoff}, true
}

// doubleAttack finds a fork whose second target looked safe, and is taken all the same.
func (l *Line) doubleAttack(step int) (Finding, bool) {
	p, mover := &l.At[step+1], l.Moves[step].Landing()
	threatened, victim := l.Threatened(step), l.Victim(step+2)
	if len(threatened) == 0 || victim == rules.NoSquare || !l.takenBy(step+2, mover, step+1) || l.captureStep(victim, step+1) != step+2 {
		return Finding{}, false
	}
	ok := (targets(p, mover) &^ p.ByKind(rules.Pawn)).Has(victim) && valueAt(p, victim) < valueAt(p, threatened[0])
	return Finding{Device: Fork, Step: step, Targets: []rules.Square{threatened[0], victim}, Incidental: true, payoff: step + 2}, ok
}

func (l *Line) skewer(step int) (Finding, bool) {
	p, attacker := &l.At[step+1], l.Moves[step].Landing()
	back := l.Victim(step + 2)
	if back == rules.NoSquare || !l.takenBy(step+2, attacker, step+1) {
		return Finding{}, false
	}
	front := l.Moves[step+1].From()
	ok := targets(p, attacker).Has(front) && behind(p, attacker, front) == back && valueAt(p, front) > valueAt(p, back)
	return Finding{Device: Skewer, Step: step, Targets: []rules.Square{front, back}, payoff: step + 2}, ok
}

// Uncovered returns the pieces that a step's mover lets attack a target by leaving its square.
func (l *Line) Uncovered(step int, target rules.Square) (found rules.Bitboard) {
	p, m := &l.At[step+1], l.Moves[step]
	if m.IsCastling() {
		return 0
	}
	for attacker := range (p.Attackers(target, p.Occupied()) & p.ByColor(l.winner) &^ m.To().Bitboard()).Squares() {
		if rules.Between(attacker, target).Has(m.From()) {
			found |= attacker.Bitboard()
		}
	}
	return found
}

func (l *Line) discoveredCheck(step int) (Finding, bool) {
	f, ok := l.uncoversCheck(step)
	if !ok {
		return f, false
	}
	others := targets(&l.At[step+1], l.Moves[step].To()) &^ f.Targets[0].Bitboard()
	if fallen, payoff, ok := l.firstToFall(step, slices.Collect(others.Squares())); ok {
		f.Targets, f.payoff = append(f.Targets, fallen), payoff
		return f, true
	}
	for _, f.payoff = range []int{step + 2, step} {
		if l.Victim(f.payoff) != rules.NoSquare {
			return f, true
		}
	}
	return f, false
}

func (l *Line) discovery(step int) (Finding, bool) {
	// Checks keep the target where it is for a move longer.
	for payoff := step + 2; payoff <= step+payingSteps && payoff < len(l.Moves) && (payoff == step+2 || l.Checks(step) && l.Checks(step+2)); payoff += 2 {
		target, taker := l.Victim(payoff), l.Moves[payoff].From()
		if target != rules.NoSquare && l.Follow(target, step+1, payoff) == target && l.At[step+1].PieceAt(target) == l.At[payoff].PieceAt(target) &&
			l.Uncovered(step, target).Has(taker) {
			return Finding{Device: Discovery, Step: step, Helper: taker, Targets: []rules.Square{target}, payoff: payoff}, true
		}
	}
	return Finding{}, false
}

// pin finds a piece that the move pins, or attacks while it is pinned, and that falls without leaving the pin.
func (l *Line) pin(step int) (best Finding, ok bool) {
	p, mover := &l.At[step+1], l.Moves[step].Landing()
	for piece := range targets(p, mover).Squares() {
		pinner, shielded, pinned := pinOn(p, piece)
		payoff := l.captureStep(piece, step+1)
		if !pinned || payoff > step+payingSteps || ok && valueAt(p, piece) <= valueAt(p, best.Targets[0]) {
			continue
		}
		// With a check, the check is what keeps the piece from running.
		if pinner != mover && l.Checks(step) {
			continue
		}
		if !(rules.Between(pinner, shielded) | pinner.Bitboard()).Has(l.Victim(payoff)) {
			continue
		}
		// A pawn loses little by a pin unless a pawn attacks it, and a pin that the rules do not enforce is too slight to
		// point out some moves ahead.
		absolute := p.Pinned().Has(piece)
		if p.PieceAt(piece).Kind() == rules.Pawn && (!absolute || l.Mover(step) != rules.Pawn) || !absolute && step > 0 || !l.survives(step, piece) {
			continue
		}
		best, ok = Finding{Device: Pin, Step: step, Helper: pinner, Targets: []rules.Square{piece, shielded}, payoff: payoff}, true
		if pinner != mover {
			best.Device = PinAttack
		}
	}
	return best, ok
}

// PinnedGuard finds a piece that would gladly take the mover, were it not pinned to its king.
func (l *Line) PinnedGuard(step int) (Finding, bool) {
	p, mover := &l.At[step+1], l.Moves[step].Landing()
	payoff := step
	if l.Victim(step+2) != rules.NoSquare && (l.Victim(step) == rules.NoSquare || l.gain(step+3)-l.gain(step+2) > l.gain(step+1)-l.gain(step)) {
		payoff += 2
	}
	for guard := range (p.Attackers(mover, p.Occupied()) & p.Pinned()).Squares() {
		pinner, king, _ := pinOn(p, guard)
		gladly := valueAt(p, guard) <= valueAt(p, mover) || guards(p, mover, guard) == 0
		if pinner != mover && gladly && !rules.Between(pinner, king).Has(mover) {
			return Finding{Device: PinnedGuard, Step: step, Helper: pinner, Targets: []rules.Square{guard, king}, payoff: payoff}, true
		}
	}
	return Finding{}, false
}

func (l *Line) trap(step int) (Finding, bool) {
	p := &l.At[step+1]
	for piece := range (p.ByColor(l.loser) &^ p.ByKind(rules.Pawn) &^ p.ByKind(rules.King)).Squares() {
		if payoff := l.captureStep(piece, step+1); payoff <= step+payingSteps && l.survives(step, piece) && isTrapped(p, piece) {
			return Finding{Device: Trap, Step: step, Targets: []rules.Square{piece}, payoff: payoff}, true
		}
	}
	return Finding{}, false
}
