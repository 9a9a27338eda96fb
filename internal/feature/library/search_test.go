package library

import (
	"database/sql"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
)

func TestSearch(t *testing.T) {
	f := newFixture(t)
	f.add(gameText("Müller, Amber", "O'Birch", "2024.03.09", "1-0", "1. e4 c5") +
		gameText("O’Birch", "Müller, Amber", "2023.12.31", "0-1", "1. e4 e5 2. f4") +
		gameText("Кедр", "100% Sørensen_", "2024.??.??", "1/2-1/2", "1. e4 d5") +
		gameText("Amber", "Cedar", "????.??.??", "*", "1. d4 Nf6 2. c4 g6 3. Nc3 d5") +
		gameText("Cedar", "Amber", "2024.03.31", "1-0", "1. e4 c5 2. c3"))

	type query = GameQuery
	for _, c := range []struct {
		query query
		want  []int64
	}{
		{query{}, []int64{5, 1, 3, 2, 4}},
		{query{Order: "oldest"}, []int64{2, 3, 1, 5, 4}},
		{query{Order: "added"}, []int64{5, 4, 3, 2, 1}},
		{query{Player: " amber MULLER "}, []int64{1, 2}},
		{query{Player: "o'birch"}, []int64{1, 2}},
		{query{Player: "amber cedar"}, []int64{5, 4}},
		{query{Player: "КЕДР"}, []int64{3}},
		{query{Player: "sorensen"}, []int64{3}},
		{query{Player: "%"}, []int64{3}},
		{query{Player: "_"}, []int64{3}},
		{query{Player: strings.Repeat("cedar ", 2000)}, []int64{5, 4}},
		{query{Player: "nobody"}, nil},
		{query{Result: "1-0"}, []int64{5, 1}},
		{query{Result: "1/2-1/2"}, []int64{3}},
		{query{Result: "*"}, []int64{4}},
		{query{Player: "amber", Result: "won"}, []int64{1, 2}},
		{query{Player: "amber", Result: "lost"}, []int64{5}},
		{query{Player: "amber cedar", Result: "lost"}, []int64{5}},
		{query{Player: "cedar amber", Result: "lost"}, nil},
		{query{Player: "cedar amber", Result: "won"}, []int64{5}},
		{query{Player: "birch müller amber", Result: "lost"}, []int64{1, 2}},
		{query{Opening: "Centre Counter"}, []int64{3}},
		{query{Opening: "gruenfeld d80"}, []int64{4}},
		{query{From: "2024"}, []int64{5, 1, 3}},
		{query{To: "2023"}, []int64{2}},
		{query{From: "2024-03", To: "2024-3"}, []int64{5, 1}},
		{query{From: "2024/03/09", To: "2024.03.09"}, []int64{1}},
		{query{From: "2024-"}, []int64{5, 1, 3}},
		{query{Opening: "Sicilian Defence"}, []int64{5, 1}},
		{query{Opening: "kings gambit"}, []int64{2}},
		{query{Opening: "grunfeld"}, []int64{4}},
		{query{Opening: "b22"}, []int64{5}},
		{query{Opening: "B20-B99"}, []int64{5, 1}},
		{query{Opening: "b00 - 21 defense"}, []int64{1, 3}},
		{query{Player: "amber", Opening: "sicilian", Result: "1-0", To: "2024-03-30"}, []int64{1}},
	} {
		if got := f.find(c.query); !slices.Equal(got, c.want) {
			t.Errorf("%.80v: got %v, want %v", c.query, got, c.want)
		}
	}
}

func TestAQueryThatCannotBeReadNamesItsField(t *testing.T) {
	f := newFixture(t)
	for query, field := range map[*GameQuery]string{
		{From: "03/09/2024"}: "from",
		{From: "2024-13"}:    "from",
		{To: "2023-02-29"}:   "to",
		{To: "24"}:           "to",
		{Result: "2-0"}:      "result",
		{Result: "won"}:      "result",
	} {
		_, err := f.Search(t.Context(), *query)
		if bad, ok := errors.AsType[*QueryError](err); !ok || bad.Field != field {
			t.Errorf("%+v: got %v, want a fault in %s", query, err, field)
		}
	}
}

func TestAnEmptyLibraryHasAnEmptyList(t *testing.T) {
	f := newFixture(t)
	f.equal(f.all(), []int64{}) // not nil, which the page would get as null
}

func TestPlayersAreFoundAsGamesAre(t *testing.T) {
	f := newFixture(t)
	f.add(gameText("Müller, Amber", "Birch", "2024", "*", "1. e4") + gameText("?", "müller, amber", "2024", "*", "1. e4"))
	amber, birch := view.NamedCount{Name: "Müller, Amber", Count: 2}, view.NamedCount{Name: "Birch", Count: 1}
	for text, want := range map[string][]view.NamedCount{"": {amber, birch}, "amber MULLER": {amber}, "amber birch": {}} {
		players, err := f.Players(f.Context(), text)
		f.must(err)
		f.equal(players, want)
	}
}

func TestTheGamesOfOneDayAreInTheOrderOfTheirTimes(t *testing.T) {
	f := newFixture(t)
	f.must(f.write(func(tx *sql.Tx) error { _, err := f.AddPlayed(t.Context(), tx, f.parse(amber("1. d4"))); return err }))
	f.add(`[UTCDate "2024.03.10"][UTCTime "00:10:00"]` + amber("1. e4") + `[UTCTime "18:00:00"]` + amber("1. e3") +
		`[EndTime "12:00:00 PST"]` + amber("1. c4") + `[Time "9:30"]` + amber("1. c3") + amber("1. b3"))
	f.equal(f.find(GameQuery{}), []int64{1, 2, 3, 4, 5, 6})
	f.equal(f.find(GameQuery{Order: "oldest"}), []int64{6, 5, 4, 3, 2, 1})
}
