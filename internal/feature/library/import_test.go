package library

import (
	"context"
	"database/sql"
	"errors"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/iotest"

	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
)

func TestEveryCaseIsAddedOrRefusedAndExportsAsADuplicate(t *testing.T) {
	f := newFixture(t)
	expected := map[string][]map[string]string{}
	for _, row := range testfiles.Cases(t, "pgn/expected.tsv") {
		expected[row["file"]] = append(expected[row["file"]], row)
	}
	for name, rows := range expected {
		text, err := os.ReadFile(testfiles.Case(t, "pgn/"+name))
		f.must(err)
		var games []Outcome
		_, err = f.read(t.Context(), strings.NewReader(string(text)), func(batch []Outcome) { games = append(games, batch...) })
		f.must(err)
		if len(games) != len(rows) {
			t.Fatalf("%s: %d games, want %d", name, len(games), len(rows))
		}
		for i, row := range rows {
			if refusal := games[i].Refusal; refusal != nil {
				code, _, _ := strings.Cut(row["cause"], ":")
				f.equal([]string{row["id"], refusal.Code}, []string{row["id"], code})
				continue
			}
			if name == "german-letters.pgn" {
				continue // it takes the second outcome that its row allows
			}
			stored := f.row(games[i].ID)
			f.equal([]string{row["id"], "ok", strconv.Itoa(stored.Plies), string(stored.Result)},
				[]string{row["id"], row["verdict"], row["plies"], row["result"]})
		}
	}

	ids := f.all()
	slices.Reverse(ids)
	whole := f.exported(ids...)
	f.equal(f.add(whole), Tally{Duplicates: len(ids)})
	other := newFixture(t)
	f.equal(other.add(whole), Tally{Added: len(ids)})
	f.equal(other.exported(ids...), whole)
}

func TestNothingOfAGameIsLost(t *testing.T) {
	f := newFixture(t)
	text := `[Event "Club \"B\""]
[Site "?"]
[Date "2024.03.09"]
[Round "1"]
[White "Ámber"]
[Black "樺"]
[Result "*"]
[Annotator "Cedar"]

{Before.} 1. e4 $1 {[%clk 0:05:00] Best.} (1. d4 d5 (1... f5 $5) 2. c4) 1... e5
*

`
	f.add(text)
	f.equal(f.exported(1), text)
}

func TestWhatMakesADuplicate(t *testing.T) {
	original := gameText("Amber", "Birch", "2024.03.09", "1-0", "1. e4 e5 2. Nf3")
	changed := func(old, updated string) string { return strings.Replace(original, old, updated, 1) }
	for name, c := range map[string]struct {
		text      string
		duplicate bool
	}{
		"same":                {original, true},
		"comment":             {changed("e5", "e5 {Solid.} (1... c5) $1"), true},
		"other tag":           {`[WhiteElo "1500"]` + original, true},
		"spelling":            {changed("Nf3", "Ng1-f3"), true},
		"date spelling":       {changed("2024.03.09", "2024-03-09"), true},
		"standard start":      {`[FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"]` + original, true},
		"other start":         {`[FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1"]` + original, false},
		"event":               {changed("Club", "Cup"), false},
		"site":                {changed(`"?"`, `"Home"`), false},
		"date":                {changed("03.09", "03.10"), false},
		"round":               {changed(`"1"`, `"2"`), false},
		"white":               {changed("Amber", "amber"), false},
		"black":               {changed("Birch", "Cedar"), false},
		"result":              {strings.ReplaceAll(original, "1-0", "0-1"), false},
		"move":                {changed("Nf3", "Nc3"), false},
		"one move more":       {changed("Nf3", "Nf3 Nc6"), false},
		"one null move more":  {changed("Nf3", "Nf3 --"), false},
		"same position later": {changed("1. e4 e5 2. Nf3", "1. Nf3 e5 2. e4"), false},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			want := Tally{Added: 2}
			if c.duplicate {
				want = Tally{Added: 1, Duplicates: 1}
			}
			got := f.add(original + c.text)
			f.equal(got.Merged > 0, name == "comment" || name == "other tag")
			got.Merged = 0
			f.equal(got, want)
			f.equal(f.add(c.text), Tally{Duplicates: 1})
		})
	}
}

// Libraries hold these numbers, so changing how they are made needs a migration.
func TestTheFingerprintStaysTheSame(t *testing.T) {
	f := newFixture(t)
	game := f.parse(`[FEN "4k3/1P6/8/8/8/8/8/4K2R w K - 0 1"]` + gameText("Amber", "Birch", "2024.03.09", "*", "1. O-O -- 2. b8=N"))
	f.equal(new(recorder).record(game).fingerprint, int64(-4548008545977564802))
}

func TestACancelledImportKeepsItsBatchesAndCanBeResumed(t *testing.T) {
	f := newFixture(t)
	text := manyGames(batchGames + 5)
	ctx, cancel := context.WithCancel(t.Context())
	tally, err := f.read(ctx, strings.NewReader(text), func([]Outcome) { cancel() })
	f.equal(errors.Is(err, context.Canceled), true)
	f.equal(tally, Tally{Added: batchGames})
	f.equal(f.add(text), Tally{Added: 5, Duplicates: batchGames})

	ids := f.all()
	slices.Reverse(ids)
	f.equal(f.exported(ids...) == text, true)
	f.must(f.Delete(t.Context(), ids))
	f.equal(f.all(), []int64{})
}

func TestAMoveIsSavedAndACancelHeardWhileTheFileStalls(t *testing.T) {
	f := newFixture(t)
	file, feed := io.Pipe()
	defer file.Close()
	ctx, cancel := context.WithCancel(t.Context())
	saved, ended := make(chan struct{}), make(chan error)
	go func() {
		_, err := f.read(ctx, file, func([]Outcome) { close(saved) })
		ended <- err
	}()
	go func() { _, _ = io.WriteString(feed, manyGames(2*batchGames-1)) }()
	<-saved
	f.must(f.write(func(tx *sql.Tx) error { _, err := f.AddPlayed(t.Context(), tx, f.parse("1. d4 *")); return err }))
	cancel()
	f.equal(errors.Is(<-ended, context.Canceled), true)
	f.equal(len(f.all()), batchGames+1)
}

func TestTwoImportsAtOnceAddEachGameOnce(t *testing.T) {
	folder := t.TempDir()
	one, other := fixtureIn(t, folder), fixtureIn(t, folder)
	var both sync.WaitGroup
	for _, f := range []fixture{one, other} {
		both.Go(func() { f.add(manyGames(200)) })
	}
	both.Wait()
	one.equal(len(one.all()), 200)
}

func TestAFailingFileKeepsTheGamesBeforeTheFailure(t *testing.T) {
	f := newFixture(t)
	unplugged := errors.New("unplugged")
	file := io.MultiReader(strings.NewReader(manyGames(2)+"[Event \"Cut\"]\n\n1. e4"), iotest.ErrReader(unplugged))
	tally, err := f.read(t.Context(), file, func([]Outcome) {})
	f.equal(errors.Is(err, unplugged), true)
	f.equal(tally, Tally{Added: 2})
}
