package reviews

import (
	"cmp"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/claim"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/jobs"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/internal/players/engines"
)

// longestBetterLine is how much of the engine's line is shown; its tail is guesswork.
const longestBetterLine = 7

var errNotReviewed = text.New("refusal.not-reviewed")

func describe(of feature.Subject, current status) Review {
	moves := current.result.Moves
	described := Review{
		Revision: current.revision, Line: of.Line.Digest(), State: current.state, Error: text.OfAny(current.err),
		Moves:         make([]Move, 0, len(moves)),
		WhiteAccuracy: current.result.Accuracy.White, BlackAccuracy: current.result.Accuracy.Black,
	}
	if current.state == jobs.Failed || len(moves) == 0 {
		return described
	}
	described.Start = view.EvaluationOf(moves[0].Before)
	for _, move := range moves {
		described.Moves = append(described.Moves, describeMove(move, of.You))
	}
	return described
}

func describeMove(move review.Move, you term.Side) Move {
	described := Move{Color: move.Side, After: view.EvaluationOf(move.After), Mark: move.Mark, Best: move.UCI == move.Best}
	if move.Mark == "" {
		return described
	}
	described.Better = move.BestSAN
	if move.Reason != nil {
		described.Text, described.Arrows = new(move.Reason.Message(you)), view.ReasonArrows(move.Reason, 0)
	}
	if len(described.Arrows) == 0 && len(move.Best) >= len("e2e4") {
		described.Arrows = []view.Arrow{{From: move.Best[:2], To: move.Best[2:4], Kind: view.BestArrow}}
	}
	return described
}

func (s *Service) verdict(of feature.Subject, ply int) (review.Move, error) {
	current, err := s.status(of)
	if err != nil || ply < 1 || ply > len(current.result.Moves) {
		return review.Move{}, cmp.Or[error](err, errNotReviewed)
	}
	return current.result.Moves[ply-1], nil
}

// Demonstrate returns the line that shows why a reviewed move is bad or, with
// better or if there is no such line, the one that the engine preferred.
func (s *Service) Demonstrate(of feature.Subject, ply int, better bool) (Demonstration, error) {
	verdict, err := s.verdict(of, ply)
	if err != nil {
		return Demonstration{}, err
	}
	reason := verdict.Reason
	if reason == nil || len(reason.Line) == 0 || better && !reason.Missed {
		reason = &review.Reason{Missed: true, Account: claim.Account{Line: verdict.BestLine[:min(len(verdict.BestLine), longestBetterLine)]}}
	}
	if reason.Missed {
		ply--
	}
	frames, err := view.ReasonFrames(of.Line.Upto(ply), reason)
	return Demonstration{Ply: ply, Frames: frames}, err
}

// Retry judges another move in place of a reviewed one. It does not change the game.
func (s *Service) Retry(of feature.Subject, ply int, input view.MoveInput) (Retry, error) {
	played, err := s.verdict(of, ply)
	if err != nil {
		return Retry{}, err
	}
	before := of.Line.Upto(ply - 1)
	move, refusal := input.Resolve(before.Position())
	if refusal != nil {
		return Retry{Refusal: refusal, Board: view.BoardAfter(before), Arrows: []view.Arrow{}}, nil
	}
	retry := Retry{Board: view.BoardAfter(before.Then(move)), Arrows: []view.Arrow{}}
	// The review's own verdicts stand, even where a second search would differ.
	verdict := review.Verdict{Move: played}
	if retry.Same = retry.Board.Last.UCI == played.UCI; retry.Board.Last.UCI == played.Best {
		verdict.Accepted, verdict.After = true, played.Before
	} else if !retry.Same {
		if verdict, err = review.Try(s.env.Jobs.Context(), before, move, s.env.Search(s.env.Engines.Client(engines.Watched))); err != nil {
			return Retry{}, err
		}
	}
	retry.After, retry.Right = view.EvaluationOf(verdict.After), verdict.Accepted
	if reason := verdict.Reason; reason != nil && !verdict.Accepted {
		if retry.Text = new(reason.Message(of.You)); !reason.Missed {
			retry.Arrows = view.ReasonArrows(reason, 0)
		}
	}
	return retry, nil
}
