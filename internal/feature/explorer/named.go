package explorer

import (
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/openings"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/rules"
)

// Named returns the best known openings that fit what was typed, and that leave a game to play.
func Named(typed string) []view.NamedWay {
	found := []view.NamedWay{}
	for opening := range openings.Find(typed) {
		if way := line.From(rules.Start(), opening.Moves...); way.Game().Ending() == rules.NoEnding {
			found = append(found, view.NamedWay{Name: opening.Name, Way: view.NewWay(way)})
		}
		if len(found) == view.MostWays {
			break
		}
	}
	return found
}
