package analysis_test

import (
	"database/sql"
	"strings"
	"testing"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature/analysis"
	"github.com/tabiya-chess/tabiya/internal/feature/settings"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/tools/testapp"
)

const (
	scholar = `[White "You"] [Black "Tabiya Level 2"] [Result "1-0"] 1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0`
	short   = `[White "Amber"] [Black "Birch"] [Result "0-1"] 1. e4 {[%clk 0:05:00]} e5 2. Nf3 0-1`
)

type fixture struct {
	*testapp.App
	*analysis.Board
}

func newFixture(t *testing.T) *fixture {
	t.Parallel()
	a := testapp.Open(t, t.TempDir())
	a.Adjust(func(s *settings.Settings) { s.BackgroundReview = false })
	return &fixture{a, a.Board}
}

func (f *fixture) restart() {
	f.Restart()
	f.Board = f.App.Board
}

func (f *fixture) until(what string, holds func() bool) {
	f.T.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.T.Fatalf("waited in vain for %s", what)
		}
	}
}

func (f *fixture) importGame(written string) int64 {
	serial := f.Imports.Status().Serial
	f.Imports.AddText(written)
	f.until("the import", func() bool { return f.Imports.Status().Serial > serial && f.Imports.Status().State != "running" })
	return f.Imports.Status().LastGame
}

func (f *fixture) openGame(written string, ply int) int64 {
	f.T.Helper()
	return f.Open(analysis.Source{GameID: f.AddPlayed(written, term.White, view.Win), Ply: ply}).Game.ID
}

func (f *fixture) play(moves string) (reply analysis.Reply) {
	f.T.Helper()
	for _, typed := range strings.Fields(moves) {
		if reply = f.Move(view.MoveInput{Text: typed}); reply.Refusal != nil {
			f.T.Fatalf("%s: %+v", typed, reply.Refusal)
		}
	}
	return reply
}

func (f *fixture) step(name string) analysis.Node { return f.Step(name).Node }

func (f *fixture) node() int64 { return f.State().Node.ID }

func movetext(game *tree.Game) string {
	_, moves, _ := strings.Cut(pgn.Format(game), "\n\n")
	return strings.Join(strings.Fields(moves), " ")
}

// stored returns the moves of a game as the library has them.
func (f *fixture) stored(id int64) string {
	f.T.Helper()
	var stored view.StoredGame
	f.Must(f.Store.Read(f.T.Context(), func(tx *sql.Tx) (err error) {
		stored, err = f.Library.Load(f.T.Context(), tx, id)
		return err
	}))
	return movetext(stored.Game)
}
