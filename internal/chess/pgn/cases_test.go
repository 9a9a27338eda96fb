package pgn_test

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
	"github.com/tabiya-chess/tabiya/rules"
)

func readAll(tb testing.TB, file io.Reader) []pgn.Entry {
	tb.Helper()
	return readText(tb, files.FromStream(tb.Context(), "games", file, files.Games).Text(files.Encoding{}))
}

func readText(tb testing.TB, file io.Reader) []pgn.Entry {
	tb.Helper()
	var entries []pgn.Entry
	for r := pgn.NewReader(file); ; {
		entry, err := r.Next()
		if errors.Is(err, io.EOF) {
			return entries
		}
		if err != nil {
			tb.Fatal(err)
		}
		for _, warning := range entry.Warnings {
			if _, err := warning.Word(); err != nil {
				tb.Error(err)
			}
		}
		entries = append(entries, entry)
	}
}

func load(tb testing.TB, path string) []byte {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func code(entry pgn.Entry) string {
	if entry.Refusal == nil {
		return ""
	}
	return entry.Refusal.Code
}

// caseRows returns the expected rows of each of our own files.
func caseRows(tb testing.TB) map[string][]map[string]string {
	byFile := map[string][]map[string]string{}
	for _, row := range testfiles.Cases(tb, "pgn/expected.tsv") {
		byFile[row["file"]] = append(byFile[row["file"]], row)
	}
	return byFile
}

func TestOwnCases(t *testing.T) {
	for name, rows := range caseRows(t) {
		t.Run(name, func(t *testing.T) { checkRows(t, load(t, testfiles.Case(t, "pgn/"+name)), rows) })
	}
}

func TestFilesAsPeopleHaveThem(t *testing.T) {
	for _, row := range testfiles.Cases(t, "files/expected.tsv") {
		t.Run(row["file"]+"/"+row["game"], func(t *testing.T) {
			encoding, _ := files.EncodingNamed(strings.TrimPrefix(row["flags"], "--encoding "))
			file, err := files.Open(t.Context(), testfiles.Case(t, "files/"+row["file"]), files.Games)
			if err != nil {
				t.Fatal(err)
			}
			number, _ := strconv.Atoi(row["game"])
			entry := readText(t, file.Text(encoding))[number-1]
			if code(entry) != row["refusal"] {
				t.Fatalf("got the refusal %v", entry.Refusal)
			}
			if entry.Refusal == nil && (strconv.Itoa(entry.Plies) != row["plies"] || entry.Final.FEN() != row["fen"]) {
				t.Errorf("got %d plies and %s", entry.Plies, entry.Final.FEN())
			}
			if row["result"] != "" && entry.Game.Result() != row["result"] || row["warns"] != "" && len(entry.Warnings) == 0 && !file.NotUnicode() {
				t.Errorf("got %s and %v", entry.Game.Result(), entry.Warnings)
			}
			export := strings.Join(strings.Fields(pgn.Format(entry.Game)), " ")
			for part := range strings.SplitSeq(row["keeps"], " | ") {
				if !strings.Contains(export, part) {
					t.Errorf("%q is lost in %s", part, export)
				}
			}
		})
	}
}

func checkRows(t *testing.T, file []byte, rows []map[string]string) {
	t.Helper()
	entries := readAll(t, bytes.NewReader(file))
	if len(entries) != len(rows) {
		t.Fatalf("got %d entries, want %d: %+v", len(entries), len(rows), entries[len(entries)-1].Refusal)
	}
	for i, row := range rows {
		entry := entries[i]
		cause, detail, _ := strings.Cut(row["cause"], ":")
		if strconv.Itoa(entry.Number) != row["game"] || code(entry) != cause || detail != "" && !strings.Contains(entry.Refusal.Error(), detail) {
			t.Errorf("%s: got game %d with refusal %+v", row["id"], entry.Number, entry.Refusal)
		}
		if entry.Game == nil {
			continue
		}
		got := map[string]string{"white": entry.Game.Tag("White"), "result": entry.Game.Result()}
		if entry.HasPosition {
			got["plies"], got["final_fen"] = strconv.Itoa(entry.Plies), entry.Final.FEN()
		}
		for _, column := range []string{"white", "result", "plies", "final_fen"} {
			if got[column] != row[column] {
				t.Errorf("%s: %s is %q, want %q", row["id"], column, got[column], row[column])
			}
		}
		if !holdsAlso(t, entry, row["also"]) {
			t.Errorf("%s: want %q, got %q, %v and\n%s", row["id"], row["also"], entry.Warnings, entry.Refusal, pgn.Format(entry.Game))
		}
	}
}

// holdsAlso makes the further check that a row asks for in words.
func holdsAlso(t *testing.T, entry pgn.Entry, also string) bool {
	export := pgn.Format(entry.Game)
	if name, value, isTag := strings.Cut(also, "="); isTag {
		return entry.Game.Tag(name) == value
	}
	switch {
	case also == "":
		return len(entry.Warnings) == 0 || entry.Game.Tag("FEN") != ""
	case also == "warn":
		return len(entry.Warnings) == 1
	case also == "export starts 41... Ke6":
		return strings.Contains(export, "\n\n41... Ke6 ")
	case also == "export has Nf6 and Ne2":
		return strings.Contains(export, " Nf6 4. Ne2 ")
	case also == "message names game 2 and 3. Nc4":
		return strings.Contains(entry.Refusal.Error(), "game 2, line ") && strings.Contains(entry.Refusal.Error(), "3. Nc4")
	case strings.HasSuffix(also, "keep the text, never guess"):
		return entry.Game.Tag("Date") == "03/09/2024"
	}
	t.Fatalf("no check for %q", also)
	return false
}

func publicFiles(t *testing.T) []string {
	paths, _ := filepath.Glob(testfiles.Shared(t, "public", "*", "*.pgn"))
	if len(paths) == 0 {
		t.Fatal("no public PGN files")
	}
	return paths
}

func TestOtherProjectsFiles(t *testing.T) {
	for _, path := range publicFiles(t) {
		t.Run(filepath.Base(filepath.Dir(path))+"/"+filepath.Base(path), func(t *testing.T) {
			table := load(t, strings.TrimSuffix(path, ".pgn")+".expected.tsv")
			rows := strings.Split(strings.TrimRight(string(table), "\n"), "\n")[1:]
			entries := readAll(t, bytes.NewReader(load(t, path)))
			if len(entries) != len(rows) {
				t.Fatalf("got %d entries, want %d", len(entries), len(rows))
			}
			for i, row := range rows {
				checkPublicRow(t, entries[i], strings.Split(row, "\t"))
			}
		})
	}
}

func checkPublicRow(t *testing.T, entry pgn.Entry, row []string) {
	plies, fen, result := row[1], row[2], cmp.Or(row[3], "*")
	fault, _, _ := strings.Cut(row[4], ":")
	if want := map[string]string{"variant": pgn.Variant, "not-pgn": pgn.NoGames, "illegal san": pgn.IllegalMove}[fault]; code(entry) != want {
		t.Fatalf("game %s: got %v, want %q", row[0], entry.Refusal, row[4])
	}
	if !entry.HasPosition {
		return
	}
	if entry.Final.Chess960() {
		position, _, _ := rules.ParseFEN960(fen)
		fen = position.FEN()
	}
	if strconv.Itoa(entry.Plies) != plies || entry.Final.FEN() != fen || entry.Game.Result() != result {
		t.Errorf("game %s: got %d, %s, %s, want %q", row[0], entry.Plies, entry.Final.FEN(), entry.Game.Result(), row)
	}
}
