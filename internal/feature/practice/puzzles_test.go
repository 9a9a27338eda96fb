package practice_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/feature/practice"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

const puzzleFile = `PuzzleId,FEN,Moves,Rating,Themes
a,r5k1/5ppp/8/8/8/8/5PPP/3RR1K1 b - - 0 1,a8a2 e1e8,600,mate mateIn1
b,r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8,1200,fork
c,not a position,e2e4 e7e5,900,fork
d,r2r2k1/5ppp/8/8/8/8/4QPPP/4R1K1 b - - 0 1,a8a2 e2e8 d8e8 e1e8,1500,mate mateIn2
`

var anyPuzzle = practice.Filter{MaxRating: 4000}

func (f *fixture) file(text string) []string {
	path := filepath.Join(f.T.TempDir(), "puzzles.csv")
	f.Must(os.WriteFile(path, []byte(text), 0o600))
	return []string{path}
}

func (f *fixture) importText(text string, limit int) *practice.PuzzleImport {
	f.Must(f.ImportPuzzles(f.file(text), limit))
	return f.settled().Import
}

func TestImportKeepsToItsLimitSkipsDuplicatesAndNamesRefusals(t *testing.T) {
	withService(t, func(f *fixture) {
		status := f.importText(puzzleFile, 2)
		f.Equal([]any{status.State, status.Added}, []any{"capped", 2})
		status = f.importText(strings.ReplaceAll(puzzleFile, ",", ";"), 100)
		f.Equal([]any{status.State, status.Added, status.Duplicates, status.Refused}, []any{"done", 1, 2, 1})
		f.Contains(status.Reasons[0], "ine 4")
		f.Equal(f.settled().Puzzles, practice.Shelf{Count: 3, MinRating: 600, MaxRating: 1500, Themes: []view.NamedCount{
			{Name: "fork", Count: 1}, {Name: "mate", Count: 2}, {Name: "mateIn1", Count: 1}, {Name: "mateIn2", Count: 1},
		}})

		f.Contains(f.importText("1. e4 e5", 100).Error, "not a Lichess puzzle file")
		f.Equal(f.ImportPuzzles(f.file(puzzleFile), 0) != nil, true)
		f.Must(f.RemovePuzzles())
		f.Equal(f.settled().Puzzles, practice.Shelf{Themes: []view.NamedCount{}})
	})
}

func TestAnImportCanBeCancelledAndKeepsWhatItAdded(t *testing.T) {
	withService(t, func(f *fixture) {
		var rows strings.Builder
		for n := range 2000 {
			fmt.Fprintf(&rows, "r5k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 %d,a8a2 e1e8,600,mate\n", n+1)
		}
		paths := f.file("FEN,Moves,Rating,Themes\n" + rows.String())
		f.Must(f.ImportPuzzles(paths, 1_000_000))
		f.Contains(f.ImportPuzzles(paths, 1), "already")
		for f.Rows("puzzles") == "0" {
			runtime.Gosched()
		}
		f.CancelImport()
		overview := f.settled()
		f.Equal([]any{overview.Import.State != "running", overview.Import.Added, overview.Puzzles.Count}, []any{true, f.Rows("puzzles"), f.Rows("puzzles")})
		f.Equal(overview.Import.State == "cancelled", overview.Puzzles.Count < 2000)
	})
}

func TestPuzzlesAreChosenByThemeAndRating(t *testing.T) {
	withService(t, func(f *fixture) {
		f.importText(puzzleFile, 100)
		for filter, want := range map[practice.Filter]int{
			anyPuzzle:                        600 + 1200 + 1500,
			{Theme: "mate", MaxRating: 4000}: 600 + 1500,
			{Theme: "mate", MinRating: 1000, MaxRating: 1500}: 1500,
			{Theme: "mateIn", MaxRating: 4000}:                0,
			{MinRating: 1300, MaxRating: 700}:                 0,
		} {
			sum := 0
			for f.see(f.StartPuzzles(filter)); f.exercise != nil; f.see(f.Next(f.exercise.Node)) {
				sum += f.exercise.Puzzle.Rating
			}
			f.Equal(sum, want)
		}
	})
}

func TestSolvingPuzzles(t *testing.T) {
	withService(t, func(f *fixture) {
		f.importText(puzzleFile, 100)
		first := f.see(f.StartPuzzles(practice.Filter{Theme: "fork", MaxRating: 4000})).Exercise
		f.Equal([]any{first.Side, first.Board.Last.SAN, first.Puzzle.Themes}, []any{"white", "h6", []string{}})
		f.Equal([]any{lineOf(f.try("Nc7+")), f.exercise.Status}, []any{"Nc7+ Kd7", practice.Open})
		f.Equal(f.see(f.Hint(first.Node)).Refusal.Code, view.RefusedStale)
		f.Equal([]any{f.try("Nxa8").Verdict, f.exercise.Status, f.exercise.Puzzle.Themes}, []any{practice.Right, practice.Solved, []string{"fork"}})

		f.see(f.StartPuzzles(practice.Filter{MaxRating: 600}))
		f.Equal([]any{f.try("Rd8#").Verdict, f.exercise.Status}, []any{practice.Right, practice.Solved}) // another mate is as good

		f.Equal(f.see(f.StartPuzzles(anyPuzzle)).Exercise.Puzzle.Rating, 1500) // the one not yet tried
		missed := f.try("Qe7")
		f.Equal([]any{missed.Verdict, len(missed.Line) > 1, strings.Contains(fmt.Sprint(missed.Reason), "e8")}, []any{practice.Wrong, true, false})
		f.Equal(lineOf(f.see(f.Solution(f.exercise.Node))), "Qe8+ Rxe8 Rxe8#")
		f.Equal(f.settled().Puzzles.Solved, 2)
		f.Equal(f.see(f.StartPuzzles(anyPuzzle)).Exercise.Puzzle.Rating, 1500) // the missed one
	})
}
