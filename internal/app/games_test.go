package app

import (
	"context"
	"database/sql"
	"fmt"
	"path/filepath"
	"testing"
	"testing/synctest"

	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/feature/play"
)

func (h household) games() *Games { return &Games{h.app} }

func (h household) importText(written string) library.IDRange {
	h.equal(h.games().ImportText(written), nil)
	synctest.Wait()
	return h.session().Imports.Status().NewGames
}

func (h household) news(added library.IDRange, seen ...int64) library.ImportNews {
	news, err := h.games().News(added, seen)
	h.equal(err, nil)
	return news
}

func (h household) find(query library.GameQuery) library.GameMatches {
	query.Order = "oldest"
	matches, err := h.games().Search(query)
	h.equal(err, nil)
	return matches
}

func gameOf(white, black, result, moves string) string {
	return fmt.Sprintf("[White %q]\n[Black %q]\n[Result %q]\n\n%s %s\n\n", white, black, result, moves, result)
}

func TestMyWinsAndLossesNeedNoTypedName(t *testing.T) {
	withAnnAndBo(t, func(h household) {
		h.equal(h.find(library.GameQuery{Mine: true}).NeedsNames, false)
		h.start(play.Options{Mode: play.Together, Level: 1, Rating: 1000, Side: "white", White: 2, Black: 1})
		h.play("f3 e5 g4 Qh4")
		h.importText(gameOf("Ánn77", "Birch", "1-0", "1. e4") + gameOf("Birch", "ann77", "1-0", "1. e4") + gameOf("Cedar", "Ann77", "0-1", "1. e4") +
			gameOf("Ann77", "Cedar", "1/2-1/2", "1. e4") + gameOf("Ann77", "Ann77", "1-0", "1. e4") + gameOf("Birch", "Cedar", "1-0", "1. e4"))
		h.equal(h.find(library.GameQuery{Mine: true}), library.GameMatches{IDs: []int64{1}, Total: 7, NeedsNames: true})

		h.equal(h.session().SetNames([]string{"Ann77"}), nil)
		h.equal(h.find(library.GameQuery{Mine: true}), library.GameMatches{IDs: []int64{1, 2, 3, 4, 5, 6}, Total: 7})
		h.equal(h.rows(true), "[Bo-Ann win Ánn77-Birch win Birch-ann77 loss Cedar-Ann77 win Ann77-Cedar draw Ann77-Ann77]")
		h.equal(h.find(library.GameQuery{Mine: true, Result: "won"}).IDs, "[1 2 4]")
		h.equal(h.find(library.GameQuery{Mine: true, Result: "lost"}).IDs, "[3]")
		h.equal(h.find(library.GameQuery{Mine: true, Result: "won", Player: "birch"}).IDs, "[2]")
		h.equal(h.Switch(2), nil)
		h.equal(h.find(library.GameQuery{Mine: true, Result: "lost"}).IDs, "[1]")
	})
}

func TestAnImportEndsOnMyNewGames(t *testing.T) {
	withAnnAndBo(t, func(h household) {
		chosen := h.session().Settings.Get()
		chosen.BackgroundReview = false
		_, _ = h.session().SetSettings(chosen)
		h.equal(h.session().SetNames([]string{"Ann77"}), nil)
		lastWeek := gameOf("Ann77", "Birch", "1-0", "1. e4")
		h.importText(lastWeek)
		added := h.importText(gameOf("Birch", "Ann77", "1-0", "") + lastWeek + gameOf("Birch", "Cedar", "1-0", "1. e4") +
			gameOf("Ann77", "Cedar", "1/2-1/2", "1. e4") + gameOf("Cedar", "Ann77", "0-1", "1. e4"))
		h.equal(h.find(library.GameQuery{Mine: true, Added: added}).IDs, "[2 4 5]")
		h.equal(h.news(added), library.ImportNews{Games: 3, Won: 1, Lost: 1, Drawn: 1, Waiting: 2, Next: 4})

		h.equal(h.session().Save(func(ctx context.Context, tx *sql.Tx) error {
			_, err := tx.ExecContext(ctx, "INSERT INTO reviews (game_id, line, reviewed_at, review) VALUES (4, '', 0, '{}')")
			return err
		}), nil)
		h.equal([]int64{h.news(added).Next, h.news(added, 5).Next, h.news(added, 5, 4).Next}, "[5 4 0]")
		h.equal(h.news(h.importText(lastWeek)), library.ImportNews{})
	})
}

func TestALikelyNameIsOfferedOnce(t *testing.T) {
	withAnnAndBo(t, func(h household) {
		offered := func(moves string, players ...string) string {
			var written string
			for i := 0; i < len(players); i += 2 {
				written += gameOf(players[i], players[i+1], "*", moves)
			}
			return h.news(h.importText(written)).LikelyName
		}
		h.equal(offered("1. a3", "Amber", "?"), "")
		h.equal(offered("1. b3", "Amber", "Birch", "Birch", "Amber"), "")
		h.equal(offered("1. c3", "Amber", "Birch", "Cedar", "Amber", "Elm", "Fir", "Oak", "Yew"), "")
		h.equal(offered("1. d3", "Amber", "Birch", "Cedar", "amber", "Elm", "Fir"), "Amber")
		h.restartAfter(0)
		h.equal(offered("1. e3", "Amber", "Birch", "Cedar", "Amber"), "")
		h.equal(h.Switch(2), nil)
		h.equal(offered("1. f3", "Amber", "Birch", "Cedar", "Amber"), "Amber")
	})
}

func TestEachPersonsImportStartsInTheirLastFolder(t *testing.T) {
	withAnnAndBo(t, func(h household) {
		desktop := h.app.Desktop.(*fakeDesktop)
		startsIn := func() string {
			h.equal(h.games().ChooseFiles(), nil)
			synctest.Wait()
			return desktop.folder
		}
		h.equal(startsIn(), "")
		h.restartAfter(0)
		h.equal(startsIn(), filepath.Dir(desktop.file))
		h.equal(h.Switch(2), nil)
		h.equal(startsIn(), "")
	})
}
