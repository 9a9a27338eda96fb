package play

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/players/human"
	"github.com/tabiya-chess/tabiya/internal/players/opponent"
)

const (
	topLevel            = opponent.Levels
	minRating           = human.MinRating
	maxRating           = human.MaxRating
	ratingStep          = 100
	firstRating         = 1000
	maxClockSeconds     = 3 * 60 * 60
	maxIncrementSeconds = 3 * 60
	maxNameLength       = 40
	randomSide          = "random"
)

// choices is what the next launch must know beside the games: the mode on the
// board, and the options last chosen for each mode.
type choices struct {
	Mode     string       `json:"mode"`
	Computer view.Options `json:"computer"`
	Together view.Options `json:"together"`
}

func firstChoices() choices {
	computer := view.Options{Mode: view.ModeComputer, Level: 3, Rating: firstRating, Side: "white"}
	together := computer
	together.Mode = view.ModeTogether
	return choices{Mode: view.ModeComputer, Computer: computer, Together: together}
}

func (c *choices) options(mode string) *view.Options {
	if mode == view.ModeTogether {
		return &c.Together
	}
	return &c.Computer
}

func (c *choices) valid() bool {
	return isMode(c.Mode) && c.Computer.Mode == view.ModeComputer && c.Together.Mode == view.ModeTogether &&
		checkOptions(c.Computer) == nil && checkOptions(c.Together) == nil
}

func isMode(mode string) bool { return mode == view.ModeComputer || mode == view.ModeTogether }

func badOption(format string, args ...any) *view.Refusal {
	refusal := view.Refuse(view.RefusedBadOptions)
	refusal.Message = fmt.Sprintf(format, args...)
	return refusal
}

func checkOptions(o view.Options) *view.Refusal {
	switch {
	case !isMode(o.Mode):
		return badOption("There is no mode %q", o.Mode)
	case o.ClockSeconds < 0 || o.ClockSeconds > maxClockSeconds:
		return badOption("Each side can have up to %d minutes", maxClockSeconds/60)
	case o.IncrementSeconds < 0 || o.IncrementSeconds > maxIncrementSeconds:
		return badOption("The increment can be up to %d seconds", maxIncrementSeconds)
	case o.Mode == view.ModeTogether:
		return nil
	case !slices.Contains([]string{"white", "black", randomSide}, o.Side):
		return badOption("There is no side %q", o.Side)
	case o.HumanLike && (o.Rating < minRating || o.Rating > maxRating || o.Rating%ratingStep != 0):
		return badOption("Ratings go from %d to %d in steps of %d", minRating, maxRating, ratingStep)
	case !o.HumanLike && (o.Level < 1 || o.Level > topLevel):
		return badOption("Levels go from 1 to %d", topLevel)
	}
	return nil
}

// opponentOf returns the zero Opponent for two players.
func opponentOf(o view.Options) view.Opponent {
	switch {
	case o.Mode == view.ModeTogether:
		return view.Opponent{}
	case o.HumanLike:
		return view.Opponent{Rating: o.Rating}
	}
	return view.Opponent{Level: o.Level}
}

func checkSettings(s view.Settings) *view.Refusal {
	switch {
	case !slices.Contains([]string{"system", "light", "dark"}, s.Theme):
		return badOption("There is no theme %q", s.Theme)
	case !slices.Contains([]string{"auto", "on", "off"}, s.FaceToFace):
		return badOption("Face-to-face cannot be %q", s.FaceToFace)
	}
	return nil
}

// tidyName makes a name one line that fits a card.
func tidyName(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	letters := []rune(strings.Join(words, " "))
	return strings.TrimSpace(string(letters[:min(len(letters), maxNameLength)]))
}
