package humangames

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"slices"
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

func TestSampleSkipsTheOpening(t *testing.T) {
	games, err := Read(writeTable(t, "2200\t1000\t"+strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 4)+"\n"), Tuning)
	if err != nil {
		t.Fatal(err)
	}
	turns := Sample(games, 8, 1)
	if len(turns) != 6 {
		t.Fatalf("got %d turns, want the last six", len(turns))
	}
	for _, turn := range turns {
		if p := turn.Position(); turn.Ply < OpeningPlies || turn.Rating() != [2]int{2200, 1000}[p.Turn()] || !p.IsLegal(turn.Played()) {
			t.Errorf("half-move %d was drawn", turn.Ply+1)
		}
	}
}

func TestABadLineIsNamed(t *testing.T) {
	if _, err := Read(writeTable(t, "1500\t1500\te4 e4\n"), Tuning); err == nil || !strings.Contains(err.Error(), "line 2") {
		t.Errorf("got %v", err)
	}
}

func TestTimeControlsAreSortedAsLichessDoes(t *testing.T) {
	for control, want := range map[string]int{"60+0": 2, "120+1": 2, "bullet": 2, "180+0": 1, "300+3": 1, "-": 1, "300+5": 0, "600+0": 0, "rapid": 0} {
		if got := haste(control); got != want {
			t.Errorf("%s: got %d, want %d", control, got, want)
		}
	}
}

func TestAThoughtIsTheTimeUsedWhileThereIsSomeLeft(t *testing.T) {
	path := filepath.Join(t.TempDir(), "clocks.pgn")
	game := `[TimeControl "180+2"]

1. e4 {[%clk 0:03:00]} e5 {[%clk 0:03:00]} 2. Nf3 {[%clk 0:02:55]} Nc6 {[%clk 0:00:20]} 3. Bb5 {[%clk 0:02:56]} a6 {[%clk 0:00:10]} *`
	if err := os.WriteFile(path, []byte(game), 0o600); err != nil {
		t.Fatal(err)
	}
	thoughts, err := ReadThoughts(path, false)
	var seconds []float64
	for _, thought := range thoughts {
		seconds = append(seconds, thought.Took.Seconds())
	}
	if err != nil || !slices.Equal(seconds, []float64{7, 162, 1}) {
		t.Errorf("got %v, %v", seconds, err)
	}
}
