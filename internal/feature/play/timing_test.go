package play

import (
	"context"
	"testing"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/players/opponent"
)

func (f *fixture) clockIs(white, black int64, running term.Side, paused bool) {
	f.t.Helper()
	f.equal(f.now().Clock, &Clock{WhiteMillis: white * 1000, BlackMillis: black * 1000, Running: running, Paused: paused})
}

func (f *fixture) think(seconds int, move string) {
	f.t.Helper()
	f.pass(time.Duration(seconds) * time.Second)
	f.ok(f.typed(move))
}

func TestClocksRunFromTheFirstMoveAndUndoRestoresThem(t *testing.T) {
	withTable(t, func(f *fixture) {
		f.ok(f.NewGame(timed(together(), 180, 2), false))
		f.think(500, "e4")
		f.clockIs(182, 180, "black", false)
		f.think(10, "e5")
		f.think(30, "Nf3")
		f.clockIs(154, 172, "black", false)
		f.contains(f.PGN(), `[TimeControl "180+2"]`, "e5 {[%clk 0:02:52]}", "[%clk 0:02:34]")

		f.relaunch()
		f.ok(f.SetPaused(false))
		f.pass(7 * time.Second)
		f.ok(f.Undo())
		f.clockIs(182, 172, "white", false)
		f.ok(f.Undo())
		f.ok(f.Undo())
		f.clockIs(180, 180, "", false)
	})
}

func TestPauseHoldsTheClockTheBoardAndTheComputer(t *testing.T) {
	withTable(t, func(f *fixture) {
		f.playOut("e4")
		f.equal(f.ok(f.SetPaused(true)).Thinking, true) // an untimed game has nothing to pause
		f.ok(f.NewGame(timed(against(3, "white"), 60, 0), true))
		f.playOut("e4")
		f.ok(f.SetPaused(true))
		f.pass(time.Hour)
		f.clockIs(60, 60, "", true)
		f.equal(f.line(), "e4")
		f.ok(f.SetPaused(false))
		f.pass(VisibleReply)
		f.ok(f.SetPaused(true))
		f.refused(f.typed("d4"), view.RefusedPaused)
	})
}

func TestAResumedGameWaitsPaused(t *testing.T) {
	withTable(t, func(f *fixture) {
		f.ok(f.NewGame(timed(together(), 60, 0), false))
		f.playOut("e4")
		f.pass(5 * time.Second)
		f.relaunch()
		f.pass(time.Hour)
		f.clockIs(60, 55, "", true)

		f.ok(f.SetPaused(false))
		f.pass(5 * time.Second)
		f.ok(f.SwitchMode(Computer))
		f.pass(time.Hour)
		f.ok(f.SwitchMode(Together))
		f.clockIs(60, 50, "", true)
	})
}

func TestAFlagEndsTheGameByItself(t *testing.T) {
	withTable(t, func(f *fixture) {
		f.ok(f.NewGame(timed(against(3, "white"), 60, 0), false))
		f.playOut("e4 e5")
		f.pass(time.Minute)
		game := f.lastPublished().Game
		f.equal([]any{game.Outcome.Reason, game.Outcome.Result, game.Clock.WhiteMillis}, []any{"time", "0-1", int64(0)})
		f.refused(f.typed("d4"), view.RefusedGameOver)
		f.relaunch()
		f.equal([]any{f.now().Outcome, f.levelTally(3)}, []any{game.Outcome, view.Tally{Losses: 1}})
		f.contains(f.PGN(), `[Termination "time forfeit"]`, `[TimeControl "60"]`)

		f.ok(f.SetUp("7k/8/8/8/8/8/8/KQ6 b - - 0 1", new(timed(together(), 10, 0)), false))
		f.playOut("Kg8")
		f.pass(10 * time.Second)
		outcome := f.now().Outcome
		f.equal([]any{outcome.Reason, outcome.By, outcome.Result}, []string{"time", "white", "1/2-1/2"})
	})
}

func TestTheComputerIsToldItsTimeAndCanLoseOnIt(t *testing.T) {
	withTable(t, func(f *fixture) {
		var asked question
		f.searchWith(func(ctx context.Context, q question) (opponent.Choice, error) {
			asked = q
			<-ctx.Done()
			return opponent.Choice{}, ctx.Err()
		})
		f.ok(f.NewGame(timed(against(6, "white"), 30, 1), false))
		f.playOut("e4")
		f.pass(30 * time.Second)
		f.equal([]any{asked.Clock.Remaining, asked.Clock.Increment, asked.Spec}, []any{30 * time.Second, time.Second, opponent.Spec{Level: 6}})
		f.equal([]any{f.now().Outcome.Result, f.warningCodes()}, []any{"1-0", []string(nil)})
	})
}
