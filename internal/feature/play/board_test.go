package play

import (
	"slices"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/settings"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

func TestFirstLaunchIsAPlainGameAtLevelThreeAsWhite(t *testing.T) {
	withTable(t, func(f *fixture) {
		game := f.now()
		f.equal(game.Options, against(3, "white"))
		f.equal([]any{game.You, game.CanMove, game.InProgress, game.CanUndo, game.CanAgreeDraw}, []any{"white", true, false, false, false})
		f.equal([]any{game.Clock == nil, len(game.Board.Moves), len(game.Board.Pieces)}, []any{true, 20, 32})
		f.equal([]string{game.White.Name.String(), game.Black.Name.String()}, []string{"You", "Level 3"})
		chosen := f.settings.Get()
		f.equal([]bool{chosen.DotsComputer, chosen.DotsTogether, chosen.Premoves, chosen.DrawOffers}, []bool{true, false, false, false})
		f.equal(f.warningCodes(), []string(nil))
	})
}

func TestMovesAreTappedOrTypedAndListedInSAN(t *testing.T) {
	withTable(t, func(f *fixture) {
		f.ok(f.SwitchMode(Together))
		f.equal(f.ok(f.tap("e2", "e4")).Board.FEN, "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1")
		game := f.playOut("d7d5 exd5 Nf6 f1b5")
		f.equal([]string{game.Board.Check, game.Board.Last.From, game.Board.Last.To}, []string{"e8", "f1", "b5"})
		f.playOut("b8d7 Nf3 a6")
		castled := f.ok(f.tap("e1", "g1")).Board.Last
		f.equal([]any{castled.Castle, castled.To}, []string{"kingside", "g1"})
		f.equal(f.line(), "e4 d5 exd5 Nf6 Bb5+ Nbd7 Nf3 a6 O-O")
	})
}

func TestARefusedMoveNamesItsCauseAndChangesNothing(t *testing.T) {
	cases := []struct{ fen, from, to, code, castling string }{
		{"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", "e2", "e5", "illegal", ""},
		{"4k3/4r3/8/8/8/8/4B3/4K3 w - - 0 1", "e2", "d3", "king-in-check", ""},
		{"4k3/4r3/8/8/8/8/4B3/4K3 w - - 0 1", "e2", "e3", "illegal", ""},
		{"4k3/8/8/8/8/8/8/4K2R w - - 0 1", "e1", "g1", "illegal", "moved"},
		{"4k3/8/8/8/8/8/8/4KB1R w K - 0 1", "e1", "g1", "illegal", "blocked"},
		{"4k3/4r3/8/8/8/8/8/4K2R w K - 0 1", "e1", "g1", "king-in-check", "in-check"},
		{"4k3/5r2/8/8/8/8/8/4K2R w K - 0 1", "e1", "g1", "king-in-check", "through-check"},
		{"4k3/6r1/8/8/8/8/8/4K2R w K - 0 1", "e1", "g1", "king-in-check", "into-check"},
		{"7k/4P3/8/8/8/8/8/4K3 w - - 0 1", "e7", "e8", "needs-promotion", ""},
	}
	withTable(t, func(f *fixture) {
		for _, c := range cases {
			before := f.ok(f.SetUp(c.fen, new(together()), true))
			refusal := f.refused(f.tap(c.from, c.to), c.code)
			f.equal([]any{refusal.Detail != nil, refusal.From, refusal.To}, []any{c.castling != "", c.from, c.to})
			if c.castling != "" {
				f.equal([]string{refusal.Text.String(), refusal.Detail.ID}, []string{"That piece cannot move there", "refusal.castling-" + c.castling})
			}
			f.equal(f.now(), before)
		}
		f.refused(f.tap("z9", "e8"), "not-a-move")
		f.refused(f.typed("hello"), "not-a-move")
		f.refused(f.Move(f.now().Node, view.MoveInput{From: "e7", To: "e8", Promotion: "dragon"}), "not-a-move")
		f.equal(f.ok(f.Move(f.now().Node, view.MoveInput{From: "e7", To: "e8", Promotion: "rook"})).Board.Last.SAN, "e8=R+")
	})
}

func TestAMoveForAnotherPositionIsStale(t *testing.T) {
	withTable(t, func(f *fixture) {
		first := f.ok(f.SwitchMode(Together))
		f.playOut("e4")
		f.ok(f.Undo())
		f.refused(f.Move(first.Node, view.MoveInput{Text: "e4"}), view.RefusedStale)
		f.ok(f.PlayAgain(false, false))
		f.refused(f.Resign(first.Serial), view.RefusedStale)
	})
}

func TestEnPassantLastsOneMove(t *testing.T) {
	withTable(t, func(f *fixture) {
		f.ok(f.SwitchMode(Together))
		game := f.playOut("e4 a6 e5 d5")
		f.equal(slices.Contains(game.Board.Moves, view.Target{From: "e5", To: "d6", Capture: true}), true)
		f.playOut("h3 h6")
		f.refused(f.tap("e5", "d6"), "illegal")
	})
}

func TestCardsShowCapturesInOrderAndTheLeadOnTheBoard(t *testing.T) {
	withTable(t, func(f *fixture) {
		f.ok(f.SwitchMode(Together))
		game := f.playOut("e4 d5 exd5 c6 dxc6 Qd3 cxb7 Qxf1+ Kxf1 h6 bxa8=Q")
		f.equal(game.White, Player{Name: text.New("player.white"), Captured: []term.Kind{"queen", "rook", "pawn", "pawn", "pawn"}, Lead: 22})
		f.equal(game.Black, Player{Name: text.New("player.black"), Captured: []term.Kind{"bishop"}})

		earlier := f.Look(3)
		f.equal([]any{earlier.White.Captured, earlier.White.Lead, earlier.Board.Last.SAN}, []any{[]string{"pawn"}, 1, "exd5"})
		f.equal(f.Look(-1).Board, game.Board)
		f.equal(f.now(), game)
	})
}

func TestUndoWithTwoPlayersRestoresEverythingOneMoveAtATime(t *testing.T) {
	withTable(t, func(f *fixture) {
		history := []Game{f.ok(f.SwitchMode(Together))}
		for move := range strings.FieldsSeq("e4 Nf6 e5 d5 exd6 e6 dxc7 Be7 cxb8=N O-O") {
			history = append(history, f.ok(f.typed(move)))
		}
		for _, want := range slices.Backward(history[:len(history)-1]) {
			got := f.ok(f.Undo())
			got.Node = want.Node
			f.equal(got, want)
		}
		f.refused(f.Undo(), view.RefusedUnavailable)
	})
}

func TestGamesEndByThemselves(t *testing.T) {
	cases := []struct{ fen, moves, reason, result string }{
		{"7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra8#", "checkmate", "1-0"},
		{"7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf7", "stalemate", "1/2-1/2"},
		{"7k/8/8/8/8/8/1r6/KN6 w - - 0 1", "Kxb2", "insufficient", "1/2-1/2"},
		{"7k/8/8/8/8/8/8/KR6 w - - 0 1", "Rb2 Kg8 Rb1 Kh8 Rb2 Kg8 Rb1 Kh8", "threefold", "1/2-1/2"},
		{"7k/8/8/8/8/8/8/KR6 w - - 98 80", "Rb2 Kg8", "fifty", "1/2-1/2"},
	}
	withTable(t, func(f *fixture) {
		for _, c := range cases {
			f.ok(f.SetUp(c.fen, new(together()), false))
			game := f.playOut(c.moves)
			f.equal([]any{game.Outcome.Reason, game.Outcome.Result, game.CanUndo, game.CanMove}, []any{c.reason, c.result, false, false})
			f.refused(f.Undo(), view.RefusedGameOver)
			f.refused(f.typed("Ka2"), view.RefusedGameOver)
			f.refused(f.Resign(game.Serial), view.RefusedGameOver)
		}
	})
}

func TestResigning(t *testing.T) {
	withTable(t, func(f *fixture) {
		resign := func() []any {
			outcome := f.ok(f.Resign(f.now().Serial)).Outcome
			return []any{outcome.Reason, outcome.By, outcome.Result}
		}
		f.playOut("e4")
		f.equal(resign(), []string{"resigned", "white", "0-1"}) // you, though the computer is to move
		f.pass(VisibleReply)
		f.equal(f.line(), "e4")

		f.ok(f.SwitchMode(Together))
		f.playOut("e4")
		f.equal(resign(), []string{"resigned", "black", "1-0"})

		f.ok(f.SetUp("7k/8/8/8/8/8/8/KQ6 w - - 0 1", nil, false))
		f.equal(resign(), []string{"resigned", "white", "1/2-1/2"})
	})
}

func TestADrawIsAgreedOnlyByTwoPlayersWhoTurnedItOn(t *testing.T) {
	withTable(t, func(f *fixture) {
		f.ok(f.SwitchMode(Together))
		serial := f.playOut("e4 e5").Serial
		f.refused(f.AgreeDraw(serial), view.RefusedUnavailable)
		f.adjust(func(s *settings.Settings) { s.DrawOffers = true })
		game := f.ok(f.AgreeDraw(serial))
		f.equal([]any{game.Outcome.Reason, game.Outcome.Result, game.Series}, []any{"agreed", "1/2-1/2", view.Tally{Draws: 1}})

		f.ok(f.SwitchMode(Computer))
		f.refused(f.AgreeDraw(f.playOut("e4 e5").Serial), view.RefusedUnavailable)
	})
}

func TestReplacingAGameInProgressNeedsConsent(t *testing.T) {
	const fen = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1"
	withTable(t, func(f *fixture) {
		f.ok(f.NewGame(against(2, "black"), false))
		f.pass(VisibleReply)
		f.equal([]any{len(f.now().Moves), f.now().InProgress}, []any{1, false})
		f.ok(f.NewGame(against(2, "white"), false))

		before := f.playOut("e4 e5")
		f.refused(f.NewGame(against(4, "white"), false), view.RefusedInProgress)
		f.refused(f.PlayAgain(false, false), view.RefusedInProgress)
		f.refused(f.SetUp(fen, nil, false), view.RefusedInProgress)
		f.contains(f.refused(f.SetUp("8/8/8/8/8/8/8/K7 w - - 0 1", nil, true), "no-king").Text.String(), "king")
		f.equal(f.now(), before)

		f.ok(f.NewGame(together(), false))
		f.refused(f.SetUp(fen, new(against(1, "white")), false), view.RefusedInProgress)
		game := f.ok(f.SetUp(fen, new(against(1, "white")), true))
		f.equal([]any{game.You, game.SetUp, game.Board.FEN, game.CanMove}, []any{"black", true, fen, true})
	})
}

func TestARepairedFENBringsANotice(t *testing.T) {
	withTable(t, func(f *fixture) {
		reply := f.SetUp("4k3/8/8/8/8/8/4P3/4K3 w KQ - 0 1", nil, false)
		f.equal([]any{f.ok(reply).Board.FEN, len(reply.Notices) > 0}, []any{"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", true})
	})
}

func TestBadOptionsAndSettingsAreRefused(t *testing.T) {
	withTable(t, func(f *fixture) {
		for _, options := range []Options{
			{}, against(0, "white"), against(7, "white"), against(3, "green"), humanLike(100), humanLike(2500), humanLike(1250),
			timed(together(), -1, 0), timed(together(), 60, -1), timed(together(), 1<<40, 0),
		} {
			f.refused(f.NewGame(options, true), view.RefusedInvalid)
		}
		f.refused(f.SwitchMode("online"), view.RefusedInvalid)
		f.equal(f.settings.Set(settings.Settings{}) != nil, true)
	})
}

func TestChess960(t *testing.T) {
	withTable(t, func(f *fixture) {
		options := together()
		options.Chess960 = true
		starts := map[string]bool{}
		for range 10 {
			starts[f.ok(f.NewGame(options, true)).Board.FEN] = true
		}
		f.equal(len(starts) > 5, true)
		before := f.playOut("e3 e6")
		f.relaunch()
		f.equal(f.now().Board, before.Board)
		f.contains(f.PGN(), `[Variant "Chess960"]`, `[FEN "`)

		game := f.ok(f.SetUp("1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 w GBgb - 0 1", nil, true))
		f.equal(slices.Contains(game.Board.Moves, view.Target{From: "f1", To: "b1"}), true)
		castled := f.ok(f.tap("f1", "b1")).Board.Last
		f.equal([]any{castled.SAN, castled.Castle, castled.To}, []string{"O-O-O", "queenside", "c1"})
		f.ok(f.tap("f8", "g8"))
		f.relaunch()
		f.equal(f.line(), "O-O-O O-O")
	})
}

func TestTheOpeningIsNamedByPosition(t *testing.T) {
	withTable(t, func(f *fixture) {
		game := f.playOut("Nf3 Nc6 e4 e5 Bb5 Rb8 Rg1 Ra8")
		f.contains(game.Opening, "Ruy Lopez")
		f.equal(game.ECO, "C60")
	})
}

func TestCopiedPGN(t *testing.T) {
	withTable(t, func(f *fixture) {
		f.playOut(foolsMate)
		f.equal(strings.HasPrefix(f.PGN(), `[Event "Casual game"]
[Site "Tabiya"]
[Date "`+f.game().Started.Format("2006.01.02")+`"]
[Round "-"]
[White "You"]
[Black "Tabiya Level 3"]
[Result "0-1"]
`), true)
		f.contains(f.PGN(), "\n\n1. f3 e5 2. g4 Qh4# 0-1\n")
		f.equal(strings.Contains(f.PGN(), "FEN"), false)
		f.contains(f.Share(), "You 0-1 Tabiya Level 3", "Series today: 0 won, 1 lost, 0 drawn", f.PGN())

		f.adjust(func(s *settings.Settings) { s.WhiteName, s.BlackName = " Ann \"the\"\nRook ", strings.Repeat("é", 99) })
		f.ok(f.SetUp("4k3/8/8/8/8/8/4P3/4K3 b - - 0 7", new(together()), false))
		f.playOut("Kd7")
		f.contains(f.PGN(), `[White "Ann \"the\" Rook"]`, `[Black "`+strings.Repeat("é", 40)+`"]`,
			`[SetUp "1"]`, `[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 7"]`, "7... Kd7 *")
	})
}
