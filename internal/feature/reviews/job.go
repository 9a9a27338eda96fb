package reviews

import (
	"context"
	"database/sql"
	"time"

	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/platform/jobs"
	"github.com/tabiya-chess/tabiya/internal/players/engines"
)

const (
	progressInterval = 150 * time.Millisecond
	// progressPerPly spaces out the reports on a very long game, as each carries all of it.
	progressPerPly = 500 * time.Microsecond
)

// job is one review under way. The service's lock guards its status and asked.
type job struct {
	*jobs.Job
	status
	key    key
	client *engines.Client
	// replacing is set if the game has an older review, which is shown until this one is done.
	replacing bool
	asked     bool
}

// launch returns the job for a subject, and starts one if need be.
func (s *Service) launch(of feature.Subject, replacing, asked bool) *job {
	s.mu.Lock()
	defer s.mu.Unlock()
	j := s.jobs[keyOf(of)]
	if j == nil {
		j = &job{status: status{state: jobs.Running}, key: keyOf(of), client: s.env.Engines.Client(engines.Background), replacing: replacing}
		s.jobs[j.key] = j
		j.Job = s.env.Jobs.Start(func(ctx context.Context) error { return s.run(ctx, j, of) }, func(err error) { s.finish(j, of, err) })
	}
	if asked {
		j.asked = true
		j.client.SetPriority(engines.Watched)
	}
	return j
}

// drop cancels a job and makes room for another on its subject. The caller holds the lock.
func (s *Service) drop(j *job) {
	j.Cancel()
	if s.jobs[j.key] == j {
		delete(s.jobs, j.key)
	}
}

func (s *Service) run(ctx context.Context, j *job, of feature.Subject) error {
	report := s.env.Jobs.Throttle(progressInterval+time.Duration(len(of.Line.Moves))*progressPerPly, func() {
		if current, known := s.statusInMemory(j.key); known {
			s.env.Emit(EventReview, describe(of, current))
		}
	})
	options := s.env.Search(j.client)
	options.Progress = func(move review.Move) {
		s.mu.Lock()
		defer s.mu.Unlock()
		j.result.Moves = append(j.result.Moves, move)
		report()
	}
	result, err := review.Run(ctx, of.Line, options)
	if err != nil {
		return err
	}
	s.mu.Lock()
	j.state, j.result = jobs.Done, result
	s.mu.Unlock()
	if of.GameID == 0 {
		return nil
	}
	return s.env.Store.Write(ctx, func(tx *sql.Tx) error { return s.save(ctx, tx, j.key, result) })
}

func (s *Service) finish(j *job, of feature.Subject, err error) {
	s.mu.Lock()
	s.drop(j)
	switch jobs.StateAfter(err) {
	case jobs.Failed:
		s.env.Jobs.Log.Printf("review game %d: %v", of.GameID, err)
		if j.err = err; j.state != jobs.Done {
			j.state = jobs.Failed
		}
		s.unstored, s.skipped[of.GameID] = j, true
	case jobs.Done:
		if delete(s.skipped, of.GameID); of.GameID == 0 {
			s.unstored = j
		} else if s.unstored != nil && s.unstored.key == j.key {
			s.unstored = nil
		}
	}
	s.mu.Unlock()
	if current, err := s.Review(of); err == nil {
		s.env.Emit(EventReview, current)
	}
	s.config.OnChange()
}
