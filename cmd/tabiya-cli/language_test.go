package main

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
)

func TestLangSetsMessagesAndTypedLetters(t *testing.T) {
	testfiles.Speak(t, "ru") // as if it were the system's
	for _, c := range []struct {
		call   string
		status int
		says   string
	}{
		{"position --json e4 e5 Re2", 1, "No white rook"},
		{"position --json --lang fr e4 e5 Re2 Cf6", 0, `"san":"Ke2"},{"uci":"g8f6","san":"Nf6"`},
		{"position e4 e5 Sf3 --lang=DE", 0, "e4 e5 Nf3"},
		{"position --json --lang de Dd4", 1, `"code":"illegal"`},
		{"position --lang de Dd4", 1, "Dame"},
		{"position --lang it e4", 2, "de, en, es, fr, pt, ru"},
	} {
		status, out, diagnostics := callCLI(t, "", strings.Fields(c.call)...)
		if status != c.status || !strings.Contains(out+diagnostics, c.says) {
			t.Errorf("%s: status %d\n%s%s", c.call, status, out, diagnostics)
		}
	}
}

func TestLangChangesOnlyTheSentencesOfAReview(t *testing.T) {
	testfiles.Speak(t, text.English)
	const game = "1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5 0-1"
	sentences := regexp.MustCompile(`"(text|story)":"[^"]*"`)
	_, english, _ := callCLI(t, game, "review", "--json", "--nodes", "3000", "-")
	for code, queen := range map[string]string{"de": "Dame", "es": "dama", "fr": "dame", "pt": "dama", "ru": "ферз"} {
		_, out, _ := callCLI(t, game, "review", "--json", "--nodes", "3000", "--lang", code, "-")
		var report reviewReport
		if err := json.Unmarshal([]byte(out), &report); err != nil || !strings.Contains(report.Moves[4].Reason.Text, queen) {
			t.Errorf("%s: %s, %v", code, out, err)
		}
		if sentences.ReplaceAllString(out, "") != sentences.ReplaceAllString(english, "") {
			t.Errorf("%s changes more than sentences: %s", code, out)
		}
	}
}
