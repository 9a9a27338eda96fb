package review

import (
	"context"
	"errors"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/coach/tactic"
	"github.com/tabiya-chess/tabiya/rules"
)

// Verdict is the judgement of a tried move. One that is not accepted always has a reason.
type Verdict struct {
	Accepted bool `json:"accepted"`
	Move
	// Idea is what an accepted move does. Only [Try] sets it.
	Idea *Idea `json:"idea,omitempty"`
}

// Try judges and explains any move in the position after a game's last move, as closely as [Run]
// judges a mistake.
func Try(ctx context.Context, game line.Line, tried rules.Move, options Options) (Verdict, error) {
	j, err := judgeOf(ctx, game, options, tried)
	if err != nil {
		return Verdict{}, err
	}
	c, err := j.compareClosely(len(game.Moves))
	if err != nil {
		return Verdict{}, err
	}
	verdict := Verdict{Move: c.move()}
	// Letting a mate slip can be a mistake although it costs next to no Win%.
	if verdict.Accepted = verdict.Loss < AcceptedLoss && !verdict.Mark.Serious(); !verdict.Accepted {
		err = j.explain(c, &verdict.Move)
		return verdict, err
	}
	verdict.Idea, err = j.ideaOf(len(game.Moves), c.after)
	return verdict, err
}

// Check judges a move for a player who waits. It searches two fifths as much as a review, and explains
// only a mistake or a blunder.
func Check(ctx context.Context, game line.Line, played rules.Move, options Options) (Move, error) {
	options.Nodes = max(1, options.nodes()*2/5)
	j, err := judgeOf(ctx, game, options, played)
	if err != nil {
		return Move{}, err
	}
	c, err := j.compare(len(game.Moves), j.quick)
	if err == nil && (c.mark() != "" || c.drop() >= suspectLoss) {
		c, err = j.compare(len(game.Moves), j.close)
	}
	if err != nil {
		return Move{}, err
	}
	move := c.move()
	if move.Mark.Serious() {
		err = j.explain(c, &move)
	}
	return move, err
}

// IdeaOf says what the first move of a solution does, in the position after a game's last move.
func IdeaOf(ctx context.Context, game line.Line, solution []rules.Move, options Options) (*Idea, error) {
	if len(solution) == 0 {
		return nil, errors.New("the solution has no move")
	}
	if err := game.Then(solution...).Check(); err != nil {
		return nil, err
	}
	j, err := judgeOf(ctx, game, options, solution[0])
	if err != nil {
		return nil, err
	}
	after, err := j.quick[len(game.Moves)+1]()
	if err != nil {
		return nil, err
	}
	after.line = solution[1:]
	return j.ideaOf(len(game.Moves), after)
}

// judgeOf returns the judge of a game with some more moves, none of them the null move.
func judgeOf(ctx context.Context, game line.Line, options Options, moves ...rules.Move) (*judge, error) {
	if slices.Contains(moves, rules.NoMove) {
		return nil, errors.New("the null move is not judged")
	}
	game = game.Then(moves...)
	if err := game.Check(); err != nil {
		return nil, err
	}
	return newJudge(ctx, game, options), nil
}

// ideaOf says what one of the game's moves does, given what is expected after it.
func (j *judge) ideaOf(index int, after outlook) (*Idea, error) {
	q, game, side := inquiry{judge: j}, j.recent(index), j.positions[index].Turn()
	score := after.score.seenBy(side)
	if score.Mate > 0 || score.Checkmate {
		score.Mate++
	}
	moves := q.extend(game, outlook{score, append([]rules.Move{j.game.Moves[index]}, after.line...)})
	return proposal{game: game, line: tactic.NewLine(j.positions[index], moves), score: score}.idea(), q.err
}
