package practice

import (
	"strings"
	"testing"
	"time"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

func TestABlunderBecomesADrill(t *testing.T) {
	withService(t, func(f *fixture) {
		f.equal(f.settled().Drills, 0)
		f.equal(f.see(f.StartDrills(f.ctx, "")).Exercise == nil, true)
		id := f.played("You", "Tabiya Level 2", "white", "loss", hungQueen)
		overview := f.settled()
		f.equal([]int{overview.Drills, overview.Due, overview.Unreviewed}, []int{1, 1, 0})

		e := f.see(f.StartDrills(f.ctx, "")).Exercise
		f.equal([]any{e.Side, e.Board.Last.SAN, e.Number, e.Total, e.Hint}, []any{"white", "Nc6", 1, 1, ""})
		f.equal([]any{e.Drill.GameID, e.Drill.Ply, e.Drill.Played.SAN, e.Drill.Opponent, e.Drill.Day, e.Drill.Reason}, []any{id, 4, "Qxe5+", "Level 2", 20260102, ""})

		refused := f.try("Qh8")
		f.equal([]any{refused.Refusal.Code, f.exercise.Clean}, []any{"illegal", true})
		for move, refutation := range map[string]string{"Qxe5+": "Qxe5+ Nxe5", "Qxf7+": "Qxf7+ Kxf7"} {
			reply := f.try(move)
			f.equal([]any{reply.Verdict, strings.HasPrefix(lineOf(reply), refutation), f.exercise.Board}, []any{wrong, true, e.Board})
			f.contains(reply.Reason, "queen")
		}

		hint := f.see(f.Hint(f.ctx, e.Node)).Exercise.Hint
		f.equal(f.see(f.Solution(f.ctx, e.Node)).Line[0].Last.From, hint)
		f.equal([]any{f.exercise.Status, f.exercise.Drill.DueInDays, f.settled().Due}, []any{shown, 0, 1})
		f.contains(f.exercise.Drill.Reason, "queen")
		f.equal(f.try("Bc4").Refusal.Code, view.RefusedStale)
		f.equal(f.see(f.Next(f.ctx, e.Node)).Exercise == nil, true)
	})
}

func TestAnyGoodMoveSolvesADrill(t *testing.T) {
	withService(t, func(f *fixture) {
		f.played("You", "Tabiya Level 2", "white", "loss", hungQueen)
		f.settled()
		var accepted []string
		for _, move := range []string{"Bc4", "Nc3", "Qd1", "Bb5", "c3", "Qxh7"} {
			f.see(f.StartDrills(f.ctx, f.settled().Mistakes[0].Name))
			if f.try(move).Verdict == right {
				accepted = append(accepted, move)
			}
		}
		if len(accepted) < 2 || accepted[len(accepted)-1] == "Qxh7" {
			t.Errorf("accepted: %v", accepted)
		}
	})
}

func TestDrillsReturnAtGrowingIntervalsAndSoonerAfterAMiss(t *testing.T) {
	withService(t, func(f *fixture) {
		f.played("You", "Tabiya Level 2", "white", "loss", hungQueen)
		motif := f.settled().Mistakes[0].Name
		f.see(f.StartDrills(f.ctx, ""))
		best := f.see(f.Solution(f.ctx, f.exercise.Node)).Line[0].Last.SAN
		solve := func(motif string, days int, first func()) {
			f.t.Helper()
			f.see(f.StartDrills(f.ctx, motif))
			first()
			f.equal(f.try(best).Exercise.Drill.DueInDays, days)
			f.equal(f.settled().NextInDays, days)
		}
		for _, days := range []int{1, 3, 7, 16} {
			solve("", days, func() {})
			solve(motif, days, func() {}) // early practice moves nothing
			time.Sleep(time.Duration(days-1) * day)
			f.equal(f.settled().Due, 0)
			time.Sleep(day)
			f.equal(f.settled().Due, 1)
		}
		solve("", 1, func() { f.see(f.Hint(f.ctx, f.exercise.Node)) })
		time.Sleep(day)
		solve("", 16, func() {})

		f.see(f.StartDrills(f.ctx, motif))
		f.try("Qxe5+") // and the user walks away
		f.equal(f.settled().Due, 1)
		solve("", 1, func() {})
	})
}

func TestADayIsTheUsersCalendarDay(t *testing.T) {
	lateEvening := time.Date(2026, 12, 31, 23, 50, 0, 0, time.FixedZone("west", -8*3600))
	due := schedule{}.after(clean, lateEvening).due
	if due != "2027-01-01" || daysUntil(due, lateEvening) != 1 || daysUntil(due, lateEvening.Add(11*time.Minute)) != 0 {
		t.Errorf("due %s", due)
	}
}

func TestOnlyTheUsersOwnMistakesCount(t *testing.T) {
	withService(t, func(f *fixture) {
		f.played("Tabiya Level 1", "You", "black", "win", hungQueen)
		f.played("You", "Tabiya Level 1", "white", "abandoned", hungQueen)
		f.equal(f.settled().Drills, 0)

		shared := f.played("White", "Black", "", "win", allowedMate)
		overview := f.settled()
		f.equal([]int{overview.Drills, len(overview.Accuracy)}, []int{1, 1})
		f.equal(overview.Opponents, []view.OpponentResults{{Name: "Level 1", Tally: view.Tally{Wins: 1}}})

		f.execute("UPDATE games SET deleted_at = 1 WHERE id = ?", shared)
		f.equal(f.settled().Drills, 0)
		f.execute("UPDATE games SET deleted_at = NULL")
		f.equal(f.settled().Drills, 1)
	})
}

func TestImportedGamesGiveDrillsOnceTheUserIsNamed(t *testing.T) {
	withService(t, func(f *fixture) {
		first := f.imported("ann", "Bo", hungQueen)
		f.imported("Cy", "Ann", hungQueen)
		overview := f.settled()
		f.equal([]any{overview.Drills, overview.Unreviewed, overview.HasImportedGames}, []any{0, 0, true})

		f.must(f.SetPlayers(f.ctx, []string{"Ann"}))
		f.imported("Bo", "Ann", allowedMate)
		overview = f.settled()
		f.equal([]any{overview.Drills, len(overview.Mistakes), overview.Players}, []any{2, 2, []string{"Ann"}})
		f.equal(overview.Opponents, []view.OpponentResults{{Name: "Bo", Tally: view.Tally{Losses: 2}}, {Name: "Cy", Tally: view.Tally{Wins: 1}}})
		f.equal([]any{overview.Accuracy[0].GameID, overview.Accuracy[0].Accuracy < overview.Accuracy[1].Accuracy}, []any{first, true})
		f.equal(f.see(f.StartDrills(f.ctx, "mate")).Exercise.Total, 1)
		f.equal(f.try("g6").Verdict, right)

		f.must(f.SetPlayers(f.ctx, nil))
		f.equal(f.settled().Drills, 0)
		f.must(f.SetPlayers(f.ctx, []string{"Ann"}))
		f.execute("DELETE FROM reviews") // as after an edit: the drills are found again, and keep their schedule
		f.reviewed.Clear()
		overview = f.settled()
		f.equal([]int{overview.Drills, overview.Due, overview.Unreviewed}, []int{2, 1, 0})
	})
}

func TestWithBackgroundReviewOffGamesWaitToBeAskedFor(t *testing.T) {
	withService(t, func(f *fixture) {
		f.background.Store(false)
		for drills := range 2 {
			f.played("You", "Tabiya Level 2", "white", "loss", hungQueen)
			overview := f.settled()
			f.equal([]any{overview.Drills, overview.Unreviewed, overview.Reviewing}, []any{drills, 1, false})
			f.ReviewNow()
			f.equal(f.settled().Drills, drills+1)
		}
	})
}

func TestOneBadGameHoldsUpNoOther(t *testing.T) {
	withService(t, func(f *fixture) {
		f.background.Store(false)
		f.played("You", "Tabiya Level 2", "white", "loss", hungQueen)
		f.execute("DELETE FROM game_texts WHERE game_id = ?", f.played("You", "Tabiya Level 2", "white", "win", allowedMate))
		f.background.Store(true)
		overview := f.settled()
		f.equal([]int{overview.Drills, overview.Unreviewed}, []int{1, 0})
	})
}
