package library

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/fault"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/platform/jobs"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// queue returns a queue whose sources each wait for gate, and its questions and reports.
func (f fixture) queue(gate <-chan struct{}) (*Queue, <-chan ImportStatus) {
	reports := make(chan ImportStatus, 10)
	runner := jobs.NewRunner(fault.NewLog(filepath.Join(f.TempDir(), "log")), func(err error) { f.Error(err) })
	f.Cleanup(runner.Close)
	revision, asked := 0, 0
	hold := func() func() { <-gate; return func() {} }
	return NewQueue(f.Library, runner, hold, func(status ImportStatus) {
		revision++
		f.equal(status.Revision, revision)
		if status.State != jobs.Running {
			reports <- status
		} else if status.Question != nil && status.Question.Number != asked {
			asked = status.Question.Number
			reports <- status
		}
	}), reports
}

func open() chan struct{} {
	gate := make(chan struct{})
	close(gate)
	return gate
}

func TestSourcesAddedDuringAnImportShareItsReport(t *testing.T) {
	f := newFixture(t)
	folder := t.TempDir()
	mixed, empty := filepath.Join(folder, "mixed.pgn"), filepath.Join(folder, "empty.pgn")
	f.must(os.WriteFile(empty, nil, 0o600))
	f.must(os.WriteFile(mixed, []byte(manyGames(2)+gameText("Cedar", "Dune", "", "*", "1. e5")+
		gameText("Elm", "Fir", "", "*", "1. e4 (1. e5)")), 0o600))
	gate := make(chan struct{})
	queue, reports := f.queue(gate)

	queue.AddFiles([]string{filepath.Join(folder, "missing.pgn"), folder, empty, mixed})
	queue.AddText(manyGames(3))
	f.equal(queue.Status().State, jobs.Running)
	close(gate)

	report := <-reports
	f.equal([]any{report.Serial, report.State, report.Progress}, []any{1, jobs.Done, 1.0})
	f.equal([]int{report.Added, report.Duplicates, report.Refused, report.Warned}, []int{4, 2, 4, 1})
	for i, want := range []ImportProblem{
		{File: "missing.pgn", Message: text.Verbatim("no such file")},
		{File: filepath.Base(folder), Message: text.Verbatim("folder")},
		{File: "empty.pgn", Message: text.Verbatim("empty")},
		{File: "mixed.pgn", Game: 3, White: "Cedar", Black: "Dune", Message: text.Verbatim("e5")},
		{File: "mixed.pgn", Game: 4, White: "Elm", Black: "Fir", Message: text.Verbatim("e5")},
	} {
		got := append(report.Refusals, report.Warnings...)[i]
		if strings.Contains(got.Message.String(), want.Message.String()) {
			got.Message = want.Message
		}
		f.equal(got, want)
	}

	queue.AddText(manyGames(1))
	report = <-reports
	f.equal([]any{report.Serial, report.Duplicates, report.Refused, report.LastGame}, []any{2, 1, 0, int64(1)})
	queue.Forget()
	f.equal(queue.Status().State, jobs.State(""))
}

func TestCancelDropsWhatWaits(t *testing.T) {
	f := newFixture(t)
	gate := make(chan struct{})
	queue, reports := f.queue(gate)
	queue.Cancel() // with nothing to cancel
	queue.AddText(manyGames(1))
	queue.AddText(manyGames(2))
	queue.job.Cancel()
	close(gate)
	queue.Cancel()
	f.equal((<-reports).State, jobs.Cancelled)
	f.equal(f.all(), []int64{})

	queue.AddText(manyGames(1))
	f.equal((<-reports).Added, 1)
}

func TestALongListOfRefusalsIsCutButCounted(t *testing.T) {
	f := newFixture(t)
	queue, reports := f.queue(open())
	queue.AddText(strings.Repeat(gameText("A", "B", "", "*", "1. e5"), listedProblems+3))
	report := <-reports
	f.equal([]int{report.Refused, len(report.Refusals)}, []int{listedProblems + 3, listedProblems})
}

func TestAFailureToSaveEndsTheImport(t *testing.T) {
	f := newFixture(t)
	f.must(f.store.Close())
	queue, reports := f.queue(open())
	queue.AddText(manyGames(1))
	report := <-reports
	f.equal([]any{report.State, report.Added, report.Failure != nil}, []any{jobs.Failed, 0, true})
}

func TestTextThatIsNotUnicodeWaitsForAnEncoding(t *testing.T) {
	f := newFixture(t)
	var paths []string
	for _, name := range []string{"Ясна", "Мирон", "Влас"} {
		paths = append(paths, filepath.Join(t.TempDir(), "games.pgn"))
		f.must(os.WriteFile(paths[len(paths)-1], []byte(f.encoded("windows-1251", gameText(name, "?", "", "*", "1. e4"))), 0o600))
	}
	queue, reports := f.queue(open())
	queue.AddFiles(paths)
	first := (<-reports).Question
	f.equal(slices.Contains(first.Readings, view.Reading{Encoding: "windows-1251", Sample: `[White "Ясна"]`}), true)
	f.equal(f.all(), []int64{})
	for _, reading := range first.Readings {
		_, err := files.EncodingNamed(reading.Encoding)
		f.must(err)
		f.equal(strings.Contains(text.New("games.encodings."+reading.Encoding).String(), "games."), false)
	}

	queue.Answer(EncodingAnswer{Number: first.Number})
	second := (<-reports).Question
	queue.Answer(EncodingAnswer{Number: first.Number, Encoding: "koi8-r"})
	queue.Answer(EncodingAnswer{Number: second.Number, Encoding: "windows-1251", ForAll: true})
	report := <-reports
	f.equal([]any{report.State, report.Added, report.Refused}, []any{jobs.Done, 2, 1})
	f.holds(f.exported(1, 2), "Мирон", "Влас")

	queue.AddFiles(paths)
	<-reports
	queue.Cancel()
	report = <-reports
	f.equal([]any{report.State, report.Question == nil, len(f.all())}, []any{jobs.Cancelled, true, 2})
}
