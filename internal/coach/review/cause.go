package review

import (
	"cmp"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/coach/claim"
	"github.com/tabiya-chess/tabiya/internal/coach/tactic"
	"github.com/tabiya-chess/tabiya/rules"
)

// cause returns what the move ignored or gave up, where that is why the refutation works.
func (e evidence) cause(x explanation) []claim.Claim {
	passed := e.position
	if e.played == rules.NoMove || e.played.IsCastling() || x.line.Victim(0) == e.played.To() {
		return nil
	}
	canPass := passed.Pass()
	for _, cause := range []func(explanation, *rules.Position) (claim.Claim, bool){e.leftAttacked, e.openedLine, e.leftGuard, e.cutGuard, e.tookRetreat, e.ignored} {
		// Out of check there may have been no choice but to give something up.
		if c, ok := cause(x, &passed); canPass && ok {
			return []claim.Claim{c}
		}
	}
	return nil
}

func (e evidence) leftAttacked(x explanation, passed *rules.Position) (claim.Claim, bool) {
	m := x.line.Moves[0]
	return e.aboutMove(claim.LeftAttacked, m.To(), m.From()), x.point.IsCapture() && x.point.Step == 0 &&
		passed.IsLegal(m) && !m.IsEnPassant() && tactic.Exchange(passed, m) > 0
}

func (e evidence) openedLine(x explanation, _ *rules.Position) (claim.Claim, bool) {
	l, blocker := x.line, e.played.From()
	for step := 0; step <= 2 && step < min(x.steps, len(l.Moves)); step += 2 {
		m := l.Moves[step]
		// A later move counts if it takes what the piece already attacks.
		counts := step == 0 || x.point.IsCapture() && x.point.Step == step && l.Follow(m.From(), 0, step) == m.From() &&
			l.At[0].PieceAt(m.To()) == l.At[step].PieceAt(m.To()) && tactic.Sees(&l.At[0], m.From(), m.To())
		if counts && !m.IsCastling() && l.Mover(step) != rules.Pawn && rules.Between(m.From(), m.To()).Has(blocker) {
			return e.aboutMove(claim.OpenedLine, blocker, m.From()), true
		}
	}
	return claim.Claim{}, false
}

// keySquares returns where the refutation takes pieces that have stood still, and where it goes in.
// The most valuable piece comes first.
func keySquares(x explanation) []rules.Square {
	l := x.line
	squares := []rules.Square{l.Moves[0].To()}
	for step := 2; !x.point.IsGeometric() && x.point.Cost.Pawns > 0 && step <= lastToldStep && step < x.steps; step += 2 {
		if victim := l.Victim(step); victim != rules.NoSquare && l.At[0].PieceAt(victim) != rules.NoPiece && l.Follow(victim, 0, step) == victim {
			squares = append(squares, victim)
		}
	}
	slices.SortStableFunc(squares, func(a, b rules.Square) int { return cmp.Compare(l.At[0].PieceAt(b).Kind(), l.At[0].PieceAt(a).Kind()) })
	return squares
}

func (e evidence) leftGuard(x explanation, passed *rules.Position) (claim.Claim, bool) {
	from, first, after := e.played.From(), x.line.Moves[0], &x.line.At[0]
	for _, key := range keySquares(x) {
		if !tactic.Sees(&e.position, from, key) || tactic.Sees(after, e.played.To(), key) || key == e.played.To() {
			continue
		}
		// The guard mattered to the first move only if that would have cost more, and is no sacrifice anyway.
		isSacrifice := x.line.TakesLastMover(1) && tactic.Exchange(after, first) < 0
		if key == first.To() && passed.IsLegal(first) && (isSacrifice || tactic.Exchange(passed, first) >= tactic.Exchange(after, first)) {
			continue
		}
		if e.position.ByColor(e.side).Has(key) {
			return e.aboutMove(claim.LeftGuard, from, key), true
		}
		c := e.aboutMove(claim.LeftSquare, from)
		c.Square = key.String()
		return c, key == first.To()
	}
	return claim.Claim{}, false
}

func (e evidence) cutGuard(x explanation, _ *rules.Position) (claim.Claim, bool) {
	own := e.position.ByColor(e.side)
	for _, key := range keySquares(x) {
		for guard := range (e.position.Attackers(key, e.position.Occupied()) & own &^ e.played.From().Bitboard()).Squares() {
			if own.Has(key) && rules.Between(guard, key).Has(e.played.To()) && !tactic.Sees(&x.line.At[0], e.played.To(), key) {
				return e.aboutMove(claim.CutGuard, guard, key), true
			}
		}
	}
	return claim.Claim{}, false
}

func (e evidence) tookRetreat(x explanation, _ *rules.Position) (claim.Claim, bool) {
	if x.point.Device != tactic.Trap {
		return claim.Claim{}, false
	}
	return e.blocksWayBack(x.point.Targets[0])
}

// blocksWayBack says that the move took a square from a piece that stood still.
func (e evidence) blocksWayBack(piece rules.Square) (claim.Claim, bool) {
	c := e.aboutMove(claim.TookRetreat, piece)
	c.Square = e.played.To().String()
	return c, piece != e.played.From() && e.position.ByColor(e.side).Has(piece) && e.position.PieceAt(e.played.To()) == rules.NoPiece &&
		tactic.Sees(&e.position, piece, e.played.To())
}

// ignored plays the refutation without the move, and finds the same point.
func (e evidence) ignored(x explanation, passed *rules.Position) (claim.Claim, bool) {
	first, f := x.line.Moves[0], x.point
	if !passed.IsLegal(first) || slices.Contains(f.Targets, e.played.To()) && f.IsGeometric() || f.IsCapture() && (f.Step == 0 || !x.isEasyToFollow(f.Step)) {
		return claim.Claim{}, false
	}
	threat := e.look(e.earlier().Then(rules.NoMove), Query{Effort: extensionEffort, Only: []rules.Move{first}})
	if f.Device == tactic.Mate || f.Device == tactic.BackRankMate {
		return e.aboutMove(claim.Ignored), threat.score.seenBy(e.side).Mate < 0
	}
	same, ok := tactic.NewLine(*passed, threat.line).Win()
	return e.aboutMove(claim.Ignored), ok && same.Device == f.Device && slices.Equal(same.Targets, f.Targets) &&
		Loss(e.before.score, threat.score, e.side) >= e.drop()/2
}
