package play

import (
	"strconv"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

// openingTag says in PGN how many half-moves were given, and not played.
const openingTag = "OpeningPlies"

func openingOf(given line.Line) Opening {
	if len(given.Moves) == 0 {
		return Opening{}
	}
	return Opening{FEN: given.Start.FEN(), Moves: strings.Join(given.UCI(), " ")}
}

// readOpening returns the opening that a game's tag marks.
func readOpening(game *tree.Game) Opening {
	plies, _ := strconv.Atoi(game.Tag(openingTag)) // most games have none
	return openingOf(game.Line().Upto(max(plies, 0)))
}

// line refuses an opening in which the game would be over. The zero Opening has no moves.
func (o Opening) line() (line.Line, error) {
	if o == (Opening{}) {
		return line.Line{}, nil
	}
	start, _, err := rules.ParseFEN(o.FEN)
	if err != nil {
		return line.Line{}, err
	}
	given, err := line.Parse(start, strings.Fields(o.Moves))
	if err != nil || len(given.Moves) == 0 {
		return line.Line{}, text.New("refusal.opening-illegal")
	}
	history := rules.NewGame(start)
	for _, move := range given.Moves {
		_ = history.Play(move) // Parse has checked it
		if ending := term.EndingOf(history.Ending()); ending != "" {
			return line.Line{}, text.New("refusal.already-over", "ending", ending)
		}
	}
	return given, nil
}
