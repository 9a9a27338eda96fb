package play

import (
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/rules"
)

// seats returns the person credited with each side of a game at a host's board, or 0 for the
// computer, a guest or somebody who has been removed.
func (p Preferences) seats(g *game, host int64) (seats [2]int64) {
	for color, chosen := range [2]int64{g.Options.White, g.Options.Black} {
		if g.mode() == Computer || chosen == Host {
			chosen = host
		}
		if _, known := p.People[chosen]; known && g.isPerson(term.SideOf(rules.Color(color))) {
			seats[color] = chosen
		}
	}
	return seats
}

// namesIn gives each side its person's name. Somebody who moves for both sides is not named twice.
func (p Preferences) namesIn(g *game, host int64) (names [2]string) {
	seats := p.seats(g, host)
	for color, person := range seats {
		if seats[0] != seats[1] {
			names[color] = p.People[person]
		}
		if g.mode() == Together && names[color] == "" {
			names[color] = p.Names[color]
		}
	}
	return names
}

// seated returns options in which the host has both sides only while nobody else has a place here.
func (p Preferences) seated(options storedOptions) storedOptions {
	if options.Mode == Together && options.White == Host && options.Black == Host && len(p.People) > 1 {
		options.Black = Guest
	}
	return options
}
