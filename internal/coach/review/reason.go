package review

import (
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/claim"
	"github.com/tabiya-chess/tabiya/internal/coach/tactic"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	// A mate longer than this is harder to follow than the material that goes with it.
	longestPlainMate = 5
	// How much of a line with no point to it is shown.
	plainSteps = 4
	// A missed gain this many times a loss makes the loss a trifle.
	muchGreater = 3
	// A fall of this many centipawns is worth more than a pawn, whatever else is going on.
	clearDrop = 200

	// Win% from which a side is winning or better, and below which it is worse.
	winningChances = 80
	betterChances  = 60
	worseChances   = 40
)

// explanation is a reason while it is being chosen.
type explanation struct {
	narrator
	motif  Motif
	steps  int  // how much of the line is shown
	missed bool // the line is the better one, not the refutation
	point  *tactic.Finding
}

func explanationOf(motif Motif, line *tactic.Line, steps int) explanation {
	return explanation{narrator: narrator{line: line}, motif: motif, steps: steps}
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
	if mated && (-e.has.Mate <= longestPlainMate || !loses || loss.Cost.Steps > lateStep) {
		return found(e.refutation, mate)
	}
	if steps := len(e.refutation.Moves); steps <= tactic.Horizon/2 && e.has.Centipawns == 0 && e.refutation.At[steps].Ending() == rules.Stalemate {
		return e.stalemate()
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
	case couldWin && !worse && (!loses || chance.Cost.Pawns > loss.Cost.Pawns):
		return missed(MissedWin, e.better, chance)
	case loses && (!couldWin || chance.Cost.Pawns < muchGreater*loss.Cost.Pawns):
		return found(e.refutation, loss)
	case couldMate:
		return missed(MissedMate, e.better, missedMate)
	case couldWin && e.leftUntaken(chance):
		x := explanationOf(Material, e.refutation, plainSteps)
		x.claims = append(x.claims, e.aboutMove(claim.NeededToTake, chance.Targets[0]))
		x.say(claim.AheadInMaterial, 0)
		return x
	case couldWin && chance.Cost.Pawns > 1:
		return missed(MissedWin, e.better, chance)
	}
	return e.withoutMaterial()
}

// loss returns how the refutation wins material, if that is what is wrong with the move.
func (e evidence) loss() (tactic.Finding, bool) {
	loss, loses := e.refutation.Win()
	loses = loses && e.accountsFor(e.refutation, loss, e.costsMaterial(loss.Cost.Steps, lateStep))
	if loses && (loss.IsGeometric() || loss.Step == 0 && loss.Device != tactic.Promotion) {
		return loss, true
	}
	if immediate, ok := e.refutation.ImmediateWin(); ok && e.had.Centipawns-e.has.Centipawns >= clearDrop {
		return immediate, true
	}
	return loss, loses
}

// chance returns how the better line wins material, if that is what the move missed.
func (e evidence) chance(worse bool) (tactic.Finding, bool) {
	chance, couldWin := e.better.Win()
	// A gain some moves off is often only the opponent's choice, so it is not what a losing move missed.
	farOff := chance.IsCapture() && chance.Step > 2 || worse && chance.Step > 0
	takenAnyway := couldWin && chance.IsCapture() && chance.Step == 0 && chance.Targets[0] == e.played.To()
	return chance, couldWin && !farOff && !takenAnyway && e.accountsFor(e.better, chance, e.costsMaterial(lateStep, chance.Cost.Steps))
}

// declinedRecapture reports whether the point is a capture that looks answerable, but that the best
// defence leaves alone.
func (x explanation) declinedRecapture() bool {
	return x.point != nil && !x.missed && x.point.Device == tactic.Capture && x.point.Step == 0 &&
		!x.line.TakesLastMover(1) && len(x.line.Recaptures()) > 0
}

// orAfterRecapture explains by the line in which the capture is answered, where that says more.
func (x explanation) orAfterRecapture(line *tactic.Line, score Score) explanation {
	if mate, ok := line.Mate(); ok && mate.Step/2 == -score.Mate && -score.Mate <= longestPlainMate {
		x = explanationOf(x.motif, line, mate.Cost.Steps)
		x.mate(mate, 2)
		return x
	}
	f, ok := line.WinAfterReply()
	if ok && (f.IsGeometric() || f.Step == 2 && !x.line.Outnumbered(0)) && f.Cost.Pawns >= x.point.Cost.Pawns-1 {
		return found(line, f)
	}
	return x
}

// withoutMaterial explains a move that costs neither material nor a mate.
func (e evidence) withoutMaterial() explanation {
	if steps := e.refutation.Perpetual(); steps > 0 && e.has.Centipawns == 0 {
		x := explanationOf(Positional, e.refutation, steps)
		x.movesTo(0)
		x.say(claim.Perpetual, 1, e.refutation.At[1].King(e.side))
		return x
	}
	for steps := 1; e.has.Centipawns == 0 && steps <= min(plainSteps, len(e.refutation.Moves)); steps++ {
		ending := e.game.Then(e.refutation.Moves[:steps]...).Game().Ending()
		if ending != rules.NoEnding && ending != rules.Checkmate && ending != rules.Stalemate {
			x := explanationOf(Positional, e.refutation, steps)
			x.movesTo(0)
			c := x.say(claim.Drawn, steps)
			c.Variant, c.Count = claim.Variant(term.EndingOf(ending)), steps
			return x
		}
	}
	return e.hardToShow()
}

// hardToShow owns up to having nothing to show.
func (e evidence) hardToShow() explanation {
	c := e.aboutMove(claim.HardToShow)
	switch before, after := e.before.score.WinPercent(e.side), e.after.score.WinPercent(e.side); {
	case after >= betterChances:
		c.Variant = claim.PartOfLead
	case after < worseChances && before < worseChances:
		c.Variant = claim.Worsens
	case after < worseChances:
		c.Variant = claim.TurnsWorse
	case before >= betterChances:
		c.Variant = claim.LeadSlips
	default:
		c.Variant = claim.Eases
	}
	x := explanationOf(Positional, e.refutation, plainSteps)
	x.claims = append(x.claims, c)
	x.bestReply()
	return x
}

// aboutMove returns a claim about the mover, and about pieces on the board before the move.
func (e evidence) aboutMove(kind claim.Kind, pieces ...rules.Square) claim.Claim {
	return claim.Claim{Kind: kind, Step: claim.BeforeMove, Side: term.SideOf(e.side), Pieces: claim.PiecesOn(&e.position, pieces...)}
}

func (e evidence) stalemate() explanation {
	x := explanationOf(Stalemate, e.refutation, len(e.refutation.Moves))
	x.stalemate()
	return x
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
	if f.IsCapture() && f.Step > 0 && drop < leastPerPawn*min(f.Cost.Pawns, mostPawns) {
		return false
	}
	return costsMaterial || f.Cost.Pawns > 1 && drop >= clearDrop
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
		return e.stalemate()
	}
	if mate, ok := e.better.Mate(); ok && mate.Step/2+1 == e.had.Mate && e.had.Mate <= longestPlainMate {
		return missed(MissedMate, e.better, mate)
	}
	x := explanationOf(MissedWin, e.better, plainSteps)
	x.missed = true
	x.say(claim.Drawn, 0).Variant = claim.Variant(term.EndingOf(ending))
	x.sayMove(claim.Plays, 0).Variant = claim.Instead
	return x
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
	if f.Incidental {
		motif = Material
	}
	x := explanationOf(motif, line, f.Cost.Steps)
	x.point = &f
	x.finding(f)
	return x
}

func missed(motif Motif, line *tactic.Line, f tactic.Finding) explanation {
	x := found(line, f)
	x.motif, x.missed = motif, true
	x.claims = slices.Insert(x.claims, 0, claim.Claim{Kind: claim.MissedChance, Side: term.SideOf(line.At[0].Turn())})
	return x
}

func (x explanation) reason() *Reason {
	return &Reason{Motif: x.motif, Missed: x.missed, Account: x.account(x.steps)}
}
