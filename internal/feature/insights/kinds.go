package insights

import (
	"slices"

	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// fewestForPattern is how many mistakes must share something before that is said.
const fewestForPattern = 3

// tallied is a kind being counted.
type tallied struct {
	Kind
	lastGame        int64
	phases          [len(phaseNames)]int
	hurried, warned int
}

// kindsOf takes the latest game first. Mistakes with nothing concrete to name give nothing to work on, so they come last.
func kindsOf(games []game) []Kind {
	var all []*tallied
	for _, g := range games {
		for _, m := range slices.Backward(g.Mistakes) {
			at := slices.IndexFunc(all, func(t *tallied) bool { return t.Motif == m.Motif })
			if at < 0 {
				at, all = len(all), append(all, &tallied{Kind: Kind{Motif: m.Motif, GameID: g.Game.ID, Ply: m.Ply}})
			}
			all[at].add(g.Game.ID, m)
		}
	}
	rank := func(t *tallied) int {
		if t.Motif == review.Positional {
			return 0
		}
		return t.Count
	}
	slices.SortStableFunc(all, func(a, b *tallied) int { return rank(b) - rank(a) })
	kinds := make([]Kind, len(all))
	for i, t := range all {
		kinds[i], kinds[i].Patterns = t.Kind, t.patterns()
	}
	return kinds
}

func (t *tallied) add(gameID int64, m mistake) {
	if t.Count++; t.lastGame != gameID {
		t.Games, t.lastGame = t.Games+1, gameID
	}
	t.phases[m.Phase]++
	if m.Hurried {
		t.hurried++
	}
	if m.Warned {
		t.warned++
	}
}

// patterns names a phase that has most of the mistakes, and a circumstance of a third of them.
func (t *tallied) patterns() []text.Message {
	found := []text.Message{}
	for phase, count := range t.phases {
		if count >= fewestForPattern && 2*count > t.Count {
			found = append(found, text.New("insights.kinds.inPhase", "count", count, "phase", phaseNames[phase]))
		}
	}
	if t.warned >= fewestForPattern && 3*t.warned >= t.Count && t.Motif != review.IgnoredThreat {
		found = append(found, text.New("insights.kinds.warned", "count", t.warned))
	}
	if t.hurried >= fewestForPattern && 3*t.hurried >= t.Count {
		found = append(found, text.New("insights.kinds.hurried", "count", t.hurried))
	}
	return found
}
