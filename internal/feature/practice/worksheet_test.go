package practice_test

import (
	"slices"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/feature/practice"
	"github.com/tabiya-chess/tabiya/internal/tools/testapp"
)

func TestAWorksheetHasAnswersAndChangesNothing(t *testing.T) {
	testapp.Run(t, func(a *testapp.App) {
		_, err := a.Practice.AddPosition("6k1/5ppp/8/8/8/8/5PPP/3RR1K1 w - - 0 1")
		a.Must(err)
		list, err := a.Practice.List([]string{"due"}, 9)
		a.Must(err)
		own, err := a.Practice.Worksheet([]int64{999, list.Rows[0].ID})
		a.Must(err)
		a.Equal([]any{len(own), slices.Sorted(slices.Values(append(own[0].AlsoRight, own[0].Solution[0].SAN)))}, "[1 [Rd8# Re8#]]")

		puzzles, err := a.Practice.PuzzleWorksheet(practice.Filter{MinRating: 400, MaxRating: 1500}, 6)
		a.Must(err)
		positions := map[string]bool{}
		for i, p := range puzzles {
			positions[p.Board.FEN] = true
			a.Equal(p.Rating <= 1500 && p.Rating >= puzzles[max(0, i-1)].Rating && p.Solution[0].Color == p.Board.Turn, true)
		}
		a.Equal([]any{len(positions), a.Rows("attempts")}, "[6 0]")

		_, err = a.Practice.PuzzleWorksheet(practice.Filter{MinRating: 3900, MaxRating: 3999}, 6)
		a.Equal(err, "There are no exercises to put on the worksheet.")
		_, err = a.Practice.Worksheet(make([]int64, 61))
		a.Equal(err, "A worksheet has room for 60 exercises.")
	})
}
