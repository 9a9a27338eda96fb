package jobs

import (
	"cmp"
	"slices"
	"sync"
	"time"
)

// RetryInterval is how often a failed save is tried again.
const RetryInterval = 2 * time.Second

// Saves knows which features hold changes that they could not save, and has them try again.
type Saves struct {
	runner   *Runner
	onChange func(error)

	mu       sync.Mutex
	savers   []func()
	failures []error
	waiting  bool
}

// NewSaves returns a set with no savers. onChange is told why saving fails, and nil once it works.
func NewSaves(runner *Runner, onChange func(error)) *Saves {
	return &Saves{runner: runner, onChange: onChange}
}

// Add names a function that saves whatever a feature has not saved yet. The feature calls report
// after each attempt to save, and may hold its own lock meanwhile.
func (s *Saves) Add(save func()) (report func(error)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	index := len(s.savers)
	s.savers, s.failures = append(s.savers, save), append(s.failures, nil)
	return func(err error) {
		s.mu.Lock()
		defer s.mu.Unlock()
		if err == nil && s.failures[index] == nil {
			return
		}
		s.failures[index] = err
		s.onChange(cmp.Or(s.failures...))
		if err != nil && !s.waiting {
			s.waiting = true
			s.runner.After(RetryInterval, func() { _ = s.Retry() }) // a failure is reported again
		}
	}
}

// Retry has every feature save now, and returns why one could not.
func (s *Saves) Retry() error {
	s.mu.Lock()
	savers := slices.Clone(s.savers)
	s.waiting = false
	s.mu.Unlock()
	for _, save := range savers {
		save()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return cmp.Or(s.failures...)
}
