package play

import (
	"cmp"
	"slices"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/internal/players/human"
	"github.com/tabiya-chess/tabiya/internal/players/opponent"
)

const (
	topLevel   = opponent.Levels
	minRating  = human.MinRating
	maxRating  = human.MaxRating
	ratingStep = 100

	randomSide term.Side = "random"
)

func firstChoices() choices {
	computer := storedOptions{Mode: Computer, Level: 3, Rating: firstEstimate, Side: term.White}
	together := computer
	together.Mode = Together
	return choices{Mode: Computer, Computer: computer, Together: together}
}

func (c *choices) options(mode Mode) *storedOptions {
	if mode == Together {
		return &c.Together
	}
	return &c.Computer
}

func (c *choices) valid() bool {
	return c.Mode.valid() && c.Computer.Mode == Computer && c.Together.Mode == Together && c.Computer.check() == nil && c.Together.check() == nil
}

func (m Mode) valid() bool { return m == Computer || m == Together }

func (o storedOptions) check() error {
	controls := o.controls()
	_, openingErr := o.Opening.line()
	switch err := cmp.Or(controls[0].check(), controls[1].check(), openingErr); {
	case err != nil:
		return err
	case !o.Odds.piecesValid():
		return text.New("refusal.invalid")
	case o.hasOpening() && o.Odds.hasPieces():
		return text.New("refusal.opening-with-odds")
	case o.Mode == Together:
		return nil
	case o.Mode != Computer, !slices.Contains([]term.Side{term.White, term.Black, randomSide}, o.Side),
		o.HumanLike && (o.Rating < minRating || o.Rating > maxRating || o.Rating%ratingStep != 0),
		!o.HumanLike && (o.Level < 1 || o.Level > topLevel):
		return text.New("refusal.invalid")
	}
	return nil
}

func (o storedOptions) hasOpening() bool { return o.Opening != Opening{} }

// opponent returns the zero Opponent for two players.
func (o storedOptions) opponent() view.Opponent {
	switch {
	case o.Mode == Together:
		return view.Opponent{}
	case o.HumanLike:
		return view.Opponent{Rating: o.Rating}
	}
	return view.Opponent{Level: o.Level}
}
