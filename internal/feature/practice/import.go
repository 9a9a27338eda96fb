package practice

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/puzzle"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
)

const (
	maxImport = 1_000_000
	// batchRows keeps a transaction short, so that a move is not kept waiting.
	batchRows        = 500
	maxReasons       = 5
	progressInterval = 100 * time.Millisecond
)

// importer is the puzzle import under way, or the result of the last one.
type importer struct {
	mu     sync.Mutex
	status *view.PuzzleImport
	stop   func()
}

func (i *importer) get() *view.PuzzleImport {
	i.mu.Lock()
	defer i.mu.Unlock()
	return i.status
}

func (i *importer) set(status view.PuzzleImport) {
	i.mu.Lock()
	defer i.mu.Unlock()
	status.Reasons = slices.Clone(status.Reasons)
	i.status = &status
}

func (i *importer) forget() {
	i.mu.Lock()
	defer i.mu.Unlock()
	i.status = nil
}

// ImportPuzzles begins adding at most limit new puzzles from some files, and
// reports on it with events. It ends with ctx.
func (s *Service) ImportPuzzles(ctx context.Context, paths []string, limit int) error {
	if limit < 1 || limit > maxImport {
		return fmt.Errorf("the limit must be from 1 to %d puzzles", maxImport)
	}
	s.importer.mu.Lock()
	defer s.importer.mu.Unlock()
	if s.importer.status != nil && s.importer.status.State == "running" {
		return errors.New("puzzles are being imported already")
	}
	job := &importJob{service: s, limit: limit, status: view.PuzzleImport{State: "running", Reasons: []string{}}}
	ctx, cancel := context.WithCancel(ctx)
	done := make(chan struct{})
	s.importer.status, s.importer.stop = new(job.status), func() { cancel(); <-done }
	go func() {
		defer close(done)
		defer cancel()
		defer s.config.Reviews.Hold()()
		var err error
		for ; len(paths) > 0 && err == nil && job.status.Added < limit; paths = paths[1:] {
			err = s.config.Faults.Run(func() error { return job.run(ctx, paths[0]) })
		}
		switch {
		case err != nil && ctx.Err() != nil:
			job.status.State = "cancelled"
		case err != nil:
			job.status.State, job.status.Error = "failed", err.Error()
		case job.status.Added == limit:
			job.status.State = "capped"
		default:
			job.status.State = "done"
		}
		job.report()
		s.changed()
	}()
	return nil
}

// CancelImport stops the import, if there is one, and keeps what it has added.
func (s *Service) CancelImport() {
	s.importer.mu.Lock()
	stop := s.importer.stop
	s.importer.mu.Unlock()
	if stop != nil {
		stop()
	}
}

type importJob struct {
	service  *Service
	limit    int
	status   view.PuzzleImport
	reported time.Time
}

func (j *importJob) report() {
	j.reported = time.Now()
	j.service.importer.set(j.status)
	j.service.config.Emit(view.EventPuzzleImport, j.service.importer.get())
}

func (j *importJob) run(ctx context.Context, path string) error {
	j.status.File = filepath.Base(path)
	j.report()
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	opened := files.FromStream(ctx, j.status.File, file, files.Puzzles)
	defer opened.Close()
	var batch []puzzle.Puzzle
	for next, err := range puzzle.Read(opened.Text(files.Encoding{})) {
		if _, isRow := errors.AsType[*puzzle.RowError](err); isRow {
			if j.status.Refused++; j.status.Refused <= maxReasons {
				j.status.Reasons = append(j.status.Reasons, err.Error())
			}
		} else if err != nil {
			return errors.Join(err, j.add(ctx, batch))
		} else {
			batch = append(batch, next)
		}
		if len(batch) == batchRows {
			if err := j.add(ctx, batch); err != nil || j.status.Added == j.limit {
				return err
			}
			batch = batch[:0]
		}
		if time.Since(j.reported) > progressInterval {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			j.status.Progress = max(shareRead(file), float64(j.status.Added)/float64(j.limit))
			j.report()
		}
	}
	return j.add(ctx, batch)
}

func shareRead(file *os.File) float64 {
	info, err := file.Stat()
	if err != nil || info.Size() == 0 {
		return 0
	}
	offset, _ := file.Seek(0, io.SeekCurrent)
	return min(float64(offset)/float64(info.Size()), 1)
}

// add stores a batch, or as much of it as the limit allows.
func (j *importJob) add(ctx context.Context, batch []puzzle.Puzzle) error {
	counts, duplicates := map[string]int{}, 0
	err := j.service.config.Store.WriteBulk(ctx, func(tx *sql.Tx) error {
		insert, err := tx.PrepareContext(ctx, "INSERT OR IGNORE INTO puzzles (fen, moves, rating, themes) VALUES (?, ?, ?, ?)")
		if err != nil {
			return err
		}
		defer func() { _ = insert.Close() }()
		for _, p := range batch {
			if j.status.Added+counts[""] == j.limit {
				break
			}
			// The driver would start a goroutine for each row to watch a context that can end.
			result, err := insert.ExecContext(context.WithoutCancel(ctx), p.FEN, strings.Join(p.Moves, " "), p.Rating, " "+strings.Join(p.Themes, " ")+" ")
			if err != nil {
				return err
			}
			if added, _ := result.RowsAffected(); added == 0 {
				duplicates++
				continue
			}
			for _, theme := range append(p.Themes, "") {
				counts[theme]++
			}
		}
		return countThemes(ctx, tx, counts)
	})
	if err == nil {
		j.status.Added += counts[""]
		j.status.Duplicates += duplicates
	}
	return err
}

func countThemes(ctx context.Context, tx *sql.Tx, counts map[string]int) error {
	for theme, count := range counts {
		_, err := tx.ExecContext(ctx, `INSERT INTO puzzle_themes (name, puzzles) VALUES (?, ?)
			ON CONFLICT (name) DO UPDATE SET puzzles = puzzles + excluded.puzzles`, theme, count)
		if err != nil {
			return err
		}
	}
	return nil
}
