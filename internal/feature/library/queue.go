package library

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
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
	library *Library
	guard   func(work func())
	publish func(ImportStatus)

	mu        sync.Mutex
	waiting   []source
	status    ImportStatus
	tally     Tally
	published time.Time
	// bytesDone and bytesQueued measure the import in whole sources.
	bytesDone, bytesQueued int64
	cancel                 context.CancelFunc
	finished               chan struct{}
}

// source is a file, or pasted text if it has no path.
type source struct {
	path, text string
	size       int64
}

// NewQueue returns an idle queue. guard runs an import and deals with a panic in
// it. publish is told of each change in order, and must not call the queue.
func NewQueue(library *Library, guard func(work func()), publish func(ImportStatus)) *Queue {
	return &Queue{library: library, guard: guard, publish: publish}
}

// AddFiles imports files. One that cannot be read is refused in the report.
func (q *Queue) AddFiles(ctx context.Context, paths []string) {
	sources := make([]source, len(paths))
	for i, path := range paths {
		sources[i].path = path
		if info, err := os.Stat(path); err == nil {
			sources[i].size = info.Size()
		}
	}
	q.add(ctx, sources...)
}

// AddText imports pasted PGN.
func (q *Queue) AddText(ctx context.Context, text string) {
	q.add(ctx, source{text: text, size: int64(len(text))})
}

// Status returns the state of the import under way, or the report of the last.
func (q *Queue) Status() ImportStatus {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.snapshot()
}

// Cancel ends the import under way and waits for that. The games added so far stay.
func (q *Queue) Cancel() {
	q.mu.Lock()
	cancel, finished := q.cancel, q.finished
	q.mu.Unlock()
	if cancel != nil {
		cancel()
		<-finished
	}
}

// Forget cancels the import under way and drops its report, which holds names.
func (q *Queue) Forget() {
	q.Cancel()
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.status.State != ImportRunning {
		q.status = ImportStatus{Revision: q.status.Revision, Serial: q.status.Serial}
	}
}

func (q *Queue) add(ctx context.Context, sources ...source) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(sources) == 0 || ctx.Err() != nil {
		return
	}
	if q.status.State != ImportRunning {
		q.status = ImportStatus{Revision: q.status.Revision, Serial: q.status.Serial + 1, State: ImportRunning}
		q.tally, q.bytesDone, q.bytesQueued = Tally{}, 0, 0
		ctx, q.cancel = context.WithCancel(ctx)
		q.finished = make(chan struct{})
		go q.run(ctx)
	}
	q.waiting = append(q.waiting, sources...)
	for _, added := range sources {
		q.bytesQueued += added.size
	}
}

func (q *Queue) run(ctx context.Context) {
	var err error
	for {
		next, more := q.advance(ctx, err)
		if !more {
			return
		}
		err = errors.New("something went wrong inside Tabiya") // stands after a panic
		q.guard(func() { err = q.importOne(ctx, next) })
	}
}

// advance takes the next source or ends the import, in one step so that nothing
// can be added in between.
func (q *Queue) advance(ctx context.Context, last error) (next source, more bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	defer q.announce()
	switch {
	case errors.Is(last, context.Canceled), ctx.Err() != nil && len(q.waiting) > 0:
		q.status.State = ImportCancelled
	case last != nil:
		q.status.State, q.status.Failure = ImportFailed, last.Error()
	case len(q.waiting) == 0:
		q.status.State, q.status.Progress = ImportDone, 1
	default:
		next, q.waiting = q.waiting[0], q.waiting[1:]
		q.status.File = next.name()
		return next, true
	}
	q.waiting = nil
	q.cancel()
	close(q.finished)
	return source{}, false
}

func (q *Queue) importOne(ctx context.Context, from source) error {
	file, err := from.open()
	if err == nil {
		defer func() { _ = file.Close() }()
		_, err = q.library.Import(ctx, file, q.note)
	}
	if failure, ok := errors.AsType[*readError](err); ok {
		message := "The file could not be read: " + withoutPath(failure.Cause).Error() + "."
		q.note([]Outcome{{Refusal: &pgn.Refusal{Message: text.Verbatim(message)}}}, from.size)
		err = nil
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	q.bytesDone += from.size
	return err
}

func (q *Queue) note(games []Outcome, bytesRead int64) {
	q.mu.Lock()
	defer q.mu.Unlock()
	status := &q.status
	q.tally.Count(games)
	status.Added, status.Duplicates, status.Refused = q.tally.Added, q.tally.Duplicates, q.tally.Refused
	status.Progress = min(1, float64(q.bytesDone+bytesRead)/float64(max(1, q.bytesQueued)))
	for _, game := range games {
		list := func(problems *[]ImportProblem, message string) {
			if len(*problems) < listedProblems {
				*problems = append(*problems, ImportProblem{
					File: status.File, Game: game.Number, White: game.White, Black: game.Black, Message: message,
				})
			}
		}
		if game.Refusal != nil {
			list(&status.Refusals, game.Refusal.Error())
			continue
		}
		status.LastGame = game.ID
		if len(game.Warnings) > 0 && !game.Duplicate {
			status.Warned++
			list(&status.Warnings, text.Sentences(game.Warnings...).String())
		}
	}
	if time.Since(q.published) >= progressEvery {
		q.announce()
	}
}

func (q *Queue) announce() {
	q.status.Revision++
	q.published = time.Now()
	q.publish(q.snapshot())
}

func (q *Queue) snapshot() ImportStatus {
	status := q.status
	if status.State == ImportRunning {
		status.Refusals, status.Warnings = nil, nil
	}
	// The page gets null for a nil slice.
	status.Refusals = append([]ImportProblem{}, status.Refusals...)
	status.Warnings = append([]ImportProblem{}, status.Warnings...)
	return status
}

func (s source) name() string {
	if s.path == "" {
		return ""
	}
	return filepath.Base(s.path)
}

func (s source) open() (io.ReadCloser, error) {
	if s.path == "" {
		return io.NopCloser(strings.NewReader(s.text)), nil
	}
	info, err := os.Stat(s.path)
	switch {
	case err != nil:
		return nil, &readError{err}
	case info.IsDir():
		return nil, &readError{errors.New("it is a folder; choose the files in it")}
	case !info.Mode().IsRegular(): // opening a pipe could block for ever
		return nil, &readError{errNotAFile}
	}
	file, err := os.Open(s.path)
	if err != nil {
		return nil, &readError{err}
	}
	return file, nil
}
