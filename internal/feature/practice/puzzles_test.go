package practice

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

const puzzleFile = `PuzzleId,FEN,Moves,Rating,Themes
a,r5k1/5ppp/8/8/8/8/5PPP/3RR1K1 b - - 0 1,a8a2 e1e8,600,mate mateIn1
b,r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8,1200,fork
c,not a position,e2e4 e7e5,900,fork
d,r2r2k1/5ppp/8/8/8/8/4QPPP/4R1K1 b - - 0 1,a8a2 e2e8 d8e8 e1e8,1500,mate mateIn2
`

var anyPuzzle = view.PuzzleFilter{MaxRating: 4000}

func (f *fixture) file(text string) []string {
	path := filepath.Join(f.t.TempDir(), "puzzles.csv")
	f.must(os.WriteFile(path, []byte(text), 0o600))
	return []string{path}
}

func (f *fixture) importText(text string, limit int) *view.PuzzleImport {
	f.must(f.ImportPuzzles(f.ctx, f.file(text), limit))
	return f.settled().Import
}

func TestImportKeepsToItsLimitSkipsDuplicatesAndNamesRefusals(t *testing.T) {
	withService(t, func(f *fixture) {
		status := f.importText(puzzleFile, 2)
		f.equal([]any{status.State, status.Added}, []any{"capped", 2})
		status = f.importText(strings.ReplaceAll(puzzleFile, ",", ";"), 100)
		f.equal([]any{status.State, status.Added, status.Duplicates, status.Refused}, []any{"done", 1, 2, 1})
		f.contains(status.Reasons[0], "line 4: bad FEN")
		f.equal(f.settled().Puzzles, view.PuzzleShelf{Count: 3, MinRating: 600, MaxRating: 1500, Themes: []view.NamedCount{
			{Name: "fork", Count: 1}, {Name: "mate", Count: 2}, {Name: "mateIn1", Count: 1}, {Name: "mateIn2", Count: 1},
		}})

		f.contains(f.importText("1. e4 e5", 100).Error, "not a Lichess puzzle file")
		f.equal(f.ImportPuzzles(f.ctx, f.file(puzzleFile), 0) != nil, true)
		f.must(f.RemovePuzzles(f.ctx))
		f.equal(f.settled().Puzzles, view.PuzzleShelf{Themes: []view.NamedCount{}})
	})
}

func TestImportReportsProgressAndCanBeCancelled(t *testing.T) {
	withService(t, func(f *fixture) {
		const rows = 4 * batchRows
		text := "FEN,Moves,Rating,Themes\n"
		for n := range rows {
			text += fmt.Sprintf("r5k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 %d,a8a2 e1e8,600,mate\n", n+1)
		}
		// Each report takes as long as the gap between two, so the import waits in it.
		f.config.Emit = func(string, any) { time.Sleep(2 * progressInterval) }
		f.must(f.ImportPuzzles(f.ctx, f.file(text), maxImport))
		time.Sleep((batchRows + 50) * 2 * progressInterval)
		status := f.importer.get()
		f.equal([]any{status.State, status.Added, status.Progress > 0.2 && status.Progress < 0.5}, []any{"running", batchRows, true})
		f.equal(f.ImportPuzzles(f.ctx, f.file(text), 1) != nil, true)
		f.equal(f.holds.Load(), int32(1))

		f.CancelImport()
		overview := f.settled()
		f.equal([]any{overview.Import.State, overview.Puzzles.Count, f.holds.Load()}, []any{"cancelled", batchRows, int32(0)})
	})
}

func TestPuzzlesAreChosenByThemeAndRating(t *testing.T) {
	withService(t, func(f *fixture) {
		f.importText(puzzleFile, 100)
		for filter, want := range map[view.PuzzleFilter]int{
			anyPuzzle:                        600 + 1200 + 1500,
			{Theme: "mate", MaxRating: 4000}: 600 + 1500,
			{Theme: "mate", MinRating: 1000, MaxRating: 1500}: 1500,
			{Theme: "mateIn", MaxRating: 4000}:                0,
			{MinRating: 1300, MaxRating: 700}:                 0,
		} {
			sum := 0
			for f.see(f.StartPuzzles(f.ctx, filter)); f.exercise != nil; f.see(f.Next(f.ctx, f.exercise.Node)) {
				sum += f.exercise.Puzzle.Rating
			}
			f.equal(sum, want)
		}
	})
}

func TestSolvingPuzzles(t *testing.T) {
	withService(t, func(f *fixture) {
		f.importText(puzzleFile, 100)
		first := f.see(f.StartPuzzles(f.ctx, view.PuzzleFilter{Theme: "fork", MaxRating: 4000})).Exercise
		f.equal([]any{first.Side, first.Board.Last.SAN, first.Puzzle.Themes}, []any{"white", "h6", []string{}})
		f.equal([]string{lineOf(f.try("Nc7+")), f.exercise.Status}, []string{"Nc7+ Kd7", open})
		f.equal(f.see(f.Hint(f.ctx, first.Node)).Refusal.Code, view.RefusedStale)
		f.equal([]any{f.try("Nxa8").Verdict, f.exercise.Status, f.exercise.Puzzle.Themes}, []any{right, solved, []string{"fork"}})

		f.see(f.StartPuzzles(f.ctx, view.PuzzleFilter{MaxRating: 600}))
		f.equal([]string{f.try("Rd8#").Verdict, f.exercise.Status}, []string{right, solved}) // another mate is as good

		f.equal(f.see(f.StartPuzzles(f.ctx, anyPuzzle)).Exercise.Puzzle.Rating, 1500) // the one not yet tried
		missed := f.try("Qe7")
		f.equal([]any{missed.Verdict, len(missed.Line) > 1, strings.Contains(missed.Reason, "e8")}, []any{wrong, true, false})
		f.equal(lineOf(f.see(f.Solution(f.ctx, f.exercise.Node))), "Qe8+ Rxe8 Rxe8#")
		f.equal(f.settled().Puzzles.Solved, 2)
		f.equal(f.see(f.StartPuzzles(f.ctx, anyPuzzle)).Exercise.Puzzle.Rating, 1500) // the missed one
	})
}
