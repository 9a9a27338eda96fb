package notation

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/rules"
)

func TestMovesAreTypedWithTheLanguagesLetters(t *testing.T) {
	// King and rook both reach f1 and d1; pawn and knight both take on d4; bishop and pawn both take on b5.
	position := testfiles.Position(t, "8/1P3k2/8/1p6/P2p4/2P2N2/4B1Q1/R3K2R w KQ - 0 1")
	for language, cases := range map[string]string{
		"en": "Rf1=h1f1 Kf1=e1f1 Tf1=not-a-move Cxd4=not-a-move",
		"fr": "Rf1=e1f1 rf1=e1f1 Tf1=h1f1 tf1=h1f1 12.Tf1!=h1f1 Th1-f1=h1f1 TF1=h1f1 Kf1=e1f1 Nxd4=f3d4 ♖f1=h1f1 Rb1=illegal " +
			"Cxd4=f3d4 cxd4=c3d4 ce5=f3e5 c4=c3c4 C4=c3c4 c3c4=c3c4 C3C4=c3c4 Fc4=e2c4 fc4=e2c4 f3e5=f3e5 F3E5=f3e5 Cb2=illegal " +
			"Dg3=g2g3 dg3=g2g3 O-O=e1g1 b8D=b7b8q b8d+=b7b8q b8(C)=b7b8n b8T=b7b8r b7b8r=b7b8r b8R=illegal b8=needs-promotion Zf1=not-a-move",
		"es": "Axb5=e2b5 axb5=a4b5 ac4=e2c4 a5=a4a5 a1b1=a1b1 Ta2=a1a2 b8A=b7b8b",
		"pt": "Bxb5=e2b5 bc4=e2c4 Rd1=e1d1 Td1=a1d1 b8B=b7b8b",
		"de": "Kf1=e1f1 Tf1=h1f1 Rf1=h1f1 Sxd4=f3d4 s:d4=f3d4 Lb5=e2b5 b8S=b7b8n 0-0-0=e1c1",
		"ru": "Крf1=e1f1 крf1=e1f1 Kpf1=e1f1 Лf1=h1f1 К:d4=f3d4 Kxd4=f3d4 Кхd4=f3d4 Сс4=e2c4 сс4=e2c4 Cc4=e2c4 с4=c3c4 Ке5=f3e5 Фg3=g2g3 " +
			"b8Ф=b7b8q b8К=b7b8n Rf1=h1f1 О-О=e1g1 Kf1=illegal",
	} {
		testfiles.Speak(t, language)
		for pair := range strings.FieldsSeq(cases) {
			typed, want, _ := strings.Cut(pair, "=")
			move, err := ParseMove(&position, typed)
			got := position.UCI(move)
			if refusal, refused := errors.AsType[*rules.MoveError](err); refused {
				got = refusal.Code
			}
			if got != want {
				t.Errorf("%s in %s gave %s, want %s", typed, language, got, want)
			}
		}
	}
}

func TestAMoveAsShownOrAsSquaresIsReadBack(t *testing.T) {
	for _, language := range text.Codes() {
		testfiles.Speak(t, language)
		random := rand.New(rand.NewPCG(3, 4))
		position := testfiles.Position(t, "r3k2r/1P3pP1/2n1bn2/3q4/3Q4/2N1BN2/1p3Pp1/R3K2R w KQkq - 0 1")
		for ply := 0; ply < 60 && position.Ending() == rules.NoEnding; ply++ {
			moves := position.LegalMoves()
			for _, m := range moves {
				for _, typed := range []string{text.Moves(position.SAN(m)).String(), position.UCI(m)} {
					if got, err := ParseMove(&position, typed); got != m {
						t.Fatalf("%s in %s at %s: %s, %v", typed, language, position.FEN(), position.UCI(got), err)
					}
				}
			}
			position.Play(moves[random.IntN(len(moves))])
		}
	}
}

func TestAnAmbiguousMoveOffersChoicesThatCanBeTyped(t *testing.T) {
	testfiles.Speak(t, "fr")
	position := testfiles.Position(t, "6k1/8/8/8/8/8/4K3/R6R w - - 0 1")
	if _, err := ParseMove(&position, "Td1"); !strings.Contains(Message(err).String(), "Tad1") || !strings.Contains(Message(err).String(), "Thd1") {
		t.Errorf("got %s", Message(err))
	}
}
