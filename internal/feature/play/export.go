package play

import (
	"fmt"
	"strconv"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// PGN returns the game on the board.
func (t *Table) PGN() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return pgn.Format(t.export(t.game()))
}

// Share returns the result and the series in words, and then the game.
func (t *Table) Share() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	g := t.export(t.game())
	series := t.series[t.choices.Mode]
	return text.New("player.share-"+string(t.choices.Mode), "white", g.Tag("White"), "black", g.Tag("Black"), "result", g.Result(),
		"wins", series.Wins, "losses", series.Losses, "draws", series.Draws).String() + "\n\n" + pgn.Format(g)
}

// tagName is a side's name in PGN, which is English in every language.
func (t *Table) tagName(g *game, side term.Side) string {
	if g.isPerson(side) {
		return t.title(g, side).String()
	}
	return "Tabiya " + t.title(g, side).String()
}

func (t *Table) export(g *game) *tree.Game {
	exported := tree.New(g.history.PositionAt(0))
	exported.Tags = []tree.Tag{
		{Name: "Event", Value: "Casual game"},
		{Name: "Site", Value: "Tabiya"},
		{Name: "Date", Value: g.Started.Format("2006.01.02")},
		{Name: "Round", Value: "-"},
		{Name: "White", Value: t.tagName(g, term.White)},
		{Name: "Black", Value: t.tagName(g, term.Black)},
		{Name: "Result", Value: string(g.result())},
	}
	if g.clock != nil {
		exported.SetTag("TimeControl", timeControl(g.Options))
	}
	if g.ending != nil && g.ending.Reason == term.OutOfTime {
		exported.SetTag("Termination", "time forfeit")
	}
	node := exported.Root
	for ply, move := range g.history.Moves() {
		node = exported.Append(node, move)
		if g.clock != nil {
			node.SetClock(g.times[ply+1][g.moves[ply].Color.Color()].Truncate(time.Second))
		}
	}
	return exported
}

func timeControl(options storedOptions) string {
	if options.IncrementSeconds == 0 {
		return strconv.Itoa(options.ClockSeconds)
	}
	return fmt.Sprintf("%d+%d", options.ClockSeconds, options.IncrementSeconds)
}
