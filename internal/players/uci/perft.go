package uci

import (
	"context"
	"fmt"

	"github.com/tabiya-chess/tabiya/rules"
)

const (
	deepestPerft = 15
	// uninterruptedDepth is counted in about a hundredth of a second.
	uninterruptedDepth = 4
)

func (s *session) startPerft(ctx context.Context, position rules.Position, depth int64) error {
	if depth < 1 || depth > deepestPerft {
		return fmt.Errorf("go perft takes a depth from 1 to %d", deepestPerft)
	}
	t := &task{isPerft: true}
	s.enqueue(ctx, t, func(ctx, _ context.Context) {
		var total uint64
		for _, m := range position.LegalMoves() {
			count := perft(ctx, position.After(m), int(depth)-1)
			if ctx.Err() != nil {
				s.say("info string perft was stopped")
				return
			}
			s.say("%s: %d", position.UCI(m), count)
			total += count
		}
		t.stop()
		s.say("\nNodes searched: %d", total)
	})
	return nil
}

func perft(ctx context.Context, position rules.Position, depth int) (total uint64) {
	switch {
	case ctx.Err() != nil:
		return 0
	case depth <= uninterruptedDepth:
		return position.Perft(depth)
	}
	for _, m := range position.LegalMoves() {
		total += perft(ctx, position.After(m), depth-1)
	}
	return total
}
