package analysis

import (
	"errors"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/rules"
)

// The kinds of view.BoardArrow.
const (
	bestArrow   = "best"
	threatArrow = "threat"
	drawnArrow  = "drawn"
)

// longestBetterLine is how much of the engine's line is shown; its tail is guesswork.
const longestBetterLine = 7

func describeReview(of subject, current status) view.Review {
	moves := current.result.Moves
	described := view.Review{
		Revision: current.revision, Line: of.line, State: current.state,
		Moves:         make([]view.ReviewedMove, 0, len(moves)),
		WhiteAccuracy: current.result.Accuracy.White, BlackAccuracy: current.result.Accuracy.Black,
	}
	if current.err != nil {
		described.Error, _, _ = strings.Cut(current.err.Error(), "\n") // a stack may follow
	}
	if current.state == view.ReviewFailed || len(moves) == 0 {
		return described
	}
	described.Start = evaluationOf(moves[0].Before)
	for _, move := range moves {
		described.Moves = append(described.Moves, describeVerdict(move, of.you))
	}
	return described
}

func describeVerdict(move review.Move, you string) view.ReviewedMove {
	described := view.ReviewedMove{
		Color: string(move.Side), After: evaluationOf(move.After), Mark: string(move.Mark), Best: move.UCI == move.Best,
	}
	if move.Mark == "" {
		return described
	}
	described.Better = move.BestSAN
	if move.Reason != nil {
		described.Text, described.Arrows = move.Reason.Message(term.Side(you)).String(), reasonArrows(move.Reason, 0)
	}
	if len(described.Arrows) == 0 && len(move.Best) >= len("e2e4") {
		described.Arrows = []view.BoardArrow{{From: move.Best[:2], To: move.Best[2:4], Kind: bestArrow}}
	}
	return described
}

// reasonArrows returns the arrows that fit the board after some moves of a
// reason's line: those of the next move, and the attacks of the one just made.
func reasonArrows(reason *review.Reason, played int) []view.BoardArrow {
	kind := threatArrow
	if reason.Missed {
		kind = bestArrow
	}
	arrows := []view.BoardArrow{}
	for _, arrow := range reason.Arrows {
		if arrow.Step == played || arrow.Dotted && arrow.Step == played-1 {
			arrows = append(arrows, view.BoardArrow{From: arrow.From, To: arrow.To, Kind: kind, Dotted: arrow.Dotted})
		}
	}
	return arrows
}

func evaluationOf(score review.Score) view.Evaluation {
	evaluation := view.Evaluation{WinPercent: score.WinPercent(rules.White), Centipawns: score.Centipawns, Mate: score.Mate}
	if score.Checkmate {
		evaluation.Result = "0-1"
		if score.Centipawns > 0 {
			evaluation.Result = "1-0"
		}
	}
	return evaluation
}

var errNotReviewed = errors.New("that move has not been reviewed")

// Review returns the review of the game on the board, as far as it has come.
func (b *Board) Review() (view.Review, error) {
	of := b.subject()
	current, err := b.config.Reviews.status(b.config.Context, of)
	return describeReview(of, current), err
}

// StartReview has the game reviewed at once, unless it has been.
func (b *Board) StartReview() (view.Review, error) {
	of := b.subject()
	current, err := b.config.Reviews.demand(b.config.Context, of)
	return describeReview(of, current), err
}

// StopReview gives up the game's review.
func (b *Board) StopReview() { b.config.Reviews.abandon(b.subject().key) }

func (b *Board) subject() subject {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.doc.subject()
}

func (b *Board) verdict(of subject, ply int) (review.Move, error) {
	current, err := b.config.Reviews.status(b.config.Context, of)
	if err != nil {
		return review.Move{}, err
	}
	if ply < 1 || ply > len(current.result.Moves) {
		return review.Move{}, errNotReviewed
	}
	return current.result.Moves[ply-1], nil
}

// Demonstrate returns the line that shows why a reviewed move is bad or, with
// better or if there is no such line, the one that the engine preferred.
func (b *Board) Demonstrate(ply int, better bool) (view.Demonstration, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	verdict, err := b.verdict(b.doc.subject(), ply)
	if err != nil {
		return view.Demonstration{}, err
	}
	reason := verdict.Reason
	if reason == nil || len(reason.Line) == 0 || better && !reason.Missed {
		reason = &review.Reason{Missed: true}
		reason.Line = verdict.BestLine[:min(len(verdict.BestLine), longestBetterLine)]
	}
	if reason.Missed {
		ply--
	}
	from := b.doc.nodeAt(ply)
	position, last := b.doc.positionAt(from)
	parsed, err := line.Parse(position, reason.Line)
	line := parsed.Moves
	if err != nil {
		return view.Demonstration{}, err
	}
	frames := []view.Frame{{Board: view.NewBoard(position, last), Arrows: reasonArrows(reason, 0)}}
	for i, move := range line {
		made := view.NewMove(position, move)
		position.Play(move)
		frames = append(frames, view.Frame{Board: view.NewBoard(position, &made), Arrows: reasonArrows(reason, i+1)})
	}
	return view.Demonstration{Node: b.doc.handle(from), Frames: frames}, nil
}

// Retry judges another move in place of a reviewed one. It does not change the game.
func (b *Board) Retry(ply int, input view.MoveInput) (view.Retry, error) {
	of := b.subject()
	played, err := b.verdict(of, ply)
	if err != nil {
		return view.Retry{}, err
	}
	before := of.game.Upto(ply - 1)
	position := before.Position()
	move, refusal := input.Resolve(position)
	if refusal != nil {
		return view.Retry{Refusal: refusal, Board: view.NewBoard(position, nil), Arrows: []view.BoardArrow{}}, nil
	}
	made := view.NewMove(position, move)
	// The review's own verdicts stand, even where a second search would differ.
	verdict := review.Verdict{Move: played}
	if made.UCI == played.Best {
		verdict.Accepted, verdict.After = true, played.Before
	} else if made.UCI != played.UCI {
		options := review.Options{Engine: repeatableSearch, Workers: 2, Nodes: b.config.Reviews.config.Nodes}
		if verdict, err = review.Try(b.config.Context, before, move, options); err != nil {
			return view.Retry{}, err
		}
	}
	retry := view.Retry{
		Board: view.NewBoard(position.After(move), &made), Arrows: []view.BoardArrow{},
		After: evaluationOf(verdict.After), Right: verdict.Accepted, Same: made.UCI == played.UCI,
	}
	if reason := verdict.Reason; reason != nil && !verdict.Accepted {
		retry.Text = reason.Message(term.Side(of.you)).String()
		if !reason.Missed {
			retry.Arrows = reasonArrows(reason, 0)
		}
	}
	return retry, nil
}
