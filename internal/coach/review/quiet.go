package review

import (
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/claim"
	"github.com/tabiya-chess/tabiya/internal/coach/strategy"
	"github.com/tabiya-chess/tabiya/internal/coach/tactic"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	// Lines are compared where they first rest from this step on.
	settledStep = 5
	// A drawback must weigh this many centipawns to be named, and this many to come before a distant loss.
	leastDrawback = 22
	clearDrawback = 45
	// It must also make up a part of the fall in centipawns, counted up to a great one.
	drawbacksPerFall = 7
	greatFall        = 300
	// A drawback must show within this many half-moves, counting the move, and a gain within this many.
	lastDrawbackStep = 4
	lastGainStep     = 3
)

// quietCost explains a move after which the best defence loses nothing at once.
func (e evidence) quietCost() explanation {
	drawback, weight := e.drawback()
	// A small drawback does not explain a great fall.
	least := max(leastDrawback, min(e.had.Centipawns-e.has.Centipawns, greatFall)/drawbacksPerFall)
	for _, reading := range []func() (explanation, bool){
		e.threatAllowed,
		e.grabbed,
		e.leftHanging,
		e.walkedIntoThreat,
		e.grabMissed,
		e.pieceCutOff,
		func() (explanation, bool) { return e.slowLoss(true) },
		func() (explanation, bool) { return e.smallChance(true) },
		func() (explanation, bool) { return drawback, weight >= max(least, clearDrawback) },
		e.pieceChased,
		e.threatMissed,
		func() (explanation, bool) { return drawback, weight >= least },
		e.putOnDefence,
		e.castling,
		e.chaseMissed,
		func() (explanation, bool) { return e.slowLoss(false) },
		func() (explanation, bool) { return e.smallChance(false) },
		e.tradeWhenBehind,
		e.freePawnMissed,
		e.attackMissed,
		e.idleCheck,
		e.retreat,
		func() (explanation, bool) { return drawback, weight >= leastDrawback },
		e.pinPressed,
		e.pawnRuns,
		e.pawnTargeted,
		e.tradeMissed,
		e.stayedAtHome,
	} {
		if x, ok := reading(); ok {
			return x
		}
	}
	return e.hardToShow()
}

// threatIn returns a device that a line sets up with its first move, or with its second after a forcing one.
func threatIn(l *tactic.Line) (tactic.Finding, bool) {
	f, ok := l.Threat(0)
	if !ok && len(l.Moves) > 2 && l.Forces(2) && !l.TakesLastMover(2) {
		return l.Threat(2)
	}
	return f, ok
}

func threatened(l *tactic.Line, f tactic.Finding) explanation {
	x := explanationOf(motifs[f.Device], l, l.NextRest(f.Step+2))
	x.point = &f
	x.movesTo(f.Step)
	x.device(f)
	return x
}

// threatAllowed tells of a device that the best defence survives, at the price of the position.
func (e evidence) threatAllowed() (explanation, bool) {
	f, ok := threatIn(e.refutation)
	// A threat that comes after the better move too is not this move's fault.
	if !ok || e.comesAnyway(f.Step) && !slices.Contains(f.Targets, e.played.To()) {
		return explanation{}, false
	}
	return threatened(e.refutation, f), true
}

// walkedIntoThreat tells of a device against the piece that moved, by a reply that is as good as the
// engine's. Which of two equal replies the engine lists first is chance.
func (e evidence) walkedIntoThreat() (explanation, bool) {
	against := func(l *tactic.Line) (tactic.Finding, bool) {
		f, ok := l.Threat(0)
		return f, ok && slices.Contains(f.Targets, e.played.To())
	}
	replies := slices.DeleteFunc(e.refutation.At[0].LegalMoves(), func(m rules.Move) bool {
		_, ok := against(tactic.NewRefutation(e.position, e.played, []rules.Move{m}))
		return !ok || m == e.refutation.Moves[0]
	})
	if len(replies) == 0 {
		return explanation{}, false
	}
	l, score := e.defended(e.refutation, 0, replies)
	f, ok := against(l)
	if score = score.seenBy(e.side); !ok || Loss(e.after.score, score, e.side.Other()) >= min(AcceptedLoss, e.drop()/2) {
		return explanation{}, false
	}
	return threatened(l, f), true
}

func (e evidence) threatMissed() (explanation, bool) {
	f, ok := threatIn(e.better)
	if !ok {
		return explanation{}, false
	}
	return threatened(e.better, f).asMissed(MissedThreat), true
}

// staysPoorer reports whether the mover has less material than after the better move, from a step to the lines' ends.
func (e evidence) staysPoorer(step int) bool {
	return e.costsMaterial(step, step) && e.costsMaterial(tactic.Horizon-2, tactic.Horizon-2)
}

// isPlain reports whether a finding can be told move by move.
func isPlain(l *tactic.Line, f tactic.Finding) bool {
	return !f.IsCapture() || (&narrator{line: l}).isEasyToFollow(f.Step)
}

// grabbed tells of what the reply takes at once, although the engine sees some of it coming back.
func (e evidence) grabbed() (explanation, bool) {
	f, ok := e.refutation.Grab()
	if !ok || f.Step > 2 || f.Device == tactic.Promotion || !isPlain(e.refutation, f) || e.comesAnyway(f.Payoff()) ||
		e.withMove().Outcome(f.Cost.Steps+1) >= e.better.Outcome(f.Cost.Steps+1) {
		return explanation{}, false
	}
	return found(e.refutation, f), true
}

// grabMissed is the same for what the better move takes.
func (e evidence) grabMissed() (explanation, bool) {
	f, ok := e.better.Grab()
	if !ok || f.Step > 2 || f.Device == tactic.Promotion || !isPlain(e.better, f) || e.takenAnyway(f) ||
		!e.costsMaterial(f.Cost.Steps, f.Cost.Steps) || e.better.Outcome(lateStep) <= 0 {
		return explanation{}, false
	}
	return e.missedMaterial(f), true
}

// freePawnMissed tells of what the better move wins at once, where the move itself wins nothing as soon.
func (e evidence) freePawnMissed() (explanation, bool) {
	f, ok := e.better.Win()
	if !ok || f.Step > 0 || f.Device == tactic.Promotion || !e.fitsTheDrop(f) {
		return explanation{}, false
	}
	return e.missedMaterial(f), e.withMove().Outcome(1) < e.better.Outcome(f.Cost.Steps) || e.withMove().Outcome(lateStep) < e.better.Outcome(lateStep)
}

func (e evidence) missedMaterial(f tactic.Finding) explanation {
	if f.IsCapture() && f.Step == 0 && takesBack(e.earlier(), e.better.Moves[0]) {
		return e.untaken(f)
	}
	return found(e.better, f).asMissed(MissedWin)
}

// comesAnyway reports whether a step of the refutation is played after the better move too.
func (e evidence) comesAnyway(step int) bool {
	return len(e.better.Moves) > step+1 && e.better.Moves[step+1] == e.refutation.Moves[step]
}

// leftHanging tells of an attacked piece that the better move takes away, and that the move leaves where it is.
func (e evidence) leftHanging() (explanation, bool) {
	l, piece := e.refutation, e.better.Moves[0].From()
	if e.better.Mover(0) == rules.Pawn || !slices.Contains(tactic.Endangered(e.position, e.side), piece) || piece == e.played.From() ||
		!slices.Contains(tactic.Endangered(l.At[1], e.side), piece) {
		return explanation{}, false
	}
	attacker := (e.position.Attackers(piece, e.position.Occupied()) & e.position.ByColor(e.side.Other())).First()
	x := explanationOf(IgnoredThreat, l, 1)
	x.claims = append(x.claims, e.aboutMove(claim.LeftAttacked, piece, attacker))
	x.bestReply()
	return x, true
}

// putOnDefence tells of a reply whose threat the mover has to answer, which it would not after the better move.
func (e evidence) putOnDefence() (explanation, bool) {
	if e.comesAnyway(0) || e.refutation.At[0].InCheck() || e.refutation.Victim(0) != rules.NoSquare {
		return explanation{}, false
	}
	threat, motif, ok := e.hiddenThreat(e.refutation)
	x := explanationOf(motif, e.refutation, e.refutation.NextRest(2))
	x.movesTo(0)
	x.claims = append(x.claims, threat)
	return x, ok
}

func (e evidence) slowLoss(onlyPlain bool) (explanation, bool) {
	f, ok := e.refutation.SlowWin()
	if !ok || (onlyPlain || e.isDeadDraw()) && !isPlain(e.refutation, f) || f.Cost.Pawns == 1 && f.Step > lateStep || !e.staysPoorer(f.Cost.Steps) || !e.fitsTheDrop(f) {
		return explanation{}, false
	}
	return found(e.refutation, f), true
}

// fitsTheDrop reports whether the score has fallen by a fair part of a finding's material.
func (e evidence) fitsTheDrop(f tactic.Finding) bool {
	const leastPerPawn = 40
	return e.had.Centipawns-e.has.Centipawns >= leastPerPawn*f.Cost.Pawns
}

// smallChance tells of a gain that is too small or too far off to come before the refutation's point.
func (e evidence) smallChance(onlyPlain bool) (explanation, bool) {
	f, ok := e.better.Win()
	if !ok {
		f, ok = e.better.SlowWin()
	}
	// In a dead draw the engine gives pieces away for nothing.
	if !ok || f.Step > lastToldStep || (onlyPlain || e.had == Score{}) && !isPlain(e.better, f) || !e.staysPoorer(f.Cost.Steps) || !e.fitsTheDrop(f) || e.takenAnyway(f) {
		return explanation{}, false
	}
	// A pawn that is offered only later is the opponent's choice.
	isOffered := !isPlain(e.better, f) && f.Cost.Pawns == 1 && e.position.PieceAt(f.Targets[0]) == rules.NoPiece && len(e.better.Threatened(0)) == 0 &&
		e.better.Mover(0) != rules.Pawn
	return e.missedMaterial(f), !isOffered
}

func (e evidence) tradeWhenBehind() (explanation, bool) {
	l := e.refutation
	steps := l.NextRest(0)
	behind := tactic.Lead(&e.position, e.side)
	if steps == 0 || steps > plainSteps || behind >= 0 || tactic.Lead(&l.At[steps], e.side) != behind || e.has.Centipawns >= 0 ||
		strategy.Pieces(&l.At[steps]) > strategy.Pieces(&e.position)-2 ||
		strategy.Pieces(&e.better.At[e.better.NextRest(1)]) <= strategy.Pieces(&l.At[steps]) {
		return explanation{}, false
	}
	x := explanationOf(BadTrade, l, steps)
	x.bestReply()
	x.against(claim.TradesBehind, steps)
	return x, true
}

// tradeMissed tells of a trade of queens that the better move brings about, where the mover is ahead in material.
func (e evidence) tradeMissed() (explanation, bool) {
	l, played := e.better, e.withMove()
	steps, ahead := l.NextRest(1), tactic.Lead(&e.position, e.side)
	if steps > plainSteps || ahead <= 0 || tactic.Lead(&l.At[steps], e.side) != ahead || e.had.Centipawns <= 0 || l.Mover(0) != rules.Queen ||
		l.At[steps].ByKind(rules.Queen) != 0 || played.At[played.NextRest(lateStep)].ByKind(rules.Queen).Count() < 2 {
		return explanation{}, false
	}
	// The recapture is told too, or the trade would sound like a queen won.
	last := min(steps, len(l.Moves)-1) &^ 1
	x := explanationOf(MissedGain, l, max(steps, last+1))
	x.movesTo(last)
	x.against(claim.TradesBehind, steps)
	return x.asMissed(MissedGain), true
}

// pinPressed tells of a second attacker on a pinned piece, which the move allows or passes up.
func (e evidence) pinPressed() (explanation, bool) {
	if f, ok := e.refutation.PressedPin(); ok && !e.comesAnyway(0) {
		return threatened(e.refutation, f), true
	}
	if f, ok := e.better.PressedPin(); ok {
		return threatened(e.better, f).asMissed(MissedThreat), true
	}
	return explanation{}, false
}

// hardToShow owns up to having nothing to show.
func (e evidence) hardToShow() explanation {
	c := claim.Claim{Kind: claim.HardToShow, Step: claim.BeforeMove, Side: term.SideOf(e.side)}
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
