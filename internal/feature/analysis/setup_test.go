package analysis

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

func TestAPositionComesBackFromTheEditorUnchanged(t *testing.T) {
	for _, fen := range []string{
		"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
		"r3k2r/8/8/3pP3/8/8/8/R3K2R w Kq d6 0 30",
		"7k/8/8/8/8/8/r7/4K3 b - - 41 90",
		"rr2k3/8/8/8/8/8/8/1K3RR1 w Fb - 0 1",
	} {
		if check := ReadSetup(fen); check.FEN != fen || check.Problem != nil {
			t.Errorf("%s became %s: %s", fen, check.FEN, check.Problem)
		}
	}
	if check := ReadSetup("hello"); check.FEN != "" || check.Problem == nil {
		t.Errorf("got %+v", check)
	}
}

func TestRightsGoWithTheirPieces(t *testing.T) {
	setup := ReadSetup("r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 0 30").Setup
	setup.Pieces = slices.DeleteFunc(setup.Pieces, func(p view.Piece) bool { return p.Square == "h1" || p.Square == "d5" })
	check := CheckSetup(setup)
	got := fmt.Sprint(check.FEN, check.Castling, check.EnPassant)
	want := "r3k2r/8/8/4P3/8/8/8/R3K3 w Qkq - 0 30[{white kingside } {white queenside a1} {black kingside h8} {black queenside a8}] []"
	if got != want {
		t.Errorf("got %s", got)
	}
}

func TestAnImpossibleArrangementIsRefusedWithItsCause(t *testing.T) {
	piece := func(square string, color term.Side, kind term.Kind) view.Piece {
		return view.Piece{Square: square, Color: color, Kind: kind}
	}
	white, black := piece("e1", "white", "king"), piece("e8", "black", "king")
	for _, c := range []struct {
		pieces []view.Piece
		cause  string
	}{
		{nil, "king"},
		{[]view.Piece{white, piece("z9", "black", "king")}, "king"},
		{[]view.Piece{white, black, piece("a1", "white", "king")}, "kings"},
		{[]view.Piece{white, black, piece("a8", "white", "pawn")}, "a8"},
		{[]view.Piece{white, black, piece("e4", "white", "rook")}, "check"},
	} {
		if check := CheckSetup(Setup{Pieces: c.pieces, Turn: "white"}); !strings.Contains(check.Problem.String(), c.cause) {
			t.Errorf("%s: the problem is %q", check.FEN, check.Problem)
		}
	}
}
