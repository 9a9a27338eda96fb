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
	names, _ := fs.Glob(files, "messages/en/*.json")
	for _, name := range names {
		var patterns map[string]string
		if file, _ := files.ReadFile(name); json.Unmarshal(file, &patterns) != nil || len(patterns) == 0 {
			t.Errorf("%s holds no messages", name)
		}
		for id := range patterns {
			if _, err := compile(id); err != nil || !strings.HasPrefix(id, strings.TrimSuffix(path.Base(name), "json")) {
				t.Errorf("%s in %s: %v", id, name, err)
			}
		}
	}
}

func TestAMessageReadsTheSameAfterBeingStored(t *testing.T) {
	type side string
	catalogue.patterns["test.lead"] = "{side, select, white {White} other {Black}}'s lead is {pawns, plural, one {a pawn} other {# pawns}}{sure, select, true {!} other {.}}"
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
	catalogue.patterns["test.failed"] = "{file} failed: {cause}"
	err := fmt.Errorf("inside: %w", Because(fs.ErrClosed, "test.failed", "file", "a.pgn"))
	if !errors.Is(err, fs.ErrClosed) || !errors.Is(err, New("test.failed")) || Of(err).String() != "a.pgn failed: file already closed" {
		t.Errorf("%v gave %v", err, Of(err))
	}
}
