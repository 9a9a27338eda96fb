package app

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/analysis"
	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/feature/play"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

// household is the app as the page calls it, in a bubble.
type household struct {
	*People
	t *testing.T
}

func withAnnAndBo(t *testing.T, test func(h household)) {
	synctest.Test(t, func(t *testing.T) {
		a, _ := startApp(t, t.TempDir())
		h := household{&People{a}, t}
		h.equal([]error{h.Rename(1, " Ann "), h.Add("Bo"), h.Switch(1)}, "[<nil> <nil> <nil>]")
		test(h)
	})
}

func (h household) equal(got, want any) {
	h.t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		h.t.Fatalf("got  %v\nwant %v", got, want)
	}
}

func (h household) session() *Session { return sessionOf(h.app) }

func (h household) game() play.Game { return h.session().Table.State().Snapshot.Game }

// play makes moves, and waits for the computer's replies.
func (h household) play(moves string) play.Game {
	for move := range strings.FieldsSeq(moves) {
		h.equal(h.session().Table.Move(h.game().Node, view.MoveInput{Text: move}).Refusal, "<nil>")
		time.Sleep(time.Second)
	}
	return h.game()
}

func (h household) start(options play.Options) {
	h.equal(h.session().Table.NewGame(options, true).Refusal, "<nil>")
}

// rows lists the library, or the person's part of it, oldest first.
func (h household) rows(mine bool) (listed []string) {
	games := &Games{h.app}
	matches, _ := games.Search(library.GameQuery{Mine: mine})
	rows, _ := games.Rows(matches.IDs)
	slices.SortFunc(rows, func(a, b library.GameRow) int { return int(a.ID - b.ID) })
	for _, row := range rows {
		listed = append(listed, strings.TrimSpace(fmt.Sprint(row.White.Name, "-", row.Black.Name, " ", row.Outcome)))
	}
	return listed
}

func (h household) pgn(id int64) string {
	h.session().Board.Open(analysis.Source{GameID: id})
	game, _ := h.session().Board.Game()
	return strings.Join(strings.Fields(pgn.Format(game)), " ")
}

var levelOne = play.Options{Mode: play.Computer, Level: 1, Rating: 1000, Side: term.White}

func TestEachPersonHasTheirOwnGameRecordAndSettings(t *testing.T) {
	withAnnAndBo(t, func(h household) {
		dark := h.session().Settings.Get()
		dark.Theme = "dark"
		_, _ = h.session().SetSettings(dark)
		h.start(levelOne)
		h.play("e4")

		h.equal(h.Switch(2), nil)
		h.equal([]any{len(h.game().Moves), h.game().Options.Level, h.session().Settings.Get().Theme}, "[0 3 system]")
		h.start(levelOne)
		h.session().Table.Resign(h.play("d4").Serial)
		h.equal(h.rows(true), "[Bo-Tabiya Level 1 loss]")
		h.equal(h.app.reopen(func() error { return nil }), nil)
		h.equal(h.session().Household(), "{2 [{1 Ann} {2 Bo}]}")

		h.equal(h.Switch(1), nil)
		h.equal([]any{h.game().Moves[0].SAN, h.game().White.Name, h.session().Settings.Get().Theme}, "[e4 Ann dark]")
		h.equal([]any{h.session().Table.State().Snapshot.Record.Levels[0].Tally, h.rows(true), h.rows(false)}, "[{0 0 0} [] [Bo-Tabiya Level 1]]")
	})
}

func TestNamesMustTellPeopleApart(t *testing.T) {
	withAnnAndBo(t, func(h household) {
		h.equal([]error{h.Add(" \n"), h.Add("ANN"), h.Rename(2, "ann"), h.Rename(2, "BO"), h.Switch(9)},
			"[Type a name. Somebody here is already called ANN. Somebody here is already called ann. <nil> That is not one of the choices]")
	})
}

func TestAGameForTwoCreditsEachSideToItsPerson(t *testing.T) {
	withAnnAndBo(t, func(h household) {
		h.start(play.Options{Mode: play.Together, White: 2, Black: play.Host})
		h.play("f3 e5 g4 Qh4")
		h.session().Table.PlayAgain(true, false)
		h.equal(h.play("f3 e5 g4 Qh4").Series, &view.Tally{Wins: 1, Losses: 1})
		h.start(play.Options{Mode: play.Together})
		h.play("f3 e5 g4 Qh4")
		h.equal(h.rows(true), "[Bo-Ann win Ann-Bo loss Ann-Black loss]")
		h.equal(h.Switch(2), nil)
		h.equal(h.rows(true), "[Bo-Ann loss Ann-Bo win]")
	})
}

func TestRemovingAPersonLeavesTheirGamesInTheLibrary(t *testing.T) {
	withAnnAndBo(t, func(h household) {
		h.start(levelOne)
		h.play("e4")
		h.equal(h.Remove(1), nil)
		h.equal([]any{h.session().Household(), h.rows(false), h.rows(true)}, "[{2 [{2 Bo}]} [Ann-Tabiya Level 1] []]")
		h.equal(h.Remove(2) != nil, true)
		h.equal(h.app.Erase(), nil)
		h.equal(h.session().Household(), "{1 [{1 }]}")
	})
}

func TestMyImportedGamesSayHowTheyWent(t *testing.T) {
	withAnnAndBo(t, func(h household) {
		h.session().Imports.AddText("[White \"Cy\"] [Black \"annie\"] 1. e4 0-1\n\n[White \"Cy\"] [Black \"Di\"] 1. d4 1-0")
		synctest.Wait()
		h.equal(h.session().SetNames([]string{"Annie"}), nil)
		h.equal([]any{h.rows(true), h.rows(false)}, "[[Cy-annie win] [Cy-annie win Cy-Di]]")
	})
}

func TestALeftGameResumesWithItsOpponentClocksAndNotes(t *testing.T) {
	withAnnAndBo(t, func(h household) {
		options := levelOne
		options.ClockSeconds, options.IncrementSeconds, options.Chess960 = 300, 5, true
		h.start(options)
		left := h.play("e4")
		h.start(play.Options{Mode: play.Computer, Level: 4, Side: term.White})
		h.play("a3")
		h.session().Board.Comment(h.session().Board.Open(analysis.Source{GameID: 1, Ply: 1}).Node.ID, "Bold")

		h.equal(h.session().Table.ResumeLeft(1, false).Refusal.Code, view.RefusedInProgress)
		game := h.session().Table.ResumeLeft(1, true).Snapshot.Game
		h.equal([]any{game.Board.FEN, game.Black.Name, game.SetUp, *game.Clock}, []any{left.Board.FEN, "Level 1", false, "{305000 304000  true}"})
		h.equal(h.session().Table.ResumeLeft(1, false).Refusal, "<nil>")
		outcome := h.session().Table.Resign(game.Serial).Snapshot.Game.Outcome
		h.equal([]any{outcome.GameID, outcome.NotCounted == nil, h.rows(true)}, "[1 true [Ann-Tabiya Level 1 loss Ann-Tabiya Level 4 abandoned]]")
		h.equal([]bool{strings.Contains(h.pgn(1), "Bold"), strings.Contains(h.pgn(1), "_2")}, "[true false]")
		h.equal(h.session().Table.ResumeLeft(1, true).Refusal != nil, true)
	})
}

func TestTheGameInProgressKeepsItsNotesAndLeavesNoStub(t *testing.T) {
	withAnnAndBo(t, func(h household) {
		h.start(play.Options{Mode: play.Together, Black: 2})
		h.play("f3 e5")
		board := h.session().Board
		board.Comment(board.Open(analysis.Source{Live: true, Ply: 1}).Node.ID, "Risky")
		board.VisitPly(2)
		board.Move(view.MoveInput{Text: "e4"})
		h.equal([]any{h.rows(false), len(h.game().Moves)}, "[[] 2]")

		h.equal([]error{h.Switch(2), h.Switch(1)}, "[<nil> <nil>]")
		h.equal(h.play("g4 Qh4").Outcome.NotCounted == nil, true)
		_, moves, _ := strings.Cut(h.pgn(1), "1. ")
		h.equal([]any{h.rows(false), moves}, "[[Ann-Bo loss] f3 {Risky} 1... e5 (1... e5 2. e4) 2. g4 Qh4# 0-1]")
	})
}
