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
	"github.com/tabiya-chess/tabiya/internal/players/outside"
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
	// program is nil for our own engine.
	program *outside.Setup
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
	if s.target.program != nil && at.program != s.target.program {
		s.env.Engines.ReleaseProgram()
	}
	s.target, s.found = at, nil
	if position := played.Position(); at != (target{}) && len(position.LegalMoves()) > 0 {
		s.job = s.env.Jobs.Start(func(ctx context.Context) error { return s.search(ctx, at, played.SinceNullMove()) }, nil)
	}
}

func (s *searcher) search(ctx context.Context, at target, played line.Line) error {
	publish := func(found EngineLines, lines []engine.Line, err error) {
		found.Node, found.Lines, found.Error = at.node, describeLines(played.Position(), lines), text.OfAny(err)
		s.mu.Lock()
		defer s.mu.Unlock()
		if ctx.Err() == nil { // or else another search has replaced this one
			s.found = &found
			s.report()
		}
	}
	if at.program != nil {
		return s.askProgram(ctx, at, played, publish)
	}
	note := func(result engine.Result, err error) {
		publish(EngineLines{Depth: result.Depth, Exact: result.Exact}, result.Lines, err)
	}
	result, err := s.env.Engines.Analyse(ctx, engine.Request{
		Start: played.Start, Moves: played.Moves, Lines: at.lines, MoveTime: longestSearch,
		Progress: func(result engine.Result) { note(result, nil) },
	})
	note(result, err)
	return err
}

func (s *searcher) askProgram(ctx context.Context, at target, played line.Line, publish func(EngineLines, []engine.Line, error)) error {
	note := func(result outside.Result, err error) {
		publish(EngineLines{Depth: result.Depth, Illegal: result.Illegal}, result.Lines, err)
	}
	// A program may be slow to start, and another engine's lines must not stand under its name meanwhile.
	note(outside.Result{}, nil)
	result, err := s.env.Engines.AnalyseWith(ctx, *at.program, outside.Request{
		Line: played, Lines: at.lines, MoveTime: longestSearch,
		Progress: func(result outside.Result) { note(result, nil) },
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
