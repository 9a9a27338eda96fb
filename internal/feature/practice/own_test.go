package practice_test

import (
	"testing"

	"github.com/tabiya-chess/tabiya/internal/feature/practice"
)

const forkFEN = "r3k3/8/7p/3N4/8/8/PP6/4K3 w - - 0 2"

func TestAPositionIsSolvedOnceOrKept(t *testing.T) {
	withService(t, func(f *fixture) {
		f.see(f.StartPosition(forkFEN))
		f.Equal([]any{f.try("Kd1").Verdict, f.try("Nc7").Verdict, f.Rows("exercises")}, "[wrong right 0]")
		f.Contains(f.exercise.Idea.Text, "at once")

		add := func(fen string) []any {
			added, err := f.AddPosition(fen)
			return []any{added, err}
		}
		f.Equal([]any{add(forkFEN), add(forkFEN), f.settled().Due}, []any{[]any{true, nil}, []any{false, nil}, 1})
		f.see(f.StartDrills(""))
		f.Equal(f.try("Nc7").Exercise.Own.DueInDays, 1)
		f.Must(f.Retire(f.exercise.Own.ID, true))
		f.Equal([]any{add(forkFEN)[0], f.settled().NextInDays}, "[true 1]")
		f.Contains(add("R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1"), "game is over")
		f.Equal(add("nonsense")[1] != nil, true)

		f.Must(f.RemoveOwn())
		f.Equal([]any{f.settled().Own, f.Rows("exercises"), f.Rows("attempts")}, "[0 0 0]")
	})
}

const exercises = `[Event "Forks"] [FEN "` + forkFEN + `"] {White wins} 2. Nc7+ Kd7 3. Nxa8 Kc6 *

[FEN "r2r2k1/5ppp/8/8/8/8/4QPPP/4R1K1 b - - 0 1"] 1... Qh4 *

[FEN "r2r2k1/5ppp/8/8/8/8/4QPPP/4R1K1 b - - 0 1"] 1... Ra2 2. Qe8+ Rxe8 3. Rxe8# 1-0

[Event "A game"] 1. e4 e5 *

4k3/8/8/8/8/8/3PP3/4K3 w - - bm Kf2 Kd1; id "am bm; Kings";
4k3/8/8/8/8/8/3PP3/3K4 w - - bm Qh5;
4k3/8/8/8/8/8/PPPP4/4K3 w - - am a3;
`

func TestAFileOfExercises(t *testing.T) {
	withService(t, func(f *fixture) {
		paths := f.file(exercises)
		report := f.AddFiles(paths)
		f.Equal([]any{report.State, report.Added, report.Refused, f.AddFiles(paths).Duplicates}, "[done 4 3 4]")
		f.Contains(report.Reasons[1], "Entry 4: It starts from the first move")
		f.Equal(f.AddFiles([]string{paths[0] + "-gone"}).State, "failed")

		own := f.see(f.StartOwn()).Exercise.Own
		f.Equal([]string{own.Title, own.Task, lineOf(f.try("Nc7")), lineOf(f.try("Nxa8")), string(f.exercise.Status)}, "[Forks White wins Nc7+ Kd7 Nxa8 solved]")
		f.Equal([]any{f.see(f.Next(f.exercise.Node)).Exercise.Board.Last.SAN, lineOf(f.try("Qe8"))}, "[Ra2 Qe8+ Rxe8]")
		f.Equal(f.see(f.Next(f.exercise.Node)).Exercise.Own.Task, "")
		f.Equal([]practice.Verdict{f.try("e4").Verdict, f.try("Kd1").Verdict}, "[wrong right]")
		f.see(f.Next(f.exercise.Node))
		f.Equal(f.try("a3").Verdict, practice.Wrong)
		f.Equal(f.see(f.Solution(f.exercise.Node)).Line[0].Board.Last.SAN != "a3", true)
	})
}
