package review

import (
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/coach/tactic"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	extensionEffort = 0.2
	defenceEffort   = 0.5
	longestMateLine = 39
	// A move has no good alternative if all others lose this many points of Win%.
	onlyMoveLead = 22
)

// evidence is all that is known about a bad move.
type evidence struct {
	comparison
	*inquiry
	side               rules.Color
	had, has           Score // from the mover's side, before and after
	refutation, better *tactic.Line
}

// explain gives a move its reason, and says what the better move does.
func (j *judge) explain(c comparison, move *Move) error {
	q := &inquiry{judge: j}
	e := q.evidence(c, q.natural(c.game, c.after), q.natural(c.earlier(), c.before))
	e.refutation.OnlyMove = q.onlyMoves(c.game, e.refutation.Moves)
	x := e.explain()
	move.Reason = x.reason()
	if len(e.better.Moves) > 0 {
		move.Better = proposal{game: c.earlier(), line: e.better, score: e.had, avoids: &x}.idea()
	}
	return q.err
}

func (q *inquiry) evidence(c comparison, refutation, better []rules.Move) evidence {
	side := c.position.Turn()
	return evidence{
		comparison: c, inquiry: q, side: side, had: c.before.score.seenBy(side), has: c.after.score.seenBy(side),
		refutation: tactic.NewRefutation(c.position, c.played, refutation), better: tactic.NewLine(c.position, better),
	}
}

// inquiry makes the searches that one reason needs. After an error they all come back empty.
type inquiry struct {
	judge *judge
	err   error
}

func (q *inquiry) look(game line.Line, query Query) (found outlook) {
	if q.err == nil {
		found, q.err = q.judge.look(game, query)
	}
	return found
}

// extend searches on from the end of a line until it is long enough to read, or ends the game.
func (q *inquiry) extend(game line.Line, from outlook) []rules.Move {
	line, wanted := from.line, tactic.Horizon
	if mate := max(from.score.Mate, -from.score.Mate); mate > 0 {
		wanted = min(2*mate, longestMateLine)
	}
	for q.err == nil && len(line) > 0 && len(line) < wanted && game.Then(line...).Game().Ending() == rules.NoEnding {
		line = slices.Concat(line, q.look(game.Then(line...), Query{Effort: extensionEffort}).line)
	}
	return line[:min(len(line), wanted)]
}

// natural extends a line. Where it starts with an even capture, it goes on by taking back unless that
// is clearly worse: the engine may as well play a gambit, which would be told as a loss.
func (q *inquiry) natural(game line.Line, from outlook) []rules.Move {
	position := game.Position()
	l := tactic.NewLine(position, q.extend(game, from))
	if len(l.Moves) < 2 || from.score.Mate != 0 || l.Victim(0) == rules.NoSquare || l.TakesLastMover(1) || len(l.Recaptures()) == 0 ||
		tactic.Exchange(&position, l.Moves[0]) > 0 {
		return l.Moves
	}
	game = game.Then(l.Moves[0])
	back := q.look(game, Query{Effort: defenceEffort, Only: l.Recaptures()})
	if back.score.Mate != 0 || Loss(from.score, back.score, position.Turn().Other()) >= inaccuracyLoss {
		return l.Moves
	}
	return slices.Concat(l.Moves[:1], q.extend(game, back))
}

// onlyMoves returns a test of whether a step of a line has no good alternative.
func (q *inquiry) onlyMoves(game line.Line, line []rules.Move) func(int) bool {
	known := map[int]bool{}
	return func(step int) bool {
		only, asked := known[step]
		if !asked {
			only = q.isOnlyMove(game.Then(line[:step]...), line[step])
			known[step] = only
		}
		return only
	}
}

func (q *inquiry) isOnlyMove(game line.Line, m rules.Move) bool {
	position := game.Position()
	others := otherMoves(position, m)
	if len(others) == 0 {
		return true
	}
	with, without := q.look(game, Query{Effort: extensionEffort, Only: []rules.Move{m}}), q.look(game, Query{Effort: extensionEffort, Only: others})
	return Loss(with.score, without.score, position.Turn()) >= onlyMoveLead
}

// defended returns best play, and its score for the mover, if the reply at a step of a refutation is
// one of some moves.
func (e evidence) defended(l *tactic.Line, step int, replies []rules.Move) (*tactic.Line, Score) {
	game := e.game.Then(l.Moves[:step]...)
	best := e.look(game, Query{Effort: defenceEffort, Only: replies})
	l = tactic.NewRefutation(e.position, e.played, slices.Concat(l.Moves[:step], e.extend(game, best)))
	l.OnlyMove = e.onlyMoves(e.game, l.Moves)
	return l, best.score.seenBy(e.side)
}
