package tactic

import (
	"slices"

	"github.com/tabiya-chess/tabiya/rules"
)

// Endangered returns the pieces of a side that the other would win by taking, if it were to move.
// The greatest loss comes first.
func Endangered(p rules.Position, side rules.Color) (pieces []rules.Square) {
	if p.Turn() == side && !p.Pass() {
		return nil
	}
	var loss [64]int
	for _, m := range p.LegalMoves() {
		if p.ByColor(side).Has(m.To()) {
			loss[m.To()] = max(loss[m.To()], Exchange(&p, m))
		}
	}
	for at := range p.ByColor(side).Squares() {
		if loss[at] > 0 {
			pieces = append(pieces, at)
		}
	}
	slices.SortStableFunc(pieces, func(a, b rules.Square) int { return loss[b] - loss[a] })
	return pieces
}

// Threat returns the device that a step sets up, whether or not the line goes on to win anything.
// The finding has no cost.
func (l *Line) Threat(step int) (Finding, bool) {
	if step >= len(l.Moves) {
		return Finding{}, false
	}
	p, mover := &l.At[step+1], l.Moves[step].Landing()
	if f, ok := l.threatOfMate(step); ok && !l.TakesLastMover(step+1) {
		return f, true
	}
	if l.TakesLastMover(step+1) || Exchange(&l.At[step], l.Moves[step]) < 0 {
		return Finding{}, false
	}
	if prongs := l.Threatened(step); len(prongs) > 1 {
		return Finding{Device: Fork, Step: step, Targets: prongs[:2]}, true
	}
	for piece := range (p.ByColor(l.loser) &^ p.ByKind(rules.Pawn) &^ p.ByKind(rules.King)).Squares() {
		if Sees(p, mover, piece) && isTrapped(p, piece) {
			return Finding{Device: Trap, Step: step, Targets: []rules.Square{piece}}, true
		}
	}
	endangered := Endangered(*p, l.loser)
	for piece := range (targets(p, mover) &^ p.ByKind(rules.Pawn)).Squares() {
		pinner, shielded, pinned := pinOn(p, piece)
		back := behind(p, mover, piece)
		isTrade := back != rules.NoSquare && l.Victim(step+2) == back && l.TakesLastMover(step+3) && valueAt(p, back) <= valueAt(p, mover)
		switch {
		case back != rules.NoSquare && !isTrade && valueAt(p, piece) > max(valueAt(p, mover), valueAt(p, back)) && valueAt(p, back) > 1 &&
			(valueAt(p, back) > valueAt(p, mover) || guards(p, back, mover)&^piece.Bitboard() == 0):
			return Finding{Device: Skewer, Step: step, Targets: []rules.Square{piece, back}}, true
		case !pinned || valueAt(p, shielded) < values[rules.Rook]:
		case pinner != mover && slices.Contains(endangered, piece):
			return Finding{Device: PinAttack, Step: step, Helper: pinner, Targets: []rules.Square{piece, shielded}}, true
		// A piece that can take its pinner at no loss is not held by it.
		case pinner == mover && (!Sees(p, piece, mover) || valueAt(p, piece) > valueAt(p, mover)) && (slices.Contains(endangered, piece) || l.isPressed(piece, step) || guards(p, piece, mover)&^shielded.Bitboard() == 0):
			return Finding{Device: Pin, Step: step, Helper: pinner, Targets: []rules.Square{piece, shielded}}, true
		}
	}
	for _, piece := range endangered {
		if helper := l.Uncovered(step, piece).First(); helper != rules.NoSquare && l.Victim(step+1) != helper && valueAt(p, piece) > 1 && len(l.Threatened(step)) > 0 {
			return Finding{Device: Discovery, Step: step, Helper: helper, Targets: []rules.Square{piece, l.Threatened(step)[0]}}, l.Threatened(step)[0] != piece
		}
	}
	return Finding{}, false
}

// threatThatPays finds a device of the first move whose target holds out for some moves before it falls.
func (l *Line) threatThatPays() (Finding, bool) {
	f, ok := l.Threat(0)
	if !ok || !f.IsGeometric() {
		return f, false
	}
	targets := f.Targets
	if f.isPin() {
		targets = targets[:1]
	}
	var fallen rules.Square
	fallen, f.payoff, _ = l.firstToFall(0, targets)
	// A skewer is a move late in paying where the piece in front lingers.
	lingers := f.Device == Skewer && f.payoff == payingSteps && l.Moves[1].From() != f.Targets[0]
	return f, (f.payoff > payingSteps || lingers) && f.payoff <= lastSlowStep && (f.Device == Trap || l.Victim(f.payoff) == fallen)
}

// WithFork makes a first move that attacks two pieces the point of a later capture, or of one with no device behind it.
func (l *Line) WithFork(f Finding) Finding {
	if threat, ok := l.Threat(0); ok && threat.Device == Discovery && f.IsCapture() && f.Step == 2 && slices.Contains(threat.Targets, f.Targets[0]) {
		threat.Cost, threat.Incidental, threat.payoff = f.Cost, true, f.payoff
		return threat
	}
	prongs := l.Threatened(0)
	if !f.IsCapture() && !f.Incidental || f.Preparation.Ploy != NoPloy || f.payoff == 0 || f.payoff > payingSteps || f.Cost.Pawns < 2 ||
		len(prongs) < 2 || l.Mover(0) == rules.King || !l.survives(0, prongs...) {
		return f
	}
	return Finding{Device: Fork, Targets: prongs[:2], Cost: f.Cost, OtherPieceLost: l.captureStep(prongs[1], 1) != f.payoff, payoff: f.payoff}
}

// isPressed reports whether the winner's next move attacks or takes a piece that has not moved since a step.
func (l *Line) isPressed(piece rules.Square, step int) bool {
	next := step + 2
	return next < len(l.Moves) && l.Follow(piece, step+1, next) == piece &&
		(l.Victim(next) == piece || Sees(&l.At[next+1], l.Moves[next].Landing(), piece))
}

func (l *Line) threatOfMate(step int) (Finding, bool) {
	threat, moves := MateThreatIn(l.At[step+1])
	return Finding{Device: MateThreat, Step: step, Helper: threat.From(), Targets: []rules.Square{threat.Landing()}, Moves: moves}, moves > 0 && !l.At[step].InCheck()
}

// Chased returns the piece that a quiet step or a pawn's recapture attacks and the reply moves, or NoSquare.
func (l *Line) Chased(step int) rules.Square {
	isQuiet := l.Victim(step) == rules.NoSquare || l.Mover(step) == rules.Pawn && l.TakesLastMover(step) && l.Victim(step-1) != rules.NoSquare
	if step+1 < len(l.Moves) && isQuiet && !l.Checks(step) && l.Victim(step+1) == rules.NoSquare {
		if piece := l.Moves[step+1].From(); slices.Contains(l.Threatened(step), piece) {
			return piece
		}
	}
	return rules.NoSquare
}

// SlowWin returns a capture further down the line than [Line.Win] looks, or one that is only a pawn,
// if the winner stays ahead by it to the line's end.
func (l *Line) SlowWin() (Finding, bool) {
	for step := 0; step <= lastSlowStep && step < len(l.Moves); step += 2 {
		f, ok := l.capture(step)
		if !ok {
			continue
		}
		f.Cost, ok = l.costAfter(step)
		if ok && l.Outcome(len(l.Moves)-1) >= l.gain(f.Cost.Steps) {
			f.Traded = !f.Cost.includes(l.At[step].Captured(l.Moves[step]))
			return f, true
		}
	}
	return Finding{}, false
}

// Payoff returns the step that takes what a finding wins.
func (f Finding) Payoff() int { return f.payoff }
