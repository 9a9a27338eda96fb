package analysis

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/fault"
	"github.com/tabiya-chess/tabiya/rules"
)

const (
	mostLines      = 3
	longestLine    = 12
	linesInterval  = 100 * time.Millisecond
	searcherHashMB = 64
	mostThreads    = 4
	// longestSearch lets an app that was left on this screen come to rest.
	longestSearch = 30 * time.Second
	// keepEngineFor is how long the engine's table outlasts its last search.
	keepEngineFor = 15 * time.Second
)

// target is what the searcher is asked to look at. The zero value is nothing.
type target struct {
	node  int64
	lines int
}

// searcher runs the engine on one position at a time and publishes its lines.
type searcher struct {
	faults *fault.Log
	// onChange is called when a search has begun or ended.
	onChange func()
	report   func()
	work     sync.WaitGroup

	mu       sync.Mutex
	target   target
	cancel   context.CancelFunc
	searches int
	engine   *engine.Engine
	release  *time.Timer
	found    *view.EngineLines
}

func newSearcher(faults *fault.Log, publish func(view.EngineLines), onChange func()) *searcher {
	s := &searcher{faults: faults, onChange: onChange, cancel: func() {}}
	s.report = throttle(linesInterval, func() {
		if found := s.latest(); found != nil {
			publish(*found)
		}
	})
	return s
}

// latest returns what has been found at the present target, or nil.
func (s *searcher) latest() *view.EngineLines {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.found
}

func (s *searcher) running() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.searches > 0
}

// aim turns the engine to a target, unless it is there already. history gives the game that leads to it.
func (s *searcher) aim(at target, history func() *rules.Game) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if at == s.target {
		return
	}
	s.cancel()
	s.target, s.found = at, nil
	if at == (target{}) {
		return
	}
	game := history()
	if position := game.Position(); len(position.LegalMoves()) == 0 {
		return
	}
	if s.engine == nil {
		threads := max(1, min(runtime.GOMAXPROCS(0)/2, mostThreads))
		s.engine = engine.New(engine.Options{HashMB: searcherHashMB, Threads: threads})
	}
	var ctx context.Context
	ctx, s.cancel = context.WithCancel(context.Background())
	s.searches++
	searching := s.engine
	s.work.Go(func() { s.search(ctx, searching, at, game) })
}

// stop ends the search and waits for it.
func (s *searcher) stop() {
	s.aim(target{}, nil)
	s.work.Wait()
}

func (s *searcher) search(ctx context.Context, e *engine.Engine, at target, game *rules.Game) {
	s.onChange()
	defer s.rest()
	found := view.EngineLines{Node: at.node, Lines: []view.EngineLine{}}
	note := func(result engine.Result) {
		found.Depth, found.Lines = result.Depth, describeLines(game.Position(), result.Lines)
		s.note(ctx, found)
	}
	err := s.faults.Run(func() error {
		result, err := e.Search(ctx, engine.Request{
			Start: game.PositionAt(0), Moves: game.Moves(), Lines: at.lines, MoveTime: longestSearch, Progress: note,
		})
		if err == nil {
			note(result)
		}
		return err
	})
	if err != nil {
		found.Error = err.Error()
		s.note(ctx, found)
	}
}

// note takes a search's findings, unless another has replaced it.
func (s *searcher) note(ctx context.Context, found view.EngineLines) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if ctx.Err() == nil {
		s.found = &found
		s.report()
	}
}

func (s *searcher) rest() {
	defer s.onChange()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.searches--
	if s.release != nil {
		s.release.Stop()
	}
	s.release = time.AfterFunc(keepEngineFor, func() {
		s.mu.Lock()
		idle := s.searches == 0
		if idle {
			s.engine = nil
		}
		s.mu.Unlock()
		if idle {
			debug.FreeOSMemory() // an idle app would not collect the table for minutes
		}
	})
}

func describeLines(position rules.Position, lines []engine.Line) []view.EngineLine {
	described := make([]view.EngineLine, 0, len(lines))
	for _, line := range lines {
		described = append(described, view.EngineLine{
			Evaluation: evaluationOf(review.NewScore(line.Score, position.Turn())),
			First:      view.NewMove(position, line.Moves[0]),
			Text:       lineText(position, line.Moves[:min(len(line.Moves), longestLine)]),
		})
	}
	return described
}

// lineText writes moves as "16… Ne2+ 17. Kh1 Nxc3".
func lineText(position rules.Position, moves []rules.Move) string {
	var words []string
	for i, move := range moves {
		if position.Turn() == rules.White {
			words = append(words, fmt.Sprintf("%d.", position.MoveNumber()))
		} else if i == 0 {
			words = append(words, fmt.Sprintf("%d…", position.MoveNumber()))
		}
		words = append(words, position.SAN(move))
		position.Play(move)
	}
	return strings.Join(words, " ")
}
