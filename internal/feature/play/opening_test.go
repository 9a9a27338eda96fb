package play

import (
	"testing"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/settings"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/rules"
)

const spanish = "e2e4 e7e5 g1f3 b8c6 f1b5"

func fromOpening(options Options, moves string) Options {
	options.Opening = Opening{FEN: new(rules.Start()).FEN(), Moves: moves}
	return options
}

func TestAGameFromAnOpeningHasItsMovesButBeginsAfterThem(t *testing.T) {
	withTable(t, func(f *fixture) {
		f.adjust(func(s *settings.Settings) { s.Coach = true }) // it has nothing to say about a given move
		f.willReply("a6")
		options := fromOpening(timed(against(2, "white"), 60, 2), spanish)
		game := f.ok(f.NewGame(options, false))
		f.equal([]any{game.Opening, game.GivenMoves, game.InProgress, game.CanUndo, game.Thinking}, []any{"Ruy Lopez", 5, false, false, true})
		f.equal(f.times(), [2]int64{60_000, 60_000})
		f.pass(time.Hour)
		f.adjust(func(s *settings.Settings) { s.Coach = false })
		f.playOut("Ba4 Nf6")
		f.ok(f.Undo())
		f.refused(f.Undo(), view.RefusedUnavailable)
		f.equal(f.line(), "e4 e5 Nf3 Nc6 Bb5 a6")

		f.playOut("Bxc6 dxc6")
		f.relaunch()
		f.contains(f.PGN(), `[OpeningPlies "5"]`, "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 {")
		// The next game is a usual one, against the same opponent.
		game = f.ok(f.NewGame(f.State().Snapshot.ComputerOptions, true))
		f.equal([]any{len(game.Moves), game.Black.Name.String()}, []any{0, "Level 2"})

		f.equal(f.ok(f.ResumeLeft(1, false)).Options, options)
		f.contains(f.ok(f.Resign(f.now().Serial)).Outcome.NotCounted.String(), "opening")
		f.equal([]any{f.levelTally(2), f.State().Snapshot.Record.Estimate.Games}, []any{view.Tally{}, 0})
		f.equal(lineOf(f.ok(f.PlayAgain(false, false))), "e4 e5 Nf3 Nc6 Bb5")

		// An opening in which nobody moved is no game to ask about, or to keep.
		f.ok(f.NewGame(against(2, "white"), false))
		f.equal(f.column("SELECT count(*) FROM games"), []string{"1"})
	})
}

func TestALineMayBeginAtAnyPosition(t *testing.T) {
	withTable(t, func(f *fixture) {
		options := together()
		options.Opening = Opening{FEN: "4k3/8/8/8/8/8/4P3/4K2R b K - 0 9", Moves: "e8d8 e1g1"}
		f.ok(f.NewGame(options, false))
		f.playOut("Ke8")
		f.relaunch()
		f.contains(f.PGN(), `[FEN "`+options.Opening.FEN, "9... Kd8 10. O-O Ke8")
	})
}

func TestAnOpeningThatCannotBePlayedReplacesNoGame(t *testing.T) {
	withTable(t, func(f *fixture) {
		before := f.playOut("d4 d5")
		for cause, options := range map[string]Options{
			"cannot be played": fromOpening(against(1, "white"), "e2e5"),
			"checkmate":        fromOpening(against(1, "white"), "f2f3 e7e5 g2g4 d8h4"),
			"repetition":       fromOpening(against(1, "white"), "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8 e2e4"),
			"all the pieces":   atOdds(fromOpening(against(1, "white"), spanish), Odds{OwnPiece: term.Queen}),
		} {
			f.contains(f.refused(f.NewGame(options, true), view.RefusedInvalid).Text.String(), cause)
			f.equal(f.now(), before)
		}
	})
}
