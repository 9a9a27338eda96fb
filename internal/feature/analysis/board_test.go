package analysis

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/rules"
)

const shortMoves = "1. e4 {[%clk 0:05:00]} 1... e5 2. Nf3 0-1"

func TestAPositionJoinsTheLibraryAtItsFirstEdit(t *testing.T) {
	f := newFixture(t)
	reply := f.Open(view.AnalysisSource{FEN: "7k/8/8/8/8/8/r7/4K3 b"})
	f.equal([]any{reply.Game.ID, reply.Game.Bottom, len(reply.Notices) > 0, f.rows("games")}, []any{0, "black", true, 0})
	id := f.play("Ra1+ Kd2").Game.ID
	f.equal(f.stored(id), "1... Ra1+ 2. Kd2 *")
	f.equal(f.rows("games"), 1)

	f.equal(f.Open(view.AnalysisSource{FEN: "7k/8/8/8/8/8/8/R3K3 w - - 0 1", Keep: true}).Game.ID, id+1)
}

func TestWhatCannotBeOpenedLeavesTheBoardAlone(t *testing.T) {
	f := newFixture(t)
	id := f.openGame(short, 2)
	for code, source := range map[string]view.AnalysisSource{"no-king": {FEN: "8/8/8/8/8/8/8/K7 w - - 0 1"}, "no-game": {GameID: 99}} {
		reply := f.Open(source)
		f.equal([]any{reply.Refusal.Code, reply.Game.ID, reply.Node.Ply}, []any{code, id, 2})
	}
	f.equal(f.Move(view.MoveInput{Text: "Ke3"}).Refusal.Code, "illegal")
	f.equal(f.AddLine(f.node(), []string{"g1f3", "g1f3"}).Refusal != nil, true)
	f.equal(f.stored(id), shortMoves)
}

func TestVariationsAreAddedPromotedAndDeleted(t *testing.T) {
	f := newFixture(t)
	f.Open(view.AnalysisSource{})
	id := f.play("e4 e5 Nf3").Game.ID
	f.VisitPly(1)
	f.play("c5 Nf3")
	f.step("back")
	reply := f.play("c3")
	f.equal(f.stored(id), "1. e4 e5 (1... c5 2. Nf3 (2. c3)) 2. Nf3 *")
	var listed []string
	for _, move := range reply.List.Moves {
		listed = append(listed, strings.Repeat(">", move.Depth)+map[bool]string{true: "("}[move.Opens]+move.SAN)
	}
	f.equal(listed, "[e4 e5 >(c5 >Nf3 >>(c3 Nf3]")
	f.equal([]any{reply.Node.MainLine, reply.Node.Opening}, "[false Sicilian Defense: Alapin Variation]")
	f.equal(f.step("next-line").Board.Last.SAN, "Nf3")
	f.equal(f.step("previous-line").Board.Last.SAN, "c3")

	f.Promote(false)
	f.equal(f.stored(id), "1. e4 e5 (1... c5 2. c3 (2. Nf3)) 2. Nf3 *")
	f.Promote(true)
	f.equal(f.stored(id), "1. e4 c5 (1... e5 2. Nf3) 2. c3 (2. Nf3) *")
	f.step("back")
	f.equal(f.Delete().Node.Ply, 1)
	f.equal(f.stored(id), "1. e4 e5 2. Nf3 *")
	f.equal(f.play("e5").List == nil, true)
}

func TestPlayingOnNeverLengthensTheSourceGame(t *testing.T) {
	f := newFixture(t)
	id := f.openGame(short, 3)
	reply := f.play("Nc6 Bb5")
	f.equal([]any{reply.Game.ID, reply.Game.Plies, reply.Game.Result, reply.Copied}, []any{id, 3, "0-1", false})
	f.restart()
	f.Open(view.AnalysisSource{GameID: id, Ply: 99})
	f.play("Nc6")
	f.equal(f.stored(id), "1. e4 {[%clk 0:05:00]} 1... e5 2. Nf3 (2. Nf3 Nc6 3. Bb5) 0-1")

	f.equal(f.Delete().Node.MainLine, true)
	f.equal(f.stored(id), shortMoves)
}

func TestChangingTheMainLineMakesACopyAndUndoRemovesIt(t *testing.T) {
	f := newFixture(t)
	id := f.openGame(short, 2)
	reply := f.Delete()
	f.equal([]any{reply.Copied, reply.Game.ID != id, reply.Game.Result}, "[true true ]")
	f.equal(f.stored(reply.Game.ID), "1. e4 {[%clk 0:05:00]} *")
	f.equal(f.stored(id), shortMoves)

	reply = f.Undo()
	f.equal([]any{reply.Game.ID, reply.Node.Ply, reply.Game.CanRedo, f.rows("games")}, []any{id, 2, true, 1})
	f.equal(f.Undo().Refusal.Code, view.RefusedUnavailable)
	f.equal(f.stored(f.Redo().Game.ID), "1. e4 {[%clk 0:05:00]} *")
	f.equal(f.stored(id), shortMoves)
}

func TestTheResultFollowsTheMainLine(t *testing.T) {
	f := newFixture(t)
	f.Open(view.AnalysisSource{})
	reply := f.play("f3 e5 g4 Qh4#")
	f.equal([]string{reply.Game.Result, reply.Game.Reason, reply.Node.Result}, "[0-1 checkmate 0-1]")
	f.equal(f.Delete().Game.Result, "")

	game := f.Open(view.AnalysisSource{GameID: f.addGame(short, "loss")}).Game
	f.equal([]string{game.White, game.Result, game.Reason}, "[Amber 0-1 resigned]")
	f.equal(f.Open(view.AnalysisSource{GameID: f.addGame(scholar, "win")}).Game.Black, "Level 1")
}

func TestCommentsKeepCommandsAndCannotBreakThePGN(t *testing.T) {
	f := newFixture(t)
	id := f.openGame(short, 1)
	const typed = "So } 1-0\n\n[Event \"x\"] [%clk 9] <b>é</b>"
	for end := range typed {
		f.Comment(f.node(), typed[:end])
	}
	const kept = `So ) 1-0 [Event "x"] [ %clk 9] <b>é</b>`
	f.equal(f.Comment(f.node(), typed).Node.Comment, kept)
	f.equal(f.stored(id), "1. e4 {[%clk 0:05:00] "+kept+"} 1... e5 2. Nf3 0-1")
	f.equal(f.Comment(f.node(), strings.Repeat("x", longestComment+1)).Refusal.Message, "A comment can have at most 20000 characters.")

	f.equal(f.Undo().Game.CanUndo, false)
	f.equal(f.stored(id), shortMoves)
}

func TestArrowsAreKeptAsCommands(t *testing.T) {
	f := newFixture(t)
	id := f.openGame("1. e4 {Look. [%cal Rd1h5,nonsense,Gz9z9]} *", 1)
	f.ToggleArrow(f.node(), "g1", "f3")
	arrows := f.ToggleArrow(f.node(), "f7", "f7").Node.Arrows
	f.equal(arrows, "[{d1 h5 threat false} {g1 f3 drawn false} {f7 f7 drawn false}]")
	f.ToggleArrow(f.node(), "d1", "h5")
	f.equal(f.ToggleArrow(f.node(), "a1", "]}").Refusal != nil, true)
	f.equal(f.stored(id), "1. e4 {[%csl Gf7] Look. [%cal nonsense,Gz9z9,Gg1f3]} *")
}

func TestAStaleNodeIsRefused(t *testing.T) {
	f := newFixture(t)
	f.openGame(short, 1)
	stale := f.node()
	id := f.openGame(short, 1)
	for _, reply := range []view.AnalysisReply{f.ToggleArrow(stale, "a1", "a2"), f.Comment(stale, "x"), f.Visit(stale), f.AddLine(stale, []string{"c7c5"})} {
		f.equal(reply.Refusal.Code, view.RefusedStale)
	}
	f.equal(f.stored(id), shortMoves)
}

func TestTheBoardIsWhereItWasLeft(t *testing.T) {
	f := newFixture(t)
	id := f.openGame(short, 1)
	f.play("c5 Nf3")
	f.step("back")
	f.SetEngine(view.EngineOptions{Lines: 9})
	f.restart()
	reply := f.Open(view.AnalysisSource{})
	f.equal([]any{reply.Game.ID, reply.Node.Board.Last.SAN, reply.Engine}, []any{id, "c5", view.EngineOptions{Lines: 3}})

	f.must(library.New(f.store).Delete(f.Context(), []int64{id}))
	f.equal(f.Open(view.AnalysisSource{}).Game.Plies, 0)
}

func TestEditsOutlastAFailedSave(t *testing.T) {
	f := newFixture(t)
	id := f.openGame(short, 1)
	f.exec(`CREATE TRIGGER full BEFORE UPDATE ON games BEGIN SELECT RAISE(ABORT, 'the disk is full'); END`)
	f.equal(strings.Contains(f.play("c5").Game.SaveError, "the disk is full"), true)
	f.equal(f.Open(view.AnalysisSource{FEN: "7k/8/8/8/8/8/8/R3K3 w - - 0 1"}).Game.SaveError != "", true)
	f.equal(f.stored(id), shortMoves)

	f.exec(`DROP TRIGGER full`)
	f.until("the retry", func() bool { return f.State().Game.SaveError == "" })
	f.equal(f.stored(id), "1. e4 {[%clk 0:05:00]} 1... e5 (1... c5) 2. Nf3 0-1")
}

func TestAnEditOfAGameThatHasGoneIsKeptAsANewOne(t *testing.T) {
	f := newFixture(t)
	id := f.openGame(short, 1)
	f.must(library.New(f.store).Delete(f.Context(), []int64{id}))
	f.equal(f.stored(f.play("c5").Game.ID), "1. e4 {[%clk 0:05:00]} 1... e5 (1... c5) 2. Nf3 0-1")
}

func TestAVeryLongGameCanBeEdited(t *testing.T) {
	f := newFixture(t)
	id := f.openGame(strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 2000)+"*", 7998)
	reply := f.play("e4")
	f.equal([]any{len(reply.List.Moves), reply.Node.Ply, reply.Game.ID}, []any{8001, 7999, id})
	f.equal(f.step("back").Ending, "")
	f.equal(f.step("last").Ending, "threefold")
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
			f.must(err)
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
			f.equal(f.Open(view.AnalysisSource{GameID: id}).Game.Line, line)
		}
		game := f.State().Game
		f.equal([]string{game.SaveError, f.stored(game.ID)}, []string{"", movetext(f.PGN())})
	}
	f.restart()
	f.equal(f.Open(view.AnalysisSource{GameID: id}).Game.Line, line)
}

func TestTheEngineRunsOnlyWhileWatched(t *testing.T) {
	f := newFixture(t)
	f.openGame("1. f3 e5 2. -- -- 3. g4 *", 5)
	f.equal(f.Searching(), false)

	f.Watch(true)
	f.until("a mate in three lines", func() bool {
		return slices.ContainsFunc(eventsOf[view.EngineLines](f), func(found view.EngineLines) bool {
			return found.Node == f.node() && len(found.Lines) == 3 &&
				found.Lines[0].Text == "3… Qh4#" && found.Lines[0].Evaluation.Mate == -1
		})
	})
	stops := []func(){
		func() { f.Watch(false) }, f.Leave, func() { f.SetEngine(view.EngineOptions{}) }, func() { f.step("last"); f.play("Qh4#") },
	}
	for _, stop := range stops {
		f.step("first")
		f.SetEngine(view.EngineOptions{On: true, Lines: 1})
		f.Watch(true)
		f.equal(f.Searching(), true)
		stop()
		f.equal(f.searcher.target == target{} || f.State().Node.Result != "", true)
		f.searcher.work.Wait()
		f.equal(f.State().Lines == nil, true)
	}
}

func TestAnImportedGameTurnsToTheUsersSideOnceTheyAreNamed(t *testing.T) {
	f := newFixture(t)
	source := view.AnalysisSource{GameID: f.addGame(short, "loss")}
	f.exec(`DELETE FROM played_games; UPDATE games SET source = 'imported'`)
	f.equal(f.Open(source).Game.Bottom, "white")
	f.exec(`INSERT INTO own_sides VALUES (?, 'black', 0)`, source.GameID)
	f.equal(f.Open(source).Game.Bottom, "black")
}
