package main

import (
	"bytes"
	"compress/gzip"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/chess/puzzle"
	"github.com/tabiya-chess/tabiya/internal/coach/puzzles"
)

func TestPuzzlesWritesTheBuiltInSet(t *testing.T) {
	status, out, _ := callCLI(t, "", "puzzles", "--json")
	all, _ := puzzles.BuiltIn()
	if status != 0 || strings.Count(out, "\n") != len(all) || !strings.HasPrefix(out, `{"fen":"`+all[0].FEN+`","moves":["`) {
		t.Errorf("status %d: %.200s", status, out)
	}
}

func TestPuzzlesCompletesAFileAndNamesARefusedRow(t *testing.T) {
	const file = "FEN,Moves\n8/8/8/8 w,e2e4 e7e5\nr5k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 30,a8a2 e1e8\n"
	status, out, problems := callCLI(t, file, "puzzles", "--json", "-")
	read := decodeReviewLines[puzzle.Puzzle](t, out)
	if status != exitRefused || !strings.Contains(problems, "Line 2") || len(read) != 1 || read[0].Rating == 0 || !slices.Contains(read[0].Themes, "mateIn1") {
		t.Errorf("status %d: %s%s", status, out, problems)
	}
	if _, out, _ = callCLI(t, file, "puzzles", "-"); !strings.Contains(out, "30... Ra2 31. Re8#") || !strings.Contains(out, `[Themes "backRankMate `) {
		t.Error(out)
	}
}

func TestPuzzlesReadsAPackedFileInAnEncoding(t *testing.T) {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, _ = writer.Write([]byte("Moves;FEN;Rating;Themes\r\nRa2 Re8#;r5k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 30;1.250;\xec\xe0\xf2\r\n"))
	_ = writer.Close()
	const want = `{"fen":"r5k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 30","moves":["a8a2","e1e8"],"rating":1250,"themes":["мат"]}` + "\n"
	if status, out, problems := callCLI(t, packed.String(), "puzzles", "--json", "--encoding", "windows-1251", "-"); status != 0 || out != want || problems != "" {
		t.Errorf("status %d: %s%s", status, out, problems)
	}
	if status, _, problems := callCLI(t, packed.String(), "puzzles", "-"); status != 0 || !strings.Contains(problems, "--encoding") {
		t.Errorf("status %d, and no warning: %s", status, problems)
	}
}
