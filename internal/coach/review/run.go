package review

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
)

// Run reviews a game. If it fails or ctx ends, it returns the moves judged so far with the error.
func Run(ctx context.Context, game line.Line, options Options) (Review, error) {
	review := Review{Method: Method, Moves: []Move{}}
	if err := game.Check(); err != nil {
		return review, err
	}
	ctx, stop := context.WithCancelCause(ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer stop(nil)

	j := newJudge(ctx, game, options)
	judged := make([]chan Move, len(game.Moves))
	for i := range judged {
		judged[i] = make(chan Move, 1)
	}
	// Neighbouring moves need the same searches, so it takes more goroutines than cores to keep those busy.
	var next atomic.Int64
	for range 2*cap(j.cores) - 1 {
		workers.Go(func() {
			// The caller could not recover from a panic on this goroutine.
			defer func() {
				if cause := recover(); cause != nil {
					stop(fmt.Errorf("the review failed: %v\n%s", cause, debug.Stack()))
				}
			}()
			for i := int(next.Add(1)) - 1; i < len(judged); i = int(next.Add(1)) - 1 {
				move, err := j.move(i)
				if err != nil {
					stop(err)
					return
				}
				judged[i] <- move
			}
		})
	}

	for _, result := range judged {
		// With a move ready as well, the select below could go either way.
		if ctx.Err() != nil {
			return review.summed(), context.Cause(ctx)
		}
		select {
		case <-ctx.Done():
			return review.summed(), context.Cause(ctx)
		case move := <-result:
			review.Moves = append(review.Moves, move)
			if options.Progress != nil {
				options.Progress(move)
			}
		}
	}
	review.Story = storyOf(j.positions, review.Moves)
	return review.summed(), nil
}

func (r Review) summed() Review {
	if len(r.Moves) > 0 {
		r.Start = r.Moves[0].Before
	}
	r.Accuracy = AccuracyOf(r.Moves)
	return r
}
