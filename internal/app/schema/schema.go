// Package schema is the format of the stored data, from the first release on.
//
// Format n is every step whose name starts with 00n_, run in the order of their
// names. A step is a .sql file, or a .go file that adds itself under its own name:
//
//	func init() { goSteps["002_example"] = func(ctx context.Context, tx *sql.Tx) error { ... } }
//
// A released format's steps never change, so this package imports no feature.
package schema

import (
	"embed"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

//go:embed *.sql
var scripts embed.FS

var goSteps = map[string]store.Step{}

// Current returns what the store needs to open this version's data.
func Current() store.Schema {
	steps := maps.Clone(goSteps)
	files, _ := scripts.ReadDir(".") // embedded files are always readable
	for _, file := range files {
		script, _ := scripts.ReadFile(file.Name())
		steps[file.Name()] = store.SQL(string(script))
	}
	var formats []store.Format
	for _, name := range slices.Sorted(maps.Keys(steps)) {
		if !strings.HasPrefix(name, fmt.Sprintf("%03d_", len(formats))) {
			formats = append(formats, nil)
		}
		formats[len(formats)-1] = append(formats[len(formats)-1], steps[name])
	}
	return store.Schema{Formats: formats, Marks: map[string]string{"game_texts": "[Event "}, Mend: mend, Kin: kin, Blank: blank}
}

// kin is false once the database has been replaced by another, whose ids mean other things.
const kin = `SELECT NOT EXISTS (SELECT 1 FROM main.people AS now JOIN copy.people AS was USING (id) WHERE now.identity != was.identity)`

const blank = `SELECT NOT EXISTS (SELECT 1 FROM games UNION ALL SELECT 1 FROM collections UNION ALL SELECT 1 FROM live_games UNION ALL SELECT 1 FROM played_games UNION ALL SELECT 1 FROM exercises
	UNION ALL SELECT 1 FROM repertoire_chapters UNION ALL SELECT 1 FROM puzzles UNION ALL SELECT 1 FROM people WHERE name != '' UNION ALL SELECT 1 FROM settings WHERE name LIKE '%/settings')`
