package pgn_test

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
)

func TestOwnCasesSavedOtherWays(t *testing.T) {
	lineEnds := func(end string) func(string) string {
		return func(text string) string { return strings.ReplaceAll(text, "\n", end) }
	}
	utf16 := func(order unicode.Endianness, mark unicode.BOMPolicy) func(string) string {
		return func(text string) string {
			encoded, _ := unicode.UTF16(order, mark).NewEncoder().String(lineEnds("\r\n")(text))
			return encoded
		}
	}
	ways := map[string]func(string) string{
		"crlf": lineEnds("\r\n"), "cr": lineEnds("\r"), "crcrlf": lineEnds("\r\r\n"), "double-spaced": lineEnds("\n\n"),
		"padded": lineEnds(" \t\n\t"), "quoted mail": lineEnds("\n> "), "nbsp": lineEnds("\u00a0\n\u00a0"),
		"utf-16le": utf16(unicode.LittleEndian, unicode.UseBOM), "utf-16be": utf16(unicode.BigEndian, unicode.UseBOM),
		"no blank lines": func(text string) string { return strings.ReplaceAll(text, "\n\n", "\n") },
		"dos end":        func(text string) string { return text + "\x1a" },
		"code fence":     func(text string) string { return "```pgn\n" + text + "\n```\n" },
		"forum":          func(text string) string { return "[pgn]" + text + "[/pgn]" },
		"web page": func(text string) string {
			return "<html><style>\np { margin: 0 }\n</style><pre>\n" + text + "</pre></html>"
		},
	}
	for name, rows := range caseRows(t) {
		file := load(t, testfiles.Case(t, "pgn/"+name))
		for way, save := range ways {
			if utf8.Valid(file) {
				t.Run(name+"/"+way, func(t *testing.T) { checkRows(t, []byte(save(string(file))), rows) })
			}
		}
	}
}

// summary gives each game's movetext or refusal, and a ~ for each warning.
func summary(tb testing.TB, text string) string {
	var games []string
	decoded := files.FromText(tb.Context(), "games", text).Text(files.Encoding{})
	for _, entry := range readText(tb, iotest.OneByteReader(decoded)) {
		line := code(entry)
		if entry.Refusal == nil {
			_, line, _ = strings.Cut(pgn.Format(entry.Game), "\n\n")
		}
		games = append(games, strings.Join(strings.Fields(line+strings.Repeat(" ~", len(entry.Warnings))), " "))
	}
	return strings.Join(games, " | ")
}

func TestMovetextSpellings(t *testing.T) {
	const tags, next = "[Event \"A\"]\n\n", "\n\n[Event \"B\"]\n\n1. d4 *"
	for _, c := range [][2]string{
		{"1.e4,e5 2.nf3 Nb8-c6 3.f1b5", "1. e4 e5 2. Nf3 Nc6 3. Bb5 *"},
		{"1 . e4 1…e5 2) Nf3 2 ... ♞c6", "1. e4 e5 2. Nf3 Nc6 *"},
		{"1.\ne4\ne5\n2.\nNf3", "1. e4 e5 2. Nf3 *"},
		{"01. e4 e5 02. N\u200bf3", "1. e4 e5 2. Nf3 *"},
		{"1. e4! e5?! 2. Nf3!!± Nc6 ?? 3. Bb5⁉ $14 $14 a6 N", "1. e4 $1 e5 $6 2. Nf3 $3 $16 Nc6 $4 3. Bb5 $5 $14 a6 $146 *"},
		{"1. e4 f5 2. Qh5+! +– g6 −+ 3. Qxg6++- hxg6=/∞", "1. e4 f5 2. Qh5+ $1 $18 g6 $19 3. Qxg6+ $18 hxg6 $44 *"},
		{"1. f3 e5 2. g4 Qh4#0-1", "1. f3 e5 2. g4 Qh4# 0-1"},
		{"1. f3 e5 2. g4 Qh4 mate 1-0", "1. f3 e5 2. g4 Qh4# 0-1 ~"},
		{"1. e4 a6 2. e5 d5 3. ed(e.p.) Nf6 4. dc e5 5. cxb8(Q) (=)", "1. e4 a6 2. e5 d5 3. exd6 Nf6 4. dxc7 e5 5. cxb8=Q *"},
		{"1. e4 1 - 0", "1. e4 1-0"}, {"1. e4 1:0", "1. e4 1-0"}, {"1. e4 0—1", "1. e4 0-1"}, {"1. e4 1/2", "1. e4 1/2-1/2"},
		{"1. e4 0.5-0.5", "1. e4 1/2-1/2"}, {"1. e4 \xbd\x96\xbd", "1. e4 1/2-1/2"}, {"1. e4 ½:½", "1. e4 1/2-1/2"},
		{"[Result \"*\"] 1. e4 1-0", "1. e4 1-0"}, {"[Result \"0-0\"] 0-0", "* ~"}, {"[Result \"+/-\"] *", "1-0 ~"},
		{"1. e4 — 2. d4 Z0 3. c4 0000", "1. e4 -- 2. d4 -- 3. c4 -- *"},
		{"1. e4 f5 2. Qh5+ --", "illegal-move"},

		{"{a} {b} 1. e4 {c} ({d} 1. d4 {e}) {f} ;g}\n e5 1-0 {h}", "{a b} 1. e4 {c f g)} ({d} 1. d4 {e}) 1... e5 {h} 1-0"},
		{"{above}\n" + tags + "1. e4 [%clk 0:01:00] () ({aside}) *", "{above} 1. e4 {[%clk 0:01:00] aside} *"},
		{"1. e4 {\x84gro\xdf\x93}\ne5 {ß}", "1. e4 {„groß“} 1... e5 {ß} *"},
		{"1. e4 {a {b} word} e5", "1. e4 {a {b) word} 1... e5 *"},
		{"1. e4 e5 (1... c5 0-1 {A v B}) 2. Nf3 1-0", "1. e4 e5 (1... c5 {A v B}) 2. Nf3 1-0"},
		{"1. e4 e5 (1... c5 2. Ke3 (2. d4) d6) (1... e6) 2. Nf3", "1. e4 e5 (1... c5 {2. Ke3 (2. d4) d6}) (1... e6) 2. Nf3 * ~"},
		{"1. e4 (or 1. d4) e5 (see below) 2. Nf3", "1. e4 {or 1. d4} 1... e5 {see below} 2. Nf3 * ~ ~"},
		{"1. e4 (1. d4 d5 1-0" + next, "unclosed-variation | 1. d4 *"},
		{"1. e4 ) e5 $999", "1. e4 e5 * ~ ~"},

		{"1. e4 e5 * 1. d4 *", "1. e4 e5 * | 1. d4 *"},
		{"1. e4 e5\n1. d4 d5", "1. e4 e5 * | 1. d4 d5 *"},
		{"1. e4\n1. ... e5", "1. e4 e5 *"},
		{"[Event \"A\"]\n[White \"W\"]" + next, "* | 1. d4 *"},
		{"[White \"A\"]\n\n[White \"B\"]\n\n1. d4", "* | 1. d4 *"},
		{tags + "1. e4 1-0[Event \"B\"]1. d4", "1. e4 1-0 | 1. d4 *"},
		{tags + "1. e4 e5 White resigns 0-1", "1. e4 e5 {White resigns} 0-1 ~"},
		{tags + "1. e4\n\n----------\nRound 2, the e4 games" + next, "1. e4 * ~ | 1. d4 *"},
		{tags + "1. e4 1-0\n--\nSent from my phone" + next, "1. e4 1-0 | 1. d4 *"},
		{"1. e4 openings\n2. Others\nB12 Caro-Kann\nA4\n2024" + next, "1. d4 *"},
		{"Games with 1. e4 e5" + next, "1. d4 * ~"},
		{"My game: 1. e4 e5 2. Nf3", "1. e4 e5 2. Nf3 *"},
		{"1. e4 1-0 2. Nf3 Nc6", "1. e4 1-0 | 1. Nf3 Nc6 * ~"},
		{"1. d4 *\n1. oops e5 2. Nf3 *", "1. d4 * | illegal-move"},
		{"1. e4 {open 1-0\n\n1. d4 *", "unclosed-comment | 1. d4 *"},
		{tags + "1. e4 {open\n\n[White \"B\"]\n1. d4 *", "unclosed-comment | 1. d4 *"},

		{"1. e4 oops 2. Nf3", "illegal-move"}, {"1. e4 e5 2. oops 1-0", "illegal-move"}, {"1. e4 e9 1-0", "illegal-move"},
		{"1. e4 e5 2. Ke3 {x} (2. d4) d5 1-0" + next, "illegal-move | 1. d4 *"}, {"1. e5 e4\n\n1. d4", "illegal-move | 1. d4 *"}, {"1. e4 e5 2. N", "illegal-move"},
		{"1. Nf3 a6 2. d3 a5 3. Nd2", "ambiguous-move"},
		{"1. Cf3 d5", "1. Nf3 d5 * ~"}, {"1. e4 d5 2. exd5 Dxd5", "1. e4 d5 2. exd5 Qxd5 * ~"},
		{"1. d4 e5 2. Dxe5", "unknown-piece-letter"},
		{"[Variant \"King of the Hill\"] 1. e4", "variant"}, {"[variant \"crazyhouse960\"] 1. e4", "variant"},
		{"[FEN \"4k3/8/8/8/8/8/8/4K3[Q] w - - 0 1\"] *", "variant"}, {"[fen \"nonsense\"] 1. e4", "bad-fen"},
		{"[Variant \"Fischer Random\"] 1. e4", "1. e4 *"}, {"[FEN \"\"] 1. e4", "1. e4 *"},
		{" \n", "no-games"}, {"{only a comment}", "no-games"}, {"name,rating\nAmber,1500", "no-games"},
	} {
		if got := summary(t, c[0]); got != c[1] {
			t.Errorf("%q\n got %s\nwant %s", c[0], got, c[1])
		}
	}
}

func TestNothingIsLostOrMadeUp(t *testing.T) {
	const (
		next    = "\n\n[Event \"B\"]\n\n1. d4 *"
		italian = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5"
		ending  = "8/8/8/4k3/8/8/3QK3/8 w - - 0 1"
		corner  = "[FEN \"rk5r/8/8/8/8/8/8/RK5R w KQkq - 0 1\"] "
	)
	for _, c := range [][2]string{
		{"1. e4 (1. d4 (1. c4) e5 1-0" + next, "unclosed-variation | 1. d4 *"},
		{"1. e4 (1. Ke2 {a} e5", "unclosed-variation ~"},
		{"1. e4 (1.d4 Ke7! $2 {a} 2.c4 (2. e4 ;b\n) 1-0) e5", "1. e4 (1. d4 {Ke7! $2 a 2.c4 (2. e4 b ) 1-0}) 1... e5 * ~"},
		{"[White \"A\"] (1. d4 {a}) 1. e4", "{(1. d4 a )} 1. e4 * ~"},
		{"1. e4 e5 It was late, I lost on time (5 s) - no mate. 0-1", "1. e4 e5 {It was late, I lost on time (5 s) - no mate.} 0-1 ~"},
		{"1. e4\n\nA pause (tea),\nthen e5 came.\n\n1... e5", "1. e4 {A pause (tea), then e5 came.} 1... e5 * ~ ~"},
		{"1. e4\n\n3 minutes left.\n\nBe careful.\n\n1 e5 Check this later", "1. e4 {3 minutes left. Be careful.} 1... e5 {Check this later} * ~ ~ ~"},
		{"1. e4 (1. d4 is fine) [sic] e5", "1. e4 {[sic]} (1. d4 {is fine}) 1... e5 * ~ ~"},
		{"1. e4 1-0 White won on time\n\nRound 2" + next, "1. e4 {White won on time} 1-0 ~ | 1. d4 *"},
		{"1. e4 1-0 (time) ;ha\nA pity.\n\n1. d4 *\nRound 3\n1. c4", "1. e4 {(time) ;ha A pity.} 1-0 ~ ~ | 1. d4 * | 1. c4 *"},

		{"[Result \"0-0\"] " + italian + " 4. 0-0 Nf6 5. d3 0-0 {both left}" + next, italian + " 4. O-O Nf6 5. d3 {both left} * ~ | 1. d4 *"},
		{"[Result \"0-0\"] " + italian + " 4. 0-0 Nf6 5. d3 0-0 0-0", italian + " 4. O-O Nf6 5. d3 O-O * ~"},
		{"[Result \"0-0\"] " + italian + " 4. 0-0", italian + " 4. O-O * ~"},
		{italian + " 0-0", italian + " 4. O-O *"},
		{"[Result \"-/+\"] 1. e4 -/+ e5 -/+", "1. e4 $17 e5 0-1 ~"}, {"1. e4 +/-", "1. e4 $16 *"},
		{"[Result \"-/-\"] -/-", "* ~"}, {"[Result \"+:-\"] 1. e4 +:-", "1. e4 1-0 ~"}, {"[Result \"0-0\"] 1. e4 0:0", "1. e4 * ~"},
		{"1. e4 ½-0", "1. e4 * ~"}, {"1. e4 0 - 1/2", "1. e4 * ~"}, {"1. e4 0F-1F", "1. e4 0-1 ~"}, {"1. e4 1-1/2", "1. e4 1-0 ~"},
		{"[Result \"0-1/2\"] 1. e4 0-1", "1. e4 * ~ ~"},

		{"1. e3 e5 2. --- d5 3. a3 <> 4. pass", "1. e3 e5 2. -- d5 3. a3 -- 4. -- *"},
		{"1. e4 e5\n---\n1. d4\n---\n1. c4", "1. e4 e5 * | 1. d4 * | 1. c4 *"},
		{"1. e4 (1... e5 2. Nf3) (c5) (1. ... d5) *", "1. e4 (1. e4 e5 2. Nf3) (1. e4 c5) (1. e4 d5) *"},
		{"1. e4 (1. e5) *", "1. e4 {1. e5} * ~"},
		{"1. e4 {a {b {c}} d {e} f} e5 {:-{ } 2. d4 {g {h} i}", "1. e4 {a {b {c)) d {e) f} 1... e5 {:-{} 2. d4 {g {h) i} *"},
		{"1. e4N e5!N 2. Nf3TN Nc6N?!", "1. e4 $146 e5 $1 $146 2. Nf3 $146 Nc6 $6 $146 *"},
		{"[FEN \"8/P7/8/8/8/k7/8/K7 w - - 0 1\"] 1. a8N", "1. a8=N *"},

		{"1. e4 e5 2. Pf3 Pc6", "1. e4 e5 2. Nf3 Nc6 * ~"}, {"1. Pe4 Pe5", "1. e4 e5 *"}, {"1. Pf3 Pf6", "unknown-piece-letter"},
		{"1. e4 e5 2. Hf3 Hc6 3. Fc4 Bb8 4. Ve2", "1. e4 e5 2. Nf3 Nc6 3. Bc4 Rb8 4. Qe2 * ~"},
		{"1. e4 e5 2. Cf3 (2. Fc4) Re7", "1. e4 e5 2. Nf3 (2. Bc4) 2... Ke7 * ~"},
		{"1. e4 e5 2. Кf3 Крe7", "1. e4 e5 2. Nf3 Ke7 * ~"},
		{"[FEN \"8/P7/8/8/8/k7/8/K7 w - - 0 1\"] 1. a8=D+", "1. a8=Q+ * ~"},
		{"1. e4 e5 2. Se2", "unknown-piece-letter"}, {"1. Sf3 Nf6", "unknown-piece-letter"}, {"1. Sf3 Cf6", "unknown-piece-letter"},

		{corner + "1. O-O O-O-O", "1. O-O O-O-O * ~"}, {corner + "1. Ra2", "1. Ra2 * ~"},
		{"1. e4 e5 2. Ke4 {off} 1-0", "1. e4 e5 {off} 1-0 ~"}, {"1. e4 Kd5 0-1", "1. e4 0-1 ~"}, {"1. Sf3 Ke5 0-1", "1. Nf3 0-1 ~ ~"},
		{"1. e4 e5 2. Ke4 Nf6 1-0", "illegal-move"}, {"1. e4 e5 2. Ke4 d4 1-0", "illegal-move"}, {"1. e4 e5 2. Kc4 1-0", "illegal-move"},
		{"[SetUp \"0\"] [FEN \"" + ending + "\"] 1. e4", "1. e4 * ~"}, {"[SetUp \"0\"] [FEN \"" + ending + "\"] 1. Qd3", "1. Qd3 *"},
		{"[SetUp \"0\"] [FEN \"x\"] 1. e4", "1. e4 * ~"}, {"[SetUp \"0\"] [FEN \"x\"] 1. Qd3", "bad-fen"},

		{"Sheet\n1. " + ending + "\n2) " + ending + " ; win it\n8/8/8/8/8/8/8/8 w - -", "* | {win it} * | bad-fen"},
		{ending + "\n1. Qd3 Kf4\n" + next, "1. Qd3 Kf4 * | 1. d4 *"}, {ending + "\n1. e4", "* | 1. e4 *"},
		{strings.Repeat("[SetUp \"1\"]\n[FEN \""+ending+"\"]\n", 2) + next, "* | * | 1. d4 *"},
	} {
		if got := summary(t, c[0]); got != c[1] {
			t.Errorf("%q\n got %s\nwant %s", c[0], got, c[1])
		}
	}
}

func TestAnUnusualResultIsKeptAsWritten(t *testing.T) {
	for text, want := range map[string]string{"1. e4 ½-0": "½-0", `[Result "+/-"] *`: "+/-", `[Result "1-0 ff"] 1-0`: "1-0 ff", "1. e4 1:0": ""} {
		if game, err := pgn.Parse(text); err != nil || game.Tag("OriginalResult") != want {
			t.Errorf("%s: got %v, %v", text, game, err)
		}
	}
}

func TestTagSpellings(t *testing.T) {
	for tag, want := range map[string]string{
		`[White"A B"]`: "A B", "[ White \t \"A B\" ]": "A B", `[WHITE "A B"]`: "A B", `[White 'A B']`: "A B", `[White A B]`: "A B",
		`[White „A B“]`: "A B", `[White "A B”]`: "A B", "[White\u00a0\"A B\"]": "A B",
		`[White "A B]`: "A B", `[White "A B"`: "A B", "[White \"A\nB\"]": "A B", "[White\n\"A B\"]": "A B", `[White "A B"] ; note`: "A B",
		`[White "C:\games\x"]`: `C:\games\x`, `[White "A\"] [Site "S"]`: `A\`, `[White "A "[B"] C"]`: `A "[B"] C`,
		`[White ""A""]`: `"A"`, `[White "5" tall"] [Site "S"]`: `5" tall`, `[White "A”] B"]`: "A”] B", `[White "X"] [White "A B"]`: "A B",
		`[White "\"]` + strings.Repeat("x", 5000) + `"]`: `"]` + strings.Repeat("x", 5000),
	} {
		game, err := pgn.Parse(tag + "\n[Black \"Z\"]\n\n1. e4 *")
		if err != nil || game.Tag("White") != want || game.Tag("Black") != "Z" || len(game.Moves()) != 1 {
			t.Errorf("%q: got %+v, %v", tag, game, err)
		}
	}
}

func TestDates(t *testing.T) {
	for written, want := range map[string]string{
		"2024.3.9": "2024.03.09", "20240309": "2024.03.09", "2024-03-09T18:30:00Z": "2024.03.09", "2024–03–09": "2024.03.09",
		"9 March 2024": "2024.03.09", "Mar 9th, 2024": "2024.03.09", "09-MAR-2024": "2024.03.09", "March 2024": "2024.03.??",
		"3/23/2024": "2024.03.23", "5.5.2024": "2024.05.05", "2024-03": "2024.03.??", "??.??.2024": "2024.??.??", "?": "????.??.??",
		"09.03.2024": "09.03.2024", "23.03.24": "23.03.24", "2023-02-30": "2023-02-30", "Spring 2024": "Spring 2024", "1999/2000": "1999/2000",
	} {
		if game, _ := pgn.Parse(`[Date "` + written + `"]`); game.Tag("Date") != want {
			t.Errorf("%s: got %s, want %s", written, game.Tag("Date"), want)
		}
	}
}

func TestRefusalNamesItsLine(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", "\r"} {
		text := strings.ReplaceAll("Title\n[Event \"A\"]\n\n1. e4 {a\nb} *\n\n[Event \"B\"]\n% x\n1. e4 ;c\nKe7 *", "\n", end)
		entry := readAll(t, strings.NewReader(text))[1]
		if !strings.Contains(entry.Refusal.Error(), "game 2, line 10: 1... Ke7") {
			t.Errorf("%q: %v", end, entry.Refusal)
		}
	}
}

func TestFailedReadIsNotAShortGame(t *testing.T) {
	failure := errors.New("the disk went away")
	r := pgn.NewReader(io.MultiReader(strings.NewReader("1. d4 *\n\n1. e4 e5"), iotest.ErrReader(failure)))
	if entry, err := r.Next(); err != nil || entry.Plies != 1 {
		t.Fatalf("first game: %+v, %v", entry, err)
	}
	if _, err := r.Next(); !errors.Is(err, failure) {
		t.Errorf("got %v, want the failure", err)
	}
}

func TestReusedGamesReadTheSame(t *testing.T) {
	var file []byte
	for range 20 {
		for _, name := range []string{"variations", "fen-then-normal", "site-export", "variant-960", "no-moves"} {
			file = append(file, load(t, testfiles.Case(t, "pgn/"+name+".pgn"))...)
		}
	}
	r := pgn.NewReader(bytes.NewReader(file))
	r.ReuseGame = true
	for _, kept := range readAll(t, bytes.NewReader(file)) {
		if reused, err := r.Next(); err != nil || pgn.Format(reused.Game) != pgn.Format(kept.Game) {
			t.Fatalf("game %d differs: %v", kept.Number, err)
		}
	}
}
