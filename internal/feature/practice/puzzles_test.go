package practice_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/tabiya-chess/tabiya/internal/coach/puzzles"
	"github.com/tabiya-chess/tabiya/internal/feature/practice"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

// Its themes tell the file's puzzles from the built-in ones.
const puzzleFile = `PuzzleId,FEN,Moves,Rating,Themes
a,r5k1/5ppp/8/8/8/8/5PPP/3RR1K1 b - - 0 1,a8a2 e1e8,600,book easy
b,r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8,1200,book knight
c,not a position,e2e4 e7e5,900,fork
d,r2r2k1/5ppp/8/8/8/8/4QPPP/4R1K1 b - - 0 1,a8a2 e2e8 d8e8 e1e8,1500,book
`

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
		shelf := f.settled().Puzzles
		f.Equal([]int{shelf.Count, len(shelf.Themes) - len(puzzles.Offered())}, "[3 3]")
		f.importText("FEN,Moves\n6k1/r4ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1,a7a2 e1e8", 100)
		f.Equal(f.Column("SELECT rating BETWEEN 400 AND 1200 AND themes LIKE '% mateIn1 %' FROM puzzles ORDER BY id DESC")[0], 1)

		f.Contains(f.importText("1. e4 e5", 100).Error, "not a Lichess puzzle file")
		f.Equal(f.ImportPuzzles(f.file(puzzleFile), 0) != nil, true)
		f.Must(f.RemovePuzzles())
		f.Equal([]int{f.settled().Puzzles.Count, len(f.settled().Puzzles.Themes)}, []int{0, len(puzzles.Offered())})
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
		for looks := 1; f.Rows("puzzles") == "0"; looks++ {
			if runtime.Gosched(); looks%1000 == 0 {
				time.Sleep(time.Second) // the bubble's time stands still while this loop spins
			}
		}
		f.CancelImport()
		overview := f.settled()
		f.Equal([]any{overview.Import.State != "running", overview.Import.Added, overview.Puzzles.Count}, []any{true, f.Rows("puzzles"), f.Rows("puzzles")})
		f.Equal(overview.Import.State == "cancelled", overview.Puzzles.Count < 2000)
	})
}

func TestPuzzlesInTheRangeComeFirst(t *testing.T) {
	withService(t, func(f *fixture) {
		f.importText(puzzleFile, 100)
		for filter, want := range map[practice.Filter]string{
			{Theme: "book", MinRating: 1400, MaxRating: 1600}: "[1500 false 1200 true 600 true]",
			{Theme: "book", MinRating: 100, MaxRating: 200}:   "[600 true 1200 true 1500 true]",
			{Theme: "boo"}:                    "[]",
			{MinRating: 1300, MaxRating: 700}: "[]",
		} {
			var got []any
			for f.see(f.StartPuzzles(filter)); f.exercise != nil; f.see(f.Next(f.exercise.Node)) {
				got = append(got, f.exercise.Puzzle.Rating, f.exercise.Puzzle.Outside)
			}
			f.Equal(got, want)
		}
	})
}

func TestNoChoiceThatIsOfferedComesUpEmpty(t *testing.T) {
	withService(t, func(f *fixture) {
		f.importText(puzzleFile, 100)
		for _, theme := range append(f.settled().Puzzles.Themes, "") {
			ranges, err := f.Ranges(theme)
			f.Equal([]any{len(ranges) > 0, err}, []any{true, nil})
			for _, filter := range append(ranges, practice.Filter{Theme: theme}) {
				if e := f.see(f.StartPuzzles(filter)).Exercise; e == nil || e.Puzzle.Outside {
					t.Errorf("no puzzle for %+v", filter)
				}
			}
		}
		ranges, _ := f.Ranges("book")
		f.Equal(ranges, "[{book 600 800} {book 1200 1400} {book 1400 1600}]")
	})
}

func TestSolvingPuzzles(t *testing.T) {
	withService(t, func(f *fixture) {
		f.importText(puzzleFile, 100)
		first := f.see(f.StartPuzzles(practice.Filter{Theme: "knight"})).Exercise
		f.Equal([]any{first.Side, first.Board.Last.SAN, first.Puzzle.Themes}, []any{"white", "h6", []string{}})
		f.Equal([]any{lineOf(f.try("Nc7+")), f.exercise.Status, f.exercise.Idea}, []any{"Nc7+ Kd7", practice.Open, nil})
		f.Equal(f.see(f.Hint(first.Node)).Refusal.Code, view.RefusedStale)
		f.Equal([]any{f.try("Nxa8").Verdict, f.exercise.Status, f.exercise.Puzzle.Themes}, "[right solved [book knight]]")
		f.Contains(f.exercise.Idea.Text, "at once")
		f.Equal([]any{f.exercise.Idea.Frames[0].Board.FEN, len(f.exercise.Idea.Frames[1].Arrows) > 1}, []any{first.Board.FEN, true})

		f.see(f.StartPuzzles(practice.Filter{Theme: "easy"}))
		f.Equal([]any{f.try("Rd8#").Verdict, f.exercise.Status}, []any{practice.Right, practice.Solved}) // another mate is as good
		f.Contains(f.exercise.Idea.Text, "Rd8#")

		book := practice.Filter{Theme: "book", MaxRating: 4000}
		f.Equal(f.see(f.StartPuzzles(book)).Exercise.Puzzle.Rating, 1500) // the one not yet tried
		missed := f.try("Qe7")
		f.Equal([]any{missed.Verdict, len(missed.Line) > 1, strings.Contains(fmt.Sprint(missed.Reason), "e8")}, []any{practice.Wrong, true, false})
		f.Equal(lineOf(f.see(f.Solution(f.exercise.Node))), "Qe8+ Rxe8 Rxe8#")
		f.Equal(f.settled().Puzzles.Solved, 2)
		f.Equal(f.see(f.StartPuzzles(book)).Exercise.Puzzle.Rating, 1500) // the missed one
	})
}

func TestTheRatingCountsFirstTriesAndLeadsThePuzzles(t *testing.T) {
	withService(t, func(f *fixture) {
		f.importText(puzzleFile, 100)
		var after []int
		for range 2 {
			f.see(f.StartPuzzles(practice.Filter{Theme: "knight"}))
			f.try("Nc7")
			after = append(after, f.try("Nxa8").Exercise.Puzzle.Player)
		}
		rating := f.settled().Rating
		f.Equal([]any{after, rating.Value > 1200, rating.Puzzles, rating.Points}, []any{[]int{rating.Value, 0}, true, 1, []practice.RatingPoint{{Day: 20000101, Rating: rating.Value}}})
		f.Must(f.RemovePuzzles())
		f.Equal(f.settled().Rating, rating)

		hard := f.see(f.StartPuzzles(practice.Filter{})).Exercise.Puzzle.Rating
		for range 4 {
			f.Equal(f.see(f.Solution(f.exercise.Node)).Exercise.Puzzle.Change < 0, true)
			f.see(f.Next(f.exercise.Node))
		}
		f.Equal([]bool{hard > 1000, f.exercise.Puzzle.Rating < hard-200}, "[true true]")
	})
}

func TestTodayHasWhatIsDueAndThenPuzzlesOnTheCommonestMistake(t *testing.T) {
	withService(t, func(f *fixture) {
		f.Equal(f.settled().Today, practice.Today{Puzzles: 8})
		f.played("white", "loss", hungQueen)
		f.Equal(f.settled().Today, practice.Today{Drills: 1, Puzzles: 7, Theme: "hangingPiece"})
		f.Equal(f.see(f.StartToday()).Exercise.Drill != nil, true)
		f.see(f.Next(f.exercise.Node))
		f.Contains(f.see(f.Solution(f.exercise.Node)).Exercise.Puzzle.Themes, "hangingPiece")
		last := f.exercise
		for f.exercise != nil {
			last = f.exercise
			f.see(f.Next(last.Node))
		}
		f.Equal([]int{last.Number, last.Total}, "[8 8]")
	})
}
