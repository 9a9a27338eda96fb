package insights_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/analysis"
	"github.com/tabiya-chess/tabiya/internal/feature/insights"
	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/feature/settings"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/tools/testapp"
)

const (
	hungQueen   = "1. e4 e5 2. Qh5 Nc6 3. Qxe5+ Nxe5"
	allowedMate = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#"
	// traded is in its ending by the twelfth move.
	traded = "1. d4 e5 2. dxe5 d6 3. exd6 Qxd6 4. Qxd6 Bxd6 5. Bf4 Bxf4 6. Nd2 Bxd2+ 7. Kxd2 Bh3 8. Nxh3 Nf6 9. Ng5 Ne4+ 10. Nxe4 Nd7 11. Nf6+ Nxf6 12. e4 Nxe4+"
)

type fixture struct{ *testapp.App }

func run(t *testing.T, test func(f fixture)) {
	t.Helper()
	testapp.Run(t, func(a *testapp.App) {
		a.Adjust(func(s *settings.Settings) { s.BackgroundReview = false })
		a.Must(a.SetNames([]string{"MÜLLER"}))
		test(fixture{a})
	})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (f fixture) report(months int) insights.Report { return must(f.Insights.Report(months)) }

func rowsOf(report insights.Report, by insights.Aspect) []insights.Row {
	return report.Tables[slices.IndexFunc(report.Tables, func(t insights.Table) bool { return t.By == by })].Rows
}

func (f fixture) table(by insights.Aspect) (rows []string) {
	for _, row := range rowsOf(f.report(0), by) {
		rows = append(rows, fmt.Sprint(row.Title, " ", row.Tally))
	}
	return rows
}

// madeUp is a game with the titles of the rows in which it belongs.
type madeUp struct {
	pgn     string
	daysAgo int
	outcome view.Outcome
	rows    map[insights.Aspect][]string
}

func makeUp(random *rand.Rand, number int) madeUp {
	side := []term.Side{term.White, term.Black}[random.IntN(2)]
	as := map[term.Side]string{term.White: "White", term.Black: "Black"}
	opening := [][2]string{
		{"1. e4 c5 2. Nf3 d6", "Sicilian Defense"}, {"1. Nf3 c5 2. e4 Nc6", "Sicilian Defense"}, {"1. e4 e6 2. d4 d5", "French Defense"},
	}[random.IntN(3)]
	control := [][2]string{{"60+0", "Bullet"}, {"180+2", "Blitz"}, {"900+10", "Rapid"}, {"40/7200:3600", "Slower than rapid"}, {"-", "No clock, or not recorded"}}[random.IntN(5)]
	left := [][2]string{{"0:05:00", "Half your time or more"}, {"0:04:59", "Under half your time"}, {"0:01:00", "Under a quarter"}, {"0:00:59.9", "Under a tenth"}, {}}[random.IntN(5)]
	result, opponent := []term.Result{term.WhiteWins, term.BlackWins, term.Drawn}[random.IntN(3)], fmt.Sprint("p", random.IntN(7))
	g := madeUp{daysAgo: []int{0, 20, 50, 200, 900}[random.IntN(5)], outcome: view.OutcomeFor(side, result), rows: map[insights.Aspect][]string{
		insights.ByOpening: {opening[1] + " as " + as[side]}, insights.ByColour: {"As " + as[side]}, insights.ByPhase: {"Opening"},
		insights.BySpeed: {control[1]}, insights.ByOpponent: {opponent},
	}}
	words := strings.Fields(opening[0])
	if own := 1 + int(side.Color()); left[0] != "" {
		words[own], words[own+3] = words[own]+" {[%clk 0:10:00]}", words[own+3]+" {[%clk "+left[0]+"]}"
		g.rows[insights.ByTimeLeft] = slices.Compact([]string{"Half your time or more", left[1]})
	}
	g.pgn = fmt.Sprintf("[%s \"Müller\"] [%s %q] [Round \"%d\"] [Date %q] [TimeControl %q] [Opening \"Misnamed\"] %s %s\n\n", as[side], as[side.Other()], opponent, number,
		time.Now().AddDate(0, 0, -g.daysAgo).Format("2006.01.02"), control[0], strings.Join(words, " "), result)
	return g
}

func TestEveryRowEqualsAPlainCountAndListsThoseGames(t *testing.T) {
	run(t, func(f fixture) {
		random, written := rand.New(rand.NewPCG(1, 7)), ""
		games := make([]madeUp, 450)
		for i := range games {
			games[i] = makeUp(random, i)
			written += games[i].pgn
		}
		f.Import(written + `[White "Cy"] [Black "Bo"] 1. e4 1-0`)
		f.Equal(f.report(0).Unread, 250)
		f.Settle()
		for months, days := range map[int]int{0: 1000, 1: 30, 3: 90, 12: 365} {
			report := f.report(months)
			f.Equal(report.Unread, 0)
			for _, table := range report.Tables {
				ids, tallies := map[string][]int64{}, map[string]view.Tally{}
				for i, g := range games {
					for _, title := range g.rows[table.By] {
						if tally := tallies[title]; g.daysAgo < days {
							tally.Count(g.outcome)
							ids[title], tallies[title] = append(ids[title], int64(i+1)), tally
						}
					}
				}
				f.Equal(len(table.Rows), len(ids))
				for _, row := range table.Rows {
					want, tally := ids[row.Title.String()], tallies[row.Title.String()]
					score := math.Round(float64(100*tally.Wins+50*tally.Draws) / float64(len(want)))
					f.Equal([]any{row.Games, row.Tally, row.Score, row.TooFew == insights.FewGames}, []any{len(want), tally, score, len(want) < 10})
					if months == 3 {
						listed := must(f.Library.Search(f.T.Context(), library.GameQuery{Only: must(f.Insights.Games(months, table.By, row.Key))})).IDs
						f.Equal(slices.Sorted(slices.Values(listed)), want)
					}
				}
			}
		}
	})
}

func TestWhatCountsAndUnderWhichName(t *testing.T) {
	run(t, func(f fixture) {
		// A bubble starts on 1 January 2000.
		f.AddPlayed(`[Date "1999.12.30"] 1. e4 1-0`, term.White, view.Win)
		f.AddPlayed(`[Date "1999.12.30"] 1. d4 1-0`, "", view.Win)
		f.AddPlayed(`[Date "1999.12.30"] 1. c4 *`, term.White, view.Abandoned)
		f.Import(`[White "Müller"] [Black "Level 2"] [Date "1999.12.21"] 1. e4 0-1
			[White "Müller"] [Black "BOB"] 1. c4 0-1
			[White "müller"] [Black "Bob"] [Date "1999.??.??"] 1. d4 1-0
			[White "Müller"] [Black "bob"] [Date "2000.01.??"] 1. e4 1-0
			[White "Müller"] [Black "bob"] [Date "1999.02.??"] 1. e4 1/2-1/2
			[White "Müller"] [Black "Cy"] [Date "1999.12.22"] 1. e4 *
			[White "Müller"] [Black "Cy"] [Date "1999.12.22"] [FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"] 1. e4 1-0`)
		f.Equal(f.table(insights.ByOpponent), "[bob {2 1 1} Level 2 {1 0 0} Level 2 {0 1 0}]")
		counts := func(r insights.Report) []int { return []int{r.All.Games, r.Uncounted, r.Undated} }
		f.Equal([][]int{counts(f.report(0)), counts(f.report(1))}, "[[6 3 0] [3 3 2]]")

		f.Must(f.Library.Delete(f.T.Context(), []int64{1}))
		f.Equal(f.report(0).All.Games, 5)
		f.Must(f.People.Choose(must(f.People.Add("Bo"))))
		f.Restart()
		f.Equal([]any{f.report(0).All.Games, f.report(0).NeedsNames}, "[0 true]")
	})
}

func TestAGameCountsInEachPhaseThatItReached(t *testing.T) {
	run(t, func(f fixture) {
		f.Import(`[White "Müller"] ` + traded + ` 0-1 [White "Müller"] 1. e4 1-0`)
		f.Equal(f.table(insights.ByPhase), "[Opening {1 1 0} Middlegame {0 1 0} Ending {0 1 0}]")
	})
}

func TestFactsFollowAGameThatAnImportGivesClocks(t *testing.T) {
	run(t, func(f fixture) {
		f.Import(`[White "Müller"] 1. e4 1-0`)
		f.Equal(f.table(insights.ByTimeLeft), "[]")
		f.Import(`[White "Müller"] 1. e4 {[%clk 0:03:00]} 1-0`)
		f.Equal(f.table(insights.ByTimeLeft), "[Half your time or more {1 0 0}]")
	})
}

func TestMistakesAndAccuracyAreThoseOfTheReviews(t *testing.T) {
	run(t, func(f fixture) {
		hurried := strings.NewReplacer("e4", "e4 {[%clk 0:05:00]}", "Qxe5+", "Qxe5+ {[%clk 0:00:05]}").Replace(hungQueen)
		sides := map[int64]term.Side{}
		for day, moves := range []string{hurried, hurried, hurried, allowedMate, hungQueen} {
			tag := []string{"White", "Black"}[day/3]
			sides[f.Import(fmt.Sprintf(`[%s "Müller"] [Date "1999.01.0%d"] %s 1-0`, tag, day+1, moves))] = term.Side(strings.ToLower(tag))
		}
		before := f.report(0)
		f.Equal([]any{before.Reviewable, before.All.Accuracy, before.Kinds, before.FewForKinds}, "[5 <nil> [] true]")
		f.Must(f.Insights.ReviewMore(0))
		f.Settle()

		counts, total := map[string]int{}, 0
		for id, side := range sides {
			f.Board.Open(analysis.Source{GameID: id})
			judged := must(f.Reviews.Review(f.Board.Subject()))
			total += *map[term.Side]*int{term.White: judged.WhiteAccuracy, term.Black: judged.BlackAccuracy}[side]
			for _, move := range judged.Moves {
				if move.Color == side && move.Mark.Serious() {
					counts[string(move.Motif)]++
				}
			}
		}
		report, found := f.report(0), map[string]int{}
		for _, kind := range report.Kinds {
			found[string(kind.Motif)] = kind.Count
		}
		f.Equal(found, counts)
		f.Equal([]any{*report.All.Accuracy, report.Reviewable, report.Reviewing, report.FewForKinds}, []any{math.Round(float64(total) / 5), 0, 0, false})
		f.Equal(report.Kinds[0], "{hangingPiece 3 3 [3 of them came in the opening. In 3, you had under a tenth of your time left.] 3 5}")
		f.Equal(must(f.Insights.Games(0, insights.ByMistake, "mate")), "[4]")
		times := rowsOf(report, insights.ByTimeLeft)
		f.Equal([]bool{*times[0].Accuracy > 90, *times[1].Accuracy < 30}, "[true true]")
	})
}
