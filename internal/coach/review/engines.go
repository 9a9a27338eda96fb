package review

import (
	"context"
	"runtime/debug"
	"sync"
	"time"

	"github.com/tabiya-chess/tabiya/engine"
)

// keepEnginesFor bridges the gaps between the searches of one review.
const keepEnginesFor = time.Second

// engines lends engines out, and hands their memory back to the system once nobody has wanted one
// for a while. An idle app would not collect it for minutes.
var engines struct {
	sync.Mutex
	free  []*engine.Engine
	loans int // ever made
}

// Search runs one search on an engine that remembers nothing.
func Search(ctx context.Context, request engine.Request) (engine.Result, error) {
	e := borrowEngine()
	defer returnEngine(e)
	e.Reset()
	return e.Search(ctx, request)
}

func borrowEngine() *engine.Engine {
	engines.Lock()
	defer engines.Unlock()
	engines.loans++
	last := len(engines.free) - 1
	if last < 0 {
		return engine.New(engine.Options{HashMB: 8})
	}
	e := engines.free[last]
	engines.free = engines.free[:last]
	return e
}

func returnEngine(e *engine.Engine) {
	engines.Lock()
	defer engines.Unlock()
	engines.free = append(engines.free, e)
	loans := engines.loans
	time.AfterFunc(keepEnginesFor, func() { dropEnginesUnlessWanted(loans) })
}

func dropEnginesUnlessWanted(loansThen int) {
	engines.Lock()
	idle := engines.loans == loansThen && len(engines.free) > 0
	if idle {
		engines.free = nil
	}
	engines.Unlock()
	if idle {
		debug.FreeOSMemory()
	}
}
