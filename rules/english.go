package rules

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
)

// The Message fields are for programs that have no catalogue of their own. Their English is copied
// from the app's, so that it is written only once.
//
//go:generate cp ../internal/platform/text/messages/en/rules.json english.json
//go:embed english.json
var englishFile []byte

var englishPatterns = sync.OnceValue(func() (patterns map[string]string) {
	_ = json.Unmarshal(englishFile, &patterns)
	return patterns
})

func english(reason string, values args) string {
	return fill(englishPatterns()["rules."+reason], values)
}

// fill words a pattern of ICU MessageFormat that has only plain arguments, selects and exact plurals.
func fill(pattern string, values args) string {
	before, inside, after := cutBraces(pattern)
	if inside == "" {
		return pattern
	}
	name, choices, _ := strings.Cut(inside, ", ")
	_, choices, _ = strings.Cut(choices, ", ")
	words := fmt.Sprint(values[name])
	for choices != "" {
		var key, choice string
		key, choice, choices = cutBraces(choices)
		if key = strings.Trim(key, " ="); key == words || key == "other" {
			words, choices = fill(choice, values), ""
		}
	}
	return before + words + fill(after, values)
}

func cutBraces(text string) (before, inside, after string) {
	before, text, _ = strings.Cut(text, "{")
	depth := 1
	for at, letter := range text {
		if letter == '{' {
			depth++
		} else if letter == '}' {
			if depth--; depth == 0 {
				return before, text[:at], text[at+1:]
			}
		}
	}
	return before, "", ""
}
