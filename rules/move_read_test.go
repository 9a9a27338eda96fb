package rules_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/rules"
)

// moveOrCode returns a move in UCI notation, or the code of its refusal.
func moveOrCode(p *rules.Position, m rules.Move, err error) string {
	if refusal, refused := errors.AsType[*rules.MoveError](err); refused {
		return refusal.Code
	}
	return p.UCI(m)
}

func TestTypedMoveCases(t *testing.T) {
	for _, row := range testfiles.Cases(t, "moves.tsv") {
		p := testfiles.Position(t, row["fen"])
		m, err := p.ParseMove(row["typed"])
		if got := moveOrCode(&p, m, err); got != row["expected"] || err == nil && p.SAN(m) != row["san"] {
			t.Errorf("%s: got %s (%v), want %s %s", row["id"], got, err, row["expected"], row["san"])
		}
	}
}

const (
	bothCastle   = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
	pawnOnSeven  = "3r4/4P3/8/8/8/k7/8/4K3 w - - 0 1"
	pawnOrBishop = "4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1"
	centreTrade  = "rnbqkbnr/ppp2ppp/8/3pp3/3PP3/8/PPP2PPP/RNBQKBNR w KQkq - 0 3"
	passedOnD5   = "rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 3"
)

func TestTypedMoveSpellings(t *testing.T) {
	for _, c := range []struct{ fen, want, spellings string }{
		{startBoard, "e2e4", "E4|E2E4|E2-E4|e2—e4|e2 - e4|e2→e4|e2->e4|e2 to e4|e2,e4|1.e4|1 e4|1) e4|1...e4|…e4|e4.|`e4`|“e4”|ｅ４|\ufeffe4\r\n|♙e4|pe4|pawn e4|e4 $1|e4±|e4 +-"},
		{startBoard, "g1f3", "N f3|N-f3|♞f3|♘\ufe0ff3|nF3|ng1f3|G1F3|Ng1–f3|knight to f3|12.\u00a0Nf3?!|Nf3†|Nf3 ch|Nf3⁉"},
		{startBoard, "b2b4", "b4|B4|B2B4"},
		{startBoard, "b1c3", "B1C3"},
		{startBoard, "not-a-move", "Sf3|Cf3|Кf3|0000|Z0|e9|i4|e|N|Nf|1.|e4 e5 Nf3|N-KB3|PxP|1-0|O|ee|e2e4e5"},
		{startBoard, "illegal", "bb4|Bb4|e2e2|e3e4|ed|xe4|Ke2"},
		{centreTrade, "d4e5", "de|dxe|DXE5|de5|d4:e5|de5:|d takes e5|Pxe5|xe5"},
		{centreTrade, "e4d5", "Exd5|eXd5"},
		{centreTrade, "not-a-move", "Dxe5|De5"},
		{passedOnD5, "e5d6", "exd6e.p.|exd6 ep|exd6 E.P.|exd6 (e.p.)|exd6 e. p.+|exd6 en passant|ed|ed ep"},
		{pawnOrBishop, "b2c3", "bc3|bc|b2c3|b:c3"},
		{pawnOrBishop, "d2c3", "BXC3|♗xc3|bdc3|bd2c3|B2c3|bishop takes c3"},
		{"4k3/8/8/8/1P6/8/8/4KB2 w", "f1b5", "bb5|BB5"},
		{"4k3/8/8/8/8/2n5/KP1B3r/8 w", "b2c3", "bxc3"},
		{"1r2k3/8/8/8/8/2n5/1P1B4/1K6 w", "d2c3", "bxc3"},
		{"2r1k3/1P6/8/8/8/7B/8/4K3 w", "needs-promotion", "bxc8"},
		{bothCastle, "e1g1", "0-0|00|o-o|O—O|O - O|0 0|О-О|O-O+|5. 0-0|Kg1|kg1|Ke1g1|Ke1-h1|E1G1"},
		{bothCastle, "e1c1", "000|OOO|0–0–0!|Kc1|e1a1"},
		{bothCastle, "illegal", "Kh1|e1b1|e8g8"},
		{pawnOnSeven, "e7e8q", "e8q|E8=Q|e8 Q|e8=q+|e7-e8=Q|e7e8Q|e8=queen|e8♛"},
		{pawnOnSeven, "e7d8r", "ed8R|ed=R|exd8(R)"},
		{pawnOnSeven, "illegal", "e8=P|e7e8k"},
		{pawnOnSeven, "not-a-move", "e8=D"},
		{"4k3/8/8/8/8/8/8/RK5R w HA", "b1h1", "O-O|b1h1|Kg1|b1g1"},
		{"4k3/8/8/8/8/8/8/RK5R w HA", "b1c1", "Kc1|b1c1"},
		{"4k3/8/8/8/8/8/8/5KR1 w G", "f1g1", "O-O|Kg1|f1g1"},
		{"4k3/8/8/8/8/8/8/6KR w H", "g1h1", "O-O|g1h1"},
	} {
		p := testfiles.Position(t, c.fen)
		for text := range strings.SplitSeq(c.spellings, "|") {
			if m, err := p.ParseMove(text); moveOrCode(&p, m, err) != c.want {
				t.Errorf("%q in %s: got %s (%v), want %s", text, c.fen, p.UCI(m), err, c.want)
			}
		}
	}
}

func TestMoveRefusalsNameCauseAndPlace(t *testing.T) {
	for _, c := range []struct{ fen, text, code, castling, blamed, says string }{
		{"4k3/8/8/8/8/8/8/R2K3R w -", "O-O", "illegal", "king-moved", "", "the king has moved"},
		{"4k3/8/8/8/8/8/8/R3K2R w Q", "e1g1", "illegal", "rook-moved", "", "kingside"},
		{"4k3/8/8/8/8/8/8/R3K2R w -", "e1a1", "illegal", "moved", "", "queenside"},
		{startBoard, "O-O", "illegal", "blocked", "f1g1", "the bishop on f1 and the knight on g1"},
		{"k3r3/8/8/8/8/8/8/4K2R w K", "O-O", "king-in-check", "in-check", "e8", "the rook on e8"},
		{"k4r2/8/8/8/8/8/8/4K2R w K", "e1h1", "king-in-check", "through-check", "f8", "cross f1"},
		{"k5r1/8/8/8/8/8/8/4K2R w K", "Kg1", "king-in-check", "into-check", "g8", "land on g1"},
		{"8/8/8/K2pP2r/8/8/8/7k w - d6", "exd6", "king-in-check", "", "h5", "the king on a5"},
		{"4k3/8/8/8/8/5N2/8/1N2K3 w", "Nd2", "ambiguous", "", "b1f3", "Nbd2 and Nfd2"},
		{startBoard, "a1a3", "illegal", "", "a2", "the pawn on a2"},
		{startBoard, "e7e5", "illegal", "", "", "it is White's move"},
		{startBoard, "Bg1f3", "illegal", "", "", "a knight, not a bishop"},
		{startBoard, "Nc4", "illegal", "", "", "No white knight can move to c4"},
		{startBoard, "Sf3", "not-a-move", "", "", "unknown piece letter"},
		{pawnOnSeven, "e8", "needs-promotion", "", "", "on e8"},
	} {
		p := testfiles.Position(t, c.fen)
		_, err := p.ParseMove(c.text)
		refusal, refused := errors.AsType[*rules.MoveError](err)
		if !refused {
			t.Fatalf("%s in %s was not refused", c.text, c.fen)
		}
		blamed := ""
		for s := range refusal.Squares.Squares() {
			blamed += s.String()
		}
		if refusal.Code != c.code || refusal.Castling != c.castling || blamed != c.blamed || !strings.Contains(refusal.Message, c.says) {
			t.Errorf("%s in %s: got %+v, blaming %s", c.text, c.fen, *refusal, blamed)
		}
	}
}

func TestReadersAgreeWithTheGenerator(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	for game := range 40 {
		p := rules.Start()
		if game%2 == 1 {
			p = rules.Start960(random.IntN(960))
		}
		for ply := 0; ply < 150 && p.Ending() == rules.NoEnding; ply++ {
			moves := p.LegalMoves()
			for _, m := range moves {
				bySAN, _ := p.ParseMove(p.SAN(m))
				byUCI, _ := p.ParseMove(p.UCI(m))
				bySquares, _ := p.MoveBetween(m.From(), m.To(), m.Promotion())
				if bySAN != m || byUCI != m || bySquares != m {
					t.Fatalf("%s in %s: read as %s, %s and %s", p.SAN(m), p.FEN(), p.UCI(bySAN), p.UCI(byUCI), p.UCI(bySquares))
				}
			}
			m := moves[random.IntN(len(moves))]
			if loose, err := p.ParseMove(" " + p.SAN(m) + "!"); loose != m {
				t.Fatalf("%s! in %s: %v", p.SAN(m), p.FEN(), err)
			}
			for to := range rules.NoSquare + 1 {
				if tried, err := p.MoveBetween(m.From(), to, rules.NoKind); (err == nil) != p.IsLegal(tried) {
					t.Fatalf("%s to %s in %s: got %s, %v", m.From(), to, p.FEN(), p.UCI(tried), err)
				}
			}
			p.Play(m)
		}
	}
}

func TestPlainMovesDoNotAllocate(t *testing.T) {
	p := testfiles.Position(t, "r3k2r/1P6/8/3pP3/8/5N2/8/RN2K2R w KQkq d6 0 1")
	for _, text := range []string{"e6", "exd6", "Nbd2", "Rxa8+", "O-O", "bxa8=Q+", "e1g1", "b7b8n"} {
		bytes := []byte(text)
		if count := testing.AllocsPerRun(10, func() { _, _ = p.ParseMove(string(bytes)) }); count > 0 {
			t.Errorf("%s allocates %v times", text, count)
		}
	}
}

func FuzzParseMove(f *testing.F) {
	for _, row := range testfiles.Cases(f, "moves.tsv") {
		f.Add(row["fen"], row["typed"])
	}
	f.Add("4k3/8/8/8/8/8/8/RK5R w HA", "Kg1")
	f.Fuzz(func(t *testing.T, fen, text string) {
		p, _, err := rules.ParseFEN(fen)
		if err != nil {
			p = testfiles.Position(t, "r3k2r/1P6/8/3pP3/8/5N2/3B4/RN2K2R w KQkq d6 0 1")
		}
		m, err := p.ParseMove(text)
		if refusal, refused := errors.AsType[*rules.MoveError](err); refused && (refusal.Code == "" || refusal.Message == "") {
			t.Fatalf("unexplained refusal %#v", refusal)
		}
		if (err == nil) != p.IsLegal(m) {
			t.Fatalf("got %s, %v", p.UCI(m), err)
		}
	})
}
