package app

import (
	"bytes"
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tabiya-chess/tabiya/internal/feature/analysis"
	"github.com/tabiya-chess/tabiya/internal/feature/play"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
)

const day = 24 * time.Hour

// restartAfter closes the app for a time.
func (h household) restartAfter(away time.Duration) {
	h.equal(h.app.reopen(func() error { time.Sleep(away); return nil }), nil)
	synctest.Wait()
}

// setDateBack has the bin meet a date that is earlier than the last it saw. Time in a bubble only runs forward.
func (h household) setDateBack(by time.Duration) {
	h.equal(h.session().Save(func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `UPDATE games SET deleted_at = deleted_at + ?1;
			UPDATE settings SET value = value + ?1 WHERE name = 'bin-clock'`, int64(by.Seconds()))
		return err
	}), nil)
	h.restartAfter(0)
}

func (h household) bin() (listed []string) {
	contents, err := h.games().Bin(10)
	h.equal(err, nil)
	for _, game := range contents.Games {
		listed = append(listed, fmt.Sprint(game.Row.White.Name, " ", game.DaysLeft))
	}
	return listed
}

// filesWith names the files of the data folder that hold some text, in any case, and gives the size of the database.
func (h household) filesWith(words ...string) (names []string, size int) {
	h.equal(filepath.WalkDir(h.app.Folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(path)
		if strings.HasPrefix(entry.Name(), "tabiya.db") {
			size += len(content)
		}
		for _, word := range words {
			if bytes.Contains(bytes.ToLower(content), []byte(word)) {
				names = append(names, entry.Name()+": "+word)
			}
		}
		return err
	}), nil)
	return names, size
}

func TestTheBinKeepsAGameForThirtyDays(t *testing.T) {
	withAnnAndBo(t, func(h household) {
		h.importText(gameOf("Quince", "Birch", "1-0", "1. e4 {Marmalade.}") + gameOf("Cedar", "Birch", "1-0", "1. d4"))
		h.equal(h.games().Delete([]int64{1}), nil)
		h.equal(h.Switch(2), nil)
		h.restartAfter(10 * day)
		h.equal(h.games().Delete([]int64{2}), nil)
		h.equal(h.bin(), "[Cedar 30 Quince 20]")
		h.restartAfter(20*day - time.Minute)
		h.equal(h.bin(), "[Cedar 11 Quince 1]")
		h.restartAfter(2 * time.Minute)
		h.equal(h.bin(), "[Cedar 10]")
		found, _ := h.filesWith("quince", "marmalade")
		h.equal(slices.ContainsFunc(found, func(name string) bool { return strings.HasPrefix(name, "tabiya.db") }), false)

		time.Sleep(11 * day)
		h.equal(h.bin(), "[]")
	})
}

func TestAWrongDateCostsTheBinNoDays(t *testing.T) {
	withAnnAndBo(t, func(h household) {
		h.importText(gameOf("Amber", "Birch", "1-0", "1. e4"))
		h.equal(h.games().Delete([]int64{1}), nil)
		h.restartAfter(5 * day)
		for _, wrongBy := range []time.Duration{60 * day, 3650 * day} {
			h.restartAfter(wrongBy)
			h.equal(h.bin(), "[Amber 25]")
			h.setDateBack(wrongBy)
			h.equal(h.bin(), "[Amber 25]")
		}
		for _, wrongBy := range []time.Duration{28 * day, 3650 * day} {
			h.setDateBack(wrongBy)
			h.equal(h.bin(), "[Amber 25]")
			h.restartAfter(wrongBy)
			h.equal(h.bin(), "[Amber 25]")
		}
		h.restartAfter(25 * day)
		h.equal(h.bin(), "[]")
	})
}

func TestRestoringTheBinLeavesNoGameTwice(t *testing.T) {
	withAnnAndBo(t, func(h household) {
		for id, comment := range []string{"First.", "Second.", "Third."} {
			h.equal(h.games().Delete([]int64{int64(id)}), nil)
			h.importText(gameOf("Amber", "Birch", "1-0", "1. e4 {"+comment+"}"))
		}
		h.equal(fmt.Sprint(h.games().RestoreBin()), "2 <nil>")
		h.equal([]any{h.rows(false), h.bin()}, "[[Amber-Birch] []]")
		for _, comment := range []string{"First.", "Second.", "Third."} {
			h.equal(strings.Contains(h.pgn(1), comment), true)
		}
	})
}

func TestRestoringAGameThatWasImportedAgainKeepsTheProgressOfBothCopies(t *testing.T) {
	withAnnAndBo(t, func(h household) {
		h.importText(gameOf("Amber", "Birch", "1-0", "1. e4"))
		h.equal(h.games().Delete([]int64{1}), nil)
		h.importText(gameOf("Amber", "Birch", "1-0", "1. e4"))
		h.exec(`INSERT INTO exercises (id, source, game_id, position, moves) VALUES (1, 'drill', 1, 5, 'both'), (2, 'drill', 2, 5, 'both'), (3, 'drill', 2, 6, 'later');
			INSERT INTO attempts (person, exercise, at, day, grade) VALUES (1, 1, 10, '', 'missed'), (1, 2, 20, '', 'clean'), (2, 2, 30, '', 'clean'), (1, 3, 40, '', 'clean');
			INSERT INTO retirements (exercise, person, at, retired) VALUES (1, 1, 1, 0), (2, 1, 2, 1), (1, 2, 4, 0), (2, 2, 3, 1);
			INSERT INTO reviews (game_id, line, reviewed_at, review) VALUES (2, '', 0, '{}')`)
		h.equal(fmt.Sprint(h.games().RestoreBin()), "1 <nil>")
		h.equal(h.column("SELECT concat_ws(':', game_id, moves, person, at) FROM attempts JOIN exercises ON exercises.id = exercise ORDER BY at"),
			"[1:both:1:10 1:both:1:20 1:both:2:30 1:later:1:40]")
		h.equal([]any{h.column("SELECT retired FROM retirements ORDER BY person"), h.column("SELECT game_id FROM reviews"), len(h.rows(false))}, "[[1 0] [1] 1]")
	})
}

func TestEmptyingTheBinLeavesNoTraceAndFreesTheSpace(t *testing.T) {
	withAnnAndBo(t, func(h household) {
		// Each of the two has a finished game on their board, with a guest's name and a comment.
		for person := range int64(2) {
			h.equal(h.Switch(person+1), nil)
			chosen := h.session().Settings.Get()
			chosen.BlackName, chosen.BackgroundReview = "Quince", false
			_, _ = h.session().SetSettings(chosen)
			h.start(play.Options{Mode: play.Together, Level: 1, Rating: 1000, Side: "white", White: person + 1, Black: play.Guest})
			h.play("f3 e5 g4")
			node := h.session().Board.Open(analysis.Source{Live: true, Ply: 1}).Node.ID
			h.equal(h.session().Board.Comment(node, "Marmalade.").Refusal, (*view.Refusal)(nil))
			h.play("Qh4")
			chosen.BlackName = ""
			_, _ = h.session().SetSettings(chosen)
		}
		h.importText(gameOf("Medlar", "Birch", "1-0", "1. e4 {"+strings.Repeat("Marmalade. ", 5000)+"}") + gameOf("Cedar", "Birch", "1-0", "1. d4"))
		h.pgn(3)
		h.restartAfter(2 * day)
		time.Sleep(time.Hour) // for an automatic copy
		found, before := h.filesWith("quince", "medlar", "marmalade")
		h.equal(len(found) >= 3, true)

		h.equal(h.games().Delete([]int64{1, 2, 3}), nil)
		h.equal(h.games().EmptyBin(), nil)
		h.equal([]any{h.rows(false), h.bin(), len(h.game().Moves)}, "[[Cedar-Birch] [] 0]")
		for range 2 {
			found, after := h.filesWith("quince", "medlar", "marmalade")
			h.equal([]any{found, after < before-50_000}, "[[] true]")
			h.restartAfter(0)
		}
	})
}

func TestTheCopyFromBeforeAnUpgradeKeepsNothingThatWasRemovedForGood(t *testing.T) {
	sample, _ := os.ReadFile("testdata/format-1.db")
	for _, remove := range []func(household) error{
		func(h household) error { return h.app.Erase() },
		func(h household) error { return cmp.Or(h.games().Delete([]int64{2}), h.games().EmptyBin()) },
	} {
		synctest.Test(t, func(t *testing.T) {
			folder := t.TempDir()
			if err := os.WriteFile(filepath.Join(folder, "tabiya.db"), sample, 0o600); err != nil {
				t.Fatal(err)
			}
			a, _ := startApp(t, folder)
			h := household{&People{a}, t}
			time.Sleep(time.Minute)
			before, _ := h.filesWith("{early}")
			h.equal([]any{strings.HasPrefix(before[0], "tabiya-backup-v1"), remove(h)}, "[true <nil>]")
			after, _ := h.filesWith("{early}")
			h.equal(after, "[]")
		})
	}
}

func TestRemovingPuzzlesFreesTheirSpace(t *testing.T) {
	withAnnAndBo(t, func(h household) {
		h.equal(h.session().Save(store.SQL(`INSERT INTO puzzles (fen, moves, rating, themes) VALUES (hex(zeroblob(500000)), '', 0, '')`)), nil)
		h.restartAfter(0)
		_, before := h.filesWith()
		h.equal((&Practice{h.app}).RemovePuzzles(), nil)
		time.Sleep(time.Minute)
		_, after := h.filesWith()
		h.equal(after < before-1_000_000, true)
	})
}
