package fold

import "testing"

func TestSpellingsOfOneNameFoldAlike(t *testing.T) {
	for want, spellings := range map[string][]string{
		"bob":      {"Bob", "BOB"},
		"muller":   {"Müller", "MÜLLER", "Mu\u0308ller", "Muller"},
		"obirch":   {"O'Birch", "O’Birch"},
		"sorensen": {"Sørensen", "SØRENSEN"},
		"кедр":     {"Кедр", "КЕДР"},
	} {
		for _, spelling := range spellings {
			if got := Text(spelling); got != want {
				t.Errorf("%q folds to %q, want %q", spelling, got, want)
			}
		}
	}
}
