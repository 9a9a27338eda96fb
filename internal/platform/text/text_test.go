package text

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"testing"
)

func TestEveryMessageCompilesAndStandsInItsOwnFile(t *testing.T) {
	for _, code := range Codes() {
		language := newCatalogue(code)
		names, _ := fs.Glob(folders(), code+"/*.json")
		for _, name := range names {
			patterns := map[string]string{}
			if err := readInto(patterns, name); err != nil || len(patterns) == 0 {
				t.Errorf("%s holds no messages: %v", name, err)
			}
			for id := range patterns {
				var err error
				if path.Base(name) != "phrases.json" {
					_, err = language.compile(id)
				}
				if err != nil || !strings.HasPrefix(id, strings.TrimSuffix(path.Base(name), "json")) {
					t.Errorf("%s in %s: %v", id, name, err)
				}
			}
		}
	}
}

func TestPhrasesTakeTheirWordsAndEachOther(t *testing.T) {
	language := newCatalogue("de")
	language.patterns = map[string]string{
		"language.letters": "K D T L S",
		"phrases.the":      "{$1, select, queen {die Dame} other {der Turm}}",
		"phrases.on":       "<the $1> auf {$2}",
		"test.takes":       "{san}: <on taker from> <1 {typed}",
	}
	got := language.show(New("test.takes", "san", "Qxb8 Rb1", "taker", "queen", "from", "b2", "typed", "<the taker> $1"))
	if want := "Dxb8 Tb1: die Dame auf b2 <1 <the taker> $1"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAMessageReadsTheSameAfterBeingStored(t *testing.T) {
	type side string
	english.patterns["test.lead"] = "{side, select, white {White} other {Black}}'s lead is {pawns, plural, one {a pawn} other {# pawns}}{sure, select, true {!} other {.}}"
	message := Sentences(New("test.lead", "side", side("white"), "pawns", 1, "sure", true),
		New("test.lead", "side", "black", "pawns", 12, "sure", false), Verbatim("{Users'} '{text}' # stays."))
	var restored Message
	if stored, _ := json.Marshal(message); json.Unmarshal(stored, &restored) != nil {
		t.Fatal("not JSON")
	}
	const want = "White's lead is a pawn! Black's lead is 12 pawns. {Users'} '{text}' # stays."
	if message.String() != want || restored.String() != want {
		t.Errorf("%q, and restored %q", message, restored)
	}
	for _, broken := range []Message{New("common.verbatim"), New("test.none"), Sentences(New("none"))} {
		if _, err := broken.Word(); err == nil || !strings.Contains(broken.String(), broken.ID) {
			t.Errorf("%s was worded as %q", broken.ID, broken)
		}
	}
}

func TestAnErrorKeepsItsMessageAndItsCause(t *testing.T) {
	english.patterns["test.failed"] = "{file} failed: {cause}"
	err := fmt.Errorf("inside: %w", Because(fs.ErrClosed, "test.failed", "file", "a.pgn"))
	if !errors.Is(err, fs.ErrClosed) || !errors.Is(err, New("test.failed")) || Of(err).String() != "a.pgn failed: file already closed" {
		t.Errorf("%v gave %v", err, Of(err))
	}
}
