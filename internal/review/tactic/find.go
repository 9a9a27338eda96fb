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
	Discovery                   // Targets: what Helper now attacks, then any prize that the mover attacks
	Trap                        // Targets: the trapped piece
	MateThreat                  // Helper threatens to mate on the square in Targets
	Promotion                   // Step promotes the pawn that starts on Helper
	Mate                        // Step mates
	BackRankMate                // the same; Targets: the king's own pieces that shut it in
)

// Finding is the point of a line. Its squares are those after the move at Step.
type Finding struct {
	Device  Device
	Step    int
	Helper  rules.Square
	Targets []rules.Square
	Toll    Toll
	// Ransomed says that the targets are saved by giving up another piece.
	Ransomed bool
	// Traded says that the piece aimed at is paid for, and the gain comes from the trades round it.
	Traded bool

	prize int // the step that cashes in
}

// IsCapture reports whether the finding is a capture with no device behind it.
func (f Finding) IsCapture() bool { return f.Device == Capture || f.Device == FreeCapture }

const (
	lastDeviceStep    = 2
	lastCaptureStep   = 6
	lastPromotionStep = 12

	endingPieces = 12
)

// Win returns how the line wins material, if it does.
func (l *Line) Win() (Finding, bool) {
	var found []Finding
	consider := func(f Finding, ok bool) {
		if !ok || f.Device != Promotion && l.Victim(f.prize) == rules.NoSquare {
			return
		}
		if f.Toll, ok = l.tollAfter(f.prize); !ok {
			return
		}
		f.Traded = f.Device != Promotion && !f.Toll.claim(l.At[f.prize].Captured(l.Moves[f.prize]))
		if l.explains(f) {
			found = append(found, f)
		}
	}
	// The more telling a finding, the earlier it is considered.
	consider(l.hanging())
	for step := 0; step <= lastDeviceStep && step < len(l.Moves); step += 2 {
		for _, device := range []func(int) (Finding, bool){l.discoveredCheck, l.fork, l.skewer, l.discovery, l.pin, l.pinnedGuard, l.trap} {
			consider(device(step))
		}
		// What follows a clear gain is no longer the point.
		next := min(step+2, len(l.Moves))
		if credit := values[l.credit(next)]; l.gain(next) > credit+1 && l.lasts(next, credit) {
			break
		}
	}
	// A move later a device is still the point if nothing is won yet; a fork, if it took a sacrifice.
	if step := lastDeviceStep + 2; step < len(l.Moves) && l.gain(step) <= 1 {
		if l.gain(step) < 0 {
			consider(l.fork(step))
		}
		consider(l.pin(step))
		consider(l.pinnedGuard(step))
	}
	// A pin that lets a piece in may pay only after a further move.
	for step := 0; step <= lastDeviceStep && step+payingSteps < len(l.Moves); step += 2 {
		f, ok := l.pinnedGuard(step)
		f.prize = step + payingSteps
		consider(f, ok)
	}
	consider(l.mateThreat())
	for step := 0; step <= lastCaptureStep && step < len(l.Moves); step += 2 {
		consider(l.capture(step))
	}
	consider(l.promotion())
	return weightiest(found)
}

// explains reports whether a finding's prize is really won, and is no part of an even trade.
func (l *Line) explains(f Finding) bool {
	switch f.Device {
	case Promotion:
		return f.Toll.Promoted || f.Toll.Pawns > 1
	case Capture, FreeCapture, PinnedCapture:
		// A pawn won some moves ahead is the point only in an ending, and if it stands there already.
		victim := f.Targets[0]
		small := valueAt(&l.At[f.Step], victim) == 1 || f.Toll.Pawns == 1
		inSight := l.At[0].Occupied().Count() <= endingPieces && l.At[0].PieceAt(victim) == l.At[f.Step].PieceAt(victim)
		if small && f.Step > lastDeviceStep && !inSight {
			return false
		}
		// An even trade, whoever starts it, only prepares a gain that is made on another square.
		if f.Step == 0 && l.StartsTrade() && l.Victim(2) != victim || f.Step > 0 && l.gain(f.Step+1) <= 0 {
			return false
		}
		taken := l.At[f.Step].Captured(l.Moves[f.Step])
		return len(f.Toll.Lost) > 0 && f.Toll.Lost[0] == taken || l.Hangs(f) && f.Toll.Pawns > 1
	}
	// A move that captures may have done all the winning by itself. Uncovering and a pinned guard
	// are different: they are what makes such a capture work.
	if f.Device != Discovery && f.Device != PinnedGuard && f.prize > f.Step && l.Victim(f.Step) != rules.NoSquare {
		addsNothing := l.gain(f.Toll.Steps) <= l.gain(f.Step+1)
		takesMore := f.Step > 0 && l.gain(f.Step+1) > 1 && valueAt(&l.At[f.Step], l.Victim(f.Step)) > valueAt(&l.At[f.prize], l.Victim(f.prize))
		if takesMore || addsNothing && (f.Traded || f.Device != Fork) {
			return false
		}
	}
	// A prize that is paid for in full counts only if the exchange as a whole wins something.
	return !f.Traded || l.gain(f.Toll.Steps) > max(0, l.gain(f.Step))
}

// weightiest returns the first finding, unless it wins a mere pawn and a later one much more.
func weightiest(found []Finding) (Finding, bool) {
	if len(found) == 0 {
		return Finding{}, false
	}
	for _, f := range found {
		if f.Toll.Pawns > 1 {
			return f, true
		}
	}
	return found[0], true
}

func (l *Line) capture(step int) (Finding, bool) {
	victim := l.Victim(step)
	if victim == rules.NoSquare {
		return Finding{}, false
	}
	f := Finding{Device: Capture, Step: step, Targets: []rules.Square{victim}, prize: step}
	if m := l.Moves[step]; !m.IsEnPassant() && guards(&l.At[step], victim, m.From()) == 0 {
		f.Device = FreeCapture
	}
	if step > 0 && step < lastCaptureStep && l.heldByPin(step) {
		f.Device = PinnedCapture
	}
	return f, true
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

func (l *Line) hanging() (Finding, bool) {
	if len(l.Moves) == 0 {
		return Finding{}, false
	}
	f, ok := l.capture(0)
	return f, ok && l.Hangs(f)
}

// Hangs reports whether a finding is the plain capture of an unprotected piece, pawns aside.
func (l *Line) Hangs(f Finding) bool {
	return f.Device == FreeCapture && f.Step == 0 && valueAt(&l.At[0], f.Targets[0]) > max(1, values[l.credit(1)]) &&
		l.gain(min(3, len(l.Moves))) >= l.gain(1)-1
}

func (l *Line) mateThreat() (Finding, bool) {
	if len(l.Moves) < 3 || l.Victim(2) == rules.NoSquare {
		return Finding{}, false
	}
	threat := mateThreat(l.At[1])
	if threat == rules.NoMove || l.Victim(0) != rules.NoSquare && l.gain(1) >= l.gain(3)-l.gain(1) {
		return Finding{}, false
	}
	return Finding{Device: MateThreat, Helper: threat.From(), Targets: []rules.Square{threat.Landing()}, prize: 2}, true
}

func (l *Line) promotion() (Finding, bool) {
	for step := 0; step <= lastPromotionStep && step < len(l.Moves); step += 2 {
		if l.Moves[step].Promotion() == rules.NoKind {
			continue
		}
		for pawn := range l.At[0].Pieces(l.winner, rules.Pawn).Squares() {
			if l.Follow(pawn, 0, step) == l.Moves[step].From() {
				return Finding{Device: Promotion, Step: step, Helper: pawn, prize: step}, true
			}
		}
	}
	return Finding{}, false
}

// Mate returns the mate that the line ends in, if the winner gives one.
func (l *Line) Mate() (Finding, bool) {
	end := &l.At[len(l.Moves)]
	if end.Turn() != l.loser || end.Ending() != rules.Checkmate {
		return Finding{}, false
	}
	f := Finding{Device: Mate, Step: len(l.Moves) - 1, Toll: Toll{Steps: len(l.Moves)}}
	king := end.King(l.loser)
	homeRank := rules.Bitboard(0xff) << (56 * int(l.loser))
	ahead := rules.Attacks(end.PieceAt(king), king, 0) &^ homeRank
	wall := ahead & end.ByColor(l.loser)
	// The king may have one square ahead that is guarded rather than blocked.
	if homeRank.Has(king) && end.Checkers()&homeRank != 0 && wall.Count() >= max(2, ahead.Count()-1) {
		f.Device = BackRankMate
		for square := range wall.Squares() {
			f.Targets = append(f.Targets, square)
		}
	}
	return f, true
}

// Perpetual returns how many steps it takes the winner's checks to repeat a position, or zero.
func (l *Line) Perpetual() int {
	seen := map[uint64]bool{}
	for step := 0; step < len(l.Moves) && l.Checks(step); step += 2 {
		position := l.At[step+1].Hash()
		if seen[position] {
			return step + 1
		}
		seen[position] = true
	}
	return 0
}
