package review

import (
	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/claim"
	"github.com/tabiya-chess/tabiya/internal/coach/strategy"
	"github.com/tabiya-chess/tabiya/internal/coach/tactic"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	// An ending with no pieces is level within this many centipawns, and lost from this many.
	levelEnding = 40
	lostEnding  = 200

	// A side is in zugzwang if it would keep this many more points of Win% by passing.
	zugzwangLoss       = 25
	mostZugzwangPieces = 2
	lastZugzwangStep   = 6
)

// exactResult returns how a position ends for a side with best play, if the engine has it solved.
func exactResult(p *rules.Position, side rules.Color) (result claim.Variant, known bool) {
	switch verdict := engine.ExactVerdict(p); {
	case verdict == engine.Unknown:
		return "", false
	case verdict == engine.Draw:
		return claim.Level, true
	case (verdict == engine.Win) == (p.Turn() == side):
		return claim.Won, true
	}
	return claim.Lost, true
}

var spoilings = map[[2]claim.Variant]claim.Variant{
	{claim.Won, claim.Level}: claim.WonToDrawn, {claim.Won, claim.Lost}: claim.WonToLost, {claim.Level, claim.Lost}: claim.DrawnToLost,
}

// spoiledEnding explains a move that changes the result of an ending, or trades into a bad one.
func (e evidence) spoiledEnding() (explanation, bool) {
	l := e.refutation
	x := explanationOf(Ending, l, plainSteps)
	before, _ := exactResult(&e.position, e.side)
	after, _ := exactResult(&l.At[0], e.side)
	if how := spoilings[[2]claim.Variant{before, after}]; how != "" {
		x.against(claim.Spoils, 0).Variant = how
	} else if e.tradesIntoEnding(&x) {
		return e.withZugzwang(x), true
	}
	if !e.outplayed(&x) && len(x.claims) > 0 {
		x.bestReply()
	}
	return x, len(x.claims) > 0
}

// against is like say, for a claim about the side that the line goes against.
func (n *narrator) against(kind claim.Kind, step int, pieces ...rules.Square) *claim.Claim {
	c := n.say(kind, step, pieces...)
	c.Side = term.SideOf(n.line.At[0].Turn().Other())
	return c
}

// tradesIntoEnding tells of trades, begun by the move or the reply, that leave a solved ending or only pawns.
func (e evidence) tradesIntoEnding(x *explanation) bool {
	l := e.refutation
	steps := l.NextRest(0)
	if steps > plainSteps || steps == 0 && e.position.Captured(e.played) == rules.NoKind {
		return false
	}
	end := &l.At[steps]
	kind, isEven := claim.EndsAs, tactic.Lead(end, e.side) >= tactic.Lead(&e.position, e.side)-1
	result, known := exactResult(end, e.side)
	if !known && strategy.Pieces(end) == 0 && strategy.Pieces(&e.position) > 0 {
		if kind = claim.PawnEnding; e.has.Centipawns <= -lostEnding {
			result = claim.Lost
		} else if max(e.has.Centipawns, -e.has.Centipawns) <= levelEnding {
			result = claim.Level
		}
	}
	if !isEven || result != claim.Lost && result != claim.Level {
		return false
	}
	if x.steps = max(steps, 1); steps > 0 {
		x.bestReply()
	}
	x.against(kind, steps).Variant = result
	return true
}

// outplayed tells how the kings decide an ending: by a race, the opposition or zugzwang.
func (e evidence) outplayed(x *explanation) bool {
	l := e.refutation
	onlyPawns := strategy.Pieces(&l.At[0]) == 0
	for pawn := range l.At[0].Pieces(e.side.Other(), rules.Pawn).Squares() {
		if onlyPawns && pawn == l.Moves[0].From() && strategy.Outruns(&l.At[0], pawn) && !strategy.Outruns(&e.position, pawn) {
			x.against(claim.Outrun, 0, pawn, l.At[0].King(e.side))
			if f, ok := l.Win(); ok && f.Device == tactic.Promotion {
				x.motif, x.steps = Promotion, f.Cost.Steps
				x.promotion(f)
			} else {
				x.bestReply()
			}
			return true
		}
	}
	opposition := onlyPawns && l.Mover(0) == rules.King && l.Victim(0) == rules.NoSquare && strategy.InOpposition(&l.At[1])
	if step, ok := e.zugzwangStep(); ok {
		x.motif, x.steps = Zugzwang, step+plainSteps
		x.everyMoveTo(step)
		if opposition && step == 0 {
			x.against(claim.Opposition, 1, l.Moves[0].To(), l.At[1].King(e.side))
		}
		x.against(claim.Zugzwang, step+1, l.At[step+1].King(e.side))
		return true
	}
	// The opposition matters only where the mover's king has to give way.
	if opposition && len(l.Moves) > 1 && l.Mover(1) == rules.King {
		x.movesTo(0)
		x.against(claim.Opposition, 1, l.Moves[0].To(), l.At[1].King(e.side))
		return true
	}
	return false
}

// withZugzwang says how the ending that a trade leaves is decided, if that is by zugzwang.
func (e evidence) withZugzwang(trade explanation) explanation {
	l, ending := e.refutation, trade.claims[len(trade.claims)-1]
	step, ok := e.zugzwangStep()
	if !ok || ending.Variant != claim.Lost || step+1 < ending.Step {
		return trade
	}
	x := explanationOf(Zugzwang, l, step+plainSteps)
	x.everyMoveTo(step)
	x.against(claim.Zugzwang, step+1, l.At[step+1].King(e.side))
	x.claims = append(x.claims, ending)
	return x
}

// zugzwangStep returns the step of the refutation that leaves the mover in zugzwang. One that comes
// late or after a capture counts only with no pieces left, and where nothing else would have won.
func (e evidence) zugzwangStep() (step int, ok bool) {
	l := e.refutation
	for step := 0; step <= lastZugzwangStep && step+1 < len(l.Moves); step += 2 {
		isNear := step <= 2 && l.At[step+1].Occupied().Count() >= l.At[1].Occupied().Count()
		if (isNear || strategy.Pieces(&l.At[step+1]) == 0) && e.isZugzwang(step+1) && (isNear || l.OnlyMove != nil && l.OnlyMove(step)) {
			return step, true
		}
	}
	return 0, false
}

// isZugzwang reports whether the mover would rather pass at a step of the refutation.
func (e evidence) isZugzwang(step int) bool {
	p := &e.refutation.At[step]
	if p.InCheck() || strategy.Pieces(p) > mostZugzwangPieces || e.refutation.Victim(step) != rules.NoSquare {
		return false
	}
	game := e.game.Then(e.refutation.Moves[:step]...)
	passing := e.look(game.Then(rules.NoMove), Query{Effort: defenceEffort}).score
	return Loss(passing, e.after.score, e.side) >= zugzwangLoss && Loss(passing, e.look(game, Query{Effort: defenceEffort}).score, e.side) >= zugzwangLoss
}
