package schema_test

import (
	"database/sql"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/app/schema"
	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

func TestGamesOfFormat1AreOrderedByTimeAndToldApart(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	open := func(folder string, formats store.Schema) *store.Store {
		data, err := store.Open(folder, formats)
		must(err)
		t.Cleanup(func() { _ = data.Close() })
		return data
	}
	folder, first := t.TempDir(), schema.Current()
	first.Formats = first.Formats[:1]
	old := open(folder, first)
	const noon = 1709985600 // of 9 March 2024
	for _, game := range []struct {
		source, tags string
		fingerprint  int
	}{
		{"imported", "[UTCDate \"2024.03.10\"]\n[UTCTime \"00:10:00\"]\n", 1},
		{"imported", "[UTCTime \"18:00:00\"]\n", 2},
		{"played", "", 3},
		{"played", "", 3},
		{"imported", "[Time \"9:30\"]\n", 4},
	} {
		must(old.Write(t.Context(), func(tx *sql.Tx) error {
			_, err := tx.Exec(`
				INSERT INTO games (source, added_at, fingerprint, day, result, white, black, date, plies)
				VALUES (?1, ?2, ?3, 20240309, '*', '', '', '2024.03.09', 1);
				INSERT INTO game_texts VALUES (last_insert_rowid(), ?4)`, game.source, noon, game.fingerprint,
				"[Event \""+game.source+"\"]\n[Date \"2024.03.09\"]\n[Result \"*\"]\n"+game.tags+"\n1. e4 *\n\n")
			return err
		}))
	}
	must(old.Close())

	games := library.New(open(folder, schema.Current()))
	matches, err := games.Search(t.Context(), library.GameQuery{Order: "oldest"})
	must(err)
	if want := []int64{5, 3, 4, 2, 1}; !slices.Equal(matches.IDs, want) {
		t.Errorf("the order is %v, want %v", matches.IDs, want)
	}
	var exported strings.Builder
	_, err = games.Export(t.Context(), &exported, []int64{3, 4}, library.Unsaved{})
	must(err)
	tally, err := library.New(open(t.TempDir(), schema.Current())).
		Import(t.Context(), files.FromText(t.Context(), "", exported.String()), files.Encoding{}, &library.Filing{}, func([]library.Outcome) {})
	if must(err); tally.Added != 2 {
		t.Errorf("%+v from\n%s", tally, &exported)
	}
}
