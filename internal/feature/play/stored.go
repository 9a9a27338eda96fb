package play

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/clock"
	"github.com/tabiya-chess/tabiya/rules"
)

// storedGame is the JSON in live_games. Its names are part of the data format.
type storedGame struct {
	origin
	Moves []string `json:"moves"`
	// Clocks holds White's and Black's milliseconds at the start and after each
	// move, and last as the game was saved.
	Clocks [][2]int64 `json:"clocks,omitempty"`
	Ending *ending    `json:"ending,omitempty"`
}

func (g *game) encode() (string, error) {
	stored := storedGame{origin: g.origin, Moves: []string{}, Ending: g.ending}
	for _, move := range g.moves {
		stored.Moves = append(stored.Moves, move.UCI)
	}
	if g.clock != nil {
		for _, times := range append(slices.Clone(g.times), g.clock.Times()) {
			stored.Clocks = append(stored.Clocks, [2]int64{times[0].Milliseconds(), times[1].Milliseconds()})
		}
	}
	text, err := json.Marshal(stored)
	return string(text), err
}

// decodeGame replays a stored game. A timed one comes back paused.
func decodeGame(text string) (*game, error) {
	var stored storedGame
	if err := json.Unmarshal([]byte(text), &stored); err != nil {
		return nil, err
	}
	if refusal := checkOptions(stored.Options); refusal != nil {
		return nil, errors.New(refusal.Message)
	}
	start := stored.usualStart()
	if stored.FEN != "" {
		var err error
		if start, _, err = rules.ParseFEN(stored.FEN); err != nil {
			return nil, err
		}
	}
	g := newGame(stored.origin, start)
	for _, uci := range stored.Moves {
		position := g.line.Position()
		legal := position.LegalMoves()
		index := slices.IndexFunc(legal, func(move rules.Move) bool { return position.UCI(move) == uci })
		if index < 0 {
			return nil, fmt.Errorf("%s is not a legal move", uci)
		}
		if err := g.play(legal[index]); err != nil {
			return nil, fmt.Errorf("move %s: %w", uci, err)
		}
	}
	if g.ending == nil {
		g.ending = stored.Ending
	}
	if g.clock != nil {
		if len(stored.Clocks) != len(g.times)+1 {
			return nil, errors.New("the clocks do not match the moves")
		}
		for ply := range g.times {
			g.times[ply] = timesOf(stored.Clocks[ply])
		}
		g.clock.Set(timesOf(stored.Clocks[len(g.times)]))
		g.pause()
	}
	return g, nil
}

func timesOf(millis [2]int64) clock.Times {
	return clock.Times{time.Duration(millis[0]) * time.Millisecond, time.Duration(millis[1]) * time.Millisecond}
}
