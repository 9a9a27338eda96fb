package review

import (
	"slices"

	"github.com/tabiya-chess/tabiya/internal/coach/claim"
	"github.com/tabiya-chess/tabiya/internal/coach/strategy"
	"github.com/tabiya-chess/tabiya/internal/coach/tactic"
	"github.com/tabiya-chess/tabiya/rules"
)

var drawbacks = map[strategy.Feature]struct {
	motif Motif
	kind  claim.Kind
}{
	strategy.Castling: {KingSafety, claim.CannotCastle}, strategy.Shelter: {KingSafety, claim.CoverLost},
	strategy.KingAttack: {KingSafety, claim.KingAttacked}, strategy.SoundPawns: {WeakPawns, claim.Isolated},
	strategy.BishopPair: {BishopPair, claim.PairLost}, strategy.PassedPawn: {PassedPawn, claim.PassedPawn},
	strategy.Development: {Development, claim.Undeveloped}, strategy.Centre: {Centre, claim.CentreLost},
	strategy.Scope: {Activity, claim.ShutIn}, strategy.Activity: {Activity, claim.Active},
	strategy.Outpost: {Activity, claim.Outpost}, strategy.OpenFile: {Activity, claim.OpenFile},
	strategy.SeventhRank: {Activity, claim.SeventhRank}, strategy.ActiveKing: {Activity, claim.ActiveKing},
}

// course returns a line from its start to a step, as it may go against a side.
func course(l *tactic.Line, step int, side rules.Color) strategy.Course {
	return strategy.Course{From: &l.At[0], To: &l.At[step], Side: side, Follow: func(at rules.Square) rules.Square { return l.Follow(at, 0, step) }}
}

// withMove returns the line of the move and its refutation.
func (e evidence) withMove() *tactic.Line {
	return tactic.NewLine(e.position, slices.Concat([]rules.Move{e.played}, e.refutation.Moves))
}

// drawback tells of the feature that turns most against the mover, or that the better move would
// have turned most against the opponent, and returns its weight.
func (e evidence) drawback() (explanation, int) {
	played := e.withMove()
	loss, lossStep := greatestChange(played, e.better, e.side, lastDrawbackStep)
	gain, gainStep := greatestChange(e.better, played, e.side.Other(), lastGainStep)
	switch {
	case gain.Weight > loss.Weight && gainStep > 0:
		return tellChange(e.better, gain, gainStep, true).asMissed(MissedGain), gain.Weight
	case loss.Weight > 0:
		return tellChange(e.refutation, loss, lossStep-1, false), loss.Weight
	}
	return explanation{}, 0
}

// greatestChange returns what turns most against a side both along a line and compared with another
// from the same start, and the step by which most of it is on the board.
func greatestChange(l, other *tactic.Line, side rules.Color, lastStep int) (greatest strategy.Change, shown int) {
	settled, instead := l.NextRest(settledStep+1), &other.At[other.NextRest(settledStep+1)]
	for _, change := range course(l, settled, side).Changes() {
		feature := change.Feature
		lasting := min(change.Weight, feature.Balance(instead, side)-feature.Balance(&l.At[settled], side))
		for step := 1; lasting > greatest.Weight && step <= min(settled, lastShown(feature, lastStep)); step++ {
			early, ok := course(l, step, side).Change(feature)
			if ok && 4*early.Weight >= 3*lasting && l.Pauses(step) && !isByProduct(l, early, step) {
				greatest, shown = early, step
				greatest.Weight = lasting
			}
		}
	}
	return greatest, shown
}

// isByProduct reports whether a feature has changed only along with something weightier, or through
// later moves that the first one does not force.
func isByProduct(l *tactic.Line, change strategy.Change, step int) bool {
	switch change.Feature {
	case strategy.SoundPawns:
		// In front of the king it is the open file that matters.
		_, opensKing := course(l, step, l.At[step].PieceAt(change.Squares[0]).Color()).Change(strategy.Shelter)
		return opensKing || step > 2 && l.Victim(0) == rules.NoSquare && l.Victim(1) == rules.NoSquare && (step%2 == 1 || !l.TakesLastMover(step-1))
	case strategy.Castling:
		return step > 1 && !l.At[step-1].InCheck() && l.Victim(step-1) == rules.NoSquare
	case strategy.PassedPawn:
		// Far down the line, only the furthest of the passed pawns counts.
		owner := l.At[step].PieceAt(change.Squares[0]).Color()
		isBehind := slices.ContainsFunc(slices.Collect(strategy.Passed(&l.At[step], owner).Squares()), func(other rules.Square) bool {
			return strategy.Rank(other, owner) > strategy.Rank(change.Squares[0], owner)
		})
		return step > lastDrawbackStep && (isBehind || !strategy.IsEnding(&l.At[0]) && strategy.Passed(&l.At[0], owner) == 0)
	case strategy.Shelter:
		return isPushedByChoice(l, change, step)
	case strategy.KingAttack, strategy.OpenFile, strategy.Outpost, strategy.SeventhRank:
		return comesUnprepared(l, change, step)
	case strategy.Development:
		// Pieces that are traded off are not pieces left at home.
		return strategy.Pieces(&l.At[step]) < strategy.Pieces(&l.At[0])-2
	}
	return false
}

// isPushedByChoice reports whether the pawn in front of a king steps forward later in the line, and not out of check.
func isPushedByChoice(l *tactic.Line, change strategy.Change, step int) bool {
	owner := l.At[step].PieceAt(change.Squares[0]).Color()
	for later := 1; later < step; later++ {
		p, from := &l.At[later], l.Moves[later].From()
		if p.Pieces(owner, rules.Pawn).Has(from) && from.File() == change.Squares[1].File() && l.Victim(later) == rules.NoSquare && !p.InCheck() {
			return true
		}
	}
	return false
}

// comesUnprepared reports whether a piece gets to its place only with its side's second move, after a quiet
// first one by another piece.
func comesUnprepared(l *tactic.Line, change strategy.Change, step int) bool {
	first := 0
	if l.At[0].Turn() != l.At[step].PieceAt(change.Squares[0]).Color() {
		first = 1
	}
	return step > first+2 && l.Victim(first) == rules.NoSquare && l.Victim(first+1) == rules.NoSquare && !l.Checks(first) &&
		!slices.Contains(change.Squares, l.Follow(l.Moves[first].From(), first, step))
}

// lastShown returns the step by which a feature must have changed for the first move to be its cause.
func lastShown(feature strategy.Feature, lastStep int) int {
	switch {
	case feature == strategy.Activity || feature == strategy.Scope:
		return lastStep / 2
	case feature == strategy.PassedPawn && lastStep == lastDrawbackStep:
		return tactic.Horizon
	}
	return lastStep
}

// tellChange tells of a change against the side that moves second, on the board after some steps.
func tellChange(l *tactic.Line, change strategy.Change, step int, missed bool) explanation {
	as := drawbacks[change.Feature]
	x := explanationOf(as.motif, l, max(step, 1))
	if missed {
		x.movesTo(0)
	} else if step > 0 {
		x.bestReply()
	}
	c := x.against(as.kind, step, change.Squares...)
	c.Count = (step + 1) / 2
	switch {
	case change.Feature == strategy.Shelter:
		c.Pieces, c.Square = c.Pieces[:1], change.Squares[1].String()
	case change.Feature == strategy.SoundPawns && len(change.Squares) > 1:
		c.Kind = claim.Doubled
	}
	if step == 0 {
		x.bestReply()
	}
	return x
}
