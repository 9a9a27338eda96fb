package library

import (
	"context"
	"database/sql"
	"os"
	"testing"
	"time"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/fold"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

// BenchmarkLibrary imports the file that TABIYA_PGN names while saving as a game
// in play does, and then searches it.
func BenchmarkLibrary(b *testing.B) {
	path := os.Getenv("TABIYA_PGN")
	if path == "" {
		b.Skip("set TABIYA_PGN to a large PGN file")
	}
	f := newFixture(b)
	file, err := os.Open(path)
	f.must(err)
	defer file.Close()
	imported := make(chan error)
	go func() {
		_, err := f.read(b.Context(), file, func([]Outcome) {})
		imported <- err
	}()
	var longestSave time.Duration
	for importing := true; importing; {
		select {
		case err := <-imported:
			f.must(err)
			importing = false
		case <-time.After(50 * time.Millisecond):
			start := time.Now()
			f.must(f.write(func(tx *sql.Tx) error { return store.PutValue(b.Context(), tx, "move", start) }))
			longestSave = max(longestSave, time.Since(start))
		}
	}
	b.Logf("%d games; the longest save during their import took %v", len(f.all()), longestSave)

	// The sample's commonest name stands in for a person with very many games.
	players, err := f.Players(b.Context(), "")
	f.must(err)
	f.Mine = func(context.Context, *sql.Tx) (view.Ownership, error) {
		return view.Ownership{Keys: []string{fold.Text(players[0].Name)}}, nil
	}
	for name, query := range map[string]GameQuery{
		"all":     {},
		"player":  {Player: "player 15"},
		"mine":    {Mine: true},
		"my wins": {Mine: true, Result: "won"},
		"result":  {Result: "1-0"},
		"date":    {From: "2013-01", To: "2013-06"},
		"opening": {Opening: "sicilian defence"},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				ids := f.find(query)
				_, err := f.Rows(b.Context(), ids[:min(len(ids), 30)])
				f.must(err)
			}
		})
	}
}
