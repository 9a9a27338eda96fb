package play

import (
	"testing"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/settings"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

func withCoach(t *testing.T, test func(f *fixture)) {
	t.Helper()
	withTable(t, func(f *fixture) {
		f.adjust(func(s *settings.Settings) { s.Coach, s.Premoves = true, true })
		test(f)
	})
}

func TestTheCoachIsOffUnlessChosen(t *testing.T) {
	withTable(t, func(f *fixture) {
		f.equal(lineOf(f.playOut("e4 e5 Qh5 Nc6 Qxe5+ Nxe5")), "e4 e5 Qh5 Nc6 Qxe5+ Nxe5")
		f.equal(f.refused(f.tap("g1", "g3"), "illegal").Detail == nil, true)
	})
}

func TestTheGameWaitsAtAMistake(t *testing.T) {
	withCoach(t, func(f *fixture) {
		var kept []string
		f.config.OnMistake = func(game line.Line, verdict review.Move, _ view.Opponent) {
			kept = append(kept, game.UCI()[len(game.Moves)-1], verdict.SAN)
		}
		f.ok(f.NewGame(timed(against(3, "white"), 60, 0), false))
		before := f.playOut("e4 e5 Bc4 Nc6 Qh5 g6")
		f.ok(f.typed("Qxe5+"))
		f.pass(time.Hour)
		game := f.lastPublished().Game
		f.equal([]any{len(game.Moves), game.Thinking, game.CanMove, game.Premoves, game.Objection.Mark}, []any{7, false, false, []any{}, "blunder"})
		f.equal([]any{game.Objection.Arrows[0], game.Objection.Frames[1].Board.Last.SAN}, []any{view.Arrow{From: "c6", To: "e5", Kind: "threat"}, "Nxe5"})
		f.equal([]any{f.now().Clock.Running, f.now().Clock.BlackMillis, kept}, []any{"", before.Clock.BlackMillis, []string{"g7g6", "Qxe5+"}})
		f.refused(f.typed("d4"), view.RefusedObjection)
		f.refused(f.Premove(game.Node, view.MoveInput{From: "d2", To: "d4"}), view.RefusedObjection)

		f.equal([]any{f.ok(f.Undo()).Objection == nil, f.line()}, []any{true, lineOf(before)})
		f.refused(f.PlayOn(game.Node), view.RefusedStale)

		f.ok(f.typed("Qxe5+"))
		f.relaunch()
		f.ok(f.SetPaused(false))
		f.pass(time.Hour)
		f.willReply("Nxe5")
		f.equal(f.ok(f.PlayOn(f.now().Node)).Clock.Running, "black")
		f.pass(VisibleReply)
		f.equal(f.line(), lineOf(before)+" Qxe5+ Nxe5")
		f.ok(f.Resign(f.now().Serial))
		f.equal(f.levelTally(3), view.Tally{Losses: 1})
	})
}

func TestAPremoveDoesNotSkipTheCoach(t *testing.T) {
	withCoach(t, func(f *fixture) {
		f.playOut("e4 e5 Bc4 Nc6")
		f.willReply("g6")
		node := f.ok(f.typed("Qh5")).Node
		f.ok(f.Premove(node, view.MoveInput{From: "h5", To: "e5"}))
		f.pass(time.Minute)
		f.equal([]any{f.line(), f.now().Objection != nil}, []any{"e4 e5 Bc4 Nc6 Qh5 g6 Qxe5+", true})

		// One that is queued while the coach looks is dropped.
		f.ok(f.Undo())
		f.Premove(f.ok(f.typed("Qxe5+")).Node, view.MoveInput{From: "d2", To: "d4"})
		f.pass(time.Minute)
		f.equal([]any{f.now().Objection != nil, f.now().Premove == nil}, []any{true, true})

		f.adjust(func(s *settings.Settings) { s.Coach = false })
		f.pass(time.Minute)
		f.equal([]any{len(f.now().Moves), f.now().Objection == nil}, []any{8, true})
	})
}

func TestAStalemateCanBeTakenBack(t *testing.T) {
	const queenUp = "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"
	withCoach(t, func(f *fixture) {
		stalemate := func() {
			f.ok(f.SetUp(queenUp, nil, true))
			f.ok(f.typed("Qf7"))
			f.pass(time.Minute)
			f.equal(f.now().Outcome == nil, true)
			f.contains(f.now().Objection.Text.String(), "stalemate")
		}
		stalemate()
		f.ok(f.Undo())
		f.equal(f.ok(f.typed("Qf8#")).Outcome.Reason, "checkmate")

		stalemate()
		f.relaunch()
		f.pass(0)
		f.equal(f.ok(f.PlayOn(f.now().Node)).Outcome.Reason, "stalemate")

		stalemate()
		f.equal(f.Resign(f.now().Serial).Snapshot.Game.Outcome.Reason, "stalemate")

		stalemate()
		f.ok(f.NewGame(against(1, "white"), false))
		f.equal(f.column("SELECT outcome FROM played_games ORDER BY id"), []string{"win", "draw", "draw", "draw"})

		// A draw that is no mistake needs no answer.
		f.ok(f.SetUp("7k/8/8/8/8/8/q7/K7 w - - 0 1", nil, true))
		f.ok(f.typed("Kxa2"))
		f.pass(0)
		f.equal(f.lastPublished().Game.Outcome.Reason, "insufficient")
	})
}

func TestAHintIsTheIdeaThenThePieceThenTheMove(t *testing.T) {
	withTable(t, func(f *fixture) {
		f.ok(f.SetUp("6k1/2p2ppp/8/8/8/8/5PPP/3Q2K1 w - - 0 1", nil, false))
		f.equal(f.ok(f.Hint()).Advice.Pending, true)
		f.pass(0)
		idea := f.lastPublished().Game.Advice
		f.equal([]any{idea.Text.String(), idea.Square, idea.Arrows}, []any{"Look for a checkmate on the back rank.", "", []any{}})
		piece := f.ok(f.Hint()).Advice
		f.equal([]any{piece.Text.String(), piece.Square, piece.Arrows}, []any{"Hint: move the queen on d1", "d1", []any{}})
		for range 2 {
			move := f.ok(f.Hint()).Advice
			f.contains(move.Text.String(), "Qd8#")
			f.equal(move.Arrows[0], view.Arrow{From: "d1", To: "d8", Kind: "best"})
		}
		f.equal(f.ok(f.typed("h3")).Advice == nil, true)
		f.refused(f.Hint(), view.RefusedNotYourTurn)
		f.ok(f.SwitchMode(Together))
		f.refused(f.Hint(), view.RefusedUnavailable)
	})
}

func TestTheThreatIsShown(t *testing.T) {
	withTable(t, func(f *fixture) {
		threat := func() *Advice {
			f.ok(f.Threat())
			f.pass(0)
			return f.now().Advice
		}
		f.equal(threat().Arrows, []any{})
		f.playOut("e4 e5 Nc3 Bc5 a3 Qh4 b3 Nc6")
		f.equal(threat().Arrows[0], view.Arrow{From: "h4", To: "f2", Kind: "threat"})
		f.contains(threat().Text.String(), "mate")
	})
}

func TestARefusedMoveShowsHowThePieceMoves(t *testing.T) {
	withCoach(t, func(f *fixture) {
		f.playOut("e4 e5")
		refusal := f.refused(f.tap("f1", "f3"), "illegal")
		f.contains(refusal.Text.String()+refusal.Detail.String(), "That piece cannot move there", "diagonal")
		f.equal(refusal.Arrows, []view.Arrow{{From: "f1", To: "a6", Kind: "best"}})
		f.equal(len(f.refused(f.tap("g1", "g3"), "illegal").Arrows), 3)
		f.contains(f.refused(f.tap("e1", "g1"), "illegal").Detail.String(), "castling")
	})
}
