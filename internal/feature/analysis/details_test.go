package analysis_test

import (
	"testing"

	"github.com/tabiya-chess/tabiya/internal/feature/analysis"
	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

func (f *fixture) detail(change func(*analysis.Details)) analysis.Reply {
	details := f.State().Game.Details
	change(&details)
	return f.SetDetails(f.node(), details)
}

func (f *fixture) found(query library.GameQuery) []int64 {
	matches, err := f.Library.Search(f.T.Context(), query)
	f.Must(err)
	return matches.IDs
}

func TestAScoresheetKeepsItsDetailsAndBecomesMine(t *testing.T) {
	f := newFixture(t)
	f.Must(f.SetNames([]string{"Zoë"}))
	f.detail(func(d *analysis.Details) {
		d.White, d.Black, d.BlackRating, d.Date, d.Result = "Ann \"A\" \\", " Zoe\n", "01500", "9.3.2024", "0-1"
	})
	f.play("f3 e5 g4")
	f.restart()
	game := f.Open(analysis.Source{GameID: 1, Ply: 3}).Game
	f.Equal(game.Details, analysis.Details{White: `Ann "A" \`, Black: "Zoe", BlackRating: "1500", Date: "2024-03-09", Result: "0-1"})
	f.Equal([]any{f.Subject().You, f.found(library.GameQuery{Mine: true, Result: "won", Colour: "black", From: "2024-03"})}, "[black [1]]")

	reply := f.Delete()
	f.Equal([]any{reply.Copied, f.stored(1)}, "[false 1. f3 e5 0-1]")
	f.detail(func(d *analysis.Details) { d.Black = "Bo" })
	f.Equal([]any{f.Subject().You, f.found(library.GameQuery{Mine: true})}, "[ []]")
	f.Undo()
	f.Equal([]any{f.Subject().You, f.found(library.GameQuery{Mine: true})}, "[black [1]]")
}

func TestACopyOfMyGameIsNotASecondGameOfMine(t *testing.T) {
	f := newFixture(t)
	f.Must(f.SetNames([]string{"Amber"}))
	f.Open(analysis.Source{GameID: f.importGame(short), Ply: 3})
	f.detail(func(d *analysis.Details) { d.Result = "1-0" })
	f.Equal([]any{f.Delete().Copied, f.stored(2), f.found(library.GameQuery{Mine: true})}, "[true 1. e4 {[%clk 0:05:00]} 1... e5 * [1]]")
}

func TestBadDetailsChangeNothing(t *testing.T) {
	f := newFixture(t)
	f.play("f3 e5 g4 Qh4")
	reply := f.detail(func(d *analysis.Details) { d.White, d.WhiteRating, d.Result = "Ann", "15OO", "1-0" })
	f.Equal(reply.Problems, "[{whiteRating A rating is a whole number from 1 to 4000.} {result The game ends in checkmate, so Black has won.}]")
	f.Equal(reply.Game.Details.White, "")

	f.openGame(short, 0)
	f.Contains(f.detail(func(d *analysis.Details) { d.Result = "1-0" }).Problems, "played here")
	f.Equal(f.detail(func(d *analysis.Details) { d.Black = "Bo" }).Game.Black, "Bo")
}

func TestAnEditedGameIsStillTheOneInItsFile(t *testing.T) {
	f := newFixture(t)
	const written = `[White "Ambre"] [WhiteElo "9"] [BlackElo "unrated"] [Date "Spring"] 1. e4 `
	f.Open(analysis.Source{GameID: f.importGame(written + "*")})
	reply := f.detail(func(d *analysis.Details) { d.White, d.WhiteRating, d.Result = "Amber", "", "1-0" })
	f.Equal([]any{reply.Problems, reply.Copied, f.found(library.GameQuery{Player: "amber", Result: "won"})}, "[[] false [1]]")
	f.Equal([]any{f.importGame(written + "*"), f.Imports.Status().Merged, f.importGame(written + "{New} *")}, "[1 0 1]")
	f.Equal([]any{f.stored(1), f.Open(analysis.Source{GameID: 1}).Game.Details}, []any{"1. e4 {New} 1-0", reply.Game.Details})
}

func TestSignsAndColouredArrows(t *testing.T) {
	f := newFixture(t)
	f.Equal(f.ToggleSign(f.node(), "!").Refusal.Code, view.RefusedUnavailable)
	f.Open(analysis.Source{GameID: f.importGame("1. e4 $11 $146 *"), Ply: 1})
	for _, sign := range []string{"?", "±", "!?", "$7"} {
		f.ToggleSign(f.node(), sign)
	}
	f.Equal(f.stored(1), "1. e4 $5 $16 $146 *")
	f.Equal(f.ToggleSign(f.node(), "±").Node.Signs, "[!? N]")
	f.Equal(f.Undo().List.Moves[0].Signs, "!? ± N")

	for _, arrow := range []view.Arrow{
		{From: "e7", To: "e5", Kind: view.DrawnArrow}, {From: "e7", To: "e5", Kind: view.ThreatArrow},
		{From: "d5", To: "d5", Kind: view.YellowArrow}, {From: "f5", To: "f5", Kind: view.BestArrow},
	} {
		f.ToggleArrow(f.node(), arrow)
	}
	f.Contains(f.stored(1), "{[%csl Yd5,Bf5] [%cal Re7e5]}")
	f.ClearArrows(f.node())
	f.Equal(f.stored(1), "1. e4 $5 $16 $146 *")
	f.Equal(len(f.Undo().Node.Arrows), 3)
}
