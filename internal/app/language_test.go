package app

import (
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
)

func chooseLanguage(t *testing.T, a *App, code string) {
	t.Helper()
	chosen := sessionOf(a).Settings.Get()
	chosen.Language = code
	if _, err := a.SetSettings(chosen); err != nil {
		t.Fatal(err)
	}
}

func TestEachPersonKeepsALanguageAndANewOneStartsWithIt(t *testing.T) {
	testfiles.Speak(t, text.English)
	a, desktop := startApp(t, t.TempDir())
	first, household := sessionOf(a).Person, &People{a}
	spoken := func() string { return text.New("language.name").String() }

	if chooseLanguage(t, a, "de"); spoken() != "Deutsch" || !desktop.emitted(EventLanguage) {
		t.Errorf("after choosing, %s", spoken())
	}
	if err := household.Add("Ann"); err != nil || spoken() != "Deutsch" {
		t.Errorf("the new person has %s, %v", spoken(), err)
	}
	chooseLanguage(t, a, "fr")
	if err := household.Switch(first); err != nil || spoken() != "Deutsch" {
		t.Errorf("the first person has %s, %v", spoken(), err)
	}
}

func TestPGNIsTheSameInEveryLanguage(t *testing.T) {
	testfiles.Speak(t, text.English)
	a, _ := startApp(t, t.TempDir())
	chooseLanguage(t, a, "fr")
	table := sessionOf(a).Table
	against := table.PGN()
	playTogether(t, a, "e4", "e5", "Re2")
	table.Move(table.State().Snapshot.Game.Node, view.MoveInput{Text: "Cf6"})
	if together := table.PGN(); !strings.Contains(together, "2. Ke2 Nf6") || !strings.Contains(together, `[White "White"]`) ||
		!strings.Contains(against, `[White "You"]`) || !strings.Contains(against, "Tabiya Level 3") {
		t.Errorf("got %s and %s", against, together)
	}
}
