package analysis_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/analysis"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/players/engines"
	"github.com/tabiya-chess/tabiya/internal/tools/testapp"
	"github.com/tabiya-chess/tabiya/rules"
)

const shortMoves = "1. e4 {[%clk 0:05:00]} 1... e5 2. Nf3 0-1"

func TestAPositionJoinsTheLibraryAtItsFirstEdit(t *testing.T) {
	f := newFixture(t)
	reply := f.Open(analysis.Source{FEN: "7k/8/8/8/8/8/r7/4K3 b"})
	f.Equal([]any{reply.Game.ID, reply.Game.Bottom, len(reply.Notices) > 0, f.Rows("games")}, []any{0, "black", true, 0})
	id := f.play("Ra1+ Kd2").Game.ID
	f.Equal(f.stored(id), "1... Ra1+ 2. Kd2 *")
	f.Equal(f.Rows("games"), 1)

	f.Equal(f.Open(analysis.Source{FEN: "7k/8/8/8/8/8/8/R3K3 w - - 0 1", Keep: true}).Game.ID, id+1)
}

func TestWhatCannotBeOpenedLeavesTheBoardAlone(t *testing.T) {
	f := newFixture(t)
	id := f.openGame(short, 2)
	for code, source := range map[string]analysis.Source{"no-king": {FEN: "8/8/8/8/8/8/8/K7 w - - 0 1"}, "invalid": {GameID: 99}} {
		reply := f.Open(source)
		f.Equal([]any{reply.Refusal.Code, reply.Game.ID, reply.Node.Ply}, []any{code, id, 2})
	}
	f.Equal(f.Move(view.MoveInput{Text: "Ke3"}).Refusal.Code, "illegal")
	f.Equal(f.AddLine(f.State().Node.ID, false, []string{"g1f3", "g1f3"}).Refusal != nil, true)
	f.Equal(f.stored(id), shortMoves)
}

func TestALineIsAddedAfterANodeOrInPlaceOfItsMove(t *testing.T) {
	f := newFixture(t)
	id := f.openGame("1. e4 e5 2. Nf3 *", 1)
	sicilian := f.AddLine(f.State().Node.ID, false, []string{"c7c5", "b1c3"}).Node
	f.AddLine(f.AddLine(sicilian.ID, false, []string{"c2c3"}).Node.ID, true, []string{"d2d4"})
	f.Equal(f.stored(id), "1. e4 e5 (1... c5 2. Nc3 (2. c3) (2. d4)) 2. Nf3 *")
}

func TestMovesAreListedWithTheirClocks(t *testing.T) {
	f := newFixture(t)
	id := f.openGame("1. e4 {[%clk 0:04:58.5]} e5 {fast} *", 0)
	moves := f.Open(analysis.Source{GameID: id}).List.Moves
	f.Equal([]any{*moves[0].ClockMillis, moves[0].Comment, moves[1].ClockMillis == nil}, []any{298_500, "", true})
}

func TestVariationsAreAddedPromotedAndDeleted(t *testing.T) {
	f := newFixture(t)
	f.Open(analysis.Source{})
	id := f.play("e4 e5 Nf3").Game.ID
	f.VisitPly(1)
	f.play("c5 Nf3")
	f.step("back")
	reply := f.play("c3")
	f.Equal(f.stored(id), "1. e4 e5 (1... c5 2. Nf3 (2. c3)) 2. Nf3 *")
	var listed []string
	for _, move := range reply.List.Moves {
		listed = append(listed, strings.Repeat(">", move.Depth)+map[bool]string{true: "("}[move.Opens]+move.SAN)
	}
	f.Equal(listed, "[e4 e5 >(c5 >Nf3 >>(c3 Nf3]")
	f.Equal([]any{reply.Node.MainLine, reply.Node.Opening}, "[false Sicilian Defense: Alapin Variation]")
	f.Equal(f.step("next-line").Board.Last.SAN, "Nf3")
	f.Equal(f.step("previous-line").Board.Last.SAN, "c3")

	f.Promote(false)
	f.Equal(f.stored(id), "1. e4 e5 (1... c5 2. c3 (2. Nf3)) 2. Nf3 *")
	f.Promote(true)
	f.Equal(f.stored(id), "1. e4 c5 (1... e5 2. Nf3) 2. c3 (2. Nf3) *")
	f.step("back")
	f.Equal(f.Delete().Node.Ply, 1)
	f.Equal(f.stored(id), "1. e4 e5 2. Nf3 *")
	f.Equal(f.play("e5").List == nil, true)
}

func TestPlayingOnNeverLengthensTheSourceGame(t *testing.T) {
	f := newFixture(t)
	id := f.openGame(short, 3)
	reply := f.play("Nc6 Bb5")
	f.Equal([]any{reply.Game.ID, reply.Game.Plies, reply.Game.Result, reply.Copied}, []any{id, 3, "0-1", false})
	f.restart()
	f.Open(analysis.Source{GameID: id, Ply: 99})
	f.play("Nc6")
	f.Equal(f.stored(id), "1. e4 {[%clk 0:05:00]} 1... e5 2. Nf3 (2. Nf3 Nc6 3. Bb5) 0-1")

	f.Equal(f.Delete().Node.MainLine, true)
	f.Equal(f.stored(id), shortMoves)
}

func TestChangingTheMainLineMakesACopyAndUndoRemovesIt(t *testing.T) {
	f := newFixture(t)
	id := f.openGame(short, 2)
	reply := f.Delete()
	f.Equal([]any{reply.Copied, reply.Game.ID != id, reply.Game.Result}, "[true true ]")
	f.Equal(f.stored(reply.Game.ID), "1. e4 {[%clk 0:05:00]} *")
	f.Equal(f.stored(id), shortMoves)

	reply = f.Undo()
	f.Equal([]any{reply.Game.ID, reply.Node.Ply, reply.Game.CanRedo, f.Rows("games")}, []any{id, 2, true, 1})
	f.Equal(f.Undo().Refusal.Code, view.RefusedUnavailable)
	f.Equal(f.stored(f.Redo().Game.ID), "1. e4 {[%clk 0:05:00]} *")
	f.Equal(f.stored(id), shortMoves)
}

func TestTheResultFollowsTheMainLine(t *testing.T) {
	f := newFixture(t)
	f.Open(analysis.Source{})
	reply := f.play("f3 e5 g4 Qh4#")
	f.Equal([]any{reply.Game.Result, reply.Game.Reason, reply.Node.Result}, "[0-1 checkmate 0-1]")
	f.Equal(f.Delete().Game.Result, "")

	game := f.Open(analysis.Source{GameID: f.AddPlayed(short, term.White, view.Loss)}).Game
	f.Equal([]any{game.White, game.Result, game.Reason}, "[Amber 0-1 resigned]")
	f.Equal(f.Open(analysis.Source{GameID: f.AddPlayed(scholar, term.White, view.Win)}).Game.Black, "Level 2")
}

func TestCommentsKeepCommandsAndCannotBreakThePGN(t *testing.T) {
	f := newFixture(t)
	id := f.openGame(short, 1)
	const typed = "So } 1-0\n\n[Event \"x\"] [%clk 9] <b>é</b>"
	for end := range typed {
		f.Comment(f.node(), typed[:end])
	}
	const kept = `So ) 1-0 [Event "x"] [ %clk 9] <b>é</b>`
	f.Equal(f.Comment(f.node(), typed).Node.Comment, kept)
	f.Equal(f.stored(id), "1. e4 {[%clk 0:05:00] "+kept+"} 1... e5 2. Nf3 0-1")
	f.Equal(f.Comment(f.node(), strings.Repeat("x", 20_001)).Refusal.Text, "A comment can have at most 20000 characters.")

	f.Equal(f.Undo().Game.CanUndo, false)
	f.Equal(f.stored(id), shortMoves)
}

func TestArrowsAreKeptAsCommands(t *testing.T) {
	f := newFixture(t)
	id := f.openGame("1. e4 {Look. [%cal Yd1h5,nonsense,Gz9z9]} *", 1)
	f.ToggleArrow(f.node(), view.Arrow{From: "g1", To: "f3", Kind: view.DrawnArrow})
	arrows := f.ToggleArrow(f.node(), view.Arrow{From: "f7", To: "f7", Kind: view.DrawnArrow}).Node.Arrows
	f.Equal(arrows, "[{d1 h5 yellow false} {g1 f3 drawn false} {f7 f7 drawn false}]")
	f.ToggleArrow(f.node(), view.Arrow{From: "d1", To: "h5", Kind: view.YellowArrow})
	f.Equal(f.ToggleArrow(f.node(), view.Arrow{From: "a1", To: "]}", Kind: view.DrawnArrow}).Refusal != nil, true)
	f.Equal(f.stored(id), "1. e4 {[%csl Gf7] Look. [%cal nonsense,Gz9z9,Gg1f3]} *")
}

func TestAStaleNodeIsRefused(t *testing.T) {
	f := newFixture(t)
	f.openGame(short, 1)
	stale := f.node()
	id := f.openGame(short, 1)
	for _, reply := range []analysis.Reply{f.ToggleArrow(stale, view.Arrow{From: "a1", To: "a2", Kind: view.DrawnArrow}), f.Comment(stale, "x"), f.Visit(stale)} {
		f.Equal(reply.Refusal.Code, view.RefusedStale)
	}
	f.Equal(f.stored(id), shortMoves)
}

func TestTheBoardIsWhereItWasLeft(t *testing.T) {
	f := newFixture(t)
	id := f.openGame(short, 1)
	f.play("c5 Nf3")
	f.step("back")
	f.SetEngine(analysis.EngineOptions{Lines: 9})
	f.restart()
	reply := f.Open(analysis.Source{})
	f.Equal([]any{reply.Game.ID, reply.Node.Board.Last.SAN, reply.Engine}, []any{id, "c5", analysis.EngineOptions{Lines: 3}})

	f.Must(f.Library.Delete(t.Context(), []int64{id}))
	f.Equal(f.Open(analysis.Source{}).Game.Plies, 0)
}

func TestEditsOutlastAFailedSave(t *testing.T) {
	f := newFixture(t)
	id := f.openGame(short, 1)
	f.Exec(`CREATE TRIGGER full BEFORE UPDATE ON games BEGIN SELECT RAISE(ABORT, 'the disk is full'); END`)
	f.play("c5")
	f.Open(analysis.Source{FEN: "7k/8/8/8/8/8/8/R3K3 w - - 0 1"})
	f.Contains(f.Warnings().List[0].Body, "the disk is full")
	f.Equal(f.stored(id), shortMoves)

	f.Exec(`DROP TRIGGER full`)
	f.until("the retry", func() bool { return len(f.Warnings().List) == 0 })
	f.Equal(f.stored(id), "1. e4 {[%clk 0:05:00]} 1... e5 (1... c5) 2. Nf3 0-1")
}

func TestAnEditOfAGameThatHasGoneIsKeptAsANewOne(t *testing.T) {
	f := newFixture(t)
	id := f.openGame(short, 1)
	f.Must(f.Library.Delete(t.Context(), []int64{id}))
	f.Equal(f.stored(f.play("c5").Game.ID), "1. e4 {[%clk 0:05:00]} 1... e5 (1... c5) 2. Nf3 0-1")
}

func TestAVeryLongGameCanBeEdited(t *testing.T) {
	f := newFixture(t)
	id := f.openGame(strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 2000)+"*", 7998)
	reply := f.play("e4")
	f.Equal([]any{len(reply.List.Moves), reply.Node.Ply, reply.Game.ID}, []any{8001, 7999, id})
	f.Equal(f.step("back").Ending, "")
	f.Equal(f.step("last").Ending, "threefold")
}

func TestRandomEditsNeverChangeTheSourceAndAreAllSaved(t *testing.T) {
	f := newFixture(t)
	random := rand.New(rand.NewPCG(1, 2))
	id := f.openGame(short, 0)
	line := f.State().Game.Line
	for range 150 {
		node := f.State().Node
		switch action := random.IntN(12); {
		case action < 4:
			position, _, err := rules.ParseFEN(node.Board.FEN)
			f.Must(err)
			if moves := position.LegalMoves(); len(moves) > 0 {
				f.play(position.SAN(moves[random.IntN(min(2, len(moves)))]))
			}
		case action < 6:
			f.VisitPly(random.IntN(5))
		case action == 6:
			f.Promote(random.IntN(2) == 0)
		case action == 7:
			f.Delete()
		case action == 8:
			f.Undo()
		case action == 9:
			f.Redo()
		case action == 10:
			f.Comment(node.ID, "note")
		default:
			f.Equal(f.Open(analysis.Source{GameID: id}).Game.Line, line)
		}
		game, of := f.Game()
		f.Equal([]any{len(f.Warnings().List), f.stored(of.GameID)}, []any{0, movetext(game)})
	}
	f.restart()
	f.Equal(f.Open(analysis.Source{GameID: id}).Game.Line, line)
}

func TestTheEngineRunsOnlyWhileWatched(t *testing.T) {
	f := newFixture(t)
	f.openGame("1. f3 e5 2. -- -- 3. g4 *", 5)
	f.Watch(true)
	f.until("a mate in three lines", func() bool {
		return slices.ContainsFunc(testapp.Events[analysis.EngineLines](f.App), func(found analysis.EngineLines) bool {
			return found.Node == f.node() && len(found.Lines) == 3 &&
				found.Lines[0].Text == "3… Qh4#" && found.Lines[0].Evaluation.Mate == -1
		})
	})
	f.Engines.SetBackgroundAwaited(true)
	for _, stop := range []func(){
		func() { f.Watch(false) }, f.Leave, func() { f.SetEngine(analysis.EngineOptions{}) }, func() { f.step("last"); f.play("Qh4#") },
	} {
		f.step("first")
		f.SetEngine(analysis.EngineOptions{On: true, Lines: 1})
		f.Watch(true)
		f.until("a line", func() bool { return f.State().Lines != nil })
		stop()
		// Background work gets its turn only once the analysis has ended.
		_, err := f.Engines.Client(engines.Background).Search(t.Context(), engine.Request{Depth: 1})
		f.Equal([]any{err, f.State().Lines == nil}, "[<nil> true]")
	}
}

func TestAnImportedGameTurnsToTheUsersSideOnceTheyAreNamed(t *testing.T) {
	f := newFixture(t)
	source := analysis.Source{GameID: f.importGame(short)}
	f.Equal(f.Open(source).Game.Bottom, "white")
	f.Must(f.SetNames([]string{"BIRCH"}))
	f.Equal(f.Open(source).Game.Bottom, "black")
}

func TestAnEditKeepsWhatAnImportHasMergedMeanwhile(t *testing.T) {
	f := newFixture(t)
	id := f.Open(analysis.Source{GameID: f.importGame(short), Ply: 1}).Game.ID
	f.Equal(f.importGame(strings.Replace(short, "Nf3", "Nf3 {Theirs}", 1)), id)
	f.Comment(f.node(), "Mine")
	f.Equal(f.stored(id), "1. e4 {[%clk 0:05:00] Mine} 1... e5 2. Nf3 {Theirs} 0-1")
	f.Equal(f.Open(analysis.Source{}).List.Moves[2].Comment, "Theirs")
}
