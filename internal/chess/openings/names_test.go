package openings

import (
	"slices"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/platform/fold"
)

func TestEveryOtherNameBelongsToAnOpening(t *testing.T) {
	for part := range otherNames {
		if !strings.Contains(list, part) {
			t.Errorf("no opening has %q in its name", part)
		}
	}
}

func TestSearchKnowsOtherNames(t *testing.T) {
	for _, c := range []struct {
		typed, name string
		matches     bool
	}{
		{"Petrov", "Russian Game", true},
		{"petrof", "Russian Game", true},
		{"Petroff's Defence, Stafford", "Russian Game: Stafford Gambit", true},
		{"Petrov Stafford", "Russian Game: Cochrane Gambit", false},
		{"Petrov", "Queen's Indian Defense: Petrosian Variation", false},
		{"spanish berlin", "Ruy Lopez: Berlin Defense", true},
		{"Volga Gambit", "Benko Gambit Accepted", true},
		{"Centre-Counter", "Scandinavian Defense", true},
		{"centre game", "Scandinavian Defense", false},
		{"Gruenfeld", "Grünfeld Defense", true},
		{"KID Saemisch", "King's Indian Defense: Sämisch Variation", true},
		{"caro kann", "Caro-Kann Defense", true},
	} {
		matches := !slices.ContainsFunc(Search(c.typed), func(texts []string) bool {
			return !slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(fold.Text(c.name), text) })
		})
		if matches != c.matches {
			t.Errorf("%q finds %q: %v", c.typed, c.name, matches)
		}
	}
}
