package play

import (
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/feature/settings"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

func TestASetUpPositionStaysForAnotherOpponentAndForPlayAgain(t *testing.T) {
	const fen = "4k3/8/8/8/8/8/4P3/4K2R b K - 0 1"
	withTable(t, func(f *fixture) {
		options := f.ok(f.SetUp(fen, new(humanLike(900)), false)).Options
		f.ok(f.Resign(f.now().Serial))
		game := f.ok(f.PlayAgain(false, false))
		f.equal([]any{game.Board.FEN, game.You, game.White.Name.String()}, []any{fen, "black", "Human-like 900"})

		options.HumanLike, options.Level = false, 5
		game = f.ok(f.ChangeOptions(options, false))
		f.equal([]any{game.Board.FEN, game.You, game.White.Name.String()}, []any{fen, "black", "Level 5"})
		game = f.ok(f.NewGame(f.State().Snapshot.ComputerOptions, false))
		f.equal([]any{game.SetUp, game.You, game.Black.Name.String()}, []any{false, "white", "Level 5"})
	})
}

func TestAPositionThatIsOverReplacesNoGame(t *testing.T) {
	withTable(t, func(f *fixture) {
		before := f.playOut("e4 e5")
		for fen, cause := range map[string]string{
			"R6k/8/6K1/8/8/8/8/8 b": "checkmate", "7k/5Q2/6K1/8/8/8/8/8 b": "stalemate",
			"7k/8/8/8/8/8/8/KN6 w": "material", "7k/8/8/8/8/8/8/KR6 w - - 100 80": "fifty",
		} {
			f.contains(f.refused(f.SetUp(fen, nil, true), view.RefusedInvalid).Text.String(), cause)
			f.equal(f.now(), before)
		}
	})
}

func TestTheSeriesAndAFinishedGameFollowThePeople(t *testing.T) {
	withTable(t, func(f *fixture) {
		name := func(white, black string) {
			f.adjust(func(s *settings.Settings) { s.WhiteName, s.BlackName = white, black })
		}
		f.ok(f.SwitchMode(Together))
		f.equal(f.playOut(foolsMate).Series, view.Tally{Losses: 1})
		f.ok(f.PlayAgain(true, false))
		name("Bo", "Ann")
		f.equal(f.playOut(scholarsMate).Series, view.Tally{Wins: 2})

		f.equal(f.ok(f.PlayAgain(true, false)).White.Name.String(), "Ann")
		f.equal(f.playOut(scholarsMate).Series, view.Tally{Wins: 1, Losses: 2})
		name("bo", "ann") // by hand, with the result still on show
		f.contains(f.Share(), "Ann 1-0 Bo", "Ann 1, Bo 2, drawn 0")
		f.relaunch()
		f.equal([]any{f.now().White.Name.String(), f.now().Series, strings.Contains(f.Share(), "Series")}, []any{"Ann", nil, false})

		f.ok(f.PlayAgain(false, false))
		f.playOut(foolsMate)
		name("Cy", "ann")
		f.ok(f.PlayAgain(false, false))
		f.equal(f.playOut(scholarsMate).Series, view.Tally{Wins: 1})
	})
}
