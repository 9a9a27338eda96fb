package library

import (
	"context"
	"database/sql"
	"fmt"
	"io"
	"reflect"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/app/schema"
	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

type fixture struct {
	testing.TB
	*Library
}

func newFixture(tb testing.TB) fixture { return fixtureIn(tb, tb.TempDir()) }

func fixtureIn(tb testing.TB, folder string) fixture {
	data, err := store.Open(folder, schema.Current())
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = data.Close() })
	return fixture{tb, New(data)}
}

func (f fixture) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f fixture) equal(got, want any) {
	f.Helper()
	if !reflect.DeepEqual(got, want) {
		f.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func (f fixture) read(ctx context.Context, stream io.Reader, report func([]Outcome)) (Tally, error) {
	return f.Import(ctx, files.FromStream(ctx, "games.pgn", stream, files.Games), files.Encoding{}, &Filing{}, report)
}

func (f fixture) add(text string) Tally { return f.addIn("", text) }

func (f fixture) addIn(name, bytes string) Tally {
	f.Helper()
	encoding, err := files.EncodingNamed(name)
	f.must(err)
	tally, err := f.Import(f.Context(), files.FromText(f.Context(), "games.pgn", bytes), encoding, &Filing{}, func([]Outcome) {})
	f.must(err)
	return tally
}

func (f fixture) find(query GameQuery) []int64 {
	f.Helper()
	matches, err := f.Search(f.Context(), query)
	f.must(err)
	return matches.IDs
}

func (f fixture) all() []int64 { return f.find(GameQuery{Order: "added"}) }

func (f fixture) restore(ids ...int64) {
	f.Helper()
	_, err := f.Restore(f.Context(), ids)
	f.must(err)
}

func (f fixture) row(id int64) GameRow {
	f.Helper()
	rows, err := f.Rows(f.Context(), []int64{id})
	f.must(err)
	if len(rows) != 1 {
		f.Fatalf("game %d has %d rows", id, len(rows))
	}
	return rows[0]
}

func (f fixture) exported(ids ...int64) string {
	f.Helper()
	var text strings.Builder
	_, err := f.Export(f.Context(), &text, ids, Unsaved{})
	f.must(err)
	return text.String()
}

func (f fixture) write(work func(*sql.Tx) error) error { return f.store.Write(f.Context(), work) }

func (f fixture) parse(text string) *tree.Game {
	f.Helper()
	game, err := pgn.Parse(text)
	f.must(err)
	return game
}

func gameText(white, black, date, result, moves string) string {
	return fmt.Sprintf("[Event \"Club\"]\n[Site \"?\"]\n[Date %q]\n[Round \"1\"]\n[White %q]\n[Black %q]\n[Result %q]\n\n%s %s\n\n",
		date, white, black, result, moves, result)
}

// manyGames returns games that differ in White's name.
func manyGames(count int) string {
	var text strings.Builder
	for i := range count {
		text.WriteString(gameText(fmt.Sprint("Player ", i), "Birch", "2024.03.09", "1-0", "1. e4 e5"))
	}
	return text.String()
}
