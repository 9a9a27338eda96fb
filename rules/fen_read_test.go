package rules_test

import (
	"errors"
	"math/rand/v2"
	"net/url"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/rules"
)

// fenOrCode returns the FEN that a text gives, or the code of its refusal.
func fenOrCode(text string) string {
	p, _, err := rules.ParseFEN(text)
	if refusal, refused := errors.AsType[*rules.FENError](err); refused {
		return refusal.Code
	}
	return p.FEN()
}

func TestFENCases(t *testing.T) {
	for _, row := range testfiles.Cases(t, "fen.tsv") {
		if got := fenOrCode(row["input"]); got != row["expected"] {
			t.Errorf("%s: got %s, want %s", row["id"], got, row["expected"])
		}
	}
}

func TestFENInWrappers(t *testing.T) {
	around := func(before, after string) func(string) string {
		return func(fen string) string { return before + fen + after }
	}
	swap := func(before, old, with, after string) func(string) string {
		return func(fen string) string { return before + strings.ReplaceAll(fen, old, with) + after }
	}
	wrappers := []func(string) string{
		around("'", "'"), around("“", "”"), around("„", "“"), around("«", "»"), around("(", ")"), around("<", ">"),
		around("**", "**"), around("> ", "\r\n"), around("```fen\n", "\n```"), around("fen ", ""), around("FEN=", ""),
		around("Fen:", ","), around("FEN-", "。"), around("~~", "~~"), around("http://example.org/image/36/", ""),
		around("position fen ", ""), around("setboard ", ""), around("[fen]", "[/fen]"),
		around(`[FEN "`, `"]`), around("[SetUp \"1\"]\n[Date \"2024/03/09\"]\n[FEN \"", "\"]\n\n1. e4 1/2-1/2"),
		around("Try this one and/or the next: ", ". What now?"), around("00008,", ",e2e4 e7e5,1500"), around("\u200e\u2068", "\u2069"),
		around("&quot;", "&quot;"), around("1. ", " // mate in two"), around("See https://example.org/a/b and ", "!"),
		swap(`{"fen":"`, "/", `\/`, `"}`), swap("", "/", "/\u200b", ""), swap("", "/", "/\n", ""), swap("", "/", " / ", ""),
		swap("", "/", "／", ""), swap("", " ", "\u3000", ""), swap("", " ", "\u202f", ""), swap("", " ", "\r\n", ""),
		swap("", " ", "_", ""), swap("", " ", "%20", ""), swap("", " ", "+", ""), swap("", " ", ",", ""), swap("", "-", "‑", ""),
		swap("", " w ", " W ", ""), swap("", " b ", " Black ", ""),
	}
	wrappers = append(wrappers,
		func(fen string) string { return strings.Replace(fen, " ", "/ ", 1) },
		func(fen string) string { return fen[:20] + "\n" + fen[20:] },
		swap("https://lichess.org/analysis/", " ", "_", "#0"), swap("lichess.org/analysis/standard/", " ", "_", ""),
		swap("https://lichess.org/analysis/fromPosition/", " ", "%20", "?color=white"),
		swap("[here](https://lichess.org/editor/", " ", "_", ")"), swap("https://lichess.org/editor?fen=", " ", "+", "&color=black"),
		swap("https://www.chessdb.cn/queryc_en/?", " ", "_", ""),
		func(fen string) string {
			return "https://www.chess.com/analysis?fen=" + url.QueryEscape(fen) + "&flip=true"
		},
		func(fen string) string {
			return "https://example.org/?to=" + url.QueryEscape("https://a.b/?fen="+url.PathEscape(fen))
		},
	)
	for _, fen := range []string{
		"r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQ1RK1 w kq - 6 5",
		"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1",
		"8/5k2/8/8/3R4/8/2K5/8 b - - 12 60",
	} {
		for _, wrap := range wrappers {
			p, notices, err := rules.ParseFEN(wrap(fen))
			if err != nil || p.FEN() != fen || len(notices) > 0 {
				t.Errorf("%q: got %s, %v, %v", wrap(fen), p.FEN(), notices, err)
			}
		}
	}
}

const (
	rookEnding = "8/5k2/8/8/3R4/8/2K5/8"
	startBoard = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"
	board960   = "bnrbkrqn/pppppppp/8/8/8/8/PPPPPPPP/BNRBKRQN"
)

func TestFENSpellings(t *testing.T) {
	for text, want := range map[string]string{
		rookEnding + " black to move":                                         rookEnding + " b - - 0 1",
		"Black to play: " + rookEnding:                                        rookEnding + " b - - 0 1",
		rookEnding + " b - - 7":                                               rookEnding + " b - - 7 1",
		rookEnding + " b 7 30":                                                rookEnding + " b - - 7 30",
		rookEnding + " b — 7 30":                                              rookEnding + " b - - 7 30",
		rookEnding + " w - - dm 5":                                            rookEnding + " w - - 0 1",
		rookEnding + " w - - id \"x\"; fmvn 9; hmvc 3;":                       rookEnding + " w - - 3 9",
		rookEnding + " w - - bm Rd7+; c0 \"1/2\";":                            rookEnding + " w - - 0 1",
		rookEnding + " w - e4 0 1":                                            rookEnding + " w - - 0 1",
		"8/5♚2/8/8/3♖4/8/2♔5/8 w - - 0 1":                                     rookEnding + " w - - 0 1",
		"r3k2r/8/8/8/8/8/8/R4RK1 w HAha - 0 1":                                "r3k2r/8/8/8/8/8/8/R4RK1 w kq - 0 1",
		"rk5r/8/8/8/8/8/8/RK5R w HAha - 0 1":                                  "rk5r/8/8/8/8/8/8/RK5R w HAha - 0 1",
		board960 + " w KQkq - 0 1":                                            board960 + " w - - 0 1",
		board960 + " w KCkq - 0 1":                                            board960 + " w FCfc - 0 1",
		startBoard + " w KKQGkq - 0 1":                                        startBoard + " w KQkq - 0 1",
		"https://lichess.org/analysis/chess960/" + board960 + "_w_KQkq_-_0_1": board960 + " w FCfc - 0 1",

		" \t\n\ufeff": "empty", `""`: "empty",
		"1. e4 e5 1/2-1/2": "not-a-fen", "3/4/2024": "not-a-fen", "https://lichess.org/study/AbCd1234/EfGh5678": "not-a-fen",
		"https://www.chess.com/game/live/12345678": "not-a-fen", "/home/amber/games/2024/3/a/b/club.pgn": "not-a-fen",
		startBoard + "[] w KQkq - 0 1": "variant", startBoard + "[Qn] w KQkq - 0 1": "variant", startBoard + "/Pp w KQkq - 0 1": "variant",
		startBoard + " w KQkq - 3+3 0 1": "variant", startBoard + " w KQkq - 0 1 +0+0": "variant", "4k3/8/8/8/8/8/8/Q~3K3 b - - 0 1": "variant",
		"https://lichess.org/analysis/atomic/" + startBoard: "variant", "[Variant \"Three-check\"]\n[FEN \"" + startBoard + "\"]": "variant",
		"rnbqkbnr/pppppppp/8": "rank-count", "8/" + rookEnding + " w": "rank-count", "8/5k2/9/8/3R4/8/2K5/8": "rank-length",
		"8/5k2//8/3R4/8/2K5/8": "rank-length", "8/5к2/8/8/3R4/8/2K5/8": "bad-piece", "8/5k2/8/8/3R04/8/2K5/8": "bad-piece",
		"......../.....k../8/8/3R4/8/2K5/8 w": "bad-piece", rookEnding + " - - 0 1": "bad-side", rookEnding + " w - 3 0 1": "bad-en-passant",
		rookEnding + " w - - 0 x": "bad-counter", rookEnding + " w - - 1.5 3": "bad-counter", rookEnding + " w - - ten 3": "bad-counter",
		rookEnding + " w - - 0 99999999999999999999": "bad-counter", rookEnding + " w - - 0 –1": "bad-counter",
	} {
		if got := fenOrCode(text); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestFENNamesRepairsAndFaults(t *testing.T) {
	for text, want := range map[string]string{
		startBoard:                                 "White moves",
		startBoard + " w":                          "keep theirs",
		startBoard + " w KQkq":                     "en passant field was missing",
		startBoard + " w KQkq -":                   "the move number is 1",
		startBoard + " w KQkq - 0 0":               "0 became 1",
		startBoard + " w KQkq e6 0 1":              "e6 was dropped",
		startBoard + " w KQkq - 0 1 moves e2e4":    "were not played",
		startBoard + " w KQkq - 0 1\n" + board960:  "only the first",
		"r3k3/8/8/8/8/8/8/4K2R w KQkq - 0 1":       `"Qk" were dropped`,
		"8/5k2/8/8/3R3/8/2K5/8":                    `Rank 4 ("3R3") has 7 squares`,
		"8/5k2/8/8/3T4/8/2K5/8":                    `"T" on rank 4`,
		"4k3/8/8/8/8/8/8/K3K3":                     "on a1 and e1",
		"4k3/8/8/1B6/8/8/7P/4K3 w":                 "the bishop on b5",
		"4k3/8/8/8/8/4B3/PPPPPPPP/2B1K3 w - - 0 1": "2 dark-squared bishops",
	} {
		_, notices, err := rules.ParseFEN(text)
		said := ""
		if err != nil {
			said = err.Error()
		}
		for _, notice := range notices {
			said += notice.Message
		}
		if !strings.Contains(said, want) {
			t.Errorf("%q: %q does not say %q", text, said, want)
		}
	}
}

func TestParseFEN960ReadsOutermostRooks(t *testing.T) {
	for text, want := range map[string]string{
		board960 + " w KQkq - 0 1":          "FCfc",
		board960:                            "FCfc",
		startBoard + " w KQkq - 0 1":        "HAha",
		"4k3/8/8/8/8/8/8/1K1R2R1 b K - 0 1": "G",
		"4k3/8/8/8/8/8/8/1K1R2R1 b D - 0 1": "D",
	} {
		p, _, err := rules.ParseFEN960(text)
		if err != nil || !p.Chess960() || strings.Fields(p.FEN())[2] != want {
			t.Errorf("%q: got %s, %v, want rights %s", text, p.FEN(), err, want)
		}
	}
}

func TestRareChecksAreAccepted(t *testing.T) {
	for why, fen := range map[string]string{
		"castling":                         "5k2/8/8/8/8/8/6PP/5RK1 b - - 1 30",
		"castling queenside":               "3k4/8/8/8/8/8/8/2KR4 b - - 1 30",
		"promotion uncovers a rook":        "2Q5/R2k4/8/8/8/8/8/6K1 b - - 0 50",
		"two queens by promotion":          "3Qk3/8/8/8/8/8/8/4Q1K1 b - - 0 50",
		"promotion to a knight":            "5N2/R6k/8/8/8/8/8/6K1 b - - 0 50",
		"a single check with no last move": "r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ - 0 1",
		"a double step":                    "8/8/8/4k3/3P4/8/8/6K1 b - d3 0 50",
	} {
		if got := fenOrCode(fen); got != fen {
			t.Errorf("%s: got %s", why, got)
		}
	}
}

// Every position one move away from a random game is tried, so rare checks come up by the thousand.
func TestEveryPlayedPositionReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	checks := 0
	for game := range 200 {
		p, parse := rules.Start(), rules.ParseFEN
		if game%2 == 1 {
			p, parse = rules.Start960(random.IntN(960)), rules.ParseFEN960
		}
		for ply := 0; ply < 250 && p.Ending() == rules.NoEnding; ply++ {
			moves := p.LegalMoves()
			for i, m := range moves {
				next := p.After(m)
				if next.InCheck() {
					checks++
				} else if i > 0 && !m.IsCastling() {
					continue
				}
				if read, notices, err := parse(next.FEN()); err != nil || read != next || len(notices) > 0 {
					t.Fatalf("%s: got %s, %v, %v", next.FEN(), read.FEN(), notices, err)
				}
			}
			p.Play(moves[random.IntN(len(moves))])
		}
	}
	if checks < 10_000 {
		t.Errorf("only %d checks were tried", checks)
	}
}

func FuzzParseFEN(f *testing.F) {
	for _, row := range testfiles.Cases(f, "fen.tsv") {
		f.Add(row["input"], false)
	}
	f.Add("https://lichess.org/analysis?fen="+board960+"%20w%20KQkq", true)
	f.Fuzz(func(t *testing.T, text string, chess960 bool) {
		parse := rules.ParseFEN
		if chess960 {
			parse = rules.ParseFEN960
		}
		p, _, err := parse(text)
		if err != nil {
			if refusal, ok := errors.AsType[*rules.FENError](err); !ok || refusal.Code == "" || refusal.Message == "" {
				t.Fatalf("unexplained refusal %#v", err)
			}
			return
		}
		if p.Chess960() {
			parse = rules.ParseFEN960
		}
		if again, notices, err := parse(p.FEN()); err != nil || again != p || len(notices) > 0 {
			t.Fatalf("%s reads back as %s, %v, %v", p.FEN(), again.FEN(), notices, err)
		}
		for _, m := range p.LegalMoves() {
			next := p.After(m)
			if _, _, err := parse(next.FEN()); err != nil && next.MoveNumber() < 1e9 {
				t.Fatalf("after %s in %s: %v", p.UCI(m), p.FEN(), err)
			}
		}
	})
}
