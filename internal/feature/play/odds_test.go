package play

import (
	"strings"
	"testing"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/rules"
)

func atOdds(options Options, odds Odds) Options {
	options.Odds = odds
	return options
}

func (f *fixture) times() [2]int64 {
	clock := f.now().Clock
	return [2]int64{clock.WhiteMillis, clock.BlackMillis}
}

func TestOddsTakeAwayTheCustomaryPiece(t *testing.T) {
	withTable(t, func(f *fixture) {
		for odds, want := range map[Odds]string{
			{OwnPiece: term.Queen}:                       "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1",
			{OtherPiece: term.Rook}:                      "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1",
			{OwnPiece: term.Rook, OtherPiece: term.Pawn}: "rnbqkbnr/ppppp1pp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1",
			{OwnPiece: term.Knight}:                      "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1",
		} {
			f.equal(f.ok(f.NewGame(atOdds(together(), odds), true)).Board.FEN, want)
			f.contains(f.PGN(), `[SetUp "1"]`, `[FEN "`+want+`"]`)
		}
		for _, odds := range []Odds{{OwnPiece: term.King}, {OtherPiece: "dragon"}, {OtherClockSeconds: -1}, {OtherClockSeconds: 60, OtherIncrementSeconds: 181}} {
			f.refused(f.NewGame(atOdds(timed(together(), 60, 0), odds), true), view.RefusedInvalid)
		}
	})
}

func TestEveryChess960StartCanBeAtOdds(t *testing.T) {
	for number := range 960 {
		for _, kind := range oddsPieces {
			start, err := without(rules.Start960(number), [2]term.Kind{kind, term.Rook})
			castlers := map[bool]int{true: 2, false: 3}[kind == term.Rook]
			if err != nil || !start.Chess960() || start.CastlingRooks().Count() != castlers || missingFrom(start) != [2]term.Kind{kind, term.Rook} {
				t.Fatalf("%d without a %s: %s, %v", number, kind, start.FEN(), err)
			}
		}
	}
}

func TestAGameAtOddsIsKeptOutOfTheRecordAndTheRating(t *testing.T) {
	withTable(t, func(f *fixture) {
		blank := f.State().Snapshot.Record
		for _, odds := range []Odds{{OtherPiece: term.Knight}, {OtherClockSeconds: 30}} {
			f.ok(f.NewGame(atOdds(timed(against(3, "white"), 60, 0), odds), false))
			f.contains(f.playOut(foolsMate).Outcome.NotCounted.String(), "at odds")
			f.equal(f.State().Snapshot.Record, blank)
			f.relaunch()
			f.equal(f.State().Snapshot.Record, blank)
		}
		// The same time for both, or a time for one side of an untimed game, is no odds.
		for _, seconds := range []int{60, 0} {
			f.ok(f.NewGame(atOdds(timed(against(3, "white"), seconds, 0), Odds{OtherClockSeconds: 60}), false))
			f.playOut(foolsMate)
		}
		f.equal(f.levelTally(3), view.Tally{Losses: 2})
	})
}

func TestOddsLastThroughARestartAndAStayInTheLibrary(t *testing.T) {
	for _, chess960 := range []bool{false, true} {
		withTable(t, func(f *fixture) {
			options := atOdds(timed(against(2, "black"), 600, 5), Odds{OtherPiece: term.Rook, OtherClockSeconds: 60, OtherIncrementSeconds: 1})
			options.Chess960 = chess960
			f.willReply("e4", "d4")
			start := f.ok(f.NewGame(options, false)).Board.FEN
			f.equal(f.times(), [2]int64{60_000, 600_000})
			f.pass(VisibleReply)
			f.ok(f.typed("e6"))
			f.pass(VisibleReply)
			f.equal(f.times(), [2]int64{61_600, 605_000})

			f.relaunch()
			f.equal([]any{f.times(), f.now().Options}, []any{[2]int64{61_600, 605_000}, options})
			written, err := pgn.Parse(f.PGN())
			f.equal(err, nil)
			f.equal([]string{written.Start.FEN(), written.Tag("WhiteTimeControl"), written.Tag("BlackTimeControl"), written.Tag("TimeControl")}, []string{start, "60+1", "600+5", ""})

			f.ok(f.NewGame(against(2, "white"), true))
			game := f.ok(f.ResumeLeft(1, false))
			f.equal([]any{f.line(), f.times(), game.Options, game.SetUp}, []any{"e4 e6 d4", [2]int64{61_000, 605_000}, options, false})
			f.relaunch()
			f.equal(f.Look(0).Board.FEN, start)
			f.ok(f.Resign(f.now().Serial))
			f.equal([]any{f.levelTally(2), f.ok(f.PlayAgain(false, false)).Options}, []any{view.Tally{}, options})
		})
	}
}

func TestTheOddsFollowThePersonToTheOtherColour(t *testing.T) {
	withTable(t, func(f *fixture) {
		f.ok(f.NewGame(atOdds(timed(together(), 60, 0), Odds{OwnPiece: term.Queen, OtherClockSeconds: 300, OtherIncrementSeconds: 2}), false))
		f.playOut("e4")
		f.pass(time.Second)
		f.equal(f.ok(f.Resign(f.now().Serial)).Series, view.Tally{Wins: 1})
		game := f.ok(f.PlayAgain(true, false))
		f.equal([]any{game.Board.FEN[:8], f.times(), game.Series}, []any{"rnb1kbnr", [2]int64{300_000, 60_000}, view.Tally{Losses: 1}})
		f.equal(f.State().Snapshot.TogetherOptions, game.Options)

		options := f.ok(f.NewGame(atOdds(against(1, "white"), Odds{OtherPiece: term.Queen}), false)).Options
		options.Side = "black"
		f.equal(strings.Contains(f.ok(f.ChangeOptions(options, false)).Board.FEN, "/RNB1KBNR"), true)
		// A position that is set up is taken as it stands.
		f.equal(f.ok(f.SetUp("4k3/8/8/8/8/8/4P3/4K2R w K - 0 1", nil, false)).Options.Odds, Odds{})
	})
}
