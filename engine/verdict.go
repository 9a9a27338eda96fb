package engine

import (
	"github.com/tabiya-chess/tabiya/engine/internal/endings"
	"github.com/tabiya-chess/tabiya/engine/internal/search"
	"github.com/tabiya-chess/tabiya/rules"
)

// Verdict is what perfect play gives the side to move.
type Verdict uint8

// The verdicts. Those that are known run from worst to best.
const (
	Unknown Verdict = 0
	Loss            = Verdict(endings.Loss)
	Draw            = Verdict(endings.Draw)
	Win             = Verdict(endings.Win)
)

// ExactVerdict looks up a position of up to four men, and gives Unknown for any other. It heeds the
// fifty-move count, and knows nothing of repetitions. Any goroutine may call it.
func ExactVerdict(p *rules.Position) Verdict {
	if !endings.Covers(p) {
		return Unknown
	}
	return Verdict(endings.Verdict(p))
}

// ExactScore is ExactVerdict with the length of the mate. Checkmate itself has a Mate of zero.
func ExactScore(p *rules.Position) (score Score, known bool) {
	if !endings.Covers(p) {
		return Score{}, false
	}
	return newScore(endings.Score(p), search.UnitsPerCentipawn), true
}
