package play

import (
	"fmt"
	"strconv"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/pgn"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/rules"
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
	white, black, series := g.Tag("White"), g.Tag("Black"), t.series[t.choices.Mode]
	score := fmt.Sprintf("%d won, %d lost, %d drawn", series.Wins, series.Losses, series.Draws)
	if t.choices.Mode == view.ModeTogether {
		score = fmt.Sprintf("%s %d, %s %d, drawn %d", white, series.Wins, black, series.Losses, series.Draws)
	}
	return fmt.Sprintf("%s %s %s\nSeries today: %s\n\n%s", white, g.Result(), black, score, pgn.Format(g))
}

func (t *Table) export(g *game) *tree.Game {
	name := func(side rules.Color) string {
		if g.isPerson(side.String()) {
			return t.playerName(g, side)
		}
		return "Tabiya " + t.playerName(g, side)
	}
	exported := tree.New(g.line.PositionAt(0))
	exported.Tags = []tree.Tag{
		{Name: "Event", Value: "Casual game"},
		{Name: "Site", Value: "Tabiya"},
		{Name: "Date", Value: g.Started.Format("2006.01.02")},
		{Name: "Round", Value: "-"},
		{Name: "White", Value: name(rules.White)},
		{Name: "Black", Value: name(rules.Black)},
		{Name: "Result", Value: g.resultTag()},
	}
	if g.clock != nil {
		exported.SetTag("TimeControl", timeControl(g.Options))
	}
	if g.ending != nil && g.ending.Reason == outOfTime {
		exported.SetTag("Termination", "time forfeit")
	}
	node := exported.Root
	for ply, move := range g.line.Moves() {
		node = exported.Append(node, move)
		if g.clock != nil {
			before := g.line.PositionAt(ply)
			node.SetClock(g.times[ply+1][before.Turn()].Truncate(time.Second))
		}
	}
	return exported
}

func timeControl(options view.Options) string {
	if options.IncrementSeconds == 0 {
		return strconv.Itoa(options.ClockSeconds)
	}
	return fmt.Sprintf("%d+%d", options.ClockSeconds, options.IncrementSeconds)
}
