package library

import (
	"context"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/positions"
)

// importIndexer indexes an import's games on a goroutine of its own, while the next are saved. It has
// their moves in hand, which spares it most of the work.
type importIndexer struct {
	library *Library
	batches chan batch
	done    chan struct{}
	// waiting has, for each block that is still to be indexed, the main lines by fingerprint.
	waiting map[int64]map[int64]line.Line
}

func (l *Library) startIndexing(ctx context.Context) *importIndexer {
	x := &importIndexer{l, make(chan batch, 1), make(chan struct{}), map[int64]map[int64]line.Line{}}
	l.importing.Add(1)
	go x.run(context.WithoutCancel(ctx))
	return x
}

// add takes a batch that has been saved.
func (x *importIndexer) add(saved batch) {
	select {
	case x.batches <- saved:
	case <-x.done:
	}
}

func (x *importIndexer) finish() {
	close(x.batches)
	<-x.done
	x.library.importing.Add(-1)
	x.library.wakeIndexer()
}

// run gives up at any failure. Whoever next needs the index meets it again, and reports it.
func (x *importIndexer) run(ctx context.Context) {
	defer close(x.done)
	defer func() { _ = recover() }()
	filling := int64(-1)
	for saved := range x.batches {
		for i, outcome := range saved.outcomes {
			if !outcome.IsNews() {
				continue
			}
			block := positions.BlockOf(outcome.ID)
			if x.waiting[block] == nil {
				x.waiting[block] = map[int64]line.Line{}
			}
			// A duplicate's block is only catalogued afresh, and holding its moves would take memory without bound.
			if !outcome.Duplicate {
				x.waiting[block][saved.games[i].fingerprint], filling = saved.games[i].main, block
			}
		}
		if x.index(ctx, func(block int64) bool { return block != filling && len(x.waiting[block]) > 0 }) != nil {
			return
		}
	}
	_ = x.index(ctx, func(int64) bool { return true })
}

func (x *importIndexer) index(ctx context.Context, isReady func(block int64) bool) error {
	for block := range x.waiting {
		if isReady(block) {
			if err := x.library.indexBlock(ctx, block, x.waiting[block]); err != nil {
				return err
			}
			delete(x.waiting, block)
		}
	}
	return nil
}
