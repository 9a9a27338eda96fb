package human

import (
	"context"
	"math"
	"slices"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/players/human/features"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	// From this rating up the player knows how to win a simply won ending.
	techniqueRating = 1200
	techniqueNodes  = 40_000
	// After so many half-moves without a capture or pawn move, only the best move will do.
	stalledPlies = 12
	// A slower mate will do while it can still be given by this half-move.
	slowMateLimit = 40
)

// convert returns the wanted move unless this is a simply won ending and the move does not get on
// with winning it. Then it returns one that does.
func (p *Player) convert(ctx context.Context, t *task, wanted rules.Move) (rules.Move, error) {
	position := &t.Position
	switch {
	case position.Occupied().Count() == 3:
		return t.convertSolved(wanted), nil
	case looksWon(position):
		return p.convertBySearch(ctx, t, wanted)
	}
	return wanted, nil
}

// looksWon reports whether the mover is a piece up against little, or ahead against pawns alone.
func looksWon(p *rules.Position) bool {
	us, them := p.Turn(), p.Turn().Other()
	theirs := features.Material(p, them)
	lead := features.Material(p, us) - theirs
	pieces := theirs - p.Pieces(them, rules.Pawn).Count()
	return pieces == 0 && lead >= 0 || pieces <= 5 && lead >= 3 || pieces <= 9 && lead >= 5
}

func (t *task) convertSolved(wanted rules.Move) rules.Move {
	best, shortest := wanted, math.MaxInt
	for _, o := range t.options {
		next := t.Position.After(o.move)
		if moves, wins := movesToMate(&next); wins && moves < shortest {
			best, shortest = o.move, moves
		}
	}
	next := t.Position.After(wanted)
	moves, wins := movesToMate(&next)
	affordable := shortest > 0 && (moves <= shortest+1 || !t.request.Variety) && next.HalfMoves()+2*moves <= slowMateLimit
	if wins && (moves == shortest || affordable && !t.repeats(&next)) {
		return wanted
	}
	return best
}

// movesToMate tells whether the side that has just moved wins, and in how many more moves.
func movesToMate(p *rules.Position) (moves int, wins bool) {
	score, _ := engine.ExactScore(p)
	if score.Mate == 0 && p.Ending() != rules.Checkmate {
		// Close to the fifty-move draw a win may have no known length. It ranks after every mate.
		return 1<<16 + score.Centipawns, score.Centipawns < 0
	}
	return -score.Mate, score.Centipawns < 0
}

// repeats reports whether the position now, or the one after a move, has been seen before.
func (t *task) repeats(next *rules.Position) bool {
	return slices.Contains(t.Earlier, t.Position.Hash()) || slices.Contains(t.Earlier, next.Hash())
}

func (p *Player) convertBySearch(ctx context.Context, t *task, wanted rules.Move) (rules.Move, error) {
	const winning, safeLead = 100, 300
	// The longer nothing has happened, the harder the player thinks.
	nodes := techniqueNodes * int64(1+min(t.Position.HalfMoves(), 48)/stalledPlies)
	all, err := p.search(ctx, t, engine.Request{Only: t.Allowed, Nodes: nodes, Simple: true})
	if err != nil {
		return wanted, err
	}
	best := all.Lines[0]
	if best.Moves[0] == wanted || best.Score.Centipawns < winning {
		return wanted, nil
	}
	if next := t.Position.After(wanted); t.Position.HalfMoves() >= stalledPlies || t.repeats(&next) {
		return best.Moves[0], nil
	}
	own, err := p.search(ctx, t, engine.Request{Only: []rules.Move{wanted}, Depth: all.Depth, Nodes: nodes, Simple: true})
	if err != nil {
		return wanted, err
	}
	needed := best.Score.Centipawns
	if best.Score.Mate == 0 {
		needed -= min(needed/10, 80)
	}
	if !t.request.Variety {
		// The likeliest move was asked for, so it need only keep the win well in hand.
		needed = min(needed, max(safeLead, min(best.Score.Centipawns, 2*safeLead)*3/4))
	}
	if own.Lines[0].Score.Centipawns >= needed {
		return wanted, nil
	}
	return best.Moves[0], nil
}
