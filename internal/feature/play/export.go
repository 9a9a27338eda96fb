package play

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// PGN returns the game on the board.
func (t *Table) PGN() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return pgn.Format(t.game().export())
}

// Share returns the result and the series in words, and then the game.
func (t *Table) Share() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	g := t.game().export()
	lines := []string{g.Tag("White") + " " + g.Result() + " " + g.Tag("Black")}
	if series := t.seriesOf(t.game()); series != nil {
		lines = append(lines, text.New("player.series-"+string(t.choices.Mode), "white", g.Tag("White"), "black", g.Tag("Black"),
			"wins", series.Wins, "losses", series.Losses, "draws", series.Draws).String())
	}
	return strings.Join(append(lines, "", pgn.Format(g)), "\n")
}

// Unsaved returns the games whose latest moves or result are not on disk.
func (t *Table) Unsaved() (games []feature.UnsavedGame) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, g := range slices.Concat(t.unsaved.retired, []*game{t.games[Computer], t.games[Together]}) {
		if g != nil && g.unsaved && g.wasPlayed() && g.libraryID == 0 {
			games = append(games, feature.UnsavedGame{Game: g.export()})
		}
	}
	return games
}

// tagName is a side's name in PGN, which is English in every language.
func (g *game) tagName(side term.Side) string {
	if g.isPerson(side) {
		return g.title(side).InEnglish()
	}
	return "Tabiya " + g.title(side).InEnglish()
}

func (g *game) export() *tree.Game {
	exported := tree.New(g.history.PositionAt(0))
	exported.Tags = []tree.Tag{
		{Name: "Event", Value: "Casual game"},
		{Name: "Site", Value: "Tabiya"},
		{Name: "Date", Value: g.Started.Format("2006.01.02")},
		{Name: "Round", Value: "-"},
		{Name: "White", Value: g.tagName(term.White)},
		{Name: "Black", Value: g.tagName(term.Black)},
		{Name: "Result", Value: string(g.result())},
	}
	exported.SetTag("UTCDate", g.Started.UTC().Format("2006.01.02"))
	exported.SetTag("UTCTime", g.Started.UTC().Format(time.TimeOnly))
	if g.clock != nil {
		g.writeControls(exported)
	}
	if g.given > 0 {
		exported.SetTag(openingTag, strconv.Itoa(g.given))
	}
	if g.ending != nil && g.ending.Reason == term.OutOfTime {
		exported.SetTag("Termination", "time forfeit")
	}
	node := exported.Root
	for ply, move := range g.history.Moves() {
		node = exported.Append(node, move)
		if g.clock != nil && ply >= g.given {
			node.SetClock(g.times[ply+1][g.moves[ply].Color.Color()].Truncate(time.Second))
		}
	}
	if annotated, err := pgn.Parse(g.notes); err == nil {
		annotated.Tags = nil
		exported.Merge(annotated)
	}
	return exported
}
