package practice

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/puzzle"
	"github.com/tabiya-chess/tabiya/internal/coach/puzzles"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/platform/jobs"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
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
	status *PuzzleImport
	job    *jobs.Job
}

func (i *importer) get() *PuzzleImport {
	i.mu.Lock()
	defer i.mu.Unlock()
	return i.status
}

func (i *importer) set(status *PuzzleImport) {
	i.mu.Lock()
	defer i.mu.Unlock()
	i.status = status
}

// ImportPuzzles begins adding at most limit new puzzles from some files, and reports on it with events.
func (s *Service) ImportPuzzles(paths []string, limit int) error {
	s.importer.mu.Lock()
	defer s.importer.mu.Unlock()
	switch {
	case limit < 1 || limit > maxImport:
		return text.New("refusal.puzzle-limit", "most", maxImport)
	case s.importer.status != nil && s.importer.status.State == jobs.Running:
		return text.New("refusal.importing")
	}
	j := &importJob{service: s, limit: limit, status: PuzzleImport{State: jobs.Running, Reasons: []text.Message{}}}
	s.importer.status = new(j.status)
	s.importer.job = s.env.Jobs.Start(func(ctx context.Context) (err error) {
		defer s.env.Engines.Hold()()
		for ; len(paths) > 0 && err == nil && j.status.Added < limit; paths = paths[1:] {
			err = j.run(ctx, paths[0])
		}
		return err
	}, func(err error) {
		if j.status.State = jobs.StateAfter(err); j.status.State == jobs.Failed {
			j.status.Error = text.OfAny(err)
		} else if j.status.Added == limit {
			j.status.State = Capped
		}
		j.report()
		s.changed()
	})
	return nil
}

// CancelImport stops the import, if there is one, and keeps what it has added.
func (s *Service) CancelImport() {
	s.importer.mu.Lock()
	job := s.importer.job
	s.importer.mu.Unlock()
	job.Stop()
}

type importJob struct {
	service   *Service
	limit     int
	status    PuzzleImport
	reported  time.Time
	estimator puzzles.Estimator
}

func (j *importJob) report() {
	j.reported = time.Now()
	j.service.importer.set(new(j.status))
	j.service.env.Emit(EventImport, j.status)
}

func (j *importJob) run(ctx context.Context, path string) error {
	j.status.File = filepath.Base(path)
	j.report()
	file, err := files.Open(ctx, path, files.Puzzles)
	if err != nil {
		return err
	}
	defer file.Close()

	var batch []puzzle.Puzzle
	for next, err := range puzzle.Read(file.Text(files.Encoding{})) {
		if err == nil {
			err = cmp.Or(ctx.Err(), j.estimator.Complete(&next))
		}
		if _, isRow := errors.AsType[*puzzle.RowError](err); isRow {
			j.status.refuse(text.Of(err))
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
			j.status.Progress = max(file.Progress(), float64(j.status.Added)/float64(j.limit))
			j.report()
		}
	}
	return j.add(ctx, batch)
}

// add stores a batch, or as much of it as the limit allows.
func (j *importJob) add(ctx context.Context, batch []puzzle.Puzzle) error {
	counts, duplicates := map[string]int{}, 0
	err := j.service.env.Store.WriteBulk(ctx, func(tx *sql.Tx) error {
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
