package library

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/platform/jobs"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

const (
	// listedProblems bounds each list of an import's report; the counts go on.
	listedProblems = 1000
	progressEvery  = 100 * time.Millisecond
)

// Queue runs the window's imports in the background. Whatever is added during
// an import joins it, and shares its progress and its report.
type Queue struct {
	library      *Library
	runner       *jobs.Runner
	hold         func() (release func())
	publish      func(ImportStatus)
	announceSoon func()

	mu      sync.Mutex
	job     *jobs.Job
	waiting []source
	status  ImportStatus
	tally   Tally
	// bytesDone and bytesQueued measure the import in whole sources.
	bytesDone, bytesQueued int64
	answers                chan EncodingAnswer
	// standing is the answer that holds for the rest of the import's files.
	standing *EncodingAnswer
}

// source is a file, or pasted text if it has no path.
type source struct {
	path, text string
	size       int64
}

// NewQueue returns an idle queue. hold keeps other background work waiting while a file is read.
// publish is told of each change in order, and must not call the queue.
func NewQueue(library *Library, runner *jobs.Runner, hold func() (release func()), publish func(ImportStatus)) *Queue {
	q := &Queue{library: library, runner: runner, hold: hold, publish: publish}
	q.announceSoon = runner.Throttle(progressEvery, func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		if q.status.State == jobs.Running {
			q.announce()
		}
	})
	return q
}

// AddFiles imports files. One that cannot be read is refused in the report.
func (q *Queue) AddFiles(paths []string) {
	sources := make([]source, len(paths))
	for i, path := range paths {
		sources[i].path = path
		if info, err := os.Stat(path); err == nil {
			sources[i].size = info.Size()
		}
	}
	q.add(sources...)
}

// AddText imports pasted PGN.
func (q *Queue) AddText(pasted string) { q.add(source{text: pasted, size: int64(len(pasted))}) }

// Status returns the state of the import under way, or the report of the last.
func (q *Queue) Status() ImportStatus {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.snapshot()
}

// Cancel ends the import under way and waits for that. The games added so far stay.
func (q *Queue) Cancel() {
	q.mu.Lock()
	job := q.job
	q.mu.Unlock()
	job.Stop()
}

// Forget cancels the import under way and drops its report, which holds names.
func (q *Queue) Forget() {
	q.Cancel()
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.status.State != jobs.Running {
		q.status = ImportStatus{Revision: q.status.Revision, Serial: q.status.Serial}
	}
}

func (q *Queue) add(sources ...source) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(sources) > 0 && q.status.State != jobs.Running {
		q.status = ImportStatus{Revision: q.status.Revision, Serial: q.status.Serial + 1, State: jobs.Running}
		q.tally, q.bytesDone, q.bytesQueued, q.standing = Tally{}, 0, 0, nil
		q.job = q.runner.Start(q.run, nil)
	}
	q.waiting = append(q.waiting, sources...)
	for _, added := range sources {
		q.bytesQueued += added.size
	}
}

func (q *Queue) run(ctx context.Context) (err error) {
	for {
		next, more := q.advance(ctx, err)
		if !more {
			return err
		}
		err = q.runner.Guard(func() error { return q.importOne(ctx, next) })
	}
}

// advance takes the next source or ends the import, in one step so that nothing
// can be added in between.
func (q *Queue) advance(ctx context.Context, last error) (next source, more bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	defer q.announce()
	if last == nil && len(q.waiting) > 0 {
		if last = ctx.Err(); last == nil {
			next, q.waiting = q.waiting[0], q.waiting[1:]
			q.status.File = next.name()
			return next, true
		}
	}
	q.waiting, q.status.Question = nil, nil
	switch q.status.State = jobs.StateAfter(last); q.status.State {
	case jobs.Done:
		q.status.Progress = 1
	case jobs.Failed:
		q.status.Failure = text.OfAny(last)
	}
	return source{}, false
}

// importOne returns only what ends the whole import. A fault of the file goes into the report.
func (q *Queue) importOne(ctx context.Context, from source) error {
	err := q.read(ctx, from)
	q.mu.Lock()
	defer q.mu.Unlock()
	q.bytesDone += from.size
	if failure, ok := errors.AsType[*ReadError](err); ok {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		q.tally.Refused++
		q.list(&q.status.Refusals, Outcome{}, text.Of(failure.Cause))
		return nil
	}
	return err
}

func (q *Queue) read(ctx context.Context, from source) error {
	file, err := from.open(ctx)
	if err != nil {
		return &ReadError{err}
	}
	defer file.Close()
	encoding, err := q.encodingOf(ctx, file)
	if err != nil {
		return &ReadError{err}
	}
	defer q.hold()()
	filing := FilingByFile(from.path)
	_, err = q.library.Import(ctx, file, encoding, filing, func(games []Outcome) {
		q.note(games, filing.Collection, file.Progress()*float64(from.size))
	})
	return err
}

func (q *Queue) note(games []Outcome, filed Collection, bytesRead float64) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.tally.Count(games)
	if filed.ID != 0 && !slices.Contains(q.status.Collections, filed) {
		q.status.Collections = append(q.status.Collections, filed)
	}
	q.status.Progress = min(1, (float64(q.bytesDone)+bytesRead)/float64(max(1, q.bytesQueued)))
	for _, game := range games {
		if game.Refusal != nil {
			q.list(&q.status.Refusals, game, game.Refusal.Message)
			continue
		}
		q.status.LastGame = game.ID
		if !game.Duplicate {
			q.status.NewGames = IDRange{cmp.Or(q.status.NewGames.First, game.ID), game.ID}
		}
		if len(game.Warnings) > 0 && game.IsNews() {
			q.status.Warned++
			q.list(&q.status.Warnings, game, text.Sentences(game.Warnings...))
		}
	}
	q.announceSoon()
}

func (q *Queue) list(problems *[]ImportProblem, game Outcome, message text.Message) {
	if len(*problems) < listedProblems {
		*problems = append(*problems, ImportProblem{q.status.File, game.Number, game.White, game.Black, message})
	}
}

func (q *Queue) announce() {
	q.status.Revision++
	q.publish(q.snapshot())
}

func (q *Queue) snapshot() ImportStatus {
	status := q.status
	if status.State != "" {
		status.Added, status.Duplicates, status.Refused = q.tally.Added, q.tally.Duplicates, q.tally.Refused
		status.Merged, status.Reread = q.tally.Merged, q.tally.Reread
	}
	if status.State == jobs.Running {
		status.Refusals, status.Warnings = nil, nil
	}
	// The page gets null for a nil slice.
	status.Refusals = append([]ImportProblem{}, status.Refusals...)
	status.Collections = append([]Collection{}, status.Collections...)
	status.Warnings = append([]ImportProblem{}, status.Warnings...)
	return status
}

func (s source) name() string {
	if s.path == "" {
		return ""
	}
	return filepath.Base(s.path)
}

func (s source) open(ctx context.Context) (*files.File, error) {
	if s.path == "" {
		return files.FromText(ctx, text.New("games.import.pastedText").String(), s.text), nil
	}
	return files.Open(ctx, s.path, files.Games)
}
