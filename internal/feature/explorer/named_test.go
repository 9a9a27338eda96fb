package explorer_test

import (
	"testing"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/openings"
	"github.com/tabiya-chess/tabiya/internal/feature/explorer"
	"github.com/tabiya-chess/tabiya/rules"
)

func TestTheBestKnownOpeningOfANameComesFirst(t *testing.T) {
	for typed, want := range map[string]string{
		"":                 "Sicilian Defense 1. e4 c5",
		"spanish":          "Ruy Lopez 1. e4 e5 2. Nf3 Nc6 3. Bb5",
		"Petroff":          "Russian Game 1. e4 e5 2. Nf3 Nf6",
		"queens gambit":    "Queen's Gambit 1. d4 d5 2. c4",
		"GRUENFELD":        "Grünfeld Defense 1. d4 Nf6 2. c4 g6 3. Nc3 d5",
		"french defence":   "French Defense 1. e4 e6",
		" c50":             "Italian Game 1. e4 e5 2. Nf3 Nc6 3. Bc4",
		"najdorf sicilian": "Sicilian Defense: Najdorf Variation 1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6",
		"fool's mate":      "",
		"%_\x00":           "",
	} {
		var got string
		if found := explorer.Named(typed); len(found) > 0 {
			got = found[0].Name + " " + found[0].Way.Text
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func TestEveryOpeningsMovesLeadToItsName(t *testing.T) {
	for opening := range openings.Find("") {
		if got := openings.Of(line.From(rules.Start(), opening.Moves...)); got != opening.Opening {
			t.Errorf("%v leads to %v", opening.Opening, got)
		}
	}
}
