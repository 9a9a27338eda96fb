package review

import (
	"context"
	"math"
	"slices"
	"sync"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/tactic"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	glanceEffort = 0.1
	closeEffort  = 4
	mateEffort   = 24
	// A move that seems to lose this many points of Win% gets a close look.
	suspectLoss = 4.8
	// A reply that does this many points of Win% better than foreseen casts doubt on the move before.
	surprise = 7.5

	// From this loss a second opinion would seldom take the mark away.
	clearInaccuracy = 8

	longestBestLine = 10
)

// judge holds one game's searches, each of which runs once, when first needed.
type judge struct {
	ctx          context.Context
	game         line.Line
	positions    []rules.Position // by the number of half-moves played
	options      Options
	cores        chan struct{}
	quick, close []func() (outlook, error) // by the number of half-moves played
}

func newJudge(ctx context.Context, game line.Line, options Options) *judge {
	j := &judge{ctx: ctx, game: game, options: options, cores: make(chan struct{}, max(1, options.Workers))}
	for position := range game.Steps() {
		j.positions = append(j.positions, *position)
	}
	j.positions = append(j.positions, game.Position())
	for plies := range j.positions {
		j.quick = append(j.quick, j.lookOnce(plies, 1))
		j.close = append(j.close, j.lookOnce(plies, closeEffort))
	}
	return j
}

// lookOnce makes its callers queue on a channel. On a lock alone they would stop the simulated time
// of tests, which the first caller's search may be waiting for.
func (j *judge) lookOnce(plies int, effort float64) func() (outlook, error) {
	turn, look := make(chan struct{}, 1), sync.OnceValues(func() (outlook, error) { return j.lookAt(plies, effort) })
	return func() (outlook, error) {
		turn <- struct{}{}
		defer func() { <-turn }()
		return look()
	}
}

// recent returns the game up to some half-moves, from no further back than repetition looks. That
// keeps the work for one move apart from the game's length.
func (j *judge) recent(plies int) line.Line {
	const fiftyMoves = 100
	first := max(0, plies-min(j.positions[plies].HalfMoves(), fiftyMoves)-1)
	return line.From(j.positions[first], j.game.Moves[first:plies:plies]...)
}

func (j *judge) look(game line.Line, query Query) (outlook, error) {
	j.cores <- struct{}{}
	defer func() { <-j.cores }()
	return j.options.look(j.ctx, game, query)
}

func (j *judge) lookAt(plies int, effort float64) (outlook, error) {
	// A draw that nobody claimed is no draw, so only the last position can be one by repetition.
	if plies == len(j.game.Moves) {
		if ending := j.recent(plies).Game().Ending(); ending != rules.NoEnding && ending != rules.Checkmate {
			return outlook{}, nil
		}
	}
	return j.look(j.recent(plies), Query{Effort: effort})
}

// comparison sets a move against the best one.
type comparison struct {
	ply           int
	game          line.Line      // the recent moves, up to and including this one
	position      rules.Position // before the move
	played        rules.Move
	before, after outlook
}

func (j *judge) move(index int) (Move, error) {
	c, err := j.compareEnough(index)
	if err != nil {
		return Move{}, err
	}
	move := c.move()
	if move.Mark == "" {
		move.OnlyGood, err = j.wasOnlyGood(c)
		return move, err
	}
	err = j.explain(c, &move)
	if move.Mark == Inaccuracy && move.Reason.Motif == Positional {
		move.Reason = nil
	}
	return move, err
}

// wasOnlyGood reports whether the move kept a game alive or won that every other move would have spoiled.
func (j *judge) wasOnlyGood(c comparison) (bool, error) {
	const fewestChoices, leastChances = 8, 35
	side, others := c.position.Turn(), otherMoves(c.position, c.played)
	if !c.playedBest() || c.after.score.Checkmate || len(others) < fewestChoices || c.before.score.WinPercent(side) < leastChances || c.isObvious() {
		return false, nil
	}
	// A glance rules out most moves.
	for _, effort := range []float64{glanceEffort, 1} {
		other, err := j.look(c.earlier(), Query{Effort: effort, Only: others})
		if err != nil || Loss(c.after.score, other.score, side) < blunderLoss {
			return false, err
		}
	}
	return true, nil
}

// isObvious reports whether the move takes back, takes what is offered, or moves an attacked piece.
func (c comparison) isObvious() bool {
	return takesBack(c.earlier(), c.played) || tactic.Exchange(&c.position, c.played) > 0 || c.position.InCheck() ||
		slices.Contains(tactic.Endangered(c.position, c.position.Turn()), c.played.From())
}

// takesBack reports whether a move takes the piece that captured with a game's last move.
func takesBack(game line.Line, m rules.Move) bool {
	last := len(game.Moves) - 1
	return last >= 0 && game.Moves[last] != rules.NoMove && game.Moves[last].To() == m.To() &&
		new(game.Upto(last).Position()).Captured(game.Moves[last]) != rules.NoKind
}

// compareEnough compares quickly, and again closely if the move may be bad.
func (j *judge) compareEnough(index int) (comparison, error) {
	// Nothing after the last move can reveal a fault in it, and games often end on one.
	if index == len(j.game.Moves)-1 {
		return j.compareClosely(index)
	}
	c, err := j.compare(index, j.quick)
	if err != nil || c.played == rules.NoMove {
		return c, err
	}
	reply, err := j.compare(index+1, j.quick)
	if err != nil {
		return c, err
	}
	if c.mark() != "" || c.drop() >= suspectLoss || c.mayAllowMate() || reply.drop() <= -surprise {
		return j.compareClosely(index)
	}
	return c, nil
}

func (j *judge) compare(index int, looks []func() (outlook, error)) (c comparison, err error) {
	c = comparison{ply: index + 1, position: j.positions[index], played: j.game.Moves[index]}
	c.game = j.recent(index).Then(c.played)
	if c.before, err = looks[index](); err != nil {
		return c, err
	}
	c.after, err = looks[index+1]()
	return c, err
}

func (j *judge) compareClosely(index int) (comparison, error) {
	c, err := j.compare(index, j.close)
	if err == nil && c.playedBest() && c.mark() != "" {
		c, err = j.seekBetter(c)
	}
	if err == nil && !c.playedBest() && c.played != rules.NoMove && c.drop() >= AcceptedLoss && c.drop() < clearInaccuracy {
		c, err = j.secondOpinion(c)
	}
	if err == nil && c.mayAllowMate() {
		c.after, err = j.lookAt(index+1, mateEffort)
	}
	return c, err
}

// seekBetter is for a move that the engine liked too, until it saw the position after it.
func (j *judge) seekBetter(c comparison) (comparison, error) {
	others := otherMoves(c.position, c.played)
	if len(others) == 0 {
		return c, nil
	}
	other, err := j.look(c.earlier(), Query{Effort: closeEffort, Only: others})
	if err == nil && c.prefers(other.score, c.after.score) {
		c.before = other
	}
	return c, err
}

func otherMoves(position rules.Position, except rules.Move) []rules.Move {
	return slices.DeleteFunc(position.LegalMoves(), func(m rules.Move) bool { return m == except })
}

// secondOpinion scores the best move as the played one was, from the position after it. A small
// loss between two searches is often only their noise, which the mean of two opinions lessens.
func (j *judge) secondOpinion(c comparison) (comparison, error) {
	second, err := j.look(c.earlier().Then(c.before.line[0]), Query{Effort: closeEffort})
	if err == nil && c.before.score.Mate == 0 && second.score.Mate == 0 && !second.score.Checkmate {
		c.before.score.Centipawns = (c.before.score.Centipawns + second.score.Centipawns) / 2
	}
	return c, err
}

// earlier returns the game without the move.
func (c comparison) earlier() line.Line { return c.game.Upto(len(c.game.Moves) - 1) }

// prefers reports whether the first score is better for the mover than the second.
func (c comparison) prefers(a, b Score) bool {
	return a.seenBy(c.position.Turn()).Centipawns > b.seenBy(c.position.Turn()).Centipawns
}

// mayAllowMate reports whether a bad position has collapsed with no mark. Win% no longer moves
// there, so only a mate would tell, and a long one needs a long search.
func (c comparison) mayAllowMate() bool {
	before, after := c.before.score.seenBy(c.position.Turn()), c.after.score.seenBy(c.position.Turn())
	return before.Centipawns > -hopelessScore && after.Centipawns <= -decidedScore && after.Mate == 0 && !c.playedBest() && c.mark() == ""
}

func (c comparison) playedBest() bool { return len(c.before.line) > 0 && c.before.line[0] == c.played }

func (c comparison) mark() Mark { return markOf(c.before.score, c.after.score, c.position.Turn()) }

// drop is the fall in the mover's Win%. It is negative if the move did better than foreseen.
func (c comparison) drop() float64 {
	side := c.position.Turn()
	return c.before.score.WinPercent(side) - c.after.score.WinPercent(side)
}

func (c comparison) move() Move {
	side := c.position.Turn()
	bestLine := c.before.line[:min(len(c.before.line), longestBestLine)]
	if c.after.score.Checkmate {
		bestLine = []rules.Move{c.played}
	}
	move := Move{
		Ply: c.ply, Side: term.SideOf(side), UCI: c.position.UCI(c.played), SAN: c.position.SAN(c.played),
		BestLine: line.From(c.position, bestLine...).UCI(), Before: c.before.score, After: c.after.score,
		WinPercent: int(math.Round(c.after.score.WinPercent(rules.White))),
	}
	if len(bestLine) > 0 {
		move.Best, move.BestSAN = move.BestLine[0], c.position.SAN(bestLine[0])
	}
	if c.played != rules.NoMove && !c.playedBest() {
		move.Loss = math.Floor(10*Loss(move.Before, move.After, side)) / 10
		move.Mark = c.mark()
	}
	return move
}
