package app_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/analysis"
	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/feature/play"
	"github.com/tabiya-chess/tabiya/internal/feature/practice"
	"github.com/tabiya-chess/tabiya/internal/feature/settings"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/internal/tools/testapp"
)

var writeSample = flag.Bool("write-sample", false, "write the stored sample of today's format version")

// sample is the whole app over one data folder.
type sample struct{ *testapp.App }

func openSample(t *testing.T, database []byte) sample {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "tabiya.db"), database, 0o600); err != nil {
		t.Fatal(err)
	}
	return sample{testapp.Open(t, folder)}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// layout returns the schema without its comments and spacing.
func (s sample) layout() string {
	statements := strings.Join(s.Column("SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY name"), "\n")
	return strings.Join(strings.Fields(regexp.MustCompile(`--.*`).ReplaceAllString(statements, "")), " ")
}

func (s sample) play(options play.Options, moves string) play.Game {
	reply := s.Table.NewGame(options, true)
	for move := range strings.FieldsSeq(moves) {
		reply = s.Table.Move(reply.Snapshot.Game.Node, view.MoveInput{Text: move})
		s.Equal(reply.Refusal == nil, true)
	}
	return reply.Snapshot.Game
}

// use leaves some data of every feature.
func (s sample) use() {
	s.useBin()
	s.Adjust(func(chosen *settings.Settings) { chosen.Theme, chosen.WhiteName = "dark", "Zoë" })
	s.Table.Resign(s.play(play.Options{Mode: play.Computer, Level: 2, Side: "white"}, "").Serial)
	s.Import(`[White "Ann"] [Black "Bo"] [Date "2026.01.02"] 1. e4 e5 2. Qh5 {Early} (2. Nf3) Nc6 3. Qxe5+ Nxe5 0-1`)
	s.Must(s.SetNames([]string{"Ann"}))
	must(s.Library.MoveGames(s.T.Context(), []int64{s.Imports.Status().LastGame}, 0, must(s.Library.AddCollection(s.T.Context(), "Club"))))
	puzzles := filepath.Join(s.T.TempDir(), "puzzles.csv")
	s.Must(os.WriteFile(puzzles, []byte("FEN,Moves,Rating,Themes\nr5k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1,a8a2 e1e8,600,mate\n"), 0o600))
	s.Must(s.Practice.ImportPuzzles([]string{puzzles}, 1))
	s.Settle()
	must(s.Practice.Solution(must(s.Practice.StartDrills("")).Exercise.Node))
	must(s.Insights.Report(0))
	s.prepare("1. e4 e5 2. Nf3 {Develop} *")
	s.Equal(must(s.Learn.Move(must(s.Learn.StartLesson("rook")).Task.Node, view.MoveInput{Text: "Rd6"})).Verdict, "right")
	s.play(play.Options{Mode: play.Together, ClockSeconds: 300, IncrementSeconds: 3}, "d4 Nf6 c4")
}

func (s sample) prepare(written string) {
	path := filepath.Join(s.T.TempDir(), "repertoire.pgn")
	s.Must(os.WriteFile(path, []byte(written), 0o600))
	must(s.Repertoire.Import("white", path, ""))
	s.Board.Open(analysis.Source{GameID: s.Imports.Status().LastGame})
	must(s.Departure())
}

// checkRepertoire finds what format 2 has added.
func (s sample) checkRepertoire() {
	contents := must(s.Repertoire.Contents("white"))
	s.Equal([]any{contents.Positions, contents.Last.Kind, must(s.Departure()).Due}, "[2 import true]")
	s.Equal(must(s.Practice.Solution(must(s.Practice.StartRepertoire("")).Exercise.Node)).Exercise.Prepared.Moves[0].Comment, "Develop")
	s.Must(s.Repertoire.Undo("white", contents.Last.ID))
	s.Equal(must(s.Repertoire.Contents("white")).Positions, 0)
}

// check finds what use left.
func (s sample) check() {
	state := s.Table.State().Snapshot
	s.Equal([]any{s.Warnings().List, s.TakeWelcome()}, "[[] false]")
	s.Equal([]any{s.Settings.Get().Theme, state.ComputerOptions.Level, state.Record.Levels[1].Tally}, []any{"dark", 2, view.Tally{Losses: 1}})
	s.Equal([]any{state.Game.White.Name, state.Game.Board.Last.SAN, state.Game.Clock.Paused}, []any{"Zoë", "c4", true})

	ctx := s.T.Context()
	rows := must(s.Library.Rows(ctx, must(s.Library.Search(ctx, library.GameQuery{Player: "ann", Order: "newest"})).IDs))
	s.Equal([]any{len(rows), rows[0].Day, rows[0].Result, rows[0].ECO, rows[0].White.Accuracy != nil}, []any{1, 20260102, "0-1", "C20", true})
	if collections := must(s.Library.Collections(ctx)); len(collections) > 0 { // format 1 has none
		s.Contains(collections, " Club 1}")
	}
	s.Contains(s.Board.Open(analysis.Source{GameID: rows[0].ID}).List, "Early")
	blunder := must(s.Reviews.Review(s.Board.Subject())).Moves[4]
	s.Equal(blunder.Mark, "blunder")
	s.Contains(blunder.Text, "your queen")

	report := must(s.Insights.Report(0))
	s.Equal([]any{report.All.Tally.Losses, report.Kinds[0].Motif}, "[1 hangingPiece]")

	overview := must(s.Practice.Overview())
	s.Equal([]any{overview.Players, overview.Due, overview.Unreviewed}, []any{[]string{"Ann"}, 1, 0})
	drill := must(s.Practice.StartDrills("")).Exercise
	s.Equal(drill.Board.Last.SAN, "Nc6")
	s.Contains(must(s.Practice.Answer(drill.Node, view.MoveInput{Text: "Qxe5"})).Reason, "queen")
	s.Equal(must(s.Practice.Solution(drill.Node)).Exercise.Drill.Played.SAN, "Qxe5+")
	// Built-in puzzles may have the same theme and rating.
	puzzle := must(s.Practice.StartPuzzles(practice.Filter{Theme: "mate", MinRating: 600, MaxRating: 600})).Exercise
	for !strings.HasPrefix(puzzle.Board.FEN, "6k1/5ppp/8/8/8/8/r4PPP/4R1K1") {
		puzzle = must(s.Practice.Next(puzzle.Node)).Exercise
	}
	s.Equal(must(s.Practice.Answer(puzzle.Node, view.MoveInput{Text: "Re8"})).Verdict, "right")
}

// useBin leaves a week's import in the bin, after the offer of a name.
func (s sample) useBin() {
	week := filepath.Join(s.T.TempDir(), "weekly", "week.pgn")
	s.Must(files.WriteBytes(week, []byte(twoGamesOf("Cy"))))
	s.ImportChosen([]string{week})
	synctest.Wait()
	added := s.Imports.Status().NewGames
	s.Equal(must(s.Library.News(s.Env, added, nil)).LikelyName, "Cy")
	s.Must(s.Library.Delete(s.T.Context(), []int64{added.First, added.Last}))
}

func twoGamesOf(name string) string {
	return fmt.Sprintf("[White %q] [Black \"Di\"] 1. c4 *\n\n[White %[1]q] [Black \"Ed\"] 1. d4 *", name)
}

// Data written by any release must open in every later one.
func TestStoredSamples(t *testing.T) {
	var layout string
	testapp.Run(t, func(a *testapp.App) {
		fresh := sample{a}
		layout = fresh.layout()
		latest := filepath.Join("testdata", fmt.Sprintf("format-%s.db", fresh.Column("PRAGMA user_version")[0]))
		if *writeSample {
			fresh.use()
			fresh.Close()
			fresh.Must(os.WriteFile(latest, must(os.ReadFile(fresh.Store.Path())), 0o644))
		}
		if _, err := os.Stat(latest); err != nil {
			t.Errorf("%v: write it as docs/data.md says", err)
		}
	})
	for _, path := range must(filepath.Glob("testdata/format-?.db")) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := openSample(t, must(os.ReadFile(path)))
				if s.layout() != layout {
					t.Fatal("its tables differ from a new database's: the format has changed without a migration (see docs/data.md)")
				}
				if s.check(); filepath.Base(path) != "format-1.db" {
					s.checkRepertoire()
				}
			})
		})
	}
}

func TestSamplesKeepTheBinLessonsAndWhatImportsRemember(t *testing.T) {
	for _, path := range must(filepath.Glob("testdata/format-[2-9].db")) {
		synctest.Test(t, func(t *testing.T) {
			time.Sleep(100 * 24 * time.Hour) // the bin's clock does not count so long an absence
			s := openSample(t, must(os.ReadFile(path)))
			s.Must(s.SetNames(nil))
			s.Import(twoGamesOf("Flo"))
			bin, news := must(s.Bin.Contents(t.Context(), 1)), must(s.Library.News(s.Env, s.Imports.Status().NewGames, nil))
			s.Equal([]any{bin.Count, bin.Games[0].DaysLeft, filepath.Base(s.ImportFolder()), news.LikelyName}, "[2 30 weekly ]")
			s.Equal(must(s.Learn.Course()).Lessons[0].Passed, 1)
		})
	}
}

// This sample was written by the first release after some weeks of use: see testdata/README.md.
func TestFormat1KeepsEveryScheduleThroughANewReview(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(time.Date(2026, 1, 10, 12, 0, 0, 0, time.Local)))
		s := openSample(t, must(os.ReadFile("testdata/format-1-used.db")))
		state := s.Table.State().Snapshot
		s.Equal([]any{state.Game.Board.Last.SAN, state.Waiting.Board.MoveNumber, state.Waiting.You}, "[c4 2 white]")
		s.Board.Open(analysis.Source{GameID: 2})
		sentence := func() text.Message { return *must(s.Reviews.Review(s.Board.Subject())).Moves[4].Text }
		s.Equal(sentence(), "Nothing protects your queen on e5, so Black's knight can take it. You lose the queen for a pawn.")

		progress := func() []int {
			o := must(s.Practice.Overview())
			return []int{o.Drills, o.Due, o.NextInDays, o.Unreviewed, o.Puzzles.Count, o.Puzzles.Solved}
		}
		s.Equal(progress(), "[3 1 5 0 3 1]")
		s.Settle()
		s.Equal(progress(), "[3 1 5 0 3 1]")
		s.Equal(s.Column("SELECT DISTINCT method FROM reviews"), []int{review.Method})
		s.Equal(s.Column("SELECT count(*) FROM drills WHERE drill LIKE '%toWhite%' UNION ALL SELECT count(*) FROM reviews WHERE review LIKE '%toWhite%'"), "[0 0]")
		s.Contains(sentence(), "your queen")

		// The drill had been solved three times in a row, so once more sends it away for sixteen days.
		time.Sleep(5 * 24 * time.Hour)
		reply := must(s.Practice.StartDrills("mate"))
		s.Equal(must(s.Practice.Answer(reply.Exercise.Node, view.MoveInput{Text: "g6"})).Exercise.Drill.DueInDays, 16)
	})
}
