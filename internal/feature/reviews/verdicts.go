package reviews

import (
	"cmp"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/claim"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/jobs"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/internal/players/engines"
	"github.com/tabiya-chess/tabiya/rules"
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
	if story := current.result.Story; story != nil {
		described.Story = new(story.Message(of.You))
	}
	described.Start = view.EvaluationOf(moves[0].Before)
	for _, move := range moves {
		described.Moves = append(described.Moves, describeMove(move, of.You))
	}
	return described
}

func describeMove(move review.Move, you term.Side) Move {
	described := Move{Color: move.Side, After: view.EvaluationOf(move.After), Mark: move.Mark, Best: move.UCI == move.Best, OnlyGood: move.OnlyGood}
	if move.Mark == "" && move.Reason == nil {
		return described
	}
	described.Better = move.BestSAN
	if move.Better != nil {
		described.Purpose = new(move.Better.Message(you))
	}
	if reason := move.Reason; reason != nil {
		described.Text, described.Motif, described.Arrows = new(reason.Message(you)), reason.Motif, view.ReasonArrows(reason)
	}
	if len(described.Arrows) == 0 {
		described.Arrows = view.MoveArrows(move.Best)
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
	return demonstrate(of.Line.Upto(ply), verdict, of.You, better)
}

// demonstrate shows the verdict on a game's last move.
func demonstrate(game line.Line, verdict review.Move, you term.Side, better bool) (shown Demonstration, err error) {
	if reason := verdict.Reason; reason != nil && len(reason.Line) > 0 && (reason.Missed || !better) {
		shown.Instead, shown.Text = reason.Missed, new(reason.Message(you))
		shown.Frames, err = view.ReasonFrames(game, reason)
		return shown, err
	}
	account := claim.Account{Line: verdict.BestLine[:min(len(verdict.BestLine), longestBetterLine)]}
	if idea := verdict.Better; idea != nil {
		shown.Text, account = new(idea.Message(you)), idea.Account
	}
	shown.Instead = true
	shown.Frames, err = view.AccountFrames(game.Upto(len(game.Moves)-1), account, view.BestArrow)
	return shown, err
}

// Explain says why the last move of a variation, or of a part of the game, is good or bad.
func (s *Service) Explain(of feature.Subject, played line.Line) (explained Explanation, err error) {
	ply := len(played.Moves)
	if ply == 0 || played.Moves[ply-1] == rules.NoMove {
		return explained, text.New("refusal.unavailable")
	}
	// The review's own verdicts stand, even where a second search would differ.
	reviewed, err := s.verdict(of, ply)
	inReview := err == nil && slices.Equal(played.Moves, of.Line.Upto(ply).Moves)
	verdict := review.Verdict{Move: reviewed}
	if !inReview || reviewed.Mark == "" {
		if verdict, err = review.Try(s.env.Jobs.Context(), played.Upto(ply-1), played.Moves[ply-1], s.env.Search(s.env.Engines.Client(engines.Watched))); err != nil {
			return explained, err
		}
		if inReview {
			verdict.Mark = ""
		}
	}
	explained = Explanation{Verdict: describeMove(verdict.Move, of.You), Sound: verdict.Accepted}
	if idea := verdict.Idea; verdict.Accepted {
		explained.Shown = Demonstration{Instead: true, Text: new(idea.Message(of.You))}
		explained.Verdict.Text, explained.Verdict.Arrows = explained.Shown.Text, view.Drawing(idea.Account, view.BestArrow, 1)
		explained.Shown.Frames, err = view.AccountFrames(played.Upto(ply-1), idea.Account, view.BestArrow)
		return explained, err
	}
	better, betterErr := demonstrate(played, verdict.Move, of.You, true)
	explained.Better = &better
	explained.Shown, err = demonstrate(played, verdict.Move, of.You, false)
	return explained, cmp.Or(err, betterErr)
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
		verdict.Accepted, verdict.After, verdict.Idea = true, played.Before, played.Better
	} else if !retry.Same {
		if verdict, err = review.Try(s.env.Jobs.Context(), before, move, s.env.Search(s.env.Engines.Client(engines.Watched))); err != nil {
			return Retry{}, err
		}
	}
	retry.After, retry.Right = view.EvaluationOf(verdict.After), verdict.Accepted
	if idea := verdict.Idea; idea != nil {
		retry.Text, retry.Arrows = new(idea.Message(of.You)), view.Drawing(idea.Account, view.BestArrow, 1)
	} else if reason := verdict.Reason; reason != nil && !verdict.Accepted {
		if retry.Text = new(reason.Message(of.You)); !reason.Missed {
			retry.Arrows = view.ReasonArrows(reason)
		}
	}
	return retry, nil
}
