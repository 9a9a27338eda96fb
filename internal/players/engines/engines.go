// Package engines owns the app's cores and its search memory. Every search goes through one
// [Service], which gives the reply to a move the machine first, then what the user is looking at,
// and then background work.
package engines

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"time"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/players/human"
	"github.com/tabiya-chess/tabiya/internal/players/opponent"
	"github.com/tabiya-chess/tabiya/internal/players/outside"
)

// Service is safe for concurrent use, and has no goroutine while nothing is searched.
type Service struct {
	cores                 int
	opponents             shelf[*opponent.Player]
	analysers, repeatable shelf[*engine.Engine]
	forecasters           shelf[*human.Forecaster]
	program               outside.Runner

	mu sync.Mutex
	schedule
}

// New returns a service for a number of cores, where 0 is all. A seed other than 0 makes the
// opponents' choices repeatable.
func New(cores int, seed uint64) *Service {
	if cores <= 0 {
		cores = runtime.GOMAXPROCS(0)
	}
	s := &Service{cores: cores, schedule: schedule{changed: make(chan struct{}), busyAt: time.Now()}}
	s.opponents.fill(10*time.Minute, func() *opponent.Player { return opponent.New(seed) })
	s.analysers.fill(15*time.Second, func() *engine.Engine {
		return engine.New(engine.Options{HashMB: 64, Threads: s.analysisThreads()})
	})
	s.repeatable.fill(time.Second, func() *engine.Engine { return engine.New(engine.Options{HashMB: 8}) })
	s.forecasters.fill(time.Minute, func() *human.Forecaster { return new(human.Forecaster) })
	return s
}

// Cores is how many searches a review that the user waits for should make at once.
func (s *Service) Cores() int { return min(s.cores, 6) }

func (s *Service) analysisThreads() int { return max(1, min(s.cores/2, 4)) }

// Choose finds an opponent's move. Every other search gives way to it at once.
func (s *Service) Choose(ctx context.Context, spec opponent.Spec, request engine.Request) (choice opponent.Choice, err error) {
	err = s.run(ctx, &claim{client: s.Client(Reply)}, func(ctx context.Context) (err error) {
		s.opponents.lend(func(player *opponent.Player) { choice, err = player.Choose(ctx, spec, request) })
		return err
	})
	return choice, err
}

// Likely estimates what people of a rating would play at the end of a line. It makes no search, and so
// waits for none.
func (s *Service) Likely(played line.Line, rating int) (likely []human.Likelihood, err error) {
	s.forecasters.lend(func(f *human.Forecaster) { likely, err = f.Likely(played, rating) })
	return likely, err
}

// Analyse searches for the user to watch, on an engine that remembers its last searches.
func (s *Service) Analyse(ctx context.Context, request engine.Request) (result engine.Result, err error) {
	err = s.run(ctx, &claim{client: s.Client(Watched), analysis: true}, func(ctx context.Context) (err error) {
		s.analysers.lend(func(e *engine.Engine) { result, err = e.Search(ctx, request) })
		return err
	})
	return result, err
}

// Client makes repeatable searches at a priority that may change while they wait.
type Client struct {
	service  *Service
	priority Priority
}

// Client returns a new client.
func (s *Service) Client(priority Priority) *Client { return &Client{s, priority} }

// SetPriority applies to the searches that are waiting too.
func (c *Client) SetPriority(priority Priority) { c.service.update(func() { c.priority = priority }) }

// Search uses one thread and an engine that remembers nothing. So a search that is limited by
// nodes gives the same result on any machine, however often it had to give way and start again.
func (c *Client) Search(ctx context.Context, request engine.Request) (result engine.Result, err error) {
	err = c.service.run(ctx, &claim{client: c}, func(ctx context.Context) (err error) {
		c.service.repeatable.lend(func(e *engine.Engine) {
			e.Reset()
			result, err = e.Search(ctx, request)
		})
		return err
	})
	return result, err
}

// run searches when it is the claim's turn, and again each time that it has to give way.
func (s *Service) run(ctx context.Context, c *claim, search func(context.Context) error) error {
	for {
		if err := s.runOnce(ctx, c, search); ctx.Err() != nil || !errors.Is(err, context.Canceled) {
			return err
		}
	}
}

func (s *Service) runOnce(ctx context.Context, c *claim, search func(context.Context) error) error {
	ctx, c.giveWay = context.WithCancel(ctx)
	defer c.giveWay()
	done, err := s.awaitTurn(ctx, c)
	if err != nil {
		return err
	}
	defer done()
	return search(ctx)
}
