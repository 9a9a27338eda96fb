package openings

import (
	"regexp"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/rules"
)

func played(t *testing.T, text string) line.Line {
	t.Helper()
	position := rules.Start()
	var moves []rules.Move
	for word := range strings.FieldsSeq(text) {
		if word == "--" {
			position.Pass()
			moves = append(moves, rules.NoMove)
			continue
		}
		move, err := position.ParseMove(word)
		if err != nil {
			t.Fatal(err)
		}
		position.Play(move)
		moves = append(moves, move)
	}
	return line.From(rules.Start(), moves...)
}

// These also fail if line.Key changes and the list is not generated again.
func TestOf(t *testing.T) {
	nimzo := Opening{"E20", "Nimzo-Indian Defense"}
	for name, c := range map[string]struct {
		moves string
		want  Opening
	}{
		"no moves":              {"", Opening{}},
		"one move":              {"e4 c5", Opening{"B20", "Sicilian Defense"}},
		"usual order":           {"d4 Nf6 c4 e6 Nc3 Bb4", nimzo},
		"transposed into book":  {"c4 e6 Nc3 Nf6 d4 Bb4", nimzo},
		"after lost time":       {"Nf3 Nc6 Ng1 Nb8 d4 Nf6 c4 e6 Nc3 Bb4", nimzo},
		"kept after the book":   {"d4 Nf6 c4 e6 Nc3 Bb4 h4 h5 Rh3", nimzo},
		"after castling":        {"e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7", Opening{"C84", "Ruy Lopez: Closed"}},
		"other castling rights": {"e4 e5 Ke2 Ke7 Ke1 Ke8 Nf3 Nc6 Bb5", Opening{"C20", "Bongcloud Attack"}},
		"null move":             {"e4 -- d4", Of(played(t, "e4"))},
	} {
		if got := Of(played(t, c.moves)); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestAStartPositionIsNamed(t *testing.T) {
	position, _, err := rules.ParseFEN("rnbqkbnr/pppp1ppp/4p3/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 30")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := Of(line.From(position)), (Opening{"C00", "French Defense"}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	position.Pass()
	if got, named := At(&position); named {
		t.Errorf("with Black to move it is called %v", got)
	}
}

func TestTheWholeListIsRead(t *testing.T) {
	if len(named().byKey) < 3000 {
		t.Fatalf("only %d openings", len(named().byKey))
	}
	code := regexp.MustCompile(`^[A-E]\d\d$`)
	for _, opening := range named().byKey {
		if !code.MatchString(opening.ECO) || opening.Name == "" {
			t.Errorf("bad entry %q", opening)
		}
	}
}
