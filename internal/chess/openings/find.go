package openings

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/platform/fold"
	"github.com/tabiya-chess/tabiya/rules"
)

// entry is a name with its shortest line.
type entry struct {
	row
	folded string
}

// byRenown has the best known names first, which are those that the most other names begin with.
var byRenown = sync.OnceValue(func() []entry {
	shortest, branches := map[string]entry{}, map[string]int{}
	for _, listed := range rows() {
		if known, found := shortest[listed.Name]; !found || len(listed.moves) < len(known.moves) {
			shortest[listed.Name] = entry{listed, fold.Text(listed.Name)}
		}
		branches[listed.Name]++
		for at, letter := range listed.Name {
			if letter == ':' || letter == ',' || letter == ' ' {
				branches[listed.Name[:at]]++
			}
		}
	}
	return slices.SortedFunc(maps.Values(shortest), func(a, b entry) int {
		return cmp.Or(branches[b.Name]-branches[a.Name], len(a.moves)-len(b.moves), strings.Compare(a.Name, b.Name))
	})
})

// Find yields the openings that fit a typed name or ECO code, the best known first, with their
// moves from the usual start.
func Find(typed string) iter.Seq[Continuation] {
	wanted, code := Search(typed), strings.ToUpper(strings.TrimSpace(typed))
	return func(yield func(Continuation) bool) {
		for _, e := range byRenown() {
			if e.ECO != code && !wanted.Matches(e.folded) {
				continue
			}
			moves, _ := line.Parse(rules.Start(), strings.Fields(e.moves)) // the list was checked as it was made
			if !yield(Continuation{e.Opening, moves.Moves}) {
				return
			}
		}
	}
}
