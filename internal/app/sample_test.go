package app

import (
	"database/sql"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

var writeSample = flag.Bool("write-sample", false, "write the stored sample of today's format version")

// sampleDesktop answers every file dialog with one file.
type sampleDesktop struct {
	Desktop
	file string
}

func (*sampleDesktop) Emit(string, any)       {}
func (*sampleDesktop) OnFiles(func([]string)) {}
func (d *sampleDesktop) OpenFiles(string, string, ...string) ([]string, error) {
	return []string{d.file}, nil
}

// sample is the whole app over one data folder.
type sample struct {
	*Env
	t *testing.T
}

func openSample(t *testing.T, database []byte) sample {
	folder := t.TempDir()
	desktop := &sampleDesktop{file: filepath.Join(folder, "puzzles.csv")}
	s := sample{NewEnv(desktop), t}
	s.equal(os.WriteFile(filepath.Join(folder, "tabiya.db"), database, 0o600), nil)
	s.equal(os.WriteFile(desktop.file, []byte("FEN,Moves,Rating,Themes\nr5k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1,a8a2 e1e8,600,mate\n"), 0o600), nil)
	s.Start(folder)
	t.Cleanup(s.Stop)
	return s
}

func (s sample) equal(got, want any) {
	s.t.Helper()
	if !reflect.DeepEqual(got, want) {
		s.t.Fatalf("got  %+v\nwant %+v", got, want)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (s sample) column(query string) (values []string) {
	s.equal(s.Store.Read(s.Context, func(tx *sql.Tx) (err error) {
		values, err = store.Collect(s.Context, tx, func(rows *sql.Rows, value *string) error { return rows.Scan(value) }, query)
		return err
	}), nil)
	return values
}

// layout returns the schema without its comments and spacing.
func (s sample) layout() string {
	statements := strings.Join(s.column("SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY name"), "\n")
	return strings.Join(strings.Fields(regexp.MustCompile(`--.*`).ReplaceAllString(statements, "")), " ")
}

func (s sample) play(options view.Options, moves string) view.Game {
	reply := s.Table.NewGame(options, true)
	for move := range strings.FieldsSeq(moves) {
		reply = s.Table.Move(reply.Snapshot.Game.Node, view.MoveInput{Text: move})
		s.equal(reply.Refusal == nil, true)
	}
	return reply.Snapshot.Game
}

func (s sample) await(done func(view.PracticeOverview) bool) {
	for !done(must(s.Practice.Overview())) {
		time.Sleep(50 * time.Millisecond)
	}
}

// use leaves some data of every feature.
func (s sample) use() {
	settings := s.Table.Settings()
	settings.Theme, settings.WhiteName = "dark", "Zoë"
	s.Table.SaveSettings(settings)
	s.Table.Resign(s.play(view.Options{Mode: view.ModeComputer, Level: 2, Side: "white"}, "").Serial)

	s.equal(s.Games.ImportText(`[White "Ann"] [Black "Bo"] [Date "2026.01.02"] 1. e4 e5 2. Qh5 {Early} (2. Nf3) Nc6 3. Qxe5+ Nxe5 0-1`), nil)
	s.await(func(o view.PracticeOverview) bool { return o.HasImportedGames })
	s.equal(s.Practice.SetPlayers([]string{"Ann"}), nil)
	s.equal(s.Practice.ImportPuzzles(1), nil)
	s.await(func(o view.PracticeOverview) bool { return o.Unreviewed == 0 && o.Puzzles.Count == 1 })
	must(s.Practice.Solution(must(s.Practice.StartDrills("")).Exercise.Node))

	s.play(view.Options{Mode: view.ModeTogether, ClockSeconds: 300, IncrementSeconds: 3}, "d4 Nf6 c4")
}

// check finds what use left.
func (s sample) check() {
	state := s.Table.State().Snapshot
	s.equal(state.Warnings, []view.Warning{})
	s.equal([]any{state.Settings.Theme, state.ComputerOptions.Level, state.Record.Levels[1].Tally}, []any{"dark", 2, view.Tally{Losses: 1}})
	s.equal([]any{state.Game.White.Name, state.Game.Board.Last.SAN, state.Game.Clock.Paused}, []any{"Zoë", "c4", true})

	rows := must(s.Games.Rows(must(s.Games.Search(library.GameQuery{Player: "ann", Order: "newest"})).IDs))
	s.equal([]any{len(rows), rows[0].Day, rows[0].Result, rows[0].ECO}, []any{1, 20260102, "0-1", "C20"})
	game, review, found, err := s.Analysis.reviews.Load(s.Context, rows[0].ID)
	s.equal([]any{found, err, len(game.Moves)}, []any{true, nil, 6})
	s.equal(string(review.Moves[4].Mark), "blunder")

	overview := must(s.Practice.Overview())
	s.equal([]any{overview.Players, overview.Due, overview.Unreviewed}, []any{[]string{"Ann"}, 1, 0})
	drill := must(s.Practice.StartDrills("")).Exercise
	s.equal([]string{drill.Drill.Played.SAN, drill.Board.Last.SAN}, []string{"Qxe5+", "Nc6"})
	s.equal(strings.Contains(must(s.Practice.Answer(drill.Node, view.MoveInput{Text: "Qxe5"})).Reason, "queen"), true)
	puzzle := must(s.Practice.StartPuzzles(view.PuzzleFilter{Theme: "mate", MaxRating: 600})).Exercise
	s.equal(must(s.Practice.Answer(puzzle.Node, view.MoveInput{Text: "Re8"})).Verdict, "right")
}

// Data written by any release must open in every later one.
func TestStoredSamples(t *testing.T) {
	fresh := openSample(t, nil)
	layout := fresh.layout()
	latest := filepath.Join("testdata", fmt.Sprintf("format-%s.db", fresh.column("PRAGMA user_version")[0]))
	if *writeSample {
		fresh.use()
		fresh.Stop()
		fresh.equal(os.MkdirAll("testdata", 0o755), nil)
		fresh.equal(os.WriteFile(latest, must(os.ReadFile(fresh.Store.Path())), 0o644), nil)
	}
	if _, err := os.Stat(latest); err != nil {
		t.Fatalf("%v: write it as docs/data.md says", err)
	}
	for _, path := range must(filepath.Glob("testdata/format-*.db")) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			s := openSample(t, must(os.ReadFile(path)))
			if s.layout() != layout {
				t.Fatal("its tables differ from a new database's: the format has changed without a migration (see docs/data.md)")
			}
			s.check()
		})
	}
}
