package review

import (
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/coach/tactic"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	// A mate longer than this is harder to follow than the material that goes with it.
	longestPlainMate = 5
	// How much of a line with no point to it is shown.
	plainSteps = 4
	// A missed gain this many times a loss makes the loss a trifle.
	dwarfing = 3
	// A fall of this many centipawns is worth more than a pawn, whatever else is going on.
	clearDrop = 200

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

// explain chooses the most telling of the things that the two lines show.
func (e evidence) explain() explanation {
	if len(e.refutation.Moves) == 0 || e.refutation.At[0].Ending() != rules.NoEnding {
		return e.drawn()
	}
	mate, mated := e.refutation.Mate()
	mated = mated && e.has.Mate < 0 && mate.Step/2+1 == -e.has.Mate
	loss, loses := e.loss()
	// What falls late on the way to a mate is given up to delay it, and is not the point.
	if mated && (-e.has.Mate <= longestPlainMate || !loses || loss.Toll.Steps > lateStep) {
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
	chance, couldWin := e.chance(worse)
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

// loss returns how the refutation wins material, if that is what is wrong with the move.
func (e evidence) loss() (tactic.Finding, bool) {
	loss, loses := e.refutation.Win()
	loses = loses && e.accountsFor(e.refutation, loss, e.costsMaterial(loss.Toll.Steps, lateStep))
	if loses && (loss.IsGeometric() || loss.Step == 0 && loss.Device != tactic.Promotion) {
		return loss, true
	}
	if blow, ok := e.refutation.Blow(); ok && e.had.Centipawns-e.has.Centipawns >= clearDrop {
		return blow, true
	}
	return loss, loses
}

// chance returns how the better line wins material, if that is what the move missed.
func (e evidence) chance(worse bool) (tactic.Finding, bool) {
	chance, couldWin := e.better.Win()
	// A gain some moves off is often only the opponent's choice, so it is not what a losing move missed.
	farOff := chance.IsCapture() && chance.Step > 2 || worse && chance.Step > 0
	takenAnyway := couldWin && chance.IsCapture() && chance.Step == 0 && chance.Targets[0] == e.played.To()
	return chance, couldWin && !farOff && !takenAnyway && e.accountsFor(e.better, chance, e.costsMaterial(lateStep, chance.Toll.Steps))
}

// declinedRecapture reports whether the point is a capture that looks answerable, but that the best
// defence leaves alone.
func (x explanation) declinedRecapture() bool {
	return x.finding != nil && !x.missed && x.finding.Device == tactic.Capture && x.finding.Step == 0 &&
		!x.line.TakesLastMover(1) && len(x.line.Recaptures()) > 0
}

// orAfterRecapture explains by the line in which the capture is answered, where that says more.
func (x explanation) orAfterRecapture(line *tactic.Line, score Score) explanation {
	if mate, ok := line.Mate(); ok && mate.Step/2 == -score.Mate && -score.Mate <= longestPlainMate {
		return explanation{motif: x.motif, line: line, steps: mate.Toll.Steps, word: speaker.mateAfterRecapture}
	}
	f, ok := line.WinAfterReply()
	if ok && (f.IsGeometric() || f.Step == 2 && !x.line.Outnumbered(0)) && f.Toll.Pawns >= x.finding.Toll.Pawns-1 {
		return found(line, f)
	}
	return x
}

// intangible explains a move that costs neither material nor a mate.
func (e evidence) intangible() explanation {
	if steps := e.refutation.Perpetual(); steps > 0 && e.has.Centipawns == 0 {
		return explanation{motif: Positional, line: e.refutation, steps: steps, word: speaker.perpetual}
	}
	for steps := 1; e.has.Centipawns == 0 && steps <= min(plainSteps, len(e.refutation.Moves)); steps++ {
		ending := e.game.Then(e.refutation.Moves[:steps]...).Game().Ending()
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
func (e evidence) accountsFor(line *tactic.Line, f tactic.Finding, costsMaterial bool) bool {
	leastPerPawn, mostPawns := 60, 4 // centipawns, pawns
	if f.Step > 2 && line.TakesLastMover(f.Step) {
		leastPerPawn, mostPawns = 100, 3
	}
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
	ending := e.game.Game().Ending()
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
	if f.Faint {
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
		Line: line.From(x.line.At[0], x.line.Moves[:min(x.steps, len(x.line.Moves))]...).UCI(),
		Text: say(""), ToWhite: say(rules.White.String()), ToBlack: say(rules.Black.String()),
	}
}
