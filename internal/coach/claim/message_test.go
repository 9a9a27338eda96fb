package claim

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
)

// declared returns the constants of a type, so that a new one cannot be left out of the test.
func declared(t *testing.T, typeName string) (values []string) {
	source, err := os.ReadFile("kinds.go")
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range regexp.MustCompile(typeName+` += "(\w+)"`).FindAllSubmatch(source, -1) {
		values = append(values, string(match[1]))
	}
	return values
}

func TestEveryClaimIsWordedForEveryListener(t *testing.T) {
	for _, language := range text.Codes() {
		testfiles.Speak(t, language)
		wordEveryClaim(t, language == text.English)
	}
}

func wordEveryClaim(t *testing.T, isEnglish bool) {
	sentence := regexp.MustCompile(`^\p{Lu}[\pL\d,.:;'’()+\x{a0}— -]+\.$`)
	untidy := regexp.MustCompile(`  | [,.]|,[,.]`)
	english := regexp.MustCompile(`\b(king|queen|rook|bishop|knight|pawn|none|white|black|you)\b`)
	move := &Move{SAN: "Nxc7+", Piece: term.Knight, From: "d5", To: "c7", Action: Takes, Takes: term.Pawn, Check: true}
	mine, theirs := Piece{term.White, term.Knight, "c7"}, Piece{term.Black, term.Rook, "a8"}
	variants := append(declared(t, "Variant"), "")
	for _, kind := range declared(t, "Kind") {
		worded := map[string]bool{}
		for _, variant := range variants {
			a := NewAccount(nil, Claim{
				Kind: Kind(kind), Variant: Variant(variant), Side: term.White, Pieces: []Piece{mine, theirs, theirs, mine},
				Square: "e4", Count: 3, Move: move, Reply: move, Cost: &Cost{Lost: []term.Kind{term.Rook}, Pawns: 5},
			})
			plainly := a.Tell("", false).InEnglish()
			if worded[plainly] {
				continue // the kind has no such variant
			}
			worded[plainly] = true
			for listener, unsaid := range map[term.Side]string{"": "you", term.White: "white", term.Black: "black"} {
				for _, missed := range []bool{false, true} {
					words, err := a.Tell(listener, missed).Word()
					misspeaks := isEnglish && strings.Contains(strings.ToLower(words), unsaid) || !isEnglish && english.MatchString(words)
					if err != nil || !sentence.MatchString(words) || untidy.MatchString(words) || misspeaks {
						t.Errorf("%s %s to %q: %q, %v", kind, variant, listener, words, err)
					}
				}
			}
		}
	}
}

func TestCostsAreCounted(t *testing.T) {
	for want, cost := range map[string]Cost{
		"You lose the queen and two pawns for a rook.": {Lost: []term.Kind{term.Queen, term.Pawn, term.Pawn}, Got: []term.Kind{term.Rook}},
		"You lose material worth 9 pawns.":             {Lost: []term.Kind{term.Rook, term.Knight, term.Pawn}, Pawns: 9},
	} {
		a := NewAccount(nil, Claim{Kind: Loses, Side: term.Black, Cost: &cost})
		if got := a.Tell(term.Black, false).String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
