package analysis

import (
	"context"
	"sync"
	"time"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/jobs"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	mostLines     = 3
	longestLine   = 12
	linesInterval = 100 * time.Millisecond
	// longestSearch lets an app that was left on this screen come to rest.
	longestSearch = 30 * time.Second
)

// target is what the searcher is asked to look at. The zero value is nothing.
type target struct {
	node  int64
	lines int
}

// searcher runs the engine on one position at a time and publishes its lines.
type searcher struct {
	env    feature.Env
	report func()

	mu     sync.Mutex
	target target
	job    *jobs.Job
	found  *EngineLines
}

func newSearcher(env feature.Env) *searcher {
	s := &searcher{env: env}
	s.report = env.Jobs.Throttle(linesInterval, func() {
		if found := s.latest(); found != nil {
			env.Emit(EventLines, *found)
		}
	})
	return s
}

// latest returns what has been found at the present target, or nil.
func (s *searcher) latest() *EngineLines {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.found
}

// aim turns the engine to a target at the end of a line, unless it is there already.
func (s *searcher) aim(at target, played line.Line) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if at == s.target {
		return
	}
	s.job.Cancel()
	s.target, s.found = at, nil
	if position := played.Position(); at != (target{}) && len(position.LegalMoves()) > 0 {
		s.job = s.env.Jobs.Start(func(ctx context.Context) error { return s.search(ctx, at, played.SinceNullMove()) }, nil)
	}
}

func (s *searcher) search(ctx context.Context, at target, played line.Line) error {
	note := func(result engine.Result, err error) {
		found := EngineLines{Node: at.node, Depth: result.Depth, Exact: result.Exact, Lines: describeLines(played.Position(), result.Lines), Error: text.OfAny(err)}
		s.mu.Lock()
		defer s.mu.Unlock()
		if ctx.Err() == nil { // or else another search has replaced this one
			s.found = &found
			s.report()
		}
	}
	result, err := s.env.Engines.Analyse(ctx, engine.Request{
		Start: played.Start, Moves: played.Moves, Lines: at.lines, MoveTime: longestSearch,
		Progress: func(result engine.Result) { note(result, nil) },
	})
	note(result, err)
	return err
}

func describeLines(position rules.Position, lines []engine.Line) []EngineLine {
	described := make([]EngineLine, 0, len(lines))
	for _, best := range lines {
		described = append(described, EngineLine{
			Evaluation: view.EvaluationOf(review.NewScore(best.Score, position.Turn())),
			First:      view.NewMove(position, best.Moves[0]),
			Text:       view.LineText(line.From(position, best.Moves...).Upto(longestLine)),
		})
	}
	return described
}
