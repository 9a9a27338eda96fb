package practice_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/practice"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

func TestABlunderBecomesADrill(t *testing.T) {
	withService(t, func(f *fixture) {
		f.Equal(f.settled().Drills, 0)
		f.Equal(f.see(f.StartDrills("")).Exercise == nil, true)
		id := f.played("white", "loss", hungQueen)
		overview := f.settled()
		f.Equal([]int{overview.Drills, overview.Due, overview.Unreviewed}, []int{1, 1, 0})

		e := f.see(f.StartDrills("")).Exercise
		f.Equal([]any{e.Side, e.Board.Last.SAN, e.Number, e.Total, e.Hint}, []any{"white", "Nc6", 1, 1, ""})
		f.Equal([]any{e.Drill.GameID, e.Drill.Ply, e.Drill.Played, e.Drill.Opponent, e.Drill.Day, e.Drill.Reason, e.Idea}, []any{id, 4, nil, "Level 2", 20260102, nil, nil})

		refused := f.try("Qh8")
		f.Equal([]any{refused.Refusal.Code, f.exercise.Clean}, []any{"illegal", true})
		for move, refutation := range map[string]string{"Qxe5+": "Qxe5+ Nxe5", "Qxf7+": "Qxf7+ Kxf7"} {
			reply := f.try(move)
			f.Equal([]any{reply.Verdict, strings.HasPrefix(lineOf(reply), refutation), f.exercise.Board.FEN}, []any{practice.Wrong, true, e.Board.FEN})
			f.Contains(reply.Reason, "queen")
			f.Equal([]any{len(reply.Line[0].Arrows) > 0, f.exercise.Drill.Played}, []any{true, nil})
		}

		hint := f.see(f.Hint(e.Node)).Exercise.Hint
		f.Equal(f.see(f.Solution(e.Node)).Line[0].Board.Last.From, hint)
		f.Equal([]any{f.exercise.Status, f.exercise.Drill.DueInDays, f.settled().Due}, []any{practice.Shown, 0, 1})
		f.Contains(f.exercise.Drill.Reason.Text, "queen")
		f.Equal([]string{f.exercise.Drill.Played.SAN, f.exercise.Drill.Reason.Frames[1].Board.Last.SAN}, "[Qxe5+ Nxe5]")
		f.Equal(f.try("Bc4").Refusal.Code, view.RefusedStale)
		f.Equal(f.see(f.Next(e.Node)).Exercise == nil, true)
	})
}

func TestAnyGoodMoveSolvesADrill(t *testing.T) {
	withService(t, func(f *fixture) {
		f.played("white", "loss", "1. e4 e5 2. Nf3 Nc6 3. Ba6 bxa6")
		f.settled()
		var accepted []string
		for _, move := range []string{"Bb5", "Bc4", "Nc3", "d4", "Nxe5"} {
			f.see(f.StartDrills(review.HangingPiece))
			if f.try(move).Verdict == practice.Right {
				accepted = append(accepted, move)
			}
		}
		if len(accepted) < 2 || accepted[len(accepted)-1] == "Nxe5" {
			t.Errorf("accepted: %v", accepted)
		}
	})
}

func TestDrillsReturnAtGrowingIntervalsAndSoonerAfterAMiss(t *testing.T) {
	withService(t, func(f *fixture) {
		f.played("white", "loss", hungQueen)
		f.settled()
		motif := review.HangingPiece
		f.see(f.StartDrills(""))
		best := f.see(f.Solution(f.exercise.Node)).Line[0].Board.Last.SAN
		solve := func(motif review.Motif, days int, first func()) {
			f.T.Helper()
			f.see(f.StartDrills(motif))
			first()
			f.Equal(f.try(best).Exercise.Drill.DueInDays, days)
			f.Equal(f.settled().NextInDays, days)
		}
		for _, days := range []int{1, 3, 7, 16} {
			solve("", days, func() {})
			solve(motif, days, func() {}) // early practice moves nothing
			time.Sleep(time.Duration(days-1) * day)
			f.Equal(f.settled().Due, 0)
			time.Sleep(day)
			f.Equal(f.settled().Due, 1)
		}
		solve("", 1, func() { f.see(f.Hint(f.exercise.Node)) })
		time.Sleep(day)
		solve("", 16, func() {})

		f.see(f.StartDrills(motif))
		f.try("Qxe5+") // and the user walks away
		f.Equal(f.settled().Due, 1)
		solve("", 1, func() {})
	})
}

func TestAKindIsPractisedOnItsDrillsOrElseOnPuzzles(t *testing.T) {
	withService(t, func(f *fixture) {
		f.played("white", "loss", hungQueen)
		f.settled()
		kinds, err := f.Trainable()
		f.Must(err)
		for _, motif := range []review.Motif{review.HangingPiece, review.Fork, review.MissedMate, review.Tempo} {
			e := f.see(f.StartKind(motif)).Exercise
			f.Equal([]bool{slices.Contains(kinds, string(motif)), e != nil}, []bool{motif != review.Tempo, motif != review.Tempo})
			f.Equal(e != nil && e.Drill != nil, motif == review.HangingPiece)
		}
	})
}

func TestOnlyTheUsersOwnMistakesCount(t *testing.T) {
	withService(t, func(f *fixture) {
		f.played("black", "win", hungQueen)
		f.played("white", "abandoned", hungQueen)
		f.Equal(f.settled().Drills, 0)

		shared := f.played("", "win", allowedMate)
		overview := f.settled()
		f.Equal([]any{overview.Drills, overview.HasReviews}, "[1 true]")

		f.Must(f.Library.Delete(f.T.Context(), []int64{shared}))
		f.Equal(f.settled().Drills, 0)
		_, err := f.Library.Restore(f.T.Context(), []int64{shared})
		f.Must(err)
		f.Equal(f.settled().Drills, 1)
	})
}

func TestImportedGamesGiveDrillsOnceTheUserIsNamed(t *testing.T) {
	withService(t, func(f *fixture) {
		f.imported("ann", "Bo", hungQueen)
		f.imported("Cy", "Ann", hungQueen)
		overview := f.settled()
		f.Equal([]any{overview.Drills, overview.Unreviewed, overview.HasImportedGames}, []any{0, 0, true})

		f.Must(f.SetNames([]string{"Ann"}))
		f.imported("Bo", "Ann", allowedMate)
		overview = f.settled()
		f.Equal([]any{overview.Drills, overview.Players}, []any{2, []string{"Ann"}})
		f.Equal(f.see(f.StartDrills("mate")).Exercise.Total, 1)
		f.Equal(f.try("g6").Verdict, practice.Right)
		f.Contains(f.exercise.Idea.Text, "g6 stops")

		f.Must(f.SetNames(nil))
		f.Equal(f.settled().Drills, 0)
		f.Must(f.SetNames([]string{"Ann"}))
		f.Exec("DELETE FROM reviews") // as after an edit: the drills are found again, and keep their schedule
		f.Reviews.Wake()
		overview = f.settled()
		f.Equal([]int{overview.Drills, overview.Due, overview.Unreviewed}, []int{2, 1, 0})
	})
}

func TestWithBackgroundReviewOffGamesWaitToBeAskedFor(t *testing.T) {
	withService(t, func(f *fixture) {
		f.setBackground(false)
		for drills := range 2 {
			f.played("white", "loss", hungQueen)
			overview := f.settled()
			f.Equal([]any{overview.Drills, overview.Unreviewed, overview.Reviewing}, []any{drills, 1, false})
			f.Reviews.CatchUp()
			f.Equal(f.settled().Drills, drills+1)
		}
	})
}

func TestOneBadGameHoldsUpNoOther(t *testing.T) {
	withService(t, func(f *fixture) {
		f.setBackground(false)
		f.played("white", "loss", hungQueen)
		f.Exec("DELETE FROM game_texts WHERE game_id = ?", f.played("white", "win", allowedMate))
		f.setBackground(true)
		overview := f.settled()
		f.Equal([]int{overview.Drills, overview.Unreviewed}, []int{1, 0})
	})
}

func TestNoLaterReviewErasesProgress(t *testing.T) {
	withService(t, func(f *fixture) {
		f.played("black", "loss", allowedMate)
		f.settled()
		f.see(f.StartDrills(""))
		f.Equal(f.try("g6").Exercise.Drill.DueInDays, 1)
		// A review by a later method that finds no mistake at all.
		f.Exec(`UPDATE reviews SET method = method + 1, review = json_remove(json_set(review, '$.method', method + 1), '$.moves[5].reason')`)
		f.Wake()
		overview := f.settled()
		f.Equal([]int{overview.Drills, overview.Due, overview.NextInDays, overview.Unreviewed}, "[1 0 1 0]")
	})
}

func TestEachPersonHasTheirOwnSchedule(t *testing.T) {
	withService(t, func(f *fixture) {
		f.played("black", "loss", allowedMate)
		f.settled()
		f.see(f.StartDrills(""))
		f.try("g6")
		f.Exec("INSERT INTO people (id, name) VALUES (2, 'Bo'); UPDATE attempts SET person = 2")
		f.Equal(f.settled().Due, 1)
		f.Exec("UPDATE played_games SET person = 2, black_person = 2")
		f.Equal(f.settled().Drills, 0)
	})
}

func TestAnAttemptThatCannotBeSavedCountsAndIsSavedLater(t *testing.T) {
	withService(t, func(f *fixture) {
		f.played("black", "loss", allowedMate)
		f.settled()
		f.Exec(`CREATE TRIGGER full BEFORE INSERT ON attempts BEGIN SELECT RAISE(ABORT, 'the disk is full'); END`)
		f.see(f.StartDrills(""))
		f.try("g6")
		f.Equal([]any{f.settled().Due, f.Warnings().List[0].Code, f.Rows("attempts")}, "[0 save-failed 0]")
		f.Exec("DROP TRIGGER full")
		f.Equal([]any{f.settled().Due, len(f.Warnings().List), f.Rows("attempts")}, "[0 0 1]")
	})
}
