package endings

import (
	"cmp"
	"context"
	"slices"

	"github.com/tabiya-chess/tabiya/engine/internal/deepen"
	"github.com/tabiya-chess/tabiya/engine/internal/exchange"
	"github.com/tabiya-chess/tabiya/rules"
)

// drawnLinePlies is enough of a drawn line to show how it begins.
const drawnLinePlies = 6

// Answer does a job whose position is covered, without searching. A time limit or the end of ctx
// changes no first move and no score; it only cuts the lines short.
func Answer(ctx context.Context, job *deepen.Job) deepen.Report {
	start := game{job.Position, job.Earlier[max(0, len(job.Earlier)-job.Position.HalfMoves()):]}
	report := deepen.Report{Depth: job.LastDepth(), Nodes: int64(len(job.Moves)), Exact: true}
	choices := start.rank(job.Moves)
	for _, first := range choices[:max(1, min(job.Lines, len(choices)))] {
		line := deepen.Line{Moves: []rules.Move{first.move}, Score: first.score}
		for g, expected := start.after(first.move), first.score; !g.isOver() && ctx.Err() == nil && !job.IsShortOfTime(); {
			if line.Score == 0 && len(line.Moves) >= drawnLinePlies {
				break
			}
			next := g.rank(g.position.LegalMoves())[0]
			if cmp.Compare(next.score, 0) != cmp.Compare(0, expected) {
				break // a repetition lies further ahead than was looked
			}
			g, expected, line.Moves = g.after(next.move), next.score, append(line.Moves, next.move)
		}
		report.Lines = append(report.Lines, line)
	}
	report.Elapsed = job.Elapsed()
	if job.Report != nil {
		job.Report(report)
	}
	return report
}

// game is a position with the hashes of those before it.
type game struct {
	position rules.Position
	earlier  []uint64
}

func (g *game) after(m rules.Move) game {
	return game{g.position.After(m), append(slices.Clip(g.earlier), g.position.Hash())}
}

func (g *game) occurredTwice(hash uint64) bool {
	first := slices.Index(g.earlier, hash)
	return first >= 0 && slices.Contains(g.earlier[first+1:], hash)
}

func (g *game) isOver() bool {
	return g.position.Ending() != rules.NoEnding || g.occurredTwice(g.position.Hash())
}

type choice struct {
	move            rules.Move
	score           int
	material, traps int // these order the moves that draw
}

// rank returns the moves from best to worst.
func (g *game) rank(moves []rules.Move) []choice {
	choices := make([]choice, len(moves))
	for i, m := range moves {
		choices[i] = g.judge(m)
	}
	slices.SortStableFunc(choices, func(a, b choice) int {
		return cmp.Or(b.score-a.score, b.material-a.material, b.traps-a.traps)
	})
	return choices
}

// judge scores a move. It sees a third repetition made by the move or by the reply.
func (g *game) judge(m rules.Move) choice {
	after, c := g.position.After(m), choice{move: m, material: exchange.Gain(&g.position, m)}
	if g.occurredTwice(after.Hash()) {
		return c
	}
	c.score = before(Score(&after))
	if c.score < 0 || after.Ending() != rules.NoEnding {
		return c
	}
	// A draw is played as a person would: keep the material, and leave the most replies that lose.
	var replies rules.MoveList
	after.Generate(&replies, rules.AllMoves)
	drawn, lost, traps := c.score == 0, 0, 0
	for _, reply := range replies.Moves() {
		switch next := after.After(reply); {
		case g.occurredTwice(next.Hash()):
			c.score = 0
		case !drawn:
		case Probe(&next) == Win:
			traps++
		default:
			lost = max(lost, exchange.Gain(&after, reply))
		}
	}
	if drawn {
		c.material, c.traps = c.material-lost, 100*traps/len(replies.Moves())
	}
	return c
}
