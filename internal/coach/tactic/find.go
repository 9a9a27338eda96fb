package tactic

import "github.com/tabiya-chess/tabiya/rules"

// Device is a way to win material, or to end the game.
type Device int

// The devices. The comments say what the fields of a [Finding] hold.
const (
	Capture       Device = iota // Targets: the piece taken
	FreeCapture                 // the same, and nothing protects it
	Fork                        // Targets: the pieces attacked, most valuable first
	Pin                         // Targets: the pinned piece and the one behind it
	PinAttack                   // the same, for a piece that Helper already pins and the move attacks
	PinnedGuard                 // the same, for a piece that Helper pins and so keeps from taking the mover; then any two forked pieces
	PinnedCapture               // Targets: the piece taken, which a pin to the king kept from running
	Skewer                      // Targets: the piece in front and the one behind it
	Discovery                   // Targets: what Helper now attacks, then any payoff that the mover attacks
	Trap                        // Targets: the trapped piece
	MateThreat                  // Helper threatens to start a mate on the square in Targets
	Promotion                   // Step promotes the pawn that starts on Helper
	Prepared                    // nothing but the Preparation
	Mate                        // Step mates
	BackRankMate                // the same; Targets: the king's own pieces that shut it in
)

// Finding is the point of a line. Its squares are those after the move at Step.
type Finding struct {
	Device  Device
	Step    int
	Helper  rules.Square
	Targets []rules.Square
	Moves   int // of a mate, or of a threatened one
	Cost    Cost
	// Preparation is the ploy that makes the move at Step work. [Line.WithPloy] sets it.
	Preparation Preparation
	// OtherPieceLost says that the targets are saved by giving up another piece.
	OtherPieceLost bool
	// Traded says that the piece aimed at is paid for, and the gain comes from the trades round it.
	Traded bool
	// Incidental says that the device is there but does not characterise the mistake: a pin that the rules do
	// not enforce, a fork on a protected piece, or a later device when other moves would win as well.
	Incidental bool

	payoff int // the step that takes what is won
}

// IsCapture reports whether the finding is a capture with no device behind it.
func (f Finding) IsCapture() bool { return f.Device == Capture || f.Device == FreeCapture }

// IsGeometric reports whether the finding is a fork, pin, skewer, discovered attack or trap.
func (f Finding) IsGeometric() bool { return f.Device >= Fork && f.Device <= Trap }

func (f Finding) isPin() bool { return f.Device >= Pin && f.Device <= PinnedCapture }

const (
	lastDeviceStep    = 2
	lastCaptureStep   = 6
	lastSlowStep      = 8
	lastPromotionStep = 12

	endingPieces = 12
)

// Win returns how the line wins material, if it does.
func (l *Line) Win() (Finding, bool) { return l.winFrom(0) }

// WinAfterReply is like Win, but passes over the first move.
func (l *Line) WinAfterReply() (Finding, bool) { return l.winFrom(2) }

// ImmediateWin returns a device that wins more than a pawn on the spot. Unlike Win, it does not count what
// the blunder took or what the loser gets back later, so only a fall in the score shows that it matters.
func (l *Line) ImmediateWin() (Finding, bool) {
	spot := *l
	spot.blunderTook, spot.onTheSpot = rules.NoKind, true
	f, ok := spot.Win()
	return f, ok && f.IsGeometric() && !f.Incidental && f.Cost.Pawns > 1
}

// Grab is like Win, but does not count what the loser gets back later.
func (l *Line) Grab() (Finding, bool) {
	spot := *l
	spot.onTheSpot = true
	return spot.Win()
}

func (l *Line) winFrom(first int) (Finding, bool) {
	var found []Finding
	consider := func(f Finding, ok bool) {
		if ok && f.Step >= first && l.confirm(&f) {
			found = append(found, f)
		}
	}
	// The more telling a finding, the earlier it is considered.
	consider(l.hanging())
	for step := first; step <= lastDeviceStep && step < len(l.Moves); step += 2 {
		for _, device := range []func(int) (Finding, bool){l.discoveredCheck, l.fork, l.skewer, l.discovery, l.pin, l.PinnedGuard, l.trap} {
			consider(device(step))
		}
		if step == 0 {
			consider(l.threatThatPays())
		}
		// What follows a clear gain is no longer the point.
		next := min(step+2, len(l.Moves))
		if credit := values[l.tradedFor(next)]; l.gain(next) > credit+1 && l.lasts(next, credit) {
			break
		}
	}
	// A move later a discovered check, a fork or a pin is still the point, if nothing is won yet.
	if step := lastDeviceStep + 2; step < len(l.Moves) && l.gain(step) <= values[l.tradedFor(step)]+1 {
		consider(l.discoveredCheck(step))
		consider(l.fork(step))
		consider(l.pin(step))
		consider(l.PinnedGuard(step))
	}
	// A pin that lets a piece in may pay only after a further move.
	for step := 0; step <= lastDeviceStep && step+payingSteps < len(l.Moves); step += 2 {
		f, ok := l.PinnedGuard(step)
		f.payoff = step + payingSteps
		consider(f, ok)
	}
	consider(l.mateThreat(2))
	consider(l.mateThreat(4))
	for step := 0; step <= lastCaptureStep && step < len(l.Moves); step += 2 {
		if step <= lastDeviceStep {
			consider(l.doubleAttack(step))
		}
		consider(l.pinnedCapture(step))
		consider(l.capture(step))
	}
	consider(l.promotion())
	return mostValuable(found)
}

// confirm works out what a finding wins, and reports whether the line bears it out.
func (l *Line) confirm(f *Finding) bool {
	if f.Device != Promotion && l.Victim(f.payoff) == rules.NoSquare {
		return false
	}
	var won bool
	if f.Cost, won = l.costAfter(f.payoff); !won {
		return false
	}
	f.Traded = f.Device != Promotion && !f.Cost.includes(l.At[f.payoff].Captured(l.Moves[f.payoff]))
	if !l.explains(*f) {
		return false
	}
	f.Incidental = f.Incidental || f.IsGeometric() && l.isIncidental(*f)
	// A later device must be worth the words. The later it comes, the more it must follow from the moves before it.
	switch {
	case !f.IsGeometric() || f.Step == 0:
		return true
	case f.Step <= lastDeviceStep:
		return f.Cost.Pawns > 1 || l.Forces(f.Step)
	}
	return l.Forces(f.Step) && (!f.isPin() || !f.Incidental && valueAt(&l.At[f.Step+1], f.Targets[0]) > 1)
}

func (l *Line) isIncidental(f Finding) bool {
	if (f.Device == Pin || f.Device == PinAttack) && !l.At[f.Step+1].Pinned().Has(f.Targets[0]) {
		return true
	}
	if f.Step == 0 || l.OnlyMove == nil {
		return false
	}
	return !l.OnlyMove(min(f.payoff, f.Step+2)) && (!f.isPin() || !l.OnlyMove(f.Step))
}

// explains reports whether a finding's payoff is really won, and is no part of an even trade.
func (l *Line) explains(f Finding) bool {
	switch f.Device {
	case Promotion:
		return f.Cost.Promoted || f.Cost.Pawns > 1
	case Capture, FreeCapture, PinnedCapture:
		// A pawn won some moves ahead is the point only in an ending, and if it stands there already.
		victim := f.Targets[0]
		small := valueAt(&l.At[f.Step], victim) == 1 || f.Cost.Pawns == 1
		inSight := l.At[0].Occupied().Count() <= endingPieces && l.At[0].PieceAt(victim) == l.At[f.Step].PieceAt(victim)
		if small && f.Step > lastDeviceStep && !inSight {
			return false
		}
		// An even trade, whoever starts it, only prepares a gain that is made on another square.
		isTrade := l.StartsTrade() || f.Step == 0 && values[l.tradedFor(1)] >= valueAt(&l.At[0], victim)
		if f.Step == 0 && isTrade && l.Victim(2) != victim || f.Step > 0 && l.gain(f.Step+1) <= 0 {
			return false
		}
		taken := l.At[f.Step].Captured(l.Moves[f.Step])
		return len(f.Cost.Lost) > 0 && f.Cost.Lost[0] == taken || l.Hangs(f) && f.Cost.Pawns > 1
	}
	// A later capture of a piece is not explained by the pawn that it lays open.
	if f.Device == Discovery && f.Step > 0 && !l.Checks(f.Step) && valueAt(&l.At[f.Step+1], f.Targets[0]) == 1 && l.gain(f.Step+1)-l.gain(f.Step) > 1 {
		return false
	}
	// A move that captures may have done all the winning by itself. Uncovering and a pinned guard
	// are different: they are what makes such a capture work.
	if f.Device != Discovery && f.Device != PinnedGuard && f.payoff > f.Step && l.Victim(f.Step) != rules.NoSquare {
		addsNothing := l.gain(f.Cost.Steps) <= l.gain(f.Step+1)
		takesMore := f.Step > 0 && l.gain(f.Step+1) > 1 && valueAt(&l.At[f.Step], l.Victim(f.Step)) > valueAt(&l.At[f.payoff], l.Victim(f.payoff))
		if takesMore || addsNothing && (f.Traded || f.Device != Fork) {
			return false
		}
	}
	// A payoff that is paid for in full counts only if the exchange as a whole wins something.
	return !f.Traded || l.gain(f.Cost.Steps) > max(0, l.gain(f.Step))
}

// mostValuable returns the first finding, unless it wins a mere pawn and a later one much more.
func mostValuable(found []Finding) (Finding, bool) {
	if len(found) == 0 {
		return Finding{}, false
	}
	for _, f := range found {
		if f.Cost.Pawns > 1 {
			return f, true
		}
	}
	return found[0], true
}
