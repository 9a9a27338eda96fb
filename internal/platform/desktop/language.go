package desktop

import (
	"github.com/jeandeaual/go-locale"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// UseLanguage takes up a language, or else the system's, and reports whether that is a change.
func (s *Shell) UseLanguage(code string) bool {
	changed := useLanguage(code)
	if changed {
		s.toolkit.relabel(s)
	}
	return changed
}

func useLanguage(code string) bool {
	system, _ := locale.GetLocales() // a system that names none gets English
	return text.Use(append([]string{code}, system...)...)
}
