package analysis

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

func TestAReviewIsPublishedAndStored(t *testing.T) {
	f := newFixture(t)
	id := f.openGame(scholar, 0)
	f.equal(f.review().State, view.ReviewNone)
	made := f.reviewNow()
	blunder := made.Moves[5]
	f.equal([]any{made.State, len(made.Moves), blunder.Mark, blunder.After.Mate, made.Moves[6].After.Result}, "[done 7 blunder 1 1-0]")
	f.equal([]bool{blunder.Text != "", blunder.Better != "", *made.WhiteAccuracy > *made.BlackAccuracy}, "[true true true]")
	f.equal(blunder.Arrows[0], "{h5 f7 threat false}")
	events := eventsOf[view.Review](f)
	f.equal(events[len(events)-1].State, view.ReviewDone)

	f.restart()
	f.Open(view.AnalysisSource{GameID: id})
	f.equal(f.reviewNow().Moves, made.Moves)
	f.equal(f.reviewed, []int64{id})
	game, result, found, err := f.reviews.Load(f.Context(), id)
	f.equal([]any{len(game.Moves), len(result.Moves), found, err}, "[7 7 true <nil>]")
}

func TestAReviewLastsUntilTheMainLineChanges(t *testing.T) {
	f := newFixture(t)
	f.Open(view.AnalysisSource{})
	f.equal(f.reviewNow().State, view.ReviewNone)
	f.play("e4 e5")
	f.reviewNow()
	f.VisitPly(1)
	f.Comment(f.play("c5").Node.ID, "Sharper")
	f.equal(f.review().State, view.ReviewDone)
	f.Promote(true)
	f.equal([]any{f.review().State, f.rows("reviews")}, "[none 0]")
}

func TestADamagedReviewIsMadeAgain(t *testing.T) {
	f := newFixture(t)
	f.openGame(short, 0)
	f.reviewNow()
	f.exec(`UPDATE reviews SET review = '{"moves": ['`)
	f.equal([]string{f.review().State, f.reviewNow().State}, "[none done]")
}

func TestAReviewThatCannotBeStoredIsStillShown(t *testing.T) {
	f := newFixture(t)
	id := f.openGame(short, 0)
	f.exec(`CREATE TRIGGER full BEFORE INSERT ON reviews BEGIN SELECT RAISE(ABORT, 'the disk is full'); END`)
	f.automatic.Store(true)
	made := f.reviewNow()
	f.equal([]any{made.State, len(made.Moves), strings.Contains(made.Error, "the disk is full")}, "[done 3 true]")
	f.equal(f.failed, []int64{id})
}

func TestFinishedGamesAreReviewedInTheBackground(t *testing.T) {
	f := newFixture(t)
	older, newer := f.addGame(short, "loss"), f.addGame(scholar, "win")
	abandoned := f.addGame(short, "abandoned")
	f.addGame(`[Result "0-1"] 0-1`, "loss")
	f.reviews.GameFinished()
	f.rest()
	f.equal(f.rows("reviews"), 0)

	f.quit()
	f.automatic.Store(true)
	f.launch()
	f.rest()
	f.equal(f.reviewed, []int64{newer, older})

	latest := f.addGame(short, "draw")
	f.reviews.GameFinished()
	f.rest()
	f.automatic.Store(false)
	for _, id := range []int64{older, 99, abandoned, abandoned} {
		f.reviews.Enqueue(id)
	}
	f.rest()
	f.equal([]any{f.reviewed, f.failed}, []any{[]int64{newer, older, latest, abandoned}, []int64{99}})
}

func (f *fixture) awaitRunning() {
	f.Helper()
	f.until("the review to begin", func() bool { return f.review().State == view.ReviewRunning })
}

func TestABackgroundReviewWaitsForPlayButAnAskedOneDoesNot(t *testing.T) {
	f := newFixture(t)
	f.busy.Store(true)
	f.automatic.Store(true)
	waiting := f.openGame(short, 0)
	f.reviews.GameFinished()
	f.awaitRunning()

	asked := f.openGame(scholar, 0)
	_, err := f.StartReview()
	f.must(err)
	f.until("the asked review", func() bool { return f.review().State == view.ReviewDone })
	f.Open(view.AnalysisSource{GameID: waiting})
	f.equal([]any{f.review().State, len(f.review().Moves)}, "[running 0]")

	f.busy.Store(false)
	f.reviews.Wake()
	f.rest()
	f.equal(f.rows("reviews"), len([]int64{asked, waiting}))
}

func TestTheSettingAndStopEndAReview(t *testing.T) {
	f := newFixture(t)
	f.thinking.Store(true)
	f.automatic.Store(true)
	f.openGame(short, 0)
	f.reviews.GameFinished()
	f.awaitRunning()
	f.automatic.Store(false)
	f.reviews.Wake()
	f.rest()
	f.equal(f.review().State, view.ReviewNone)

	f.automatic.Store(true)
	f.reviews.Wake()
	f.awaitRunning()
	f.StopReview()
	f.rest()
	f.equal([]any{f.review().State, f.rows("reviews")}, "[none 0]")

	f.thinking.Store(false)
	f.equal(f.reviewNow().State, view.ReviewDone)
}

func TestThrottleGivesTenReportsASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reports := make(chan struct{}, 1000)
		report := throttle(linesInterval, func() { reports <- struct{}{} })
		for range 1000 {
			report()
			time.Sleep(time.Millisecond)
			synctest.Wait()
		}
		time.Sleep(time.Minute)
		if len(reports) != 10 {
			t.Errorf("%d reports", len(reports))
		}
	})
}

func TestShowMeAndTryAgainLeaveTheGameAlone(t *testing.T) {
	f := newFixture(t)
	id := f.openGame(scholar, 6)
	_, err := f.Demonstrate(6, false)
	f.equal(err, errNotReviewed)
	better := f.reviewNow().Moves[5].Better

	shown, err := f.Demonstrate(6, false)
	f.must(err)
	f.equal([]any{shown.Node, len(shown.Frames), shown.Frames[1].Board.Last.SAN}, []any{f.node(), 2, "Qxf7#"})
	shown, err = f.Demonstrate(6, true)
	f.must(err)
	f.equal([]any{shown.Node, shown.Frames[1].Board.Last.SAN}, []any{f.step("back").ID, better})

	for text, want := range map[string]string{
		better: "[true false false]", "Nf6": "[false true true]", "a6": "[false false true]",
	} {
		retry, err := f.Retry(6, view.MoveInput{Text: text})
		f.must(err)
		f.equal([]bool{retry.Right, retry.Same, retry.Text != ""}, want)
		f.equal(retry.After.Mate == 1, !retry.Right)
	}
	retry, err := f.Retry(6, view.MoveInput{Text: "f6"})
	f.equal([]any{retry.Refusal.Code, err}, "[king-in-check <nil>]")
	f.equal(f.stored(id), "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0")
}

func TestExportAddsTheReviewToTheUsersNotes(t *testing.T) {
	f := newFixture(t)
	id := f.openGame(scholar, 1)
	f.Comment(f.node(), "Mine")
	f.reviewNow()
	path := filepath.Join(t.TempDir(), "game.pgn")
	written, err := f.Export(func(_, _ string) (string, error) { return path, nil })
	f.equal([]any{written, err}, []any{path, nil})

	text, err := os.ReadFile(path)
	f.must(err)
	game, err := pgn.Parse(string(text))
	f.must(err)
	moves := game.MainLine()
	f.equal([]any{moves[0].Text(), moves[5].Marks(), moves[5].Sibling() != nil}, "[Mine [??] true]")
	f.equal(strings.Contains(f.stored(id), "$4"), false)

	_, err = f.Export(func(_, _ string) (string, error) { return filepath.Join(path, "under a file.pgn"), nil })
	f.equal(err != nil, true)
}
