package review

import (
	"slices"

	"github.com/tabiya-chess/tabiya/internal/review/tactic"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	extensionEffort = 0.2
	longestMateLine = 39
	// A mate longer than this is harder to follow than the material that goes with it.
	longestPlainMate = 5
	// How much of a line with no point to it is shown.
	plainSteps = 4
	// A missed gain this many times a loss makes the loss a trifle.
	dwarfing = 3

	// Win% from which a side is winning or better, and below which it is worse.
	winningChances = 80
	betterChances  = 60
	worseChances   = 40
)

// explanation is a reason before it is put into words.
type explanation struct {
	motif   Motif
	line    *tactic.Line
	steps   int  // how much of the line is shown
	missed  bool // the line is the better one, not the refutation
	finding *tactic.Finding
	word    func(speaker) string
}

// evidence is all that is known about a bad move.
type evidence struct {
	comparison
	side               rules.Color
	had, has           Score // from the mover's side, before and after
	refutation, better *tactic.Line
}

func (j *judge) explain(c comparison) (*Reason, error) {
	refutation, err := j.extend(c.game, c.after)
	if err != nil {
		return nil, err
	}
	better, err := j.extend(c.earlier(), c.before)
	if err != nil {
		return nil, err
	}
	return newEvidence(c, refutation, better).explain().reason(c.position.Turn()), nil
}

func newEvidence(c comparison, refutation, better []rules.Move) evidence {
	side := c.position.Turn()
	return evidence{
		comparison: c, side: side, had: c.before.score.seenBy(side), has: c.after.score.seenBy(side),
		refutation: tactic.NewRefutation(c.position, c.played, refutation), better: tactic.NewLine(c.position, better),
	}
}

// extend searches on from the end of a line until it is long enough to read, or ends the game.
func (j *judge) extend(game Game, from outlook) ([]rules.Move, error) {
	line, wanted := from.line, tactic.Horizon
	if mate := max(from.score.Mate, -from.score.Mate); mate > 0 {
		wanted = min(2*mate, longestMateLine)
	}
	for len(line) > 0 && len(line) < wanted {
		further := Game{game.Start, slices.Concat(game.Moves, line)}
		if further.ending() != rules.NoEnding {
			break
		}
		more, err := j.look(further, Query{Effort: extensionEffort})
		if err != nil {
			return nil, err
		}
		line = slices.Concat(line, more.line)
	}
	return line[:min(len(line), wanted)], nil
}

// explain chooses the most telling of the things that the two lines show.
func (e evidence) explain() explanation {
	if len(e.refutation.Moves) == 0 || e.refutation.At[0].Ending() != rules.NoEnding {
		return e.drawn()
	}
	mate, mated := e.refutation.Mate()
	mated = mated && e.has.Mate < 0 && mate.Step/2+1 == -e.has.Mate
	loss, loses := e.refutation.Win()
	loses = loses && e.accountsFor(loss, e.costsMaterial(loss.Toll.Steps, lateStep))
	if mated && (-e.has.Mate <= longestPlainMate || !loses) {
		return found(e.refutation, mate)
	}
	if steps := len(e.refutation.Moves); steps <= tactic.Horizon/2 && e.has.Centipawns == 0 && e.refutation.At[steps].Ending() == rules.Stalemate {
		return explanation{motif: Stalemate, line: e.refutation, steps: steps, word: speaker.stalemateAhead}
	}

	worse := e.after.score.WinPercent(e.side) < worseChances
	missedMate, couldMate := e.better.Mate()
	couldMate = couldMate && e.has.Mate <= 0 && missedMate.Step/2+1 == e.had.Mate
	if couldMate && e.had.Mate <= longestPlainMate && (!loses || !worse || e.had.Mate == 1) {
		return missed(MissedMate, e.better, missedMate)
	}
	chance, couldWin := e.better.Win()
	// A gain some moves off is often only the opponent's choice, so it is not what a losing move missed.
	farOff := chance.IsCapture() && chance.Step > 2 || worse && chance.Step > 0
	couldWin = couldWin && !farOff && e.accountsFor(chance, e.costsMaterial(lateStep, chance.Toll.Steps))
	// Once the mover is worse, what goes wrong matters more than what might have been, unless it is a trifle.
	switch {
	case couldWin && !worse && (!loses || chance.Toll.Pawns > loss.Toll.Pawns):
		return missed(MissedWin, e.better, chance)
	case loses && (!couldWin || chance.Toll.Pawns < dwarfing*loss.Toll.Pawns):
		return found(e.refutation, loss)
	case couldMate:
		return missed(MissedMate, e.better, missedMate)
	case couldWin && e.leftUntaken(chance):
		return explanation{motif: Material, line: e.refutation, steps: plainSteps,
			word: func(s speaker) string { return s.untaken(&e.position, chance.Targets[0]) }}
	case couldWin && chance.Toll.Pawns > 1:
		return missed(MissedWin, e.better, chance)
	}
	return e.intangible()
}

// intangible explains a move that costs neither material nor a mate.
func (e evidence) intangible() explanation {
	if steps := e.refutation.Perpetual(); steps > 0 && e.has.Centipawns == 0 {
		return explanation{motif: Positional, line: e.refutation, steps: steps, word: speaker.perpetual}
	}
	for steps := 1; e.has.Centipawns == 0 && steps <= min(plainSteps, len(e.refutation.Moves)); steps++ {
		ending := Game{e.game.Start, slices.Concat(e.game.Moves, e.refutation.Moves[:steps])}.ending()
		if ending != rules.NoEnding && ending != rules.Checkmate && ending != rules.Stalemate {
			return explanation{motif: Positional, line: e.refutation, steps: steps,
				word: func(s speaker) string { return s.drawAhead(ending, steps) }}
		}
	}
	before, after := e.before.score.WinPercent(e.side), e.after.score.WinPercent(e.side)
	return explanation{motif: Positional, line: e.refutation, steps: plainSteps,
		word: func(s speaker) string { return s.positional(before, after) }}
}

// leftUntaken reports whether the missed chance was only to get material back by a plain capture.
func (e evidence) leftUntaken(chance tactic.Finding) bool {
	return chance.IsCapture() && chance.Step == 0 && e.refutation.Behind() && e.before.score.WinPercent(e.side) < winningChances
}

// accountsFor reports whether a finding's material is what the move gave away.
func (e evidence) accountsFor(f tactic.Finding, costsMaterial bool) bool {
	const leastPerPawn, mostPawns, clearDrop = 60, 4, 200 // centipawns, pawns, centipawns
	drop := e.had.Centipawns - e.has.Centipawns
	// A later capture that the score does not reflect is a sacrifice that the engine chose to make.
	if f.IsCapture() && f.Step > 0 && drop < leastPerPawn*min(f.Toll.Pawns, mostPawns) {
		return false
	}
	return costsMaterial || f.Toll.Pawns > 1 && drop >= clearDrop
}

// lateStep is where a line with nothing to show has its material counted.
const lateStep = 6

// costsMaterial reports whether the mover ends with less material than after the better move, so
// that material lost or won either way is not blamed on this one.
func (e evidence) costsMaterial(refutationStep, betterStep int) bool {
	played := tactic.NewLine(e.position, append([]rules.Move{e.played}, e.refutation.Moves...))
	return played.Outcome(refutationStep+1) < e.better.Outcome(betterStep)
}

// drawn explains a move that ends the game in a draw.
func (e evidence) drawn() explanation {
	ending := e.game.ending()
	if ending == rules.Stalemate {
		return explanation{motif: Stalemate, line: e.refutation, word: speaker.stalemate}
	}
	if mate, ok := e.better.Mate(); ok && mate.Step/2+1 == e.had.Mate && e.had.Mate <= longestPlainMate {
		return missed(MissedMate, e.better, mate)
	}
	return explanation{motif: MissedWin, line: e.better, steps: plainSteps, missed: true,
		word: func(s speaker) string { return s.draw(ending) }}
}

var motifs = map[tactic.Device]Motif{
	tactic.Capture: Material, tactic.FreeCapture: Material, tactic.MateThreat: Material,
	tactic.Pin: Pin, tactic.PinAttack: Pin, tactic.PinnedGuard: Pin, tactic.PinnedCapture: Pin,
	tactic.Fork: Fork, tactic.Skewer: Skewer, tactic.Discovery: DiscoveredAttack, tactic.Trap: TrappedPiece,
	tactic.Promotion: Promotion, tactic.Mate: Mate, tactic.BackRankMate: BackRankMate,
}

func found(line *tactic.Line, f tactic.Finding) explanation {
	motif := motifs[f.Device]
	if line.Hangs(f) {
		motif = HangingPiece
	}
	// As a motif, a pin is one that the rules enforce. The sentence still calls any other a pin.
	if (f.Device == tactic.Pin || f.Device == tactic.PinAttack) && !line.At[f.Step+1].Pinned().Has(f.Targets[0]) {
		motif = Material
	}
	return explanation{motif: motif, line: line, steps: f.Toll.Steps, finding: &f,
		word: func(s speaker) string { return s.finding(f) }}
}

func missed(motif Motif, line *tactic.Line, f tactic.Finding) explanation {
	x := found(line, f)
	x.motif, x.missed = motif, true
	return x
}

func (x explanation) reason(mover rules.Color) *Reason {
	say := func(listener string) string {
		return x.word(speaker{line: x.line, mover: mover, missed: x.missed, listener: listener})
	}
	return &Reason{
		Motif: x.motif, Missed: x.missed, Arrows: x.arrows(),
		Line: Notation(x.line.At[0], x.line.Moves[:min(x.steps, len(x.line.Moves))]),
		Text: say(""), ToWhite: say(rules.White.String()), ToBlack: say(rules.Black.String()),
	}
}
