package practice

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/coach/puzzles"
)

func TestEveryMotifAndThemeHasAName(t *testing.T) {
	read := func(path string) string {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return string(content)
	}
	var ids []string
	for _, found := range regexp.MustCompile(`Motif = "(\w+)"`).FindAllStringSubmatch(read("../../coach/review/motif.go"), -1) {
		ids = append(ids, "motifs."+found[1])
	}
	all, err := puzzles.BuiltIn()
	if err != nil || len(ids) == 0 {
		t.Fatal(len(ids), "motifs", err)
	}
	for _, p := range all {
		for _, theme := range p.Themes {
			ids = append(ids, "themes."+theme)
		}
	}
	catalogue := read("../../platform/text/messages/en/practice.json")
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		if !strings.Contains(catalogue, `"practice.`+id+`"`) {
			t.Errorf("practice.%s is missing", id)
		}
	}
}
