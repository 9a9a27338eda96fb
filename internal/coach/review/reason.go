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

// explain chooses the most telling of the things that the two lines show, and says what led to it.
func (e evidence) explain() explanation {
	x := e.choose()
	if !x.missed && x.point != nil {
		x = e.withNaturalDefence(x)
	}
	if x = e.withTactic(x.withPinnedGuard()); x.missed || x.point == nil {
		return x
	}
	cause := e.cause(x)
	if first := &x.claims[0]; len(cause) > 0 && len(first.Pieces) > 0 && slices.Contains(cause[0].Pieces, first.Pieces[0]) {
		first.Variant = claim.Also
	}
	x.claims = append(cause, x.claims...)
	return x
}

func (e evidence) choose() explanation {
	if len(e.refutation.Moves) == 0 || e.refutation.At[0].Ending() != rules.NoEnding {
		return e.drawn()
	}
	mate, mated := mateIn(e.refutation, -e.has.Mate)
	loss, loses := e.loss()
	// What falls on the way to a mate is given up to delay it, unless it is simply left to be taken.
	if mated && (-e.has.Mate <= longestPlainMate || !loses || !e.refutation.Hangs(loss)) {
		return found(e.refutation, mate)
	}
	if steps := len(e.refutation.Moves); steps <= tactic.Horizon/2 && e.has.Centipawns == 0 && e.refutation.At[steps].Ending() == rules.Stalemate {
		return e.stalemate()
	}

	worse := e.after.score.WinPercent(e.side) < worseChances
	missedMate, couldMate := mateIn(e.better, e.had.Mate)
	couldMate = couldMate && e.has.Mate <= 0
	if couldMate && e.had.Mate <= longestPlainMate && (!loses || !worse || e.had.Mate == 1 || loss.Cost.Pawns < muchGreater) {
		return found(e.better, missedMate).asMissed(MissedMate)
	}
	// A piece that is hung or lost to a plain tactic matters more than the draw that was at hand.
	isPunished := loses && (e.refutation.Hangs(loss) || loss.IsGeometric() && !loss.Incidental && loss.Cost.Pawns > 1)
	if c, ok := drawsAtOnce(e.earlier(), e.better); ok && !isPunished {
		x := explanationOf(MissedDraw, e.better, 1)
		x.claims = append(x.claims, c)
		return x.asMissed(MissedDraw)
	}
	if steps := e.better.Perpetual(); steps > 0 && e.had == (Score{}) && !isPunished {
		x := explanationOf(MissedDraw, e.better, steps)
		x.perpetual()
		return x.asMissed(MissedDraw)
	}
	// In an ending, what falls some moves later is only the result of being outplayed.
	if !loses || loss.Step > 0 && !loss.IsGeometric() {
		if x, ok := e.spoiledEnding(); ok {
			return x
		}
	}
	chance, couldWin := e.chance(worse)
	// Once the mover is worse, what goes wrong matters more than what might have been, unless it is a trifle.
	switch {
	case couldWin && !worse && (chance.Cost.Pawns > 1 || chance.Step == 0) && (!loses || chance.Cost.Pawns > loss.Cost.Pawns):
		return found(e.better, chance).asMissed(MissedWin)
	case loses && (!couldWin || chance.Cost.Pawns < muchGreater*loss.Cost.Pawns):
		return found(e.refutation, loss)
	case couldMate:
		return found(e.better, missedMate).asMissed(MissedMate)
	case couldWin && e.leftUntaken(chance):
		return e.untaken(chance)
	case couldWin && chance.Cost.Pawns > 1:
		return found(e.better, chance).asMissed(MissedWin)
	}
	return e.withoutMaterial()
}

// loss returns how the refutation wins material, if that is what is wrong with the move.
func (e evidence) loss() (tactic.Finding, bool) {
	loss, loses := e.refutation.Win()
	loses = loses && (!e.isDeadDraw() || isPlain(e.refutation, loss)) && e.accountsFor(e.refutation, loss, e.costsMaterial(loss.Cost.Steps, lateStep))
	if loses && (loss.IsGeometric() || loss.Step == 0 && loss.Device != tactic.Promotion) {
		return loss, true
	}
	if immediate, ok := e.refutation.ImmediateWin(); ok && e.had.Centipawns-e.has.Centipawns >= clearDrop {
		return immediate, true
	}
	return loss, loses
}

// isDeadDraw reports whether the move leaves a game in which the engine gives pieces away for nothing.
func (e evidence) isDeadDraw() bool { return e.has == Score{} }

// chance returns how the better line wins material, if that is what the move missed.
func (e evidence) chance(worse bool) (tactic.Finding, bool) {
	chance, couldWin := e.better.Win()
	// A gain some moves off is often only the opponent's choice, so it is not what a losing move missed.
	farOff := chance.IsCapture() && chance.Step > 2 || worse && chance.Step > 0
	return chance, couldWin && !farOff && !e.takenAnyway(chance) && e.accountsFor(e.better, chance, e.costsMaterial(lateStep, chance.Cost.Steps))
}

// mateIn returns the mate that ends a line, if the search has proved one in some moves. Where the line
// is not of that length, the finding does not say how long the mate takes.
func mateIn(l *tactic.Line, moves int) (tactic.Finding, bool) {
	mate, ok := l.Mate()
	if mate.Moves != moves {
		mate.Moves = 0
	}
	return mate, ok && moves > 0
}

// withoutMaterial explains a move that costs neither material nor a mate.
func (e evidence) withoutMaterial() explanation {
	if steps := e.refutation.Perpetual(); steps > 0 && e.has.Centipawns == 0 {
		x := explanationOf(Draw, e.refutation, steps)
		x.perpetual()
		return x
	}
	for steps := 1; e.has.Centipawns == 0 && steps <= min(plainSteps, len(e.refutation.Moves)); steps++ {
		ending := e.game.Then(e.refutation.Moves[:steps]...).Game().Ending()
		if ending != rules.NoEnding && ending != rules.Checkmate && ending != rules.Stalemate {
			x := explanationOf(Draw, e.refutation, steps)
			x.movesTo(0)
			c := x.say(claim.Drawn, steps)
			c.Variant, c.Count = claim.Variant(term.EndingOf(ending)), steps
			return x
		}
	}
	return e.quietCost()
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
	return chance.IsCapture() && chance.Step == 0 && tactic.Exchange(&e.position, e.better.Moves[0]) >= 0 &&
		e.staysBehind() && e.before.score.WinPercent(e.side) < winningChances
}

func (e evidence) untaken(chance tactic.Finding) explanation {
	x := explanationOf(Material, e.refutation, e.refutation.NextRest(1))
	x.claims = append(x.claims, e.aboutMove(claim.NeededToTake, chance.Targets[0]))
	if e.staysBehind() {
		x.say(claim.AheadInMaterial, 0)
	}
	x.bestReply()
	return x
}

// takenAnyway reports whether the move takes the piece that the better one does.
func (e evidence) takenAnyway(chance tactic.Finding) bool {
	return chance.IsCapture() && chance.Step == 0 && chance.Targets[0] == e.played.To()
}

// staysBehind reports whether the mover has less material after the move, and at the end of what is shown.
func (e evidence) staysBehind() bool {
	return tactic.Lead(&e.refutation.At[0], e.side) < 0 && tactic.Lead(&e.refutation.At[e.refutation.NextRest(1)], e.side) < 0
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
	return e.withMove().Outcome(refutationStep+1) < e.better.Outcome(betterStep)
}

// drawn explains a move that ends the game in a draw.
func (e evidence) drawn() explanation {
	ending := e.game.Game().Ending()
	if ending == rules.Stalemate {
		return e.stalemate()
	}
	if mate, ok := mateIn(e.better, e.had.Mate); ok && e.had.Mate <= longestPlainMate {
		return found(e.better, mate).asMissed(MissedMate)
	}
	x := explanationOf(MissedWin, e.better, plainSteps)
	x.missed = true
	x.say(claim.Drawn, 0).Variant = claim.Variant(term.EndingOf(ending))
	x.sayMove(claim.Plays, 0).Variant = claim.Instead
	return x
}

var motifs = map[tactic.Device]Motif{
	tactic.Capture: Material, tactic.FreeCapture: Material, tactic.MateThreat: MateThreat,
	tactic.Pin: Pin, tactic.PinAttack: Pin, tactic.PinnedGuard: Pin, tactic.PinnedCapture: Pin,
	tactic.Fork: Fork, tactic.Skewer: Skewer, tactic.Discovery: DiscoveredAttack, tactic.Trap: TrappedPiece,
	tactic.Promotion: Promotion, tactic.Mate: Mate, tactic.BackRankMate: BackRankMate,
}

var ploys = map[tactic.Ploy]Motif{
	tactic.CapturingGuard: CapturingDefender, tactic.Deflection: Deflection, tactic.Interference: Interference,
	tactic.Attraction: Attraction, tactic.InBetween: Intermezzo,
}

// MotifOfPloy names a ploy, and is empty for none.
func MotifOfPloy(ploy tactic.Ploy) Motif { return ploys[ploy] }

// MotifOf names the point of a line.
func MotifOf(line *tactic.Line, f tactic.Finding) Motif {
	ploy := ploys[f.Preparation.Ploy]
	switch {
	case line.Hangs(f):
		return HangingPiece
	case f.Device == tactic.Discovery && line.At[f.Step+1].Checkers().Count() > 1:
		return DoubleCheck
	case ploy != "" && (f.IsCapture() || f.Incidental || f.Device == tactic.Prepared || f.Device == tactic.Promotion && ploy != Attraction ||
		f.IsGeometric() && f.Step == lastToldStep && ploy == Attraction):
		return ploy
	case f.Incidental:
		return Material
	}
	return motifs[f.Device]
}

func found(line *tactic.Line, f tactic.Finding) explanation {
	f = line.WithFork(line.WithPloy(f))
	x := explanationOf(motifOfPoint(line, f), line, f.Cost.Steps)
	x.point = &f
	x.finding(f)
	return x
}

func (x explanation) asMissed(motif Motif) explanation {
	x.motif, x.missed = motif, true
	x.claims = slices.Insert(x.claims, 0, claim.Claim{Kind: claim.MissedChance, Side: term.SideOf(x.line.At[0].Turn())})
	return x
}

func (x explanation) reason() *Reason {
	return &Reason{Motif: x.motif, Missed: x.missed, Account: x.account(x.steps)}
}
