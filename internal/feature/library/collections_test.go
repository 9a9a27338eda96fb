package library

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/platform/files"
)

func gamesOf(players ...string) (written string) {
	for _, white := range players {
		written += gameText(white, "Birch", "2024.03.09", "1-0", "1. e4")
	}
	return written
}

func (f fixture) importFile(name, written string) {
	f.Helper()
	path := filepath.Join(f.TempDir(), name)
	f.must(os.WriteFile(path, []byte(written), 0o600))
	_, err := f.Import(f.Context(), files.FromText(f.Context(), name, written), files.Encoding{}, FilingByFile(path), func([]Outcome) {})
	f.must(err)
}

func (f fixture) hasCollections(want string) {
	f.Helper()
	all, err := f.Collections(f.Context())
	f.must(err)
	f.equal(fmt.Sprint(all), want)
}

func (f fixture) failure(_ any, err error) string { return fmt.Sprint(err) }

func TestAFileBecomesOneCollection(t *testing.T) {
	f := newFixture(t)
	f.add(gamesOf("Pasted"))
	f.importFile("Club 2.0.PGN.gz", gamesOf("Ann", "Pasted"))
	f.importFile("Club 2.0.pgn", gamesOf("Ann", "Pasted"))
	f.importFile("copy.pgn", gamesOf("Ann"))
	f.importFile("refused.pgn", "1. e5 *")
	f.hasCollections("[{1 Club 2.0 2}]")

	f.must(f.RenameCollection(t.Context(), 1, "League"))
	f.importFile("Club 2.0.pgn", gamesOf("Bo", "Ann"))
	f.importFile("league.pgn", gamesOf("Cy"))
	f.importFile("league.pgn", gamesOf("Cy", "Di"))
	f.hasCollections("[{1 League 3} {2 league 2 2}]")

	f.must(f.Delete(t.Context(), f.find(GameQuery{Collection: 2})))
	f.hasCollections("[{1 League 3} {2 league 2 0}]")
	f.importFile("league.pgn", gamesOf("Cy", "Di"))
	f.hasCollections("[{1 League 3} {2 league 2 2}]")
}

func TestDuplicatesOfEarlierBatchesJoinTheCollection(t *testing.T) {
	f := newFixture(t)
	f.add(manyGames(batchGames + 1))
	f.importFile("all.pgn", manyGames(batchGames+2))
	f.hasCollections("[{1 all 1002}]")
}

func TestCollectionNames(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	f.equal(f.failure(f.CollectionNamed(ctx, "x")), "There is no collection called “x”. The library has no collections.")
	f.equal(f.failure(f.AddCollection(ctx, " Zoë's\n <b>games ")), "<nil>")
	f.equal(f.failure(f.AddCollection(ctx, "ZOES <b>Games")), "There is a collection called “ZOES <b>Games” already.")
	f.equal(f.failure(f.AddCollection(ctx, " \t")), "Give the collection a name.")
	f.equal(f.failure(f.AddCollection(ctx, strings.Repeat("я", 101))), "A collection's name can have up to 100 characters.")
	f.hasCollections("[{1 Zoë's <b>games 0}]")
	f.must(f.RenameCollection(ctx, 1, "zoë's <b>Games"))
	f.equal(f.failure(f.CollectionNamed(ctx, "zoes <b>games")), "<nil>")
	f.equal(f.failure(f.CollectionNamed(ctx, "x")), `There is no collection called “x”. The library has "zoë's <b>Games".`)
	f.equal(fmt.Sprint(f.RenameCollection(ctx, 7, "Other")), "That collection has been deleted.")
}

func TestAMoveSaysWhatItChanged(t *testing.T) {
	f := newFixture(t)
	f.importFile("a.pgn", gamesOf("Ann", "Bo"))
	f.importFile("b.pgn", gamesOf("Bo", "Cy"))
	moved, err := f.MoveGames(t.Context(), []int64{1, 2, 99}, 1, 2)
	f.must(err)
	f.equal(moved, Moved{Joined: []int64{1}, Left: []int64{1, 2}})
	f.equal(f.failure(f.MoveGames(t.Context(), []int64{1}, 2, 9)), "That collection has been deleted.")
	f.hasCollections("[{1 a 0} {2 b 3}]")
}

func TestADeletedCollectionComesBackWithWhatItTook(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	f.importFile("a.pgn", gamesOf("Ann", "Bo"))
	f.importFile("b.pgn", gamesOf("Bo", "Cy"))
	count := func(n int, err error) int { f.must(err); return n }

	f.equal(count(f.DeleteCollection(ctx, 2, false)), 0)
	f.must(f.Delete(ctx, []int64{3}))
	f.equal(count(f.RestoreCollection(ctx, 2)), 0)
	f.hasCollections("[{1 a 2} {2 b 1}]")

	f.equal([]int{count(f.OnlyIn(ctx, 1)), count(f.DeleteCollection(ctx, 1, true))}, []int{1, 1})
	f.equal(f.all(), []int64{2})
	f.importFile("a.pgn", gamesOf("Ann"))
	f.equal(count(f.RestoreCollection(ctx, 1)), 1)
	f.equal(f.all(), []int64{2, 1})
	f.hasCollections("[{3 a 1} {1 a 2 2} {2 b 1}]")
}

func TestSearchByEventAndColour(t *testing.T) {
	f := newFixture(t)
	f.add(`[Event "Zürich Open"] [White "Ann"] [Black "Bo"] 1. e4 1-0 [Event "Club"] [White "Bo"] [Black "Ann"] 1. e4 1-0`)
	f.equal(f.find(GameQuery{Event: "open zurich"}), []int64{1})
	f.equal(f.find(GameQuery{Event: "%"}), []int64{})
	f.equal(f.find(GameQuery{Player: "ann", Colour: "black"}), []int64{2})
	f.equal(f.find(GameQuery{Player: "bo ann", Colour: "black"}), []int64{1})
	f.equal(f.find(GameQuery{Player: "ann", Colour: "black", Result: "won"}), []int64{})
	f.equal(f.failure(f.Search(t.Context(), GameQuery{Colour: "white"})), "Name the player who had that colour.")
}
