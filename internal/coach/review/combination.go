package review

import (
	"slices"

	"github.com/tabiya-chess/tabiya/internal/coach/claim"
	"github.com/tabiya-chess/tabiya/internal/coach/tactic"
	"github.com/tabiya-chess/tabiya/rules"
)

// withTactic tells the tactic that the refutation turns on, in place of a vaguer reason.
func (e evidence) withTactic(x explanation) explanation {
	if !e.isVague(x) {
		return x
	}
	l := e.refutation
	for _, f := range l.Tactics() {
		f.Cost, _ = l.Harvest(f.Step)
		if x.line == l && x.point != nil && f.Cost.Pawns == 0 && x.point.Cost.Steps > f.Step {
			f.Cost = x.point.Cost
		}
		if !e.outweighs(f, x) || !e.turnsOn(f, x) {
			continue
		}
		told := e.combination(f)
		// What was there to be taken is half of the story.
		if x.motif == MissedWin && x.point != nil && x.point.IsCapture() && x.point.Step == 0 {
			told.claims, told.point = slices.Insert(told.claims, 0, e.aboutMove(claim.NeededToTake, x.point.Targets[0])), nil
		}
		return told
	}
	return x
}

// isVague reports whether a reason leaves out how the move is punished.
func (e evidence) isVague(x explanation) bool {
	switch {
	case len(e.refutation.Moves) == 0 || e.refutation.At[0].Ending() != rules.NoEnding || x.motif == MissedMate:
		return false
	case x.missed && !x.motif.IsQuiet():
		return e.after.score.WinPercent(e.side) < worseChances
	}
	return x.motif.IsQuiet() || x.motif == Material && (x.point == nil || !x.point.IsGeometric()) &&
		!slices.ContainsFunc(x.claims, func(c claim.Claim) bool { return c.Kind == claim.Mates })
}

// outweighs reports whether a tactic leads to the material that a reason tells of, or to more.
func (e evidence) outweighs(f tactic.Finding, x explanation) bool {
	if x.missed || x.point == nil || x.point.Cost.Pawns == 0 {
		return true
	}
	told := x.point.Cost
	return f.Cost.Pawns >= told.Pawns && (told.Steps > f.Step || told.Pawns == 1 && f.Cost.Pawns > 1)
}

// turnsOn reports whether the refutation needs a tactic. After a great fall it is enough that the tactic is the
// first move, a sacrifice, or the only way on from forcing moves. Otherwise every move up to it must be the only one.
func (e evidence) turnsOn(f tactic.Finding, x explanation) bool {
	l := e.refutation
	isBait := f.Preparation.Ploy == tactic.Attraction
	isSacrifice := isBait && l.Sacrifices(f.Preparation.Step)
	switch {
	case isBait && !isSacrifice && f.Cost.Pawns == 0:
		// Every trade draws a piece somewhere.
		return false
	case f.Device == tactic.PinnedGuard && x.line == l && x.point != nil && x.point.IsCapture() && x.point.Step == f.Step:
		// The pin is why that capture works.
		return true
	case e.drop() >= onlyMoveLead && l.Compels(f.Step) && (f.Step == 0 || isSacrifice || l.OnlyMove != nil && l.OnlyMove(f.Step)):
		return true
	}
	return l.IsOnlyWay(f.Step)
}

func (e evidence) combination(f tactic.Finding) explanation {
	l := e.refutation
	x := explanationOf(motifOfPoint(l, f), l, l.NextRest(f.Step+1))
	x.point = &f
	x.everyMoveTo(f.Step)
	x.device(f)
	x.preparation(f.Preparation)
	if f.Cost.Pawns > 0 && e.fitsTheDrop(f) {
		x.steps = f.Cost.Steps
		var how claim.Variant
		if f.Step == 0 && f.Cost.Steps > plainSteps {
			how = claim.BestDefence
		}
		x.cost(f, how)
	} else if f.Device != tactic.Prepared {
		x.steps = l.NextRest(f.Step + 2)
	}
	return x
}

// motifOfPoint is like [MotifOf], but a king that is drawn out is the point whatever then hits it.
func motifOfPoint(l *tactic.Line, f tactic.Finding) Motif {
	if l.DrawsKing(f) {
		return Attraction
	}
	return MotifOf(l, f)
}
