package engines

import (
	"context"
	"slices"
	"time"
)

// Priority says who is waiting for a search.
type Priority int

// The priorities, lowest first.
const (
	// Background work gets one core, once the machine has been free for a while.
	Background Priority = iota
	// Watched searches share the cores.
	Watched
	// Reply is for a search that a game waits for.
	Reply
)

const (
	// These delays keep background work out of the launch, and out of a game while a person thinks.
	delayBetweenGames, delayDuringGame = 2 * time.Second, time.Minute
	// A search that had to queue for the processor shows that other programs want it. Background
	// work then rests in proportion, but never for good.
	restFactor, longestRest = 10, 2 * time.Second
)

// claim is one search's use of the cores.
type claim struct {
	client   *Client
	analysis bool
	giveWay  context.CancelFunc
}

// schedule is who has the cores. The service's lock guards it.
type schedule struct {
	running []*claim
	// changed is closed and replaced to wake the searches that wait.
	changed chan struct{}

	holds                      int
	clockRunning, duringGame   bool
	backgroundAwaited, wasBusy bool
	busyAt, restUntil          time.Time
}

// Hold keeps background work waiting until release is called.
func (s *Service) Hold() (release func()) {
	s.update(func() { s.holds++ })
	return func() { s.update(func() { s.holds-- }) }
}

// Held reports whether a long job holds background work up.
func (s *Service) Held() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.holds > 0
}

// SetGame tells of the live game. Background work waits for a running clock, and keeps a longer
// distance from the moves of a game against the computer.
func (s *Service) SetGame(clockRunning, againstComputer bool) {
	s.update(func() { s.clockRunning, s.duringGame = clockRunning, againstComputer })
}

// SetBackgroundAwaited says whether the user is waiting for background work, which then takes no pauses.
func (s *Service) SetBackgroundAwaited(awaited bool) {
	s.update(func() { s.backgroundAwaited = awaited })
}

// update makes a change, has the searches that must give way do so, and wakes those that wait.
func (s *Service) update(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	top := s.topPriority()
	for _, c := range s.running {
		if c.client.priority < top {
			c.giveWay()
		}
	}
	busy := top > Background
	if busy || s.wasBusy {
		s.busyAt = time.Now()
	}
	s.wasBusy = busy
	close(s.changed)
	s.changed = make(chan struct{})
}

// topPriority is the least that a search needs to run.
func (s *schedule) topPriority() (top Priority) {
	if s.holds > 0 || s.clockRunning {
		top = Watched
	}
	for _, c := range s.running {
		top = max(top, c.client.priority)
	}
	return top
}

// awaitTurn blocks until a claim may search, after which it must call done.
func (s *Service) awaitTurn(ctx context.Context, c *claim) (done func(), err error) {
	for {
		s.mu.Lock()
		free, wait := s.isFreeFor(c)
		changed, background := s.changed, c.client.priority == Background
		if free {
			s.running = append(s.running, c)
		}
		s.mu.Unlock()
		if free {
			s.update(func() {})
			return s.releaser(c, background), nil
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-changed:
		case <-wait:
		}
	}
}

// isFreeFor reports whether a claim may search now, and if not, perhaps gives a timer to ask again by.
func (s *Service) isFreeFor(c *claim) (free bool, wait <-chan time.Time) {
	switch priority := c.client.priority; {
	case priority < s.topPriority():
		return false, nil
	case c.analysis:
		// Waiting for the last one to end lets this one use what it found.
		return !slices.ContainsFunc(s.running, func(other *claim) bool { return other.analysis }), nil
	case priority > Background:
		return priority == Reply || s.hasCoreToShare(), nil
	case len(s.running) > 0:
		return false, nil
	}
	delay := delayBetweenGames
	if s.duringGame {
		delay = delayDuringGame
	}
	if left := max(delay-time.Since(s.busyAt), time.Until(s.restUntil)); left > 0 && !s.backgroundAwaited {
		return false, time.After(left)
	}
	return true, nil
}

// hasCoreToShare always allows one search beside the analysis, which could last half a minute.
func (s *Service) hasCoreToShare() bool {
	searches, cores := 0, s.cores
	for _, c := range s.running {
		if c.analysis {
			cores -= s.analysisThreads()
		} else if c.client.priority == Watched {
			searches++
		}
	}
	return searches < max(1, cores)
}

func (s *Service) releaser(c *claim, background bool) func() {
	began, used := time.Now(), cpuTime()
	return func() {
		s.update(func() {
			s.running = slices.DeleteFunc(s.running, func(other *claim) bool { return other == c })
			if background {
				s.restUntil = time.Now().Add(restAfter(time.Since(began), cpuTime()-used))
			}
		})
	}
}

func restAfter(elapsed, onProcessor time.Duration) time.Duration {
	return max(0, min(restFactor*(elapsed-onProcessor), longestRest))
}
