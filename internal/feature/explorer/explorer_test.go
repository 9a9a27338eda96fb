package explorer_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/tabiya-chess/tabiya/internal/app/schema"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/analysis"
	"github.com/tabiya-chess/tabiya/internal/feature/explorer"
	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/tools/testapp"
	"github.com/tabiya-chess/tabiya/rules"
)

func explore(a *testapp.App, moves string, choices explorer.Choices) explorer.Findings {
	return must(explorer.Explore(a.Env, a.Library, must(line.Parse(rules.Start(), strings.Fields(moves))), choices))
}

func played(found explorer.Findings) (moves []string) {
	for _, row := range found.Moves {
		if row.Scores.Games > 0 {
			moves = append(moves, fmt.Sprint(row.Move.SAN, row.Scores))
		}
	}
	return moves
}

func rowFor(found explorer.Findings, san string) explorer.Row {
	return found.Moves[slices.IndexFunc(found.Moves, func(row explorer.Row) bool { return row.Move.SAN == san })]
}

func indexFiles(a *testapp.App) []string {
	return must(filepath.Glob(filepath.Join(a.Store.IndexFolder(), "*")))
}

// importBlocks adds one game to each of some blocks.
func importBlocks(a *testapp.App, count int) {
	for i := range count {
		a.Import(fmt.Sprintf(`[White "Player %d"] 1. e4 e5 1-0`, i))
		a.Exec("UPDATE sqlite_sequence SET seq = seq + 1024 WHERE name = 'games'")
	}
}

func TestAnEmptyLibraryStillHasNamesAndEstimates(t *testing.T) {
	testapp.Run(t, func(a *testapp.App) {
		club, master := explore(a, "e4", explorer.Choices{Rating: 1000}), explore(a, "e4", explorer.Choices{Rating: 2200})
		a.Equal([]any{club.Total.Games, club.Indexed, club.Moves[0].Move.SAN, rowFor(club, "c5").Opening}, "[0 1 e5 Sicilian Defense]")
		a.Equal(rowFor(master, "c5").Likelihood > rowFor(club, "c5").Likelihood, true)

		// The list has no name for any position straight after this one.
		gap := rowFor(explore(a, "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6 Be3 Bg7 f3 O-O", explorer.Choices{}), "Qd2")
		a.Equal([]any{gap.Opening, gap.Via}, "[Sicilian Defense: Dragon Variation, Yugoslav Attack [Nc6]]")
		a.Equal(explore(a, "f3 e5 g4 Qh4", explorer.Choices{}).Moves, "[]")
	})
}

func TestMyGamesAreCountedByMySide(t *testing.T) {
	testapp.Run(t, func(a *testapp.App) {
		a.Import(`[White "Ann"] [Black "Bo"] 1. e4 1-0 [White "Bo"] [Black "ANN"] 1. d4 1/2-1/2 [White "Anna"] 1. c4 0-1`)
		a.AddPlayed("1. e4 0-1", term.White, view.OutcomeFor(term.White, term.BlackWins))
		a.Must(a.SetNames([]string{"Ann"}))
		a.Equal(played(explore(a, "", explorer.Choices{Mine: term.White})), "[e4{2 1 0 1}]")
		a.Equal(played(explore(a, "", explorer.Choices{Mine: term.Black})), "[d4{1 0 1 0}]")
	})
}

func TestACollectionIsCountedWhetherItsGamesLieTogetherOrApart(t *testing.T) {
	testapp.Run(t, func(a *testapp.App) {
		var written string
		for round := range 40 {
			written += fmt.Sprintf(`[Round "%d"] 1. e4 %s 1-0 `, round, map[bool]string{true: "c5 2. c3", false: "e5"}[round%39 == 0])
		}
		a.Import(written)
		ctx := a.T.Context()
		all := must(a.Library.Search(ctx, library.GameQuery{Order: "oldest"})).IDs
		for _, c := range []struct {
			ids  []int64
			want string
		}{{all, "[40 2]"}, {all[1:], "[39 1]"}, {all[:39], "[39 1]"}, {slices.Concat(all[:5], all[6:]), "[39 2]"}, {nil, "[0 0]"}} {
			choices := explorer.Choices{Collection: must(a.Library.AddCollection(ctx, fmt.Sprint(len(c.ids), c.ids[:min(6, len(c.ids))])))}
			must(a.Library.MoveGames(ctx, c.ids, 0, choices.Collection))
			a.Equal([]int{explore(a, "", choices).Total.Games, explore(a, "e4 c5", choices).Total.Games}, c.want)
		}
	})
}

func TestMovesTriedOnTheBoardDoNotCountAsGames(t *testing.T) {
	testapp.Run(t, func(a *testapp.App) {
		a.Import("1. d4 *")
		a.Board.AddLine(a.Board.Open(analysis.Source{}).Node.ID, false, []string{"e2e4"})
		a.Equal([]any{a.Rows("games"), played(explore(a, "", explorer.Choices{}))}, "[2 [d4{1 0 0 0}]]")
	})
}

func TestAGameOpensWhereItFirstHadThePosition(t *testing.T) {
	testapp.Run(t, func(a *testapp.App) {
		a.Import("1. Nf3 Nf6 2. e3 d5 3. Ng1 Ng8 4. Nf3 Nf6 5. c4 *")
		found := explore(a, "e3 d5 Nf3 Nf6", explorer.Choices{})
		a.Equal(played(found), "[Ng1{1 0 0 0}]")
		a.Equal(a.Board.Open(analysis.Source{GameID: found.Latest[0], At: found.FEN}).Node.Ply, 4)
	})
}

func TestGamesAreSearchedByMovesAsByAFEN(t *testing.T) {
	testapp.Run(t, func(a *testapp.App) {
		a.Import("1. d4 Nf6 2. Nf3 e6 * 1. Nf3 Nf6 2. d4 * 1. e4 (1. d4 Nf6 2. Nf3) *")
		for typed, want := range map[string]string{
			"1. Nf3 Nf6 2. d4": "[1 2]", "d4 Nf6 Nf3 e6": "[1]", "e4": "[3]", "rnbqkb1r/pppppppp/5n2/8/3P4/5N2/PPP1PPPP/RNBQKB1R b KQkq -": "[1 2]",
			"1. e5": "position", "8/8/8/8": "position", "Sicilian": "position",
		} {
			matches, err := a.Library.Search(a.T.Context(), library.GameQuery{Position: typed, Order: "oldest"})
			if bad, ok := errors.AsType[*library.QueryError](err); ok {
				a.Equal([]any{typed, bad.Field}, []any{typed, want})
			} else {
				a.Equal([]any{typed, matches.IDs, err}, []any{typed, want, nil})
			}
		}
	})
}

func TestALibraryWithoutAnIndexGetsOneInTheBackground(t *testing.T) {
	testapp.Run(t, func(a *testapp.App) {
		importBlocks(a, 6)
		a.Must(os.RemoveAll(a.Store.IndexFolder()))
		early := explore(a, "", explorer.Choices{})
		a.Equal(early.Indexed < 1 && early.Total.Games >= 3, true)
		synctest.Wait()
		a.Equal(len(indexFiles(a)), 6)

		a.Must(os.RemoveAll(a.Store.IndexFolder()))
		a.Restart()
		synctest.Wait()
		a.Equal(len(indexFiles(a)), 6)
		found := explore(a, "", explorer.Choices{})
		a.Equal([]any{found.Indexed, played(found)}, "[1 [e4{6 6 0 0}]]")
	})
}

func TestCountsAreWholeWhereTheIndexCannotBeSaved(t *testing.T) {
	testapp.Run(t, func(a *testapp.App) {
		a.Must(os.WriteFile(a.Store.IndexFolder(), nil, 0o600)) // a file is in the folder's way
		importBlocks(a, 6)
		found := explore(a, "", explorer.Choices{})
		a.Equal([]any{found.Indexed, played(found), a.Warnings().List}, "[1 [e4{6 6 0 0}] []]")
	})
}

func TestEmptyingTheBinAndErasingRemoveTheIndex(t *testing.T) {
	testapp.Run(t, func(a *testapp.App) {
		importBlocks(a, 3)
		ctx := a.T.Context()
		a.Must(a.Library.Delete(ctx, must(a.Library.Search(ctx, library.GameQuery{})).IDs[1:]))
		synctest.Wait()
		a.Must(a.Bin.Empty(ctx))
		a.Equal(len(indexFiles(a)), 1)
		a.Close()
		a.Must(store.Erase(a.Store.Folder(), schema.Current()))
		a.Equal(indexFiles(a), "[]")
		a.Restart()
	})
}
