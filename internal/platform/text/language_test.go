package text

import "testing"

func TestTheFirstLocaleThatWeHaveIsChosen(t *testing.T) {
	for want, locales := range map[string][]string{
		"pt": {"", "pt_BR.UTF-8"}, "de": {"DE-at"}, "fr": {"ja-JP", "fr", "en"}, "en": {"en_GB", "ru"}, "": {"C", "../de", "klingon"},
	} {
		if got := Match(locales...); got != want {
			t.Errorf("%q gave %q, want %q", locales, got, want)
		}
	}
}

func TestOnlyTheLanguageInUseReachesThePage(t *testing.T) {
	defer Use(English)
	if !Use("ru_RU") || Use("ru") {
		t.Error("only the first is a change")
	}
	words, err := InUse()
	if err != nil || words.Language != "ru" || words.Patterns["language.name"] != "Русский" || words.Patterns["cli.about"] != "" {
		t.Errorf("got %s, %v", words.Language, err)
	}
	if moves := Moves("Kxe2 Nf3"); moves.String() != "Крxe2 Кf3" || moves.InEnglish() != "Kxe2 Nf3" {
		t.Errorf("got %s and %s", moves, moves.InEnglish())
	}
}
