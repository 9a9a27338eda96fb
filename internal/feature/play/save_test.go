package play

import (
	"database/sql"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/feature/settings"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/jobs"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

func (f *fixture) execute(statements string) {
	f.t.Helper()
	f.equal(f.env.Store.Write(f.t.Context(), func(tx *sql.Tx) error {
		_, err := tx.ExecContext(f.t.Context(), statements)
		return err
	}), nil)
}

func TestEachModeKeepsItsGameAndALaunchResumes(t *testing.T) {
	withTable(t, func(f *fixture) {
		f.adjust(func(s *settings.Settings) { s.Theme, s.FaceToFace = "dark", "on" })
		f.ok(f.NewGame(against(5, "white"), false))
		f.playOut("e4 c5 Nf3")
		f.ok(f.SwitchMode(Together))
		f.playOut("d4")
		f.pass(VisibleReply)

		f.relaunch()
		snapshot := f.State().Snapshot
		f.equal([]any{f.line(), snapshot.Waiting.Board.Last.SAN, snapshot.ComputerOptions.Level}, []any{"d4", "Nf3", 5})
		f.equal([]string{f.settings.Get().Theme, f.settings.Get().FaceToFace}, []string{"dark", "on"})
		f.willReply("d6")
		f.ok(f.SwitchMode(Computer))
		f.pass(VisibleReply)
		f.equal(f.line(), "e4 c5 Nf3 d6")
	})
}

func TestSavingCatchesUpAfterAFullDisk(t *testing.T) {
	withTable(t, func(f *fixture) {
		f.playOut("e4 e5")
		// SQLite reports its own size limit exactly as it does a full disk.
		f.execute(`CREATE TABLE ballast (bytes);
			CREATE TRIGGER grow AFTER INSERT ON live_games BEGIN INSERT INTO ballast VALUES (zeroblob(9000)); END;
			PRAGMA max_page_count = 1`)
		f.playOut("Bc4 Nc6 Qh5 Nf6 Qxf7#")
		f.contains((*f.saveErr.Load()).Error(), "full")
		f.ok(f.PlayAgain(false, false))
		f.playOut("d4 d5")
		f.adjust(func(s *settings.Settings) { s.Sounds = false })
		f.pass(3 * jobs.RetryInterval)
		f.equal([]any{f.warningCodes(), f.levelTally(3)}, []any{[]any{view.WarnSaveFailed}, view.Tally{Wins: 1}})

		f.execute("PRAGMA max_page_count = 1000000")
		f.pass(jobs.RetryInterval)
		f.equal(f.warningCodes(), []string(nil))
		f.relaunch()
		f.equal([]any{f.line(), f.levelTally(3), f.settings.Get().Sounds}, []any{"d4 d5", view.Tally{Wins: 1}, false})
		f.equal(f.column("SELECT result FROM games"), []string{"1-0"})
	})
}

func TestAGameThatCouldNotBeReadIsNotOverwritten(t *testing.T) {
	withTable(t, func(f *fixture) {
		f.playOut("e4 e5")
		first := f.launched
		f.open()
		f.equal([]any{f.line(), errors.Is(*f.saveErr.Load(), store.ErrInUse)}, []any{"", true})
		f.playOut("d4 d5")
		closeTable(first)
		f.pass(jobs.RetryInterval)
		f.equal(f.warningCodes(), []string(nil))

		f.relaunch()
		f.equal(f.line(), "d4 d5")
		f.contains(f.column("SELECT pgn FROM game_texts")[0], "1. e4 e5 *")
	})
}

func TestTheGameSurvivesItsFolderBeingDeleted(t *testing.T) {
	withTable(t, func(f *fixture) {
		f.adjust(func(s *settings.Settings) { s.Theme = "dark" })
		f.playOut("e4 e5")
		if err := os.RemoveAll(f.folder); err != nil {
			f.t.Skip("this system does not delete open files")
		}
		f.playOut("d4 d5")
		f.relaunch()
		f.equal([]string{f.line(), f.settings.Get().Theme}, []string{"e4 e5 d4 d5", "dark"})
	})
}

func TestPlayGoesOnUnsavedBesideNewerData(t *testing.T) {
	withTable(t, func(f *fixture) {
		f.playOut("e4 e5")
		f.execute("PRAGMA user_version = 999")
		f.relaunch()
		before, _ := os.ReadFile(f.env.Store.Path())
		f.equal(f.playOut(foolsMate).Outcome.Result, "0-1")
		f.equal(errors.Is(*f.saveErr.Load(), store.ErrNewer), true)
		f.relaunch()
		after, _ := os.ReadFile(f.env.Store.Path())
		f.equal(string(after) == string(before), true)
	})
}

func TestASavedGameThatCannotBeResumedGoesToTheLibrary(t *testing.T) {
	for damage, kept := range map[string]string{
		`replace(state, 'g1f3', 'g1g8')`: "1. e4 e5 *", `replace(state, '"level":3', '"level":"three"')`: "2. Nf3 Nc6 *", `substr(state, 2)`: "b8c6",
	} {
		withTable(t, func(f *fixture) {
			f.playOut("e4 e5 Nf3 Nc6")
			f.execute(`UPDATE live_games SET state = ` + damage + `; UPDATE settings SET value = '{"mode": 3'`)
			f.relaunch()
			f.equal([]any{f.line(), f.warningCodes()}, []any{"", []any{view.WarnNotResumed}})
			f.relaunch()
			f.equal(f.warningCodes(), []string(nil))
			f.contains(strings.Join(strings.Fields(strings.Join(f.column("SELECT pgn FROM game_texts"), "")), " "), kept, `"b8c6"`)
		})
	}
}
