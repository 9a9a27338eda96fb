package review

import (
	"slices"

	"github.com/tabiya-chess/tabiya/internal/coach/claim"
	"github.com/tabiya-chess/tabiya/internal/coach/strategy"
	"github.com/tabiya-chess/tabiya/internal/coach/tactic"
	"github.com/tabiya-chess/tabiya/rules"
)

// The reasons of moves that lose time, or misplace a piece.

func (e evidence) pieceChased() (explanation, bool) {
	l := e.refutation
	for step := 0; step <= 2 && step < len(l.Moves) && l.Forces(step); step += 2 {
		piece := l.Chased(step)
		if piece == rules.NoSquare || e.comesAnyway(step) && piece != e.played.To() {
			continue
		}
		x := explanationOf(Tempo, l, step+2)
		if c, ok := e.blocksWayBack(piece); ok {
			x.claims = append(x.claims, c)
		}
		x.chase(step, piece)
		return x, true
	}
	return explanation{}, false
}

func (e evidence) chaseMissed() (explanation, bool) {
	piece := e.better.Chased(0)
	if piece == rules.NoSquare || e.refutation.Moves[0] == e.better.Moves[1] {
		return explanation{}, false
	}
	x := explanationOf(MissedThreat, e.better, 2)
	x.chase(0, piece)
	return x.asMissed(MissedThreat), true
}

// chase tells of a step that drives a piece away.
func (n *narrator) chase(step int, piece rules.Square) {
	n.movesTo(step)
	n.say(claim.Attacks, step+1, n.line.Moves[step].Landing(), piece)
	n.against(claim.Chased, step+1, piece)
}

// pieceCutOff tells of a piece that goes into the other half and is left with no way out.
func (e evidence) pieceCutOff() (explanation, bool) {
	l, piece := e.refutation, e.played.Landing()
	if kind := l.At[1].PieceAt(piece).Kind(); kind == rules.Pawn || kind == rules.King || l.Victim(0) == piece || l.Checks(0) ||
		strategy.Rank(piece, e.side) < 4 || tactic.CanFlee(&l.At[1], piece) {
		return explanation{}, false
	}
	x := explanationOf(Activity, l, 1)
	x.bestReply()
	x.against(claim.NoSafeSquare, 1, piece)
	return x, true
}

// castling tells of a king that castles at once in one line, and stays in the middle in the other.
func (e evidence) castling() (explanation, bool) {
	stays := func(l *tactic.Line, side rules.Color) bool {
		return !strategy.IsEnding(&e.position) && strategy.InMiddle(&l.At[min(len(l.Moves), lateStep)], side)
	}
	switch {
	case e.refutation.Moves[0].IsCastling() && stays(e.better, e.side.Other()):
		x := explanationOf(Tempo, e.refutation, 1)
		x.sayMove(claim.GetsCastled, 0)
		return x, true
	case e.better.Moves[0].IsCastling() && stays(e.withMove(), e.side):
		x := explanationOf(KingSafety, e.refutation, e.refutation.NextRest(1))
		x.against(claim.StaysInMiddle, 0, e.refutation.At[0].King(e.side))
		x.bestReply()
		return x, strategy.InMiddle(&e.refutation.At[0], e.side)
	}
	return explanation{}, false
}

// attackMissed tells of a piece that the better move would threaten to win, and that the move leaves in peace.
func (e evidence) attackMissed() (explanation, bool) {
	l, m, other := e.better, e.better.Moves[0], e.side.Other()
	if l.Victim(0) != rules.NoSquare || l.TakesLastMover(1) && l.Mover(0) != rules.Pawn || e.position.InCheck() {
		return explanation{}, false
	}
	for _, target := range tactic.Endangered(l.At[1], other) {
		if tactic.Sees(&l.At[1], m.Landing(), target) && !tactic.Sees(&e.position, m.From(), target) && !tactic.Sees(&l.At[1], target, m.Landing()) &&
			!tactic.Sees(&e.refutation.At[0], e.played.Landing(), target) || l.Mover(0) == rules.Pawn && slices.Contains(l.Threatened(0), target) {
			x := explanationOf(MissedThreat, l, l.NextRest(2))
			x.movesTo(0)
			x.say(claim.Attacks, 1, m.Landing(), target)
			return x.asMissed(MissedThreat), true
		}
	}
	return explanation{}, false
}

// idleCheck tells of a check that the king walks away from, where the better move is no check.
func (e evidence) idleCheck() (explanation, bool) {
	l := e.refutation
	if !l.At[0].InCheck() || l.Mover(0) != rules.King || l.Victim(0) != rules.NoSquare || e.better.Checks(0) ||
		e.position.Captured(e.played) != rules.NoKind {
		return explanation{}, false
	}
	x := explanationOf(Tempo, l, 1)
	x.sayMove(claim.WalksAway, 0)
	x.attack(0)
	return x, true
}

// retreat tells of a piece that goes back to where it has several squares fewer, when it need not.
func (e evidence) retreat() (explanation, bool) {
	from, to, after := e.played.From(), e.played.Landing(), &e.refutation.At[0]
	if kind := after.PieceAt(to).Kind(); kind == rules.Pawn || kind == rules.King || e.position.Captured(e.played) != rules.NoKind ||
		e.refutation.Victim(0) != rules.NoSquare || strategy.Rank(to, e.side) >= strategy.Rank(from, e.side) || strategy.Reach(after, to) > strategy.Reach(&e.position, from)-moreSquares ||
		strategy.Reach(after, to) > strategy.Reach(&e.better.At[1], e.better.Follow(from, 0, 1))-moreSquares {
		return explanation{}, false
	}
	x := explanationOf(Activity, e.refutation, e.refutation.NextRest(1))
	x.against(claim.Retreats, 0, to)
	x.bestReply()
	return x, true
}

// pawnRuns tells of a passed pawn that the reply pushes into the mover's half, where it does not get after the better move.
func (e evidence) pawnRuns() (explanation, bool) {
	l, owner := e.refutation, e.side.Other()
	from, to := l.Moves[0].From(), l.Moves[0].To()
	change, ok := course(e.withMove(), 2, e.side).Change(strategy.PassedPawn)
	if !ok || change.Squares[0] != to || l.Victim(0) != rules.NoSquare || strategy.Rank(to, owner) < 4 || l.Follow(to, 1, plainSteps) == rules.NoSquare {
		return explanation{}, false
	}
	instead := e.better.Follow(from, 0, lateStep)
	return tellChange(l, change, 1, false), instead == rules.NoSquare || instead == from
}

// pawnTargeted tells of a pawn that the reply attacks and the line goes on to take, and that the better move keeps.
func (e evidence) pawnTargeted() (explanation, bool) {
	l, m := e.refutation, e.refutation.Moves[0]
	if l.Victim(0) != rules.NoSquare || l.TakesLastMover(1) || e.comesAnyway(0) {
		return explanation{}, false
	}
	for pawn := range (l.At[0].Pieces(e.side, rules.Pawn) & e.position.Pieces(e.side, rules.Pawn)).Squares() {
		if !tactic.Sees(&l.At[1], m.Landing(), pawn) || tactic.Sees(&l.At[0], m.From(), pawn) || e.better.Follow(pawn, 0, tactic.Horizon) == rules.NoSquare {
			continue
		}
		for step := 2; step <= lateStep; step += 2 {
			if l.Victim(step) == pawn && l.Follow(pawn, 0, step) == pawn && l.Outcome(step+1) > 0 {
				x := explanationOf(Tempo, l, l.NextRest(step+1))
				x.movesTo(0)
				x.say(claim.Attacks, 1, m.Landing(), pawn)
				return x, true
			}
		}
	}
	return explanation{}, false
}

// stayedAtHome tells of an early move that brings no piece out, where the better move does and gains more room by it.
func (e evidence) stayedAtHome() (explanation, bool) {
	const leastGain = 10 // centipawns
	piece, after, instead := e.better.Moves[0].From(), &e.refutation.At[0], &e.better.At[1]
	home := strategy.AtHome(&e.position, e.side)
	if !home.Has(piece) || strategy.AtHome(instead, e.side).Count() == home.Count() || strategy.AtHome(after, e.side) != home ||
		e.played.IsCastling() || e.position.InCheck() || e.position.Captured(e.played) != rules.NoKind || e.better.Victim(0) != rules.NoSquare ||
		strategy.Development.Balance(instead, e.side) <= strategy.Development.Balance(after, e.side) ||
		strategy.Activity.Balance(instead, e.side) < strategy.Activity.Balance(after, e.side)+leastGain {
		return explanation{}, false
	}
	x := explanationOf(Development, e.refutation, e.refutation.NextRest(1))
	x.against(claim.StaysAtHome, 0, piece)
	x.bestReply()
	return x, true
}
