// Package backup writes all that is stored as one file, joins such a file to a data folder, and keeps
// the automatic copies going. The file itself is the store's, and each feature joins its own rows.
package backup

import (
	"context"
	"path/filepath"
	"sync"
	"time"

	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/platform/jobs"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

const (
	// The first look for a copy that is due waits until the launch is over. Each look is two file dates.
	firstLook, lookEvery = 10 * time.Second, 15 * time.Minute
	progressInterval     = 100 * time.Millisecond
)

// EventStatus carries a Status.
const EventStatus = "backup"

// Status is the backup or the restore under way, or how the last one ended.
type Status struct {
	// Revision rises with each change.
	Revision  int64      `json:"revision"`
	Restoring bool       `json:"restoring"`
	State     jobs.State `json:"state" ts_type:"'' | 'running' | 'done' | 'cancelled' | 'failed'"`
	Progress  float64    `json:"progress"`
	// Message says what is being done, or what came of it.
	Message text.Message `json:"message"`
}

// Copies describes the automatic copies.
type Copies struct {
	Count int `json:"count"`
	// Latest is a day, such as 20261225, or 0 if there is none.
	Latest        int `json:"latest"`
	Most          int `json:"most"`
	MostMegabytes int `json:"mostMegabytes"`
}

// Service runs one backup or restore at a time for the window. It is safe for concurrent use.
type Service struct {
	env   feature.Env
	parts []feature.Restorer

	mu     sync.Mutex
	status Status
	cancel context.CancelFunc
}

// New returns the service, and starts looking after the automatic copies.
func New(env feature.Env, parts []feature.Restorer) *Service {
	s := &Service{env: env, parts: parts}
	env.Jobs.Start(s.keepCopies, nil)
	return s
}

func (s *Service) keepCopies(ctx context.Context) error {
	if !jobs.Sleep(ctx, firstLook) {
		return nil
	}
	s.env.Jobs.Start(s.env.Store.Tidy, func(err error) { s.log("remove what is left of deleted data", err) })
	for wait := time.Duration(0); jobs.Sleep(ctx, wait); {
		wait = lookEvery
		if s.log("make an automatic copy", s.env.Store.CopyDaily(ctx)) {
			wait *= 8
		}
	}
	return nil
}

func (s *Service) log(what string, err error) (failed bool) {
	if failed = jobs.StateAfter(err) == jobs.Failed && s.env.Jobs.Context().Err() == nil; failed {
		s.env.Jobs.Log.Printf("%s: %v", what, err)
	}
	return failed
}

// FileName suggests a name for a backup made now.
func FileName() string {
	return "tabiya-" + time.Now().Format(time.DateOnly) + "." + store.BackupExtension
}

// Copies describes the automatic copies.
func (s *Service) Copies() Copies {
	kept := s.env.Store.Copies()
	copies := Copies{Count: len(kept), Most: store.MostCopies, MostMegabytes: int(s.env.Store.CopyBytes() / 1e6)}
	if len(kept) > 0 {
		year, month, day := kept[0].Made.Date()
		copies.Latest = year*10000 + int(month)*100 + day
	}
	return copies
}

// Status returns the state of the last backup or restore.
func (s *Service) Status() Status {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.status
}

// Cancel stops the backup or the restore under way, if there is one.
func (s *Service) Cancel() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.cancel != nil {
		s.cancel()
	}
}

// BackUp writes a backup, and returns when that has ended. The status tells how it went.
func (s *Service) BackUp(path string) error {
	return s.run(Status{Message: text.New("backup.writing", "file", filepath.Base(path))}, func(ctx context.Context, progress store.Progress) (text.Message, error) {
		unsaved := s.env.Saves.Retry()
		err := s.env.Store.BackUp(ctx, path, progress)
		switch written := text.New("backup.written", "file", path); {
		case jobs.StateAfter(err) == jobs.Cancelled:
			return text.New("backup.cancelled"), err
		case err != nil:
			return text.New("backup.failed", "cause", text.Of(err)), err
		case unsaved != nil:
			return text.Sentences(text.New("backup.lacks-unsaved"), written), nil
		default:
			return written, nil
		}
	})
}

// Restore joins a backup to the data folder, and returns when that has ended. The status tells how it went.
func (s *Service) Restore(path string) (done Restored, err error) {
	name := filepath.Base(path)
	err = s.run(Status{Restoring: true, Message: text.New("backup.restoring", "file", name)}, func(ctx context.Context, progress store.Progress) (text.Message, error) {
		from, err := store.OpenBackup(ctx, path, s.env.Store.Schema())
		if err == nil {
			defer from.Close()
			done, err = Restore(ctx, s.env.Store, from, s.parts, progress, func(Restored) {})
		}
		if err != nil {
			return done.Failure(err), err
		}
		return text.Sentences(text.New("backup.restored", "file", name), done.Message()), nil
	})
	return done, err
}

// run returns an error only if it could not start.
func (s *Service) run(status Status, work func(context.Context, store.Progress) (text.Message, error)) error {
	ctx, cancel := context.WithCancel(s.env.Jobs.Context())
	defer cancel()
	s.mu.Lock()
	busy := s.cancel != nil
	if !busy {
		s.cancel = cancel
	}
	s.mu.Unlock()
	if busy {
		return text.New("backup.busy")
	}
	defer s.env.Engines.Hold()()
	status.State = jobs.Running
	s.show(status)
	shown := time.Now()
	var outcome text.Message
	s.env.Jobs.Start(func(context.Context) (err error) {
		outcome, err = work(ctx, func(done float64) {
			if time.Since(shown) >= progressInterval {
				shown, status.Progress = time.Now(), done
				s.show(status)
			}
		})
		return err
	}, func(err error) {
		if status.State, status.Message = jobs.StateAfter(err), outcome; outcome.ID == "" {
			status.Message = text.Of(err) // a panic
		}
		s.show(status)
	}).Wait()
	return nil
}

func (s *Service) show(status Status) {
	s.mu.Lock()
	status.Revision = feature.NextSerial()
	if s.status = status; status.State != jobs.Running {
		s.cancel = nil
	}
	s.mu.Unlock()
	s.env.Emit(EventStatus, status)
}
