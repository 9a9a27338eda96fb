package reviews_test

import (
	"strings"
	"testing"
	"testing/synctest"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/analysis"
	"github.com/tabiya-chess/tabiya/internal/feature/reviews"
	"github.com/tabiya-chess/tabiya/internal/feature/settings"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/jobs"
	"github.com/tabiya-chess/tabiya/internal/tools/testapp"
)

const (
	// Black's third move allows mate.
	scholar = `1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0`
	short   = `1. e4 e5 2. Nf3 0-1`
)

type fixture struct{ *testapp.App }

// run begins with background reviews off.
func run(t *testing.T, test func(f fixture)) {
	testapp.Run(t, func(a *testapp.App) {
		fixture{a}.setAutomatic(false)
		test(fixture{a})
	})
}

func (f fixture) setAutomatic(on bool) {
	f.Adjust(func(s *settings.Settings) { s.BackgroundReview = on })
}

func (f fixture) open(written string) int64 {
	return f.Board.Open(analysis.Source{GameID: f.AddPlayed(written, term.White, view.Win)}).Game.ID
}

func (f fixture) play(moves string) {
	for typed := range strings.FieldsSeq(moves) {
		f.Equal(f.Board.Move(view.MoveInput{Text: typed}).Refusal == nil, true)
	}
}

func (f fixture) review() reviews.Review {
	current, err := f.Reviews.Review(f.Board.Subject())
	f.Must(err)
	return current
}

func (f fixture) reviewNow() reviews.Review {
	_, err := f.Reviews.Start(f.Board.Subject())
	f.Must(err)
	synctest.Wait()
	return f.review()
}

func TestAReviewIsPublishedAndStored(t *testing.T) {
	run(t, func(f fixture) {
		id := f.open(scholar)
		f.Equal(f.review().State, reviews.None)
		made := f.reviewNow()
		blunder := made.Moves[5]
		f.Equal([]any{made.State, len(made.Moves), blunder.Mark, blunder.After.Mate, made.Moves[6].After.Result}, "[done 7 blunder 1 1-0]")
		f.Equal([]bool{blunder.Better != "", *made.WhiteAccuracy > *made.BlackAccuracy}, "[true true]")
		f.Contains(blunder.Text, "checkmate")
		f.Contains(blunder.Arrows, "{h5 f7 threat false}")
		events := testapp.Events[reviews.Review](f.App)
		f.Equal(events[len(events)-1].State, jobs.Done)
		f.Equal(f.Column("SELECT method FROM reviews WHERE review NOT LIKE '%queen can%'"), []int{review.Method})

		f.Restart()
		f.Board.Open(analysis.Source{GameID: id})
		f.Equal(f.review().Moves, made.Moves)
	})
}

func TestAReviewLastsUntilTheMainLineChanges(t *testing.T) {
	run(t, func(f fixture) {
		f.Board.Open(analysis.Source{})
		f.Equal(f.reviewNow().State, reviews.None)
		f.play("e4 e5")
		f.reviewNow()
		f.Board.VisitPly(1)
		f.play("c5")
		f.Equal(f.review().State, jobs.Done)
		f.Board.Promote(true)
		f.Equal([]any{f.review().State, f.Rows("reviews")}, "[none 0]")
	})
}

func TestADamagedReviewIsMadeAgain(t *testing.T) {
	run(t, func(f fixture) {
		f.open(short)
		f.reviewNow()
		f.Exec(`UPDATE reviews SET review = '{"moves": ['`)
		f.Equal([]any{f.review().State, f.reviewNow().State}, "[none done]")
	})
}

func TestAReviewThatCannotBeStoredIsStillShownAndNotMadeForEver(t *testing.T) {
	run(t, func(f fixture) {
		f.open(short)
		f.Exec(`CREATE TRIGGER full BEFORE INSERT ON reviews BEGIN SELECT RAISE(ABORT, 'the disk is full'); END`)
		f.setAutomatic(true)
		f.Settle()
		f.Equal([]any{f.review().State, len(f.review().Moves)}, "[done 3]")
		f.Contains(f.review().Error, "the disk is full")
	})
}

func TestOwnGamesAreReviewedInTheBackgroundLatestFirst(t *testing.T) {
	run(t, func(f fixture) {
		f.AddPlayed(short, term.White, view.Loss)
		f.AddPlayed(scholar, term.White, view.Win)
		f.AddPlayed("1. d4 *", term.White, view.Abandoned)
		f.AddPlayed(`[Result "0-1"] 0-1`, term.White, view.Loss)
		f.Import(`[White "Birch"] [Black "Amber"] 1. c4 *`)
		f.Settle()
		f.Equal(f.Rows("reviews"), 0)

		f.setAutomatic(true)
		f.Restart()
		f.Settle()
		f.Must(f.SetNames([]string{"Amber"}))
		f.Settle()
		var lengths []int
		for _, event := range testapp.Events[reviews.Review](f.App) {
			if event.State == jobs.Done {
				lengths = append(lengths, len(event.Moves))
			}
		}
		f.Equal(lengths, "[7 3 1]")
	})
}

func TestABackgroundReviewWaitsForTheMachineButAnAskedOneDoesNot(t *testing.T) {
	run(t, func(f fixture) {
		release := f.Engines.Hold()
		waiting := f.open(short)
		f.setAutomatic(true)
		f.Settle()
		f.open(scholar)
		f.Equal(f.reviewNow().State, jobs.Done)
		f.Board.Open(analysis.Source{GameID: waiting})
		f.Equal([]any{f.review().State, len(f.review().Moves)}, "[running 0]")
		release()
		f.Settle()
		f.Equal(f.Rows("reviews"), 2)
	})
}

func TestTheSettingAndStopEndAReview(t *testing.T) {
	run(t, func(f fixture) {
		f.Engines.Hold()
		f.open(short)
		for _, step := range []struct {
			do    func()
			state jobs.State
		}{
			{func() { f.setAutomatic(true) }, jobs.Running}, {func() { f.setAutomatic(false) }, reviews.None},
			{func() { f.setAutomatic(true) }, jobs.Running}, {func() { f.Reviews.Stop(f.Board.Subject()) }, reviews.None},
			{func() { f.reviewNow() }, jobs.Done},
		} {
			step.do()
			f.Settle()
			f.Equal(f.review().State, step.state)
		}
	})
}

func TestShowMeAndTryAgainLeaveTheGameAlone(t *testing.T) {
	run(t, func(f fixture) {
		f.open(scholar)
		of := f.Board.Subject()
		_, err := f.Reviews.Demonstrate(of, 6, false)
		f.Equal(err, "That move has not been reviewed.")
		better := f.reviewNow().Moves[5].Better

		shown, err := f.Reviews.Demonstrate(of, 6, false)
		f.Equal([]any{err, shown.Instead, len(shown.Frames), shown.Frames[1].Board.Last.SAN}, []any{nil, false, 2, "Qxf7#"})
		shown, err = f.Reviews.Demonstrate(of, 6, true)
		f.Equal([]any{err, shown.Instead, shown.Frames[1].Board.Last.SAN}, []any{nil, true, better})

		for typed, want := range map[string]string{better: "[true false true]", "Nf6": "[false true true]", "a6": "[false false true]"} {
			retry, err := f.Reviews.Retry(of, 6, view.MoveInput{Text: typed})
			f.Must(err)
			f.Equal([]bool{retry.Right, retry.Same, retry.Text != nil}, want)
			f.Equal(retry.After.Mate == 1, !retry.Right)
		}
		retry, err := f.Reviews.Retry(of, 6, view.MoveInput{Text: "f6"})
		f.Equal([]any{retry.Refusal.Code, err}, "[king-in-check <nil>]")
		f.Contains(f.Column("SELECT pgn FROM game_texts"), scholar)
	})
}

func TestAnnotatingAddsTheReviewToTheUsersNotes(t *testing.T) {
	run(t, func(f fixture) {
		f.open(scholar)
		f.Board.Comment(f.Board.VisitPly(1).Node.ID, "Mine")
		f.reviewNow()
		game, err := f.Reviews.Annotate(f.Board.Game())
		f.Must(err)
		moves := game.MainLine()
		f.Equal([]any{moves[0].Text(), moves[5].Marks(), moves[5].Sibling() != nil}, "[Mine [??] true]")
		f.Equal(f.Column("SELECT instr(pgn, '$4') FROM game_texts"), "[0]")
	})
}

func TestWhyExplainsAnyMove(t *testing.T) {
	run(t, func(f fixture) {
		f.open(scholar)
		why := func(ply int, moves ...string) reviews.Explanation {
			f.Board.VisitPly(ply)
			for _, move := range moves {
				f.Board.Move(view.MoveInput{Text: move})
			}
			explained, err := f.Reviews.Explain(f.Board.LineTo(f.Board.State().Node.ID))
			f.Must(err)
			return explained
		}
		hung := why(4, "Qxe5+")
		f.Equal([]any{hung.Sound, hung.Verdict.Mark, hung.Verdict.Motif, hung.Shown.Frames[1].Board.Last.SAN}, "[false blunder hangingPiece Nxe5]")
		f.Equal([]any{hung.Better.Instead, hung.Better.Frames[1].Board.Last.SAN}, []any{true, hung.Verdict.Better})
		mate := why(7)
		f.Equal([]any{mate.Sound, mate.Better == nil, strings.Contains(mate.Verdict.Text.String(), "mate")}, "[true true true]")

		reviewed := f.reviewNow()
		f.Equal(reviewed.Story != nil, true)
		f.Equal(why(6).Verdict.Text, reviewed.Moves[5].Text)
		f.Equal(why(6).Verdict.Purpose, reviewed.Moves[5].Purpose)

		f.Board.VisitPly(0)
		_, err := f.Reviews.Explain(f.Board.LineTo(f.Board.State().Node.ID))
		f.Equal(err != nil, true)
	})
}
