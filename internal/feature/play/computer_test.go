package play

import (
	"context"
	"errors"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/settings"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/players/opponent"
)

const scholarsMate = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#"

func TestAnInstantReplyWaitsToBeSeen(t *testing.T) {
	withTable(t, func(f *fixture) {
		game := f.playOut("e4")
		f.equal([]bool{game.Thinking, game.CanMove}, []bool{true, false})
		f.refused(f.typed("e5"), view.RefusedNotYourTurn)
		f.pass(VisibleReply - time.Millisecond)
		f.equal(f.line(), "e4")
		f.pass(time.Millisecond)
		f.equal(len(f.lastPublished().Game.Moves), 2)
	})
}

func TestPlayAgainDrawsARandomSideAnew(t *testing.T) {
	withTable(t, func(f *fixture) {
		sides := map[term.Side]bool{f.ok(f.NewGame(against(1, "random"), false)).You: true}
		for range 40 {
			sides[f.ok(f.PlayAgain(false, false)).You] = true
		}
		f.equal(sides, map[term.Side]bool{"white": true, "black": true})
	})
}

func TestUndoRemovesTheMoveAndTheReply(t *testing.T) {
	withTable(t, func(f *fixture) {
		f.playOut("e4 e5 Nf3 Nc6")
		f.equal(lineOf(f.ok(f.Undo())), "e4 e5")
		f.equal(lineOf(f.ok(f.Undo())), "")

		f.willReply("d4")
		f.ok(f.NewGame(against(3, "black"), false))
		f.pass(VisibleReply)
		f.playOut("d5 c4")
		f.equal(lineOf(f.ok(f.Undo())), "d4")
		f.refused(f.Undo(), view.RefusedUnavailable)
	})
}

func TestUndoCancelsTheSearchAndItsLateAnswerIsIgnored(t *testing.T) {
	withTable(t, func(f *fixture) {
		var cancelled error
		f.searchWith(func(ctx context.Context, q question) (opponent.Choice, error) {
			time.Sleep(5 * time.Second)
			cancelled = ctx.Err()
			position := q.position()
			move, err := position.ParseMove("a5")
			return opponent.Choice{Move: move}, err
		})
		f.playOut("e4")
		f.pass(time.Second)
		f.equal(lineOf(f.ok(f.Undo())), "")
		f.searchWith(func(ctx context.Context, _ question) (opponent.Choice, error) {
			<-ctx.Done()
			return opponent.Choice{}, ctx.Err()
		})
		f.playOut("e4")
		f.pass(time.Minute)
		f.equal([]any{f.line(), cancelled, f.now().Thinking}, []any{"e4", context.Canceled, true})
	})
}

func TestOnlyFinishedGamesFromTheStartAreCounted(t *testing.T) {
	withTable(t, func(f *fixture) {
		archived := 0
		f.config.OnArchived = func() { archived++ }
		f.playOut("a3 a6")
		f.ok(f.Hint())
		f.ok(f.Undo())
		f.pass(time.Second)
		won := f.playOut(scholarsMate).Outcome
		f.equal([]any{won.NotCounted == nil, won.GameID, archived}, []any{true, 1, 1})

		f.ok(f.PlayAgain(false, false))
		f.playOut("e4 e5")
		f.ok(f.SetUp("7k/8/6K1/8/8/8/8/R7 w - - 0 1", nil, true))
		game := f.playOut("Ra8#")
		f.equal([]any{game.Outcome.NotCounted == nil, game.Series, archived}, []any{false, view.Tally{Wins: 1}, 3})

		f.ok(f.NewGame(against(5, "white"), false))
		lost := f.playOut(foolsMate).Outcome
		for range 2 {
			f.relaunch()
			f.equal([]any{f.levelTally(3), f.levelTally(5), f.now().Series}, []any{view.Tally{Wins: 1}, view.Tally{Losses: 1}, nil})
			f.equal(f.now().Outcome, lost)
		}
		f.ok(f.PlayAgain(false, false))
		f.ok(f.PlayAgain(false, false))
		f.equal(f.column("SELECT outcome || ' ' || result FROM played_games JOIN games ON games.id = game_id ORDER BY game_id"),
			[]string{"win 1-0", "abandoned *", "win 1-0", "loss 0-1"})
	})
}

func TestThreeWinsInARowSuggestTheNextLevel(t *testing.T) {
	withTable(t, func(f *fixture) {
		after := func(level int, lines ...string) (suggestion *view.Opponent) {
			for _, line := range lines {
				f.ok(f.NewGame(against(level, "white"), false))
				suggestion = f.playOut(line).Outcome.Suggestion
			}
			return suggestion
		}
		f.equal(after(2, scholarsMate, scholarsMate, foolsMate, scholarsMate, scholarsMate) == nil, true)
		f.relaunch()
		f.equal(after(2, scholarsMate), &view.Opponent{Level: 3})
		f.relaunch()
		f.equal(f.now().Outcome.Suggestion, &view.Opponent{Level: 3})
		f.equal(after(6, scholarsMate, scholarsMate, scholarsMate) == nil, true)
	})
}

func TestALossSuggestsTheLevelBelowIfThatIsWithinReachAndUnbeaten(t *testing.T) {
	lost, beaten := resultAt(3, view.Loss), resultAt(2, view.Win)
	able := result{view.Opponent{Rating: 1400}, view.Win}
	for name, c := range map[string]struct {
		record record
		want   int
	}{
		"a beginner": {record{lost}, 0}, "a club player": {record{able, able, lost}, 2}, "beaten before": {record{beaten, lost}, 0},
	} {
		if got := c.record.suggestedLevel(3, someScale); got != c.want {
			t.Errorf("%s: got level %d, want %d", name, got, c.want)
		}
	}
}

func TestTheHumanLikeOpponentHasARecordForEachRating(t *testing.T) {
	withTable(t, func(f *fixture) {
		for _, rating := range []int{100, 250, 2500} {
			f.refused(f.NewGame(humanLike(rating), false), view.RefusedInvalid)
		}
		f.ok(f.NewGame(humanLike(2400), false))
		f.playOut(scholarsMate)
		f.ok(f.NewGame(humanLike(200), false))
		f.playOut(foolsMate)
		f.relaunch()
		ratings := f.State().Snapshot.Record.Ratings
		f.equal([]any{len(ratings), f.levelTally(3)}, []any{23, view.Tally{}})
		f.equal([]Standing{ratings[0], ratings[22]}, []Standing{{Rating: 200, Tally: view.Tally{Losses: 1}}, {Rating: 2400, Tally: view.Tally{Wins: 1}}})
		f.contains(f.PGN(), `[Black "Tabiya Human-like 200"]`)
	})
}

func TestAPauseIsKeptUnlessTheClockIsShort(t *testing.T) {
	withTable(t, func(f *fixture) {
		f.searchWith(func(_ context.Context, q question) (opponent.Choice, error) {
			position := q.position()
			return opponent.Choice{Move: position.LegalMoves()[0], Pause: 3 * time.Second}, nil
		})
		f.ok(f.NewGame(humanLike(1500), false))
		f.playOut("e4")
		f.pass(2900 * time.Millisecond)
		f.equal(f.line(), "e4")
		f.pass(100 * time.Millisecond)
		f.equal(len(f.now().Moves), 2)

		f.ok(f.NewGame(timed(humanLike(1500), 2, 0), true))
		f.playOut("e4")
		f.pass(100 * time.Millisecond)
		f.equal(len(f.now().Moves), 2)
	})
}

func TestPremoves(t *testing.T) {
	withTable(t, func(f *fixture) {
		queue := func(move, reply string, premove view.MoveInput) Reply {
			f.willReply(reply)
			return f.Premove(f.ok(f.typed(move)).Node, premove)
		}
		f.refused(queue("e4", "d5", view.MoveInput{From: "e4", To: "d5"}), view.RefusedUnavailable)
		f.equal(f.now().Premoves, []view.Target{})
		f.adjust(func(s *settings.Settings) { s.Premoves = true })
		f.refused(f.Premove(f.now().Node, view.MoveInput{From: "g1", To: "g3"}), "illegal")
		f.equal(f.ok(f.Premove(f.now().Node, view.MoveInput{From: "e4", To: "d5"})).Premove, &view.Target{From: "e4", To: "d5"})
		f.pass(VisibleReply)
		f.equal(f.line(), "e4 d5 exd5")

		restart := func(fen string) { f.pass(time.Second); f.ok(f.SetUp(fen, nil, true)) }
		restart("3rk3/P7/8/8/8/8/8/3RK2R w K - 0 1")
		game := f.ok(queue("Rd4", "Rxd4", view.MoveInput{From: "a7", To: "a8"}))
		f.equal(slices.Contains(game.Premoves, view.Target{From: "e1", To: "g1"}), true)
		f.pass(VisibleReply)
		f.equal(f.line(), "Rd4 Rxd4 a8=Q+")

		restart("4k3/8/8/8/8/8/P7/4K2R w K - 0 1")
		f.equal(f.ok(queue("a3", "Kd7", view.MoveInput{Text: "O-O"})).Premove, &view.Target{From: "e1", To: "g1"})
		f.pass(VisibleReply)
		f.equal(f.line(), "a3 Kd7 O-O")

		restart("3rk3/P7/8/8/8/8/8/3RK2R w K - 0 1")
		f.ok(queue("Rh2", "Rxd1+", view.MoveInput{Text: "Rh4"}))
		f.pass(VisibleReply)
		f.equal([]any{f.line(), f.now().Premove == nil}, []any{"Rh2 Rxd1+", true})

		f.ok(queue("Kxd1", "Kd7", view.MoveInput{Text: "Rh4"}))
		node := f.ok(f.CancelPremove()).Node
		f.pass(VisibleReply)
		f.equal(f.now().CanMove, true)
		f.equal(f.ok(f.Premove(node, view.MoveInput{From: "h2", To: "h7"})).Board.Last.SAN, "Rh7+")
	})
}

func TestAFailedSearchBecomesAWarningAndPlayGoesOn(t *testing.T) {
	failures := map[string]searchFunc{
		"index out of range": func(context.Context, question) (opponent.Choice, error) { panic("index out of range") },
		"no model": func(context.Context, question) (opponent.Choice, error) {
			return opponent.Choice{}, errors.New("no model")
		},
		"illegal move": func(context.Context, question) (opponent.Choice, error) { return opponent.Choice{}, nil },
	}
	for cause, search := range failures {
		withTable(t, func(f *fixture) {
			f.searchWith(search)
			f.playOut("e4")
			f.pass(VisibleReply)
			snapshot := f.lastPublished()
			f.equal([]any{snapshot.Game.CanMove, f.warningCodes()}, []any{true, []any{view.WarnSearchFailed}})
			log, _ := os.ReadFile(store.LogPath(f.folder))
			f.contains(string(log), cause)

			f.relaunch()
			f.contains(f.ok(f.Resign(f.now().Serial)).Outcome.NotCounted.String(), "stand-in")
			f.ok(f.PlayAgain(false, false))
			f.playOut("e4")
			f.pass(VisibleReply)
			f.ok(f.Undo()) // without the stand-in's move the game counts again
			f.ok(f.Resign(f.now().Serial))
			f.equal(f.levelTally(3), view.Tally{Losses: 1})
		})
	}
}

func TestTheRealComputerTakesAFreeQueen(t *testing.T) {
	found := make(chan bool, 1)
	table := openTable(t.TempDir(), nil, 0, func(Snapshot) { found <- true })
	defer closeTable(table)
	game := table.SetUp("6k1/2p2ppp/8/8/8/8/5PPP/3Q2K1 w - - 0 1", nil, false).Snapshot.Game
	table.Move(game.Node, view.MoveInput{Text: "Qd6"})
	<-found
	if got := lineOf(table.State().Snapshot.Game); got != "Qd6 cxd6" {
		t.Errorf("got %s", got)
	}
}
