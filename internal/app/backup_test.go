package app

import (
	"context"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tabiya-chess/tabiya/internal/app/schema"
	"github.com/tabiya-chess/tabiya/internal/feature/analysis"
	"github.com/tabiya-chess/tabiya/internal/feature/backup"
	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/feature/play"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

var together = play.Options{Mode: play.Together}

func computer(t *testing.T) household {
	a, _ := startApp(t, t.TempDir())
	return household{&People{a}, t}
}

func withTwoComputers(t *testing.T, test func(a, b household)) {
	synctest.Test(t, func(t *testing.T) { test(computer(t), computer(t)) })
}

func (h household) backUp() string {
	h.t.Helper()
	path := filepath.Join(h.t.TempDir(), "b.tabiya")
	h.equal(h.session().Backups.BackUp(path), nil)
	h.equal(h.session().Backups.Status().Message, "Backup saved as "+path)
	return path
}

// restore does it twice, to check that the second time changes nothing.
func (h household) restore(path string) {
	h.t.Helper()
	var stored [2]string
	for i := range stored {
		h.equal(h.app.restore([]string{path}), nil)
		if status := h.session().Backups.Status(); status.State != "done" && status.State != "" { // a new session has none
			h.t.Fatal(status)
		}
		stored[i] = h.dump()
	}
	h.equal(stored[1], stored[0])
}

func (h household) column(query string) (values []string) {
	h.t.Helper()
	h.equal(h.session().Store.Read(h.t.Context(), func(tx *sql.Tx) (err error) {
		values, err = store.Column[string](h.t.Context(), tx, query)
		return err
	}), nil)
	return values
}

func (h household) exec(script string) {
	h.t.Helper()
	h.equal(h.session().Save(store.SQL(script)), nil)
}

func (h household) dump() string {
	var rows []string
	for _, query := range h.column(`SELECT printf('SELECT json_array(%Q, %s) FROM %s', s.name, group_concat('quote("' || c.name || '")'), s.name)
		FROM sqlite_schema s, pragma_table_info(s.name) c WHERE s.type = 'table' AND s.name NOT LIKE 'sqlite%' GROUP BY s.name`) {
		rows = append(rows, h.column(query)...)
	}
	return strings.Join(rows, "\n")
}

// library gives each game's moves, with its source and whether it is in the bin.
func (h household) library() string {
	return strings.Join(h.column(`SELECT source || iif(deleted_at, ' binned', '') || ': ' || trim(replace(substr(pgn, instr(pgn, char(10, 10))), char(10), ' '))
		FROM games JOIN game_texts ON game_id = id ORDER BY id`), " | ")
}

func (h household) record() []string {
	return h.column("SELECT printf('%d %s %d', game_id, outcome, counted) FROM played_games ORDER BY game_id")
}

func (h household) add(written string) {
	h.session().Imports.AddText(written)
	synctest.Wait()
}

func TestARestoreIntoAFreshFolderBringsThePeopleTheirSettingsAndTheirBoards(t *testing.T) {
	withAnnAndBo(t, func(a household) {
		a.start(levelOne)
		a.session().Table.Resign(a.play("d4").Serial)
		a.equal([]error{a.Add("Gone"), a.Add("Cy"), a.Remove(3)}, "[<nil> <nil> <nil>]")
		dark := a.session().Settings.Get()
		dark.Theme = "dark"
		_, _ = a.session().SetSettings(dark)
		a.start(play.Options{Mode: play.Together, White: 4, Black: 2})
		a.play("e4 e5")

		b := computer(a.t)
		b.restore(a.backUp())
		b.equal(b.session().Household(), "{3 [{1 Ann} {2 Bo} {3 Cy}]}")
		b.equal([]any{b.session().Settings.Get().Theme, len(b.game().Moves), b.game().White.Name, b.game().Black.Name}, "[dark 2 Cy Bo]")
		b.equal(b.library(), a.library())
		b.equal(b.Switch(1), nil)
		b.equal([]any{b.session().Table.State().Snapshot.Record.Levels[0].Tally.Losses, b.rows(true)}, "[1 [Ann-Tabiya Level 1 loss]]")
	})
}

func TestPeopleMatchByIdentityAndThenByName(t *testing.T) {
	withTwoComputers(t, func(a, b household) {
		a.equal([]error{a.Rename(1, "Zoë"), a.Add("Bo"), b.Rename(1, "Cy"), b.Add("ZOE")}, "[<nil> <nil> <nil> <nil>]")
		b.restore(a.backUp())
		b.equal(b.session().People.All(), "[{1 Cy} {2 ZOE} {3 Bo}]")
		a.equal([]error{a.Rename(1, "Ann"), a.Add("Zoe"), a.session().SetNames([]string{"zoe99"})}, "[<nil> <nil> <nil>]")
		b.restore(a.backUp())
		b.equal([]any{b.session().People.All(), b.column("SELECT person || name FROM own_names")}, "[[{1 Cy} {2 ZOE} {3 Bo} {4 Zoe 2}] [4zoe99]]")
		a.restore(b.backUp())
		a.equal(a.session().People.All(), "[{1 Ann} {2 Bo} {3 Zoe} {4 Cy}]")
	})
}

func TestPlayedGamesFollowTheirPersonsNameAndStayOneGame(t *testing.T) {
	withTwoComputers(t, func(a, b household) {
		a.start(levelOne)
		a.session().Table.Resign(a.play("d4").Serial)
		a.importText(gameOf("You", "Birch", "1-0", "1. e4"))
		unnamed := a.backUp()
		b.restore(unnamed)
		a.equal([]error{a.Rename(1, "An"), a.Rename(1, "Ann")}, "[<nil> <nil>]")
		a.restore(unnamed)
		b.restore(a.backUp())
		a.equal([]any{a.rows(false), len(b.rows(false))}, "[[Ann-Tabiya Level 1 loss You-Birch] 2]")
	})
}

func TestSomebodyWhoWasRemovedGetsTheirResultsBack(t *testing.T) {
	withAnnAndBo(t, func(h household) {
		h.start(levelOne)
		h.session().Table.Resign(h.play("d4").Serial)
		path := h.backUp()
		h.equal(h.Remove(1), nil)
		h.restore(path)
		h.equal(h.Switch(3), nil)
		h.equal([]any{h.session().Table.State().Snapshot.Record.Levels[0].Tally.Losses, h.rows(false)}, "[1 [Ann-Tabiya Level 1 loss]]")
	})
}

func TestGamesMergeAndEachBinStaysAsItIs(t *testing.T) {
	withTwoComputers(t, func(a, b household) {
		a.add("1. e4 {Theirs} *\n\n1. d4 *\n\n1. c4 {Thrown away} *\n\n1. f4 *\n\n1. g4 *")
		b.add("1. e4 {Ours} *\n\n1. d4 *\n\n1. c4 *")
		a.equal([]error{(&Games{a.app}).Delete([]int64{3, 4}), (&Games{b.app}).Delete([]int64{2})}, "[<nil> <nil>]")
		path := a.backUp()
		done, _ := b.session().Backups.Restore(path)
		b.equal(done.Message(), "Games added: 1. Already here: 2. The bin holds 1 of those, and it stays there. 1 game gained notes or moves.")
		b.restore(path)
		b.equal(b.library(), "imported: 1. e4 {Ours Theirs} * | imported binned: 1. d4 * | imported: 1. c4 * | imported: 1. g4 * | imported binned: 1. f4 *")
	})
}

func TestCollectionsJoinByIdentityAndThenByName(t *testing.T) {
	withTwoComputers(t, func(a, b household) {
		collect := func(h household, name string, games ...int64) {
			id, err := (&Games{h.app}).AddCollection(name)
			_, moveErr := (&Games{h.app}).MoveGames(games, 0, id)
			h.equal([]error{err, moveErr}, "[<nil> <nil>]")
		}
		listed := func() []string {
			return b.column(`SELECT name || iif(deleted_at, ' binned ', ' ') || group_concat(game_id)
				FROM collections JOIN collection_games ON collection_id = id GROUP BY id`)
		}
		a.add("1. e4 *\n\n1. d4 *")
		b.add("1. c4 *\n\n1. d4 *")
		collect(a, "Club", 1)
		collect(a, "Ideas", 1, 2)
		collect(a, "Old", 2)
		collect(b, "CLUB", 1)
		_, _ = (&Games{a.app}).DeleteCollection(3, false)
		path := a.backUp()
		b.equal(b.app.restore([]string{path}), nil)
		synctest.Wait()
		b.equal((&Games{b.app}).RenameCollection(2, "Plans"), nil)
		b.restore(path)
		b.equal(listed(), "[CLUB 1,3 Plans 2,3 Old binned 2]")
		b.equal((&Games{b.app}).EmptyBin(), nil)
		b.equal(listed(), "[CLUB 1,3 Plans 2,3]")
	})
}

func TestEditedDetailsTravelAndOutlastAnOlderBackup(t *testing.T) {
	withTwoComputers(t, func(a, b household) {
		a.add(`[White "Ambre"] 1. e4 *`)
		b.add(`[White "Ambre"] 1. e4 {Ours} *`)
		older := a.backUp()
		opened := a.session().Board.Open(analysis.Source{GameID: 1})
		opened.Game.Details.White = "Amber"
		a.session().Board.SetDetails(opened.Node.ID, opened.Game.Details)
		b.restore(a.backUp())
		b.restore(older)
		b.equal([]any{b.column("SELECT white FROM games"), b.library()}, "[[Amber] imported: 1. e4 {Ours} *]")
	})
}

func TestAGameAndItsImportedCopyStayTwoGames(t *testing.T) {
	withTwoComputers(t, func(a, b household) {
		a.add("1. e4 *")
		a.exec(`INSERT INTO games (source, added_at, fingerprint, result, white, black, date, plies) SELECT 'analysis', 0, fingerprint, '*', '', '', '', 1 FROM games;
			INSERT INTO game_texts SELECT 2, pgn FROM game_texts`)
		b.restore(a.backUp())
		b.equal(b.library(), a.library())
	})
}

func TestAnUnfinishedGameTravelsAndCountsOnce(t *testing.T) {
	withTwoComputers(t, func(a, b household) {
		a.start(together)
		b.start(together)
		a.play("f3 e5")
		b.play("c4")
		early := a.backUp()
		b.restore(early)
		b.equal([]any{b.game().Moves[0].SAN, b.library(), b.rows(true)}, "[c4 played: 1. f3 e5 * [White-Black abandoned]]")

		// The stub does not come back to the board that the game is still on.
		a.restore(b.backUp())
		a.equal([]any{len(a.game().Moves), a.library()}, "[2 played: 1. c4 *]")
		a.play("g4")
		b.restore(a.backUp())
		b.restore(early)
		b.equal(b.library(), "played: 1. f3 e5 2. g4 *")

		left := b.backUp()
		b.equal(b.session().Table.ResumeLeft(1, true).Refusal, "<nil>")
		b.play("Qh4")
		b.restore(left)
		b.equal([]any{b.library(), b.record()}, "[played: 1. f3 e5 2. g4 Qh4# 0-1 | played: 1. c4 * [1 loss 1 2 abandoned 0]]")

		a.start(together)
		a.restore(b.backUp())
		a.equal([]any{a.library(), a.record()}, "[played: 1. c4 * | played: 1. f3 e5 2. g4 Qh4# 0-1 [1 abandoned 0 2 loss 1]]")
	})
}

func TestAGameFinishedElsewhereStaysOnItsBoardAndLosesNoMove(t *testing.T) {
	withTwoComputers(t, func(a, b household) {
		a.start(together)
		a.play("f3 e5")
		b.restore(a.backUp())
		a.play("g4 Qh4")
		b.restore(a.backUp())
		b.equal(b.app.reopen(func() error { return nil }), nil)
		b.session().Table.Resign(b.play("e4").Serial)
		b.start(together)
		const both = "played: 1. f3 e5 2. g4 Qh4# 0-1 | played: 1. f3 e5 2. e4 1-0 [1 loss 1 2 win 0]"
		b.equal(fmt.Sprint(b.library(), " ", b.record()), both)
		a.restore(b.backUp())
		a.equal(fmt.Sprint(a.library(), " ", a.record()), both)
	})
}

func TestAGameThatWentOnElsewhereCanBeResumedWhileItsStartStaysOnTheBoard(t *testing.T) {
	for _, c := range []struct {
		here, want string
		leftThere  bool
	}{
		{"", "1. f3 e5 2. g4 Qh4# 0-1", false},
		{"", "1. f3 e5 2. g4 Qh4# 0-1", true},
		{"e4", "1. f3 e5 2. g4 (2. e4) 2... Qh4# 0-1", false},
	} {
		withTwoComputers(t, func(a, b household) {
			a.start(together)
			a.play("f3 e5")
			b.restore(a.backUp())
			if b.play("g4"); c.leftThere {
				b.start(together)
			}
			seated := a.play(c.here).Board.FEN
			a.restore(b.backUp())
			a.equal([]any{a.game().Board.FEN, a.library()}, []any{seated, "played: 1. f3 e5 2. g4 *"})
			a.equal(a.session().Table.ResumeLeft(1, c.here != "").Refusal, "<nil>")
			a.restartAfter(0)
			a.play("Qh4")
			a.equal([]any{a.library(), a.record()}, []any{"played: " + c.want, "[1 loss 1]"})
		})
	}
}

func TestLocalSettingsWinAndPlayGoesOn(t *testing.T) {
	withTwoComputers(t, func(a, b household) {
		dark := a.session().Settings.Get()
		dark.Theme = "dark"
		_, _ = a.session().SetSettings(dark)
		a.start(levelOne)
		a.session().Table.Resign(a.play("d4").Serial)
		b.start(play.Options{Mode: play.Together, ClockSeconds: 60})
		b.play("e4 e5")
		b.restore(a.backUp())
		b.equal([]any{b.game().Clock.Paused, b.session().Table.State().Snapshot.Record.Levels[0].Tally.Losses}, "[false 1]")
		b.equal(b.app.reopen(func() error { return nil }), nil)
		b.equal(b.session().Settings.Get().Theme, "system")
	})
}

func TestAttemptsAreJoinedWithoutRepeatsAndCountInTheOrderOfTime(t *testing.T) {
	withTwoComputers(t, func(a, b household) {
		puzzles := filepath.Join(a.t.TempDir(), "p.csv")
		a.equal(os.WriteFile(puzzles, []byte("FEN,Moves,Rating,Themes\nr5k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1,a8a2 e1e8,600,mate\n"), 0o600), nil)
		a.equal(a.session().Practice.ImportPuzzles([]string{puzzles}, 1), nil)
		synctest.Wait()
		attempt := func(h household, grade string) {
			h.exec(fmt.Sprintf(`INSERT OR IGNORE INTO exercises (id, source, position, moves) VALUES (7, 'puzzle', 1, 'a8a2 e1e8');
				INSERT INTO attempts (person, exercise, at, day, grade) VALUES (1, 7, %d, '2000-01-01', '%s')`, time.Now().Unix(), grade))
		}
		attempt(a, "missed")
		a.exec("INSERT INTO retirements VALUES (7, 1, 1, 1); INSERT INTO kept_exercises VALUES (7, 1, 1, '{}')")
		time.Sleep(time.Minute)
		attempt(b, "clean")
		b.exec("INSERT INTO retirements VALUES (7, 1, 2, 0)")
		b.restore(a.backUp())
		a.restore(b.backUp())
		for _, h := range []household{a, b} {
			overview, _ := h.session().Practice.Overview()
			h.equal([]any{h.column("SELECT grade FROM attempts ORDER BY at"), overview.Puzzles.Solved}, "[[missed clean] 1]")
			h.equal(h.column("SELECT retired || content FROM retirements JOIN kept_exercises USING (exercise, person)"), "[0{}]")
			h.equal(h.column("SELECT name || puzzles FROM puzzle_themes"), "[1 mate1]")
		}
	})
}

func TestABackupIsOfOneMomentWhilePlayAndAnImportGoOn(t *testing.T) {
	withTwoComputers(t, func(a, b household) {
		a.exec("INSERT INTO settings VALUES ('long', quote(hex(zeroblob(1500000))))") // enough for some progress
		a.add("1. c4 *")
		a.start(together)
		a.play("e4")
		path, busy := filepath.Join(a.t.TempDir(), "b"), false
		a.equal(a.session().Store.BackUp(a.t.Context(), path, func(float64) {
			if !busy {
				busy = true
				a.play("e5")
				a.add("1. d4 {" + strings.Repeat("long ", 20000) + "} *")
			}
		}), nil)
		b.restore(path)
		b.equal([]any{len(a.game().Moves), len(a.rows(false)), len(b.game().Moves), b.library()}, "[2 2 1 imported: 1. c4 *]")
	})
}

// restoreAsTool restores as tabiya-cli does, and stops once it has come some way.
func restoreAsTool(t *testing.T, folder, path string, stopAt float64) error {
	data, err := store.Open(folder, schema.Current())
	if err != nil {
		t.Fatal(err)
	}
	defer data.Close()
	from, err := store.OpenBackup(t.Context(), path, schema.Current())
	if err != nil {
		t.Fatal(err)
	}
	defer from.Close()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	_, err = backup.Restore(ctx, data, from, Restorers(library.New(data)), func(done float64) {
		if done > stopAt {
			stop()
		}
	}, func(begun backup.Restored) { data.NoteRestore(begun.Fresh) })
	return err
}

func TestTheOpenAppShowsWhatAToolRestored(t *testing.T) {
	withAnnAndBo(t, func(a household) {
		a.start(together)
		a.play("e4")
		b := computer(a.t)
		b.equal(len(b.game().Moves), 0)
		b.equal(restoreAsTool(b.t, b.app.Folder, a.backUp(), 1), nil)
		b.equal([]any{b.session().Household(), len(b.game().Moves)}, "[{1 [{1 Ann} {2 Bo}]} 1]")
		b.equal(b.app.Desktop.(*fakeDesktop).emitted(EventRestored), true)
	})
}

// The first release's sample has every kind of row. As the backup that its upgrade takes, it is of an older format too.
func TestARestoreThatStopsAnywhereIsCompletedByTheNext(t *testing.T) {
	old := t.TempDir()
	sample, _ := os.ReadFile("testdata/format-1-used.db")
	if err := os.WriteFile(filepath.Join(old, "tabiya.db"), sample, 0o600); err != nil {
		t.Fatal(err)
	}
	contents := func(folder string) (rows []string) {
		data, err := store.Open(folder, schema.Current())
		if err == nil {
			defer data.Close()
			err = data.Read(t.Context(), func(tx *sql.Tx) (err error) {
				for table, columns := range joined {
					var found []string
					columns := strings.Fields(columns)
					// The ids may differ, as may the spelling of a board's JSON.
					columns = slices.DeleteFunc(columns, func(name string) bool {
						return name == "id" || name == "exercise" || name == "identity" || name == "state"
					})
					if table != "settings" && table != "other_identities" && err == nil {
						found, err = store.Column[string](t.Context(), tx, fmt.Sprintf(`SELECT json_array('%s', "%s") FROM %[1]s`, table, strings.Join(columns, `", "`)))
					}
					rows = append(rows, found...)
				}
				return err
			})
		}
		if err != nil {
			t.Fatal(err)
		}
		return slices.Sorted(slices.Values(rows))
	}
	want := contents(old)
	paths, _ := filepath.Glob(filepath.Join(old, "tabiya-backup-v1-*.db"))
	for stopAt := 0.05; stopAt < 1; stopAt += 0.1 {
		folder := t.TempDir()
		_ = restoreAsTool(t, folder, paths[0], stopAt)
		if err := restoreAsTool(t, folder, paths[0], 1); err != nil {
			t.Fatal(err)
		}
		if got := contents(folder); !slices.Equal(got, want) {
			t.Fatalf("stopped at %.2f, it has\n%.2000q\nand lacks\n%.2000q", stopAt,
				slices.DeleteFunc(slices.Clone(got), func(row string) bool { return slices.Contains(want, row) }),
				slices.DeleteFunc(slices.Clone(want), func(row string) bool { return slices.Contains(got, row) }))
		}
	}
}

// joined has the columns that the features' restore.go files bring, and leftOut those that they knowingly do not.
var (
	joined = map[string]string{
		"people": "id name identity", "other_identities": "person identity", "own_names": "person name",
		"settings": "name value", // only those that a feature asks for: see feature.BringValue
		"games": "id source added_at deleted_at fingerprint day result white_key black_key opening_key eco opening setup " +
			"white black white_rating black_rating date event plies moment",
		"game_texts": "game_id pgn", "game_encodings": "name",
		"collections": "id name file deleted_at took_games identity", "collection_games": "collection_id game_id",
		"former_fingerprints": "game_id fingerprint",
		"live_games":          "key saved_at state person",
		"played_games":        "id key game_id user_color level rating outcome counted ended_at person white_person black_person",
		"reviews":             "game_id line white_accuracy black_accuracy reviewed_at review method",
		"exercises":           "id source game_id position moves", "attempts": "id person exercise at day grade streak due rating",
		"kept_exercises": "exercise person at content", "retirements": "exercise person at retired",
		"drills": "exercise side motif drill", "drilled_sides": "game_id side line method",
		"repertoire_chapters": "id person side pgn", "counted_slips": "game_id person",
		"puzzles": "id fen moves rating themes", "puzzle_themes": "name puzzles",
	}
	leftOut = map[string]string{
		"game_stamps":        "block stamp",                // they date this folder's index of positions
		"games":              "revision",                   // it counts the changes made here
		"puzzles":            "solved tried_at",            // unused since format 2
		"repertoire_changes": "id person side kind former", // what can be undone here
		"insight_facts":      "game_id side stamp facts",   // they are worked out again
	}
)

func TestARestoreKnowsEveryColumn(t *testing.T) {
	h := computer(t)
	for _, name := range h.column("SELECT s.name || ' ' || c.name FROM sqlite_schema s, pragma_table_info(s.name) c WHERE s.type = 'table' AND s.name NOT LIKE 'sqlite%'") {
		if table, column, _ := strings.Cut(name, " "); !slices.Contains(strings.Fields(joined[table]+" "+leftOut[table]), column) {
			t.Errorf("a restore would lose %s.%s: join it in its feature's restore.go, and list it in this file", table, column)
		}
	}
}

func TestWhateverAPersonHasIsWorthACopy(t *testing.T) {
	withTwoComputers(t, func(h, _ household) {
		h.equal(h.session().SetNames([]string{"ann99"}), nil)
		time.Sleep(time.Minute)
		h.equal(h.session().Backups.Copies().Count, 1)
	})
}

func TestTheAppKeepsACopyOnceThereIsSomethingToKeep(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := computer(t)
		copiesAfter := func(wait time.Duration) int {
			time.Sleep(wait)
			return h.session().Backups.Copies().Count
		}
		h.equal(copiesAfter(time.Hour), 0)
		h.add("1. e4 *")
		h.equal([]int{copiesAfter(time.Hour), copiesAfter(48 * time.Hour)}, "[1 1]")
		h.add("1. d4 *")
		h.equal(copiesAfter(time.Hour), 2)
		h.equal([]any{h.app.Erase(), copiesAfter(time.Hour)}, "[<nil> 0]")
	})
}

func TestTwoComputersAgreeOnTheRatingAfterARestore(t *testing.T) {
	withTwoComputers(t, func(a, b household) {
		estimate := func(h household) play.Estimate { return h.session().Table.State().Snapshot.Record.Estimate }
		for _, h := range []household{a, b, a} {
			h.start(levelOne)
			h.session().Table.Resign(h.game().Serial)
			time.Sleep(time.Minute)
		}
		b.restore(a.backUp())
		a.restore(b.backUp())
		a.equal([]any{estimate(a).Games, estimate(a)}, []any{3, estimate(b)})
		a.equal([]any{a.Add("Bo"), estimate(a).Games}, "[<nil> 0]")
	})
}
