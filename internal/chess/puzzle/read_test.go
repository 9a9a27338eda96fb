package puzzle

import (
	"bytes"
	"context"
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/unicode"

	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
)

const (
	header = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n"
	first  = "00008,r5k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1,a8a2 e1e8,1800,77,95,8421,mate backRankMate,,\n"
	second = "1e234,8/8/8/4k3/8/8/q7/4K1NR b - - 0 1,a2a5 e1e2 a5a2 e2e3,640,80,90,12,,,\n"
	sample = header + first + second
)

var want = []Puzzle{
	{"r5k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1", []string{"a8a2", "e1e8"}, 1800, []string{"backRankMate", "mate"}},
	{"8/8/8/4k3/8/8/q7/4K1NR b - - 0 1", []string{"a2a5", "e1e2", "a5a2", "e2e3"}, 640, nil},
}

func readAll(text string) (puzzles []Puzzle, err error) {
	for puzzle, rowErr := range Read(files.FromStream(context.Background(), "puzzles", strings.NewReader(text), files.Puzzles).Text(files.Encoding{})) {
		if err = errors.Join(err, rowErr); rowErr == nil {
			puzzles = append(puzzles, puzzle)
		}
	}
	return puzzles, err
}

func gzipped(text string) string {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, _ = writer.Write([]byte(text))
	_ = writer.Close()
	return packed.String()
}

func TestEverySpellingGivesTheSamePuzzles(t *testing.T) {
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(sample) }
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(swap(",", "\t", "\n", "\r\n"))
	packed := string(zstd.EncodeTo(nil, []byte(sample)))
	for name, text := range map[string]string{
		"plain":              sample,
		"gzip":               gzipped(sample),
		"zstd":               packed,
		"parallel zstd":      "\x50\x2a\x4d\x18\x04\x00\x00\x00\x00\x00\x00\x00" + packed,
		"no header":          first + second,
		"no last line end":   strings.TrimSpace(sample),
		"byte order mark":    "\ufeff" + swap("\n", "\r\n"),
		"old Mac line ends":  swap("\n", "\r"),
		"Unicode text":       utf16,
		"semicolons":         "sep=;\n" + swap(",", ";", "1800", "1.800", "640", "640,00"),
		"quoted":             `"` + strings.TrimSuffix(swap(",", `","`, "\n", "\"\n\"", "1800", "1,800"), `"`),
		"lists with commas":  swap("a8a2 e1e8", `"a8a2, e1e8"`, "mate backRankMate", `"mate,backRankMate"`),
		"lists from Python":  swap("a8a2 e1e8", `"['a8a2', 'e1e8']"`, "mate backRankMate", "['mate' 'backRankMate']", "12,,", "12,[],"),
		"numbered moves":     swap("a8a2 e1e8", "1... Ra2 2.Re8#"),
		"a row to a cell":    `"` + strings.TrimSuffix(swap("\n", "\"\n\""), `"`),
		"a stray quote":      swap("00008", `"00008`),
		"exponents":          swap("1800", "1.800E+03", "640", "6.40E+02"),
		"ids made numbers":   swap("00008", "8", "1e234", "1.00E+234"),
		"title and blanks":   "My puzzles,,,\n\n" + header + ",,,,\n" + first + "\n" + header + second + "\n",
		"padded, other case": swap(",", " , ", "FEN", "fen", "Moves", "MOVES"),
		"columns reordered": "Themes,Rating,Moves,FEN\nmate backRankMate,1800,a8a2 e1e8," + want[0].FEN +
			"\n,640,a2a5 e1e2 a5a2 e2e3," + want[1].FEN,
	} {
		if got, err := readAll(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestOnlyTheFENAndTheMovesAreNeeded(t *testing.T) {
	bare := Puzzle{FEN: want[0].FEN, Moves: want[0].Moves}
	row := bare.FEN + ",a8a2 e1e8"
	for _, text := range []string{
		row, "FEN,Moves\n" + row, "Moves;FEN\nRa2 Re8#;" + bare.FEN, "FEN,Moves,Rating,Themes\n" + row + ",,",
		"FEN,Moves,Rating,Themes\n" + row + ",NA,NULL", "FEN,Moves,Rating,Themes\n" + row, "Id,FEN,Moves,Source\n1," + row + ",a book", header + "1," + row + ",,,,,,,",
	} {
		if got, err := readAll(text); err != nil || !reflect.DeepEqual(got, []Puzzle{bare}) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestAFaultIsNamedAndCostsNoOtherRow(t *testing.T) {
	spoil := func(old, replacement string) string {
		return header + strings.Replace(first, old, replacement, 1) + second
	}
	packed := gzipped(sample)
	for _, c := range []struct {
		text, message string
		puzzles       int
	}{
		{"", "not a Lichess puzzle file", 0},
		{strings.Repeat("1. e4 e5\n", 100), "not a Lichess puzzle file", 0},
		{strings.Repeat("x", 2*maxLine), "not a Lichess puzzle file", 0},
		{"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00\x00\x00\x00\x01workbook", "Export it as PGN or CSV", 0},
		{strings.Replace(sample, "Moves,", "Line,", 1), "no Moves column", 0},
		{spoil("e1e8", "e1d8"), "Line 2: Move 2", 1},
		{spoil(" e1e8", ""), "Line 2: The moves must", 1},
		{spoil("4R1K1", "4R3"), "Line 2: The FEN is refused", 1},
		{spoil("1800", "1.8"), `Line 2: The rating "1.8"`, 1},
		{spoil("1800", "1.80E+03"), `Line 2: The rating "1.80E+03"`, 1},
		{sample + "Total,,,2440,,,,,,\n", "Line 4: The FEN cell is empty", 2},
		{spoil("1800", "1,800"), `Line 2: The rating "1"`, 1},
		{header + first + second[:60], "Line 3: The row ends", 1},
		{sample + strings.Repeat("x", 2*maxLine), "Line 4 is too long", 2},
		{packed[:len(packed)-4], "damaged or incomplete", 2},
	} {
		got, err := readAll(c.text)
		if err == nil || !strings.Contains(err.Error(), c.message) || len(got) != c.puzzles {
			t.Errorf("want %d puzzles and %q, got %d and %v", c.puzzles, c.message, len(got), err)
		}
	}
}

func TestLichessPuzzlesAreAllRead(t *testing.T) {
	file, err := os.Open(testfiles.Shared(t, "data", "puzzles.csv.gz"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	count := 0
	for _, err := range Read(files.FromStream(t.Context(), "puzzles", file, files.Puzzles).Text(files.Encoding{})) {
		if count++; err != nil {
			t.Fatal(err)
		}
	}
	if count != 71240 {
		t.Errorf("read %d puzzles", count)
	}
}
