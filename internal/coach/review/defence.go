package review

import (
	"slices"

	"github.com/tabiya-chess/tabiya/internal/coach/claim"
	"github.com/tabiya-chess/tabiya/internal/coach/tactic"
	"github.com/tabiya-chess/tabiya/rules"
)

// withNaturalDefence asks what a person would: why not take back, and why not save the piece?
func (e evidence) withNaturalDefence(x explanation) explanation {
	l, f := x.line, x.point
	if f.Device == tactic.Capture && f.Step == 0 && !l.TakesLastMover(1) && len(l.Recaptures()) > 0 {
		return e.afterRecapture(x)
	}
	last := x.claims[len(x.claims)-1]
	if last.Kind == claim.Loses && (last.Variant == claim.BestDefence || last.Variant == claim.Within) {
		return e.afterKeeping(x)
	}
	return x
}

// afterRecapture explains by the line in which a capture is answered, where that says more.
func (e evidence) afterRecapture(x explanation) explanation {
	l, score := e.defended(x.line, 1, x.line.Recaptures())
	if mate, ok := mateIn(l, 1-score.Mate); ok && score.Mate < 0 && -score.Mate <= longestPlainMate {
		x = explanation{narrator: narrator{line: l}, motif: x.motif, steps: mate.Cost.Steps, point: x.point}
		x.mate(mate, 2)
		return x
	}
	if f, ok := l.Win(); ok && f.IsGeometric() && !f.Incidental && f.Cost.Pawns >= x.point.Cost.Pawns-1 {
		return found(l, f)
	}
	f, ok := l.WinAfterReply()
	if ok && (f.IsGeometric() || f.Step == 2 && !x.line.Outnumbered(0)) && f.Cost.Pawns >= x.point.Cost.Pawns-1 {
		return found(l, f)
	}
	return x
}

// afterKeeping explains a piece that the best defence gives up by what keeping it runs into.
func (e evidence) afterKeeping(x explanation) explanation {
	cost := x.point.Cost
	taken, ok := x.line.MainLoss(cost)
	if !ok {
		return x
	}
	if cost.Lost[0] == rules.Pawn {
		return e.withHiddenThreat(x)
	}
	for step := taken - 1; step > 0; step -= 2 {
		p := &x.line.At[step]
		keepers := tactic.Keepers(p, p.Pieces(e.side, cost.Lost[0]))
		if len(keepers) == 0 {
			continue
		}
		l, score := e.defended(x.line, step, keepers)
		if score.Mate < 0 {
			return x.toAvoidMate()
		}
		f, ok := l.Win()
		if !ok {
			f, ok = l.SlowWin()
		}
		if ok && step == x.point.Step+1 && f.Cost.Steps > step && len(f.Cost.Lost) > 0 && f.Cost.Lost[0] < cost.Lost[0] {
			return x.withReply(l, f.Cost)
		}
		break
	}
	return e.withHiddenThreat(x)
}

// withHiddenThreat says what a quiet first move threatens, where the piece is given up to stop that.
func (e evidence) withHiddenThreat(x explanation) explanation {
	last := len(x.claims) - 1
	if x.claims[last].Variant != claim.Within {
		return x
	}
	threat, motif, ok := e.hiddenThreat(x.line)
	if !ok || motif != MateThreat {
		return x
	}
	cost := x.claims[last]
	cost.Variant, cost.Square = claim.StoppingMate, ""
	x.motif, x.claims = motif, []claim.Claim{x.claims[0], threat, cost}
	return x
}

// hiddenThreat lets the side that starts a line move twice, and returns what it would gain by that.
func (e evidence) hiddenThreat(l *tactic.Line) (threat claim.Claim, motif Motif, ok bool) {
	const decisiveAttack = 900 // centipawns
	passed := l.At[1]
	if !passed.Pass() || l.TakesLastMover(1) {
		return threat, "", false
	}
	best := e.look(e.game.Then(l.Moves[0], rules.NoMove), Query{Effort: defenceEffort})
	if len(best.line) == 0 || best.line[0].IsCastling() {
		return threat, "", false
	}
	again, score := tactic.NewLine(passed, best.line), best.score.seenBy(passed.Turn())
	threat = *(&narrator{line: l}).say(claim.ThreatensMove, 1, best.line[0].From())
	threat.Square = best.line[0].To().String()
	switch f, wins := again.Win(); {
	case score.Mate > 0 && score.Mate <= 2*longestPlainMate:
		threat.Variant, threat.Count = claim.Mate, score.Mate
		return threat, MateThreat, true
	case score.Centipawns >= decisiveAttack && again.Checks(0) && len(best.line) > 2 && again.Checks(2):
		threat.Variant = claim.Attack
		return threat, MateThreat, true
	default:
		if victim := again.Victim(0); victim != rules.NoSquare {
			threat.Variant, threat.Pieces = claim.Taking, claim.PiecesOn(&passed, best.line[0].From(), victim)
		}
		// The threat must be new, and worth something.
		isNew := best.line[0].From() == l.Moves[0].Landing() || !l.At[0].IsLegal(best.line[0]) || tactic.Sees(&passed, l.Moves[0].Landing(), best.line[0].To())
		return threat, Tempo, wins && isNew && f.Step <= 2 && again.Forces(f.Step) && Loss(e.after.score, best.score, e.side) >= inaccuracyLoss
	}
}

// withPinnedGuard answers "why not take it?" where the reply stands safe only because of a pin.
func (x explanation) withPinnedGuard() explanation {
	if x.motif != Material && x.motif != MateThreat && x.motif != KingSafety && x.motif != Tempo {
		return x
	}
	for step := 0; step <= 2 && step < min(x.steps, len(x.line.Moves)); step += 2 {
		isTold := slices.ContainsFunc(x.claims, func(c claim.Claim) bool { return c.Move != nil && c.Step == step })
		if f, ok := x.line.PinnedGuard(step); ok && isTold {
			x.motif = Pin
			if !slices.ContainsFunc(x.claims, func(c claim.Claim) bool { return c.Kind == claim.PinnedGuard && c.Step == step+1 }) {
				x.say(claim.PinnedGuard, step+1, f.Helper, f.Targets[0], f.Targets[1], x.line.Moves[step].Landing())
			}
			break
		}
	}
	return x
}

// toAvoidMate says that the piece is given up because keeping it allows a mate.
func (x explanation) toAvoidMate() explanation {
	x.claims = slices.DeleteFunc(x.claims, func(c claim.Claim) bool { return c.Kind == claim.CannotKeep })
	c := &x.claims[len(x.claims)-1]
	c.Variant, c.Square = claim.AvoidingMate, ""
	if !x.point.IsGeometric() {
		x.motif = MateThreat
	}
	return x
}

// withReply makes the cost depend on the reply that is shown, which is not the engine's best.
func (x explanation) withReply(l *tactic.Line, cost tactic.Cost) explanation {
	x.line, x.steps = l, cost.Steps
	c := &x.claims[len(x.claims)-1]
	c.Variant, c.Step, c.Reply = claim.Keeping, x.point.Step+2, x.following(x.point.Step+1)
	c.Cost, c.Square = costOf(cost), ""
	return x
}
