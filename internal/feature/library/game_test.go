package library

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"testing"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/rules"
)

func (f fixture) load(id int64) (game *tree.Game, err error) {
	err = f.store.Read(f.Context(), func(tx *sql.Tx) (err error) {
		stored, err := f.Load(f.Context(), tx, id)
		game = stored.Game
		return err
	})
	return game, err
}

func (f fixture) update(id int64, game *tree.Game) error {
	return f.write(func(tx *sql.Tx) error { return f.Update(f.Context(), tx, id, 0, game) })
}

func TestAGamePlayedTwiceIsKeptTwiceButNotImportedAgain(t *testing.T) {
	f := newFixture(t)
	game := tree.New(rules.Start()) // with no tags, which the export fills in
	game.Append(game.Root, game.Start.LegalMoves()[0])
	for range 2 {
		f.must(f.write(func(tx *sql.Tx) error { _, err := f.AddPlayed(t.Context(), tx, game); return err }))
	}
	f.equal(f.all(), []int64{2, 1})
	f.equal(f.add(f.exported(1, 2)), Tally{Duplicates: 2})
	f.equal(newFixture(t).add(f.exported(1, 2)), Tally{Added: 2})
}

func TestAnEditChangesTheGameAndItsCatalogue(t *testing.T) {
	f := newFixture(t)
	before := gameText("Amber", "Birch", "2024.03.09", "*", "1. e4 e6")
	after := gameText("Cedar", "Birch", "2025.01.02", "0-1", "1. e4 c5 {Sharper.} (1... e6) 2. h4")
	f.must(f.write(func(tx *sql.Tx) error { _, err := f.AddAnalysis(t.Context(), tx, f.parse(before)); return err }))
	f.must(f.update(1, f.parse(after)))

	game, err := f.load(1)
	f.must(err)
	f.equal(pgn.Format(game), after)
	f.equal(f.find(GameQuery{Player: "cedar", Opening: "sicilian", From: "2025", Result: "0-1"}), []int64{1})
	f.equal(f.add(before+after), Tally{Added: 1, Duplicates: 1})
}

func TestAnEditThatCouldNotBeReadAgainIsRefused(t *testing.T) {
	f := newFixture(t)
	f.add(manyGames(1))
	game := f.parse(manyGames(1))
	game.SetTag("Variant", "Atomic")
	if err := f.update(1, game); err == nil {
		t.Error("the edit was saved")
	}
	f.equal(f.exported(1), manyGames(1))
}

func TestDeleteAndRestore(t *testing.T) {
	f := newFixture(t)
	f.add(manyGames(3))
	whole := f.exported(1, 2, 3)

	f.must(f.Delete(t.Context(), []int64{3, 1}))
	matches, err := f.Search(t.Context(), GameQuery{})
	f.must(err)
	f.equal(matches, GameMatches{IDs: []int64{2}, Total: 1, Binned: 2})
	f.equal(f.exported(1, 2, 3), f.exported(2))
	_, err = f.load(1)
	f.equal(errors.Is(err, store.ErrNotFound), true)
	f.equal(errors.Is(f.update(1, f.parse(whole)), store.ErrNotFound), true)

	f.restore(3, 1)
	f.equal(f.exported(1, 2, 3), whole)
}

func TestADeletedGameCanBeImportedAgain(t *testing.T) {
	f := newFixture(t)
	f.add(manyGames(1))
	f.must(f.Delete(t.Context(), f.all()))
	f.equal(f.add(manyGames(1)), Tally{Added: 1})
}

func TestARowHasTheUsersOutcomeAndTheAccuracies(t *testing.T) {
	f := newFixture(t)
	f.add(manyGames(2))
	f.Accuracies = func(context.Context, *sql.Tx, []int64) (map[int64]view.Accuracies, error) {
		return map[int64]view.Accuracies{1: {White: new(87)}}, nil
	}
	f.Outcomes = func(context.Context, *sql.Tx, []int64) (map[int64]string, error) {
		return map[int64]string{1: "loss"}, nil
	}
	f.equal([]any{f.row(1).Outcome, f.row(1).White.Accuracy, f.row(1).Black.Accuracy}, []any{"loss", new(87), (*int)(nil)})
	f.equal(f.row(2).Outcome, "")
}

func TestRows(t *testing.T) {
	f := newFixture(t)
	long := strings.Repeat("é", 300)
	f.add(`[WhiteElo "1500?"][BlackElo "-"][UTCDate "2023.05.06"]` + gameText("<b>Amber</b>", "?", "????.??.??", "1-0", "1. c4 e6 2. Nc3 Nf6 3. d4 Bb4 4. h4") +
		`[FEN "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"]` + gameText(long, "Birch", "03/09/2024", "*", "1. Ra2") +
		`[Variant "Chess960"][FEN "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1"]` + gameText("A", "B", "2024.03.??", "*", "1. e4"))

	f.equal(f.row(1), GameRow{
		ID: 1, White: GamePlayer{Name: "<b>Amber</b>", Rating: 1500}, Result: "1-0", Day: 20230506,
		Event: "Club", ECO: "E20", Opening: "Nimzo-Indian Defense", Plies: 7, Source: "imported",
	})
	f.equal([]any{f.row(2).Setup, f.row(2).Day, f.row(2).White.Name}, []any{view.SetupPosition, 20240000, strings.Repeat("é", longestName)})
	f.equal(strings.Contains(f.exported(2), long), true)
	f.equal([]any{f.row(3).Setup, f.row(3).Day}, []any{view.SetupChess960, 20240300})
	f.equal(f.find(GameQuery{Opening: "960"}), []int64{3})
}

func TestSummariesAndTheRemovalOfAnAnalysis(t *testing.T) {
	f := newFixture(t)
	f.add(`[UTCTime "00:00:05"]` + gameText("MÜLLER", "Bob", "2024.03.09", "0-1", "1. e4 e5") + manyGames(1))
	f.must(f.Delete(t.Context(), []int64{2}))
	f.must(f.write(func(tx *sql.Tx) error {
		added, err := f.AddAnalysis(t.Context(), tx, f.parse("1. d4 *"))
		f.must(err)
		later, err := f.Summaries(t.Context(), tx, []int64{added})
		f.must(err)
		f.equal(later, []view.GameSummary{{ID: added, Source: view.SourceAnalysis, Result: "*", Plies: 1}})

		f.must(errors.Join(f.RemoveAnalysis(t.Context(), tx, added), f.RemoveAnalysis(t.Context(), tx, 1)))
		left, err := f.Summaries(t.Context(), tx, []int64{added, 2, 1})
		f.equal(left, []view.GameSummary{{
			ID: 1, Source: view.SourceImported, White: "MÜLLER", Black: "Bob", WhiteKey: "muller", BlackKey: "bob",
			Result: "0-1", Day: 20240309, When: 20240309_086405, Plies: 2,
		}})
		return err
	}))
}
