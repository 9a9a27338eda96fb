package library

import (
	"database/sql"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/tools/testfiles"
)

func amber(moves string) string { return gameText("Amber", "Birch", "2024.03.09", "*", moves) }

func (f fixture) holds(written string, parts ...string) {
	f.Helper()
	for _, part := range parts {
		if !strings.Contains(strings.Join(strings.Fields(written), " "), part) {
			f.Errorf("%q is missing from\n%s", part, written)
		}
	}
}

func (f fixture) changes() *[]view.GamesChange {
	var changes []view.GamesChange
	f.OnChange(func(change view.GamesChange) { changes = append(changes, change) })
	return &changes
}

func TestTheCasesOfFilesKeepTheirWords(t *testing.T) {
	for _, row := range testfiles.Cases(t, "files/expected.tsv") {
		if row["keeps"] == "" {
			continue
		}
		f := newFixture(t)
		bytes, err := os.ReadFile(testfiles.Case(t, "files/"+row["file"]))
		f.must(err)
		f.addIn(strings.TrimPrefix(row["flags"], "--encoding "), string(bytes))
		whole := f.exported(f.all()...)
		f.holds(whole, strings.Split(row["keeps"], " | ")...)
		f.equal(f.add(whole), Tally{Duplicates: len(f.all())})
		f.equal(newFixture(t).add(whole), Tally{Added: len(f.all())})
	}
}

func TestADuplicateIsMergedOnce(t *testing.T) {
	f := newFixture(t)
	changes := f.changes()
	first, second := `[WhiteElo "1500"]`+amber("1. e4 {Mine.} e5 (1... c5 2. Nf3)"), `[WhiteElo "1510"]`+amber("1. e4! {Yours.} e5 (1... c5 2. c3)")
	f.equal(f.add(first), Tally{Added: 1})
	f.equal(f.add(second), Tally{Duplicates: 1, Merged: 1})
	f.equal(f.add(first+second+f.exported(1)), Tally{Duplicates: 3})
	f.holds(f.exported(1), `[WhiteElo "1500"] [WhiteElo_2 "1510"]`, "1. e4 $1 {Mine. Yours.} 1... e5 (1... c5 2. Nf3 (2. c3)) *")
	f.equal(*changes, []view.GamesChange{{Added: []int64{1}}, {Merged: []int64{1}}})
}

func TestTimeAndLinkTagsTellGamesApart(t *testing.T) {
	for _, c := range []struct {
		one, other string
		games      int
	}{
		{`[UTCTime "18:02:11"]`, `[UTCTime "18:09:40"]`, 2},
		{`[EndTime "18:02:11 PST"]`, `[EndTime "18:09:40 PST"]`, 2},
		{`[Link "a/1"][UTCTime "18:02:11"]`, `[Link "a/2"][UTCTime "18:02:11"]`, 2},
		{`[UTCTime "18:02:11"]`, `[UTCTime "??:??:??"]`, 1},
		{`[UTCTime "18:02:11"]`, `[Link "a/1"]`, 1},
		{`[TimeControl "60"]`, `[TimeControl "60+0"]`, 1},
	} {
		f := newFixture(t)
		f.add(c.one + amber("1. e4") + c.other + amber("1. e4"))
		f.equal(f.add(c.other+amber("1. e4 {Later.}")), Tally{Duplicates: 1, Merged: 1})
		f.equal([]any{c, len(f.all())}, []any{c, c.games})
		f.holds(f.exported(f.all()[0]), "Later.")
	}
}

func TestAnEditKeepsWhatAnImportMergedMeanwhile(t *testing.T) {
	f := newFixture(t)
	f.add(amber("1. e4 e5"))
	f.add(amber("1. e4 {Imported.} e5"))
	f.must(f.update(1, f.parse(amber("1. e4 e5 {Typed.}"))))
	f.holds(f.exported(1), "Imported.", "Typed.")
	f.must(f.write(func(tx *sql.Tx) error { return f.Update(t.Context(), tx, 1, 1, f.parse(amber("1. e4 e5"))) }))
	f.equal(f.exported(1), amber("1. e4 e5"))
}

func TestUndoingADeletionAfterAnImportLeavesEachGameOnce(t *testing.T) {
	f := newFixture(t)
	f.add(amber("1. e4 {Old.} e5") + amber("1. d4") + amber("1. c4"))
	f.must(f.Delete(t.Context(), f.all()))
	f.equal(f.add(amber("1. e4 e5 {New.}")+amber("1. d4")), Tally{Added: 2})
	changes := f.changes()
	f.restore(1, 2, 3)
	f.equal(f.all(), []int64{3, 2, 1})
	f.holds(f.exported(1), "Old.", "New.")
	f.equal(*changes, []view.GamesChange{{Merged: []int64{1}, Deleted: []int64{4, 5}, Restored: []int64{1, 2, 3}}})
}

func (f fixture) encoded(encoding, written string) string {
	table, err := htmlindex.Get(encoding)
	f.must(err)
	bytes, err := table.NewEncoder().String(written)
	f.must(err)
	return bytes
}

func TestAnotherEncodingReplacesTheFirstReading(t *testing.T) {
	for _, c := range []struct{ name, comment, first, right string }{
		{"Пешкарёва, Ясна", "Белые стоят свободнее.", "", "windows-1251"},
		{"Amber", "[%clk 0:01:00] Белые стоят свободнее.", "", "windows-1251"},
		{"Пешкарёва", "Ход и план.", "koi8-r", "windows-1251"},
		{"Пешкарёва", "Наша пара.", "windows-1252", "ibm866"},
		{"Šťastný", "Lepší.", "", "windows-1250"},
		{"山田", "好手。", "", "shift_jis"},
		{"Müller", "Très bien.", "windows-1251", "windows-1252"},
	} {
		t.Run(c.right, func(t *testing.T) {
			f := newFixture(t)
			right := gameText(c.name, "Birch", "2024.03.09", "*", "1. e4 {"+c.comment+"} e5")
			bytes := f.encoded(c.right, right)
			f.equal(f.addIn(c.first, bytes), Tally{Added: 1})

			edited, err := f.load(1)
			f.must(err)
			wanted := f.parse(right)
			for _, game := range []*tree.Game{edited, wanted} {
				game.Root.Next().SetText(game.Root.Next().Text() + " Déjà vu.")
				game.Add(game.Root, game.Start.LegalMoves()[0])
			}
			f.must(f.update(1, edited))

			f.equal(f.addIn(c.right, bytes), Tally{Duplicates: 1, Reread: 1})
			f.equal(f.addIn(c.right, bytes), Tally{Duplicates: 1})
			f.equal(f.exported(f.all()...), pgn.Format(wanted))
			f.equal(f.find(GameQuery{Player: c.name}), []int64{1})
		})
	}
}

func TestAChosenEncodingOutlastsAnImportWithoutOne(t *testing.T) {
	for _, name := range []string{"Пешкарёва", "Amber"} {
		f := newFixture(t)
		right := gameText(name, "Birch", "2024.03.09", "*", "1. e4 {Ход.}")
		f.addIn("windows-1251", f.encoded("windows-1251", right))
		f.equal(f.add(f.encoded("windows-1251", right)), Tally{Duplicates: 1})
		f.equal(f.exported(f.all()...), right)
	}
}

func TestAMisreadGameBecomesOneWithItsRightCopy(t *testing.T) {
	right := gameText("Пешкарёва", "Birch", "2024.03.09", "*", "1. e4")
	f := newFixture(t)
	bytes := f.encoded("windows-1251", right)
	f.add(bytes)
	f.add(right)
	f.addIn("windows-1251", bytes)
	f.equal(f.exported(f.all()...), right)

	f = newFixture(t)
	f.add(bytes)
	f.must(f.Delete(t.Context(), []int64{1}))
	f.equal(f.addIn("windows-1251", bytes), Tally{Added: 1})
	f.restore(1)
	f.equal(f.exported(f.all()...), right)
}
