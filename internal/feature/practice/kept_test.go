package practice_test

import (
	"testing"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/practice"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/players/engines"
)

// catchHungQueen reports White's third move as the coach would.
func (f *fixture) catchHungQueen() {
	game, err := pgn.Parse(hungQueen)
	f.Must(err)
	before := game.Line().Upto(4)
	verdict, err := review.Try(f.T.Context(), before, game.Moves()[4], f.Search(f.Engines.Client(engines.Watched)))
	f.Must(err)
	f.KeepMistake(before, verdict.Move, view.Opponent{Level: 3})
}

func TestAMistakeThatTheCoachCaughtIsOneDrill(t *testing.T) {
	withService(t, func(f *fixture) {
		f.catchHungQueen()
		f.catchHungQueen()
		f.Restart()
		f.Service = f.Practice
		f.Equal([]int{f.settled().Drills, f.settled().Due}, "[1 1]")
		e := f.see(f.StartDrills("")).Exercise
		f.Equal([]any{e.Board.Last.SAN, e.Drill.Opponent, e.Drill.GameID}, "[Nc6 Level 3 0]")
		f.Contains(f.try("Qxe5").Reason, "queen")
		best := f.see(f.Solution(e.Node)).Line[0].Board.Last.SAN
		f.see(f.StartDrills(""))
		f.Equal(f.try(best).Verdict, practice.Right)

		f.played("white", "loss", hungQueen)
		overview := f.settled()
		f.Equal([]int{overview.Drills, overview.Due, overview.NextInDays}, "[1 0 1]")
	})
}
