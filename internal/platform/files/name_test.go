package files

import (
	"strings"
	"testing"
)

func TestANameHasOnlyWords(t *testing.T) {
	for want, texts := range map[string][]string{
		"Müller J - etc passwd": {"Müller, J.", "../../etc/passwd"},
		"b Week 3 b exe":        {"<b>Week\n3</b>\u202e.exe"},
		"":                      {"Ann", "?"},
		strings.Repeat("𐐀", 56): {strings.Repeat("𐐀", 300)},
	} {
		if got := NameOf(texts...); got != want {
			t.Errorf("%q gave %q", texts, got)
		}
	}
}
