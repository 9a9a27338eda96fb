package humangames

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func writeTable(t *testing.T, rows string) string {
	t.Helper()
	var table bytes.Buffer
	writer := gzip.NewWriter(&table)
	_, _ = writer.Write([]byte("white_elo\tblack_elo\tmoves\n" + rows))
	_ = writer.Close()
	path := filepath.Join(t.TempDir(), "games.tsv.gz")
	if err := os.WriteFile(path, table.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestEveryGameIsInExactlyOnePart(t *testing.T) {
	var rows strings.Builder
	for i := range 80 {
		fmt.Fprintf(&rows, "%d\t1500\te4 e5\n", i)
	}
	path, seen := writeTable(t, rows.String()), map[int]bool{}
	for part, want := range map[Part]int{Training: 74, Tuning: 2, Testing: 4} {
		games, err := Read(path, part)
		if err != nil || len(games) != want {
			t.Fatalf("part %d has %d games, want %d: %v", part, len(games), want, err)
		}
		for _, game := range games {
			seen[game.Ratings[0]] = true
		}
	}
	if len(seen) != 80 {
		t.Errorf("the parts hold %d different games", len(seen))
	}
}

func TestSampleSkipsTheOpeningAndOtherRatings(t *testing.T) {
	games, err := Read(writeTable(t, "2200\t1000\t"+strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 4)+"\n"), Tuning)
	if err != nil {
		t.Fatal(err)
	}
	turns := Sample(games, 8, 1)
	if len(turns) != 3 {
		t.Fatalf("got %d turns, want Black's last three", len(turns))
	}
	for _, turn := range turns {
		if p := turn.Position(); turn.Ply < OpeningPlies || turn.Rating() != 1000 || !p.IsLegal(turn.Played()) {
			t.Errorf("half-move %d was drawn", turn.Ply+1)
		}
	}
}

func TestABadLineIsNamed(t *testing.T) {
	if _, err := Read(writeTable(t, "1500\t1500\te4 e4\n"), Tuning); err == nil || !strings.Contains(err.Error(), "line 2") {
		t.Errorf("got %v", err)
	}
}
