package library

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// queue returns a queue whose sources each wait for gate, and its reports.
func (f fixture) queue(gate <-chan struct{}) (*Queue, <-chan ImportStatus) {
	reports := make(chan ImportStatus, 10)
	revision := 0
	queue := NewQueue(f.Library, func(work func()) { <-gate; work() }, func(status ImportStatus) {
		revision++
		f.equal(status.Revision, revision)
		if status.State != ImportRunning {
			reports <- status
		}
	})
	return queue, reports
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

	queue.AddFiles(t.Context(), []string{filepath.Join(folder, "missing.pgn"), folder, empty, mixed})
	queue.AddText(t.Context(), manyGames(3))
	f.equal(queue.Status().State, ImportRunning)
	close(gate)

	report := <-reports
	f.equal([]any{report.Serial, report.State, report.Progress}, []any{1, ImportDone, 1.0})
	f.equal([]int{report.Added, report.Duplicates, report.Refused, report.Warned}, []int{4, 2, 4, 1})
	for i, want := range []ImportProblem{
		{File: "missing.pgn", Message: "could not be read"},
		{File: filepath.Base(folder), Message: "folder"},
		{File: "empty.pgn", Message: "empty"},
		{File: "mixed.pgn", Game: 3, White: "Cedar", Black: "Dune", Message: "e5"},
		{File: "mixed.pgn", Game: 4, White: "Elm", Black: "Fir", Message: "e5"},
	} {
		got := append(report.Refusals, report.Warnings...)[i]
		if strings.Contains(got.Message, want.Message) {
			got.Message = want.Message
		}
		f.equal(got, want)
	}

	queue.AddText(t.Context(), manyGames(1))
	report = <-reports
	f.equal([]any{report.Serial, report.Duplicates, report.Refused, report.LastGame}, []any{2, 1, 0, int64(1)})
	queue.Forget()
	f.equal(queue.Status().State, "")
}

func TestCancelDropsWhatWaits(t *testing.T) {
	f := newFixture(t)
	gate := make(chan struct{})
	queue, reports := f.queue(gate)
	queue.Cancel() // with nothing to cancel
	ctx, cancel := context.WithCancel(t.Context())
	queue.AddText(ctx, manyGames(1))
	queue.AddText(ctx, manyGames(2))
	cancel()
	close(gate)
	queue.Cancel()
	f.equal((<-reports).State, ImportCancelled)
	f.equal(f.all(), []int64{})

	queue.AddText(t.Context(), manyGames(1))
	f.equal((<-reports).Added, 1)
}

func TestALongListOfRefusalsIsCutButCounted(t *testing.T) {
	f := newFixture(t)
	queue, reports := f.queue(open())
	queue.AddText(t.Context(), strings.Repeat(gameText("A", "B", "", "*", "1. e5"), listedProblems+3))
	report := <-reports
	f.equal([]int{report.Refused, len(report.Refusals)}, []int{listedProblems + 3, listedProblems})
}

func TestAFailureToSaveEndsTheImport(t *testing.T) {
	f := newFixture(t)
	f.must(f.store.Close())
	queue, reports := f.queue(open())
	queue.AddText(t.Context(), manyGames(1))
	report := <-reports
	f.equal([]any{report.State, report.Added, strings.Contains(report.Failure, "cannot save")}, []any{ImportFailed, 0, true})
}
