package testfiles

import (
	"testing"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// Speak uses a language until the test ends. That holds for the whole process, so the test cannot be parallel.
func Speak(tb testing.TB, code string) {
	tb.Helper()
	if text.Match(code) != code {
		tb.Fatalf("there is no language %q", code)
	}
	tb.Setenv("LANGUAGE", code) // refuses a parallel test
	text.Use(code)
	tb.Cleanup(func() { text.Use(text.English) })
}
