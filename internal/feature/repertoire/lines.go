package repertoire

import (
	"cmp"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/openings"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/fold"
	"github.com/tabiya-chess/tabiya/rules"
)

// Lines returns a repertoire's first lines whose opening or chapter fits what was typed, each to its
// end. It leaves out those that end the game.
func (s *Service) Lines(side term.Side, typed string) ([]view.NamedWay, error) {
	b, err := s.open(side)
	f := lineFinder{wanted: openings.Search(typed), seen: map[*spot]bool{}, found: []view.NamedWay{}}
	for _, c := range b.chapters {
		f.follow(b.at(&c.Start), line.From(c.Start), c.Start, "")
	}
	return f.found, err
}

type lineFinder struct {
	wanted openings.Query
	seen   map[*spot]bool
	found  []view.NamedWay
}

// follow goes by position, so a line runs on into another chapter, and has one order of moves.
func (f *lineFinder) follow(at *spot, way line.Line, position rules.Position, opening string) {
	if f.seen[at] || len(f.found) == view.MostWays {
		return
	}
	f.seen[at] = true
	if named, found := openings.At(&position); found {
		opening = named.Name
	}
	for _, c := range at.choices {
		f.follow(c.to, way.Then(c.move), position.After(c.move), opening)
	}
	if at.hasMoves() || len(way.Moves) == 0 || position.Ending() != rules.NoEnding {
		return
	}
	if title := at.home.chapter.title(); f.wanted.Matches(fold.Text(opening + " " + title)) {
		f.found = append(f.found, view.NamedWay{Name: cmp.Or(opening, title), Way: view.NewWay(way)})
	}
}
