// Package drill turns the clear mistakes of a reviewed game into exercises.
package drill

import (
	"context"
	"fmt"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/rules"
)

// Drill is a position in which a player went wrong. Moves are in UCI notation. The JSON form is
// stored: fields may be added to it, but none may change its meaning.
type Drill struct {
	Ply      int       `json:"ply"` // of the mistake, 1 for the game's first move
	Side     term.Side `json:"side"`
	FEN      string    `json:"fen"`
	Chess960 bool      `json:"chess960,omitempty"`
	// Previous is the move that led from PreviousFEN to FEN. Both are empty if there was none.
	Previous    string `json:"previous,omitempty"`
	PreviousFEN string `json:"previousFen,omitempty"`

	Played   string         `json:"played"`
	Loss     float64        `json:"loss"`
	Accepted []string       `json:"accepted"` // best first
	Solution []string       `json:"solution"` // the best move and the play after it
	Motif    review.Motif   `json:"motif"`
	Reason   *review.Reason `json:"reason"` // why the played move is bad
}

// Position returns the position to solve.
func (d *Drill) Position() (rules.Position, error) { return d.parse(d.FEN) }

func (d *Drill) parse(fen string) (rules.Position, error) {
	parse := rules.ParseFEN
	if d.Chess960 {
		parse = rules.ParseFEN960
	}
	position, _, err := parse(fen)
	return position, err
}

// Try judges an answer. The accepted answers and the game's own move need no search, and their
// verdicts carry no scores.
func (d *Drill) Try(ctx context.Context, answer rules.Move, options review.Options) (review.Verdict, error) {
	position, err := d.Position()
	if err != nil {
		return review.Verdict{}, err
	}
	if !position.IsLegal(answer) {
		return review.Verdict{}, fmt.Errorf("the answer is not legal in %s", d.FEN)
	}
	known := review.Move{Ply: 1, Side: d.Side, UCI: position.UCI(answer), SAN: position.SAN(answer)}
	switch {
	case slices.Contains(d.Accepted, known.UCI):
		return review.Verdict{Accepted: true, Move: known}, nil
	case known.UCI == d.Played:
		known.Loss, known.Reason = d.Loss, d.Reason
		return review.Verdict{Move: known}, nil
	}
	verdict, err := review.Try(ctx, line.Line{Start: position}, answer, options)
	if err == nil && verdict.Loss < review.AcceptedLoss {
		verdict.Accepted, verdict.Reason = true, nil
	}
	return verdict, err
}

// Idea returns what the solution does.
func (d *Drill) Idea(ctx context.Context, options review.Options) (*review.Idea, error) {
	position, err := d.Position()
	if err != nil {
		return nil, err
	}
	game := line.From(position)
	if previous, err := d.parse(d.PreviousFEN); err == nil {
		if game, err = line.Parse(previous, []string{d.Previous}); err != nil {
			return nil, err
		}
	}
	solution, err := line.Parse(position, d.Solution)
	if err != nil {
		return nil, err
	}
	return review.IdeaOf(ctx, game, solution.Moves, options)
}
