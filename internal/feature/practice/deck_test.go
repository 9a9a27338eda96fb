package practice_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/clock"
	"github.com/tabiya-chess/tabiya/internal/feature/practice"
)

// importMates imports games in which Ann allows mate, one a month back from today. Every second one is bullet.
func (f *fixture) importMates(count int) {
	var games string
	for n := range count {
		games += fmt.Sprintf("[White \"%d\"] [Black \"Ann\"] [Date %q] [TimeControl \"%d\"] [FEN \"r5k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1\"] 1... Ra2 2. Re8# 1-0\n\n",
			n, time.Now().AddDate(0, -n, 0).Format("2006.01.02"), []int{600, 60}[n%2])
	}
	f.Import(games)
	f.Must(f.SetNames([]string{"Ann"}))
}

func (f *fixture) list(states ...string) practice.List {
	f.T.Helper()
	list, err := f.List(states, 100)
	f.Must(err)
	return list
}

func opponents(list practice.List) (names []string) {
	for _, row := range list.Rows {
		names = append(names, row.Opponent.String())
	}
	return names
}

func TestYearsOfGamesArriveAFewADayAndAreReviewedAsNeeded(t *testing.T) {
	if testing.Short() {
		t.Skip("it reviews years of games")
	}
	withService(t, func(f *fixture) {
		f.importMates(45)
		overview := f.settled()
		f.Equal([]any{f.Rows("reviews"), overview.Due, overview.Waiting, overview.Unreviewed}, "[20 5 15 0]")
		f.Equal(opponents(f.list("due")), "[0 1 2 3 4]")

		solveAll := func() {
			for f.see(f.StartDrills("")); f.exercise != nil; f.see(f.Next(f.exercise.Node)) {
				f.Equal(f.try("h6").Verdict, practice.Right)
			}
		}
		solveAll()
		f.Equal([]int{f.settled().Due, f.settled().Waiting}, "[0 15]")
		f.played("white", "loss", hungQueen)
		f.Equal(f.settled().Due, 1) // a game just played does not wait

		time.Sleep(30 * day)
		f.Equal(f.settled().Due, 1+5+5) // days away pile up no new ones
		f.Must(f.Retire(f.list("waiting").Rows[0].ID, true))
		f.Reviews.Wake()
		f.Equal([]bool{f.settled().Waiting >= 10, f.settled().Drills < 45}, "[true true]") // more are found, but not all
	})
}

func TestARetiredDrillComesBackWithItsSchedule(t *testing.T) {
	withService(t, func(f *fixture) {
		f.importMates(1)
		f.settled()
		f.see(f.StartOne(f.list("due").Rows[0].ID))
		id := f.try("h6").Exercise.Drill.ID
		f.Must(f.Retire(id, true))
		overview := f.settled()
		f.Equal([]int{overview.Drills, overview.SetAside, f.list("retired").Total}, "[0 1 1]")
		f.Must(f.Retire(id, false))
		f.Equal(f.list("later").Rows[0].DueInDays, 1)
	})
}

func TestLimitsHideDrillsAndSpareReviews(t *testing.T) {
	withService(t, func(f *fixture) {
		limits := practice.Limits{Months: 3, Without: []clock.Speed{clock.Bullet}}
		f.Must(f.SetLimits(limits))
		f.importMates(6)
		f.settled()
		f.Equal([]any{opponents(f.list("due")), f.Rows("reviews"), f.list().Limits}, []any{"[0 2]", 2, limits})
		f.Must(f.SetLimits(practice.Limits{}))
		f.Equal(f.settled().Drills, 6)
		f.Must(f.SetLimits(limits))
		f.Equal([]int{f.settled().Drills, f.list().Outside}, "[2 4]")
		f.Contains(f.SetLimits(practice.Limits{Months: -1}), "cannot")
	})
}
