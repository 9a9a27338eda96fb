package notation

import (
	"bytes"
	"os"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/rules"
)

func TestRulesHasTheCataloguesEnglish(t *testing.T) {
	original, err := os.ReadFile("../../platform/text/messages/en/rules.json")
	if copied, _ := os.ReadFile("../../../rules/english.json"); err != nil || !bytes.Equal(original, copied) {
		t.Error("run go generate ./rules", err)
	}
}

func TestEveryCaseIsWordedFromItsData(t *testing.T) {
	check := func(err error) {
		if err == nil {
			return
		}
		if words, failure := Message(err).Word(); words != err.Error() || Message(err).ID == "common.verbatim" {
			t.Errorf("got %q, %v, want %q", words, failure, err)
		}
	}
	for _, row := range testfiles.Cases(t, "fen.tsv") {
		_, notices, err := rules.ParseFEN(row["input"])
		check(err)
		for i, message := range Notices(notices) {
			if message.String() != notices[i].Message {
				t.Errorf("got %q, want %q", message, notices[i].Message)
			}
		}
	}
	for _, row := range testfiles.Cases(t, "moves.tsv") {
		position := testfiles.Position(t, row["fen"])
		_, err := position.ParseMove(row["typed"])
		check(err)
		for squares := range rules.Square(8) {
			_, err = position.MoveBetween(position.King(position.Turn()), squares, rules.NoKind)
			check(err)
		}
	}
}
