package view

import (
	"strings"
	"unicode"

	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
)

// Opponent is a level, a human-like opponent's rating, or else a person's name.
type Opponent struct {
	Level  int    `json:"level"`
	Rating int    `json:"rating"`
	Name   string `json:"name,omitempty"`
}

// Title returns what the opponent is called on the screen.
func (o Opponent) Title() text.Message {
	switch {
	case o.Rating > 0:
		return text.New("player.human-like", "rating", o.Rating)
	case o.Level > 0:
		return text.New("player.level", "level", o.Level)
	case o.Name == "":
		return text.New("player.unknown")
	}
	return text.Verbatim(o.Name)
}

// Outcome is a result from one player's side.
type Outcome string

// The outcomes.
const (
	Win       Outcome = "win"
	Loss      Outcome = "loss"
	Draw      Outcome = "draw"
	Abandoned Outcome = "abandoned"
)

// OutcomeFor returns what a result means for a side.
func OutcomeFor(side term.Side, result term.Result) Outcome {
	return map[term.Result]Outcome{
		term.WinFor(side): Win, term.WinFor(side.Other()): Loss, term.Drawn: Draw, term.Unfinished: Abandoned,
	}[result]
}

// Tally counts results.
type Tally struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Draws  int `json:"draws"`
}

// Count adds an outcome.
func (t *Tally) Count(outcome Outcome) {
	switch outcome {
	case Win:
		t.Wins++
	case Loss:
		t.Losses++
	case Draw:
		t.Draws++
	}
}

// NamedCount is how many there are of a motif, a theme or a player's games.
type NamedCount struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// OneLine leaves typed text with single spaces, and nothing that cannot be shown.
func OneLine(typed string) string {
	isGap := func(letter rune) bool { return unicode.IsSpace(letter) || unicode.IsControl(letter) }
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(typed, "\uFFFD"), isGap), " ")
}

const maxNameLength = 40

// TidyName makes a name one line that fits a card.
func TidyName(name string) string {
	letters := []rune(OneLine(name))
	return strings.TrimSpace(string(letters[:min(len(letters), maxNameLength)]))
}
