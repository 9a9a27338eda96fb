package play

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/clock"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/rules"
)

// The JSON names in this file are part of the data format.

// storedOptions converts to and from Options, so the two cannot drift apart unnoticed.
type storedOptions struct {
	Mode             Mode      `json:"mode"`
	HumanLike        bool      `json:"humanLike"`
	Match            bool      `json:"match,omitempty"`
	Level            int       `json:"level"`
	Rating           int       `json:"rating"`
	Side             term.Side `json:"side"`
	ClockSeconds     int       `json:"clockSeconds"`
	IncrementSeconds int       `json:"incrementSeconds"`
	Chess960         bool      `json:"chess960"`
	White            int64     `json:"white,omitempty"`
	Black            int64     `json:"black,omitempty"`
	Odds             Odds      `json:"odds,omitzero"`
	Opening          Opening   `json:"opening,omitzero"`
}

// Odds make a game uneven. The own side is the person's against the computer, and White with two players.
type Odds struct {
	// OwnPiece and OtherPiece are what each side starts without.
	OwnPiece   term.Kind `json:"ownPiece" ts_type:"'' | term.Kind"`
	OtherPiece term.Kind `json:"otherPiece" ts_type:"'' | term.Kind"`
	// OtherClockSeconds, unless it is 0, gives the other side a time of its own, with OtherIncrementSeconds.
	OtherClockSeconds     int `json:"otherClockSeconds"`
	OtherIncrementSeconds int `json:"otherIncrementSeconds"`
}

// Opening is the moves with which a game begins, in UCI notation with spaces between, and the position before them.
type Opening struct {
	FEN   string `json:"fen"`
	Moves string `json:"moves"`
}

// choices is what the next launch must know beside the games: the mode on the
// board, and the options last chosen for each mode.
type choices struct {
	Mode     Mode          `json:"mode"`
	Computer storedOptions `json:"computer"`
	Together storedOptions `json:"together"`
}

// origin is who plays a game, and from where.
type origin struct {
	// Key names the game in the database for good.
	Key     string        `json:"key"`
	Options storedOptions `json:"options"`
	// You is empty with two players.
	You term.Side `json:"you"`
	// FEN is the start of a set-up game, and Number960 that of a Chess960 one.
	FEN       string    `json:"fen,omitempty"`
	Number960 int       `json:"number960,omitempty"`
	Started   time.Time `json:"started"`
	// Names are those of the people who play, by colour, where they have one.
	Names [2]string `json:"names"`
	// StandInPly is the first half-move that another opponent made for a failed search, or 0.
	StandInPly int `json:"standInPly,omitempty"`
}

// ending is why a game is over.
type ending struct {
	Reason term.Ending `json:"reason"`
	// By is the side that resigned or ran out of time.
	By term.Side `json:"by,omitempty"`
}

// storedGame is the JSON in live_games.
type storedGame struct {
	origin
	Moves []string `json:"moves"`
	// Clocks holds White's and Black's milliseconds at the start and after each
	// move, and last as the game was saved.
	Clocks   [][2]int64 `json:"clocks,omitempty"`
	Ending   *ending    `json:"ending,omitempty"`
	DrawHeld bool       `json:"drawHeld,omitempty"`
	Notes    string     `json:"notes,omitempty"`
}

func (g *game) encode() (string, error) {
	stored := storedGame{origin: g.origin, Moves: line.Of(g.history).UCI(), Ending: g.ending, DrawHeld: g.drawHeld, Notes: g.notes}
	if g.clock != nil {
		for _, times := range append(slices.Clone(g.times), g.clock.Times()) {
			stored.Clocks = append(stored.Clocks, [2]int64{times[0].Milliseconds(), times[1].Milliseconds()})
		}
	}
	encoded, err := json.Marshal(stored)
	return string(encoded), err
}

// decodeGame replays a stored game. A timed one comes back paused.
func decodeGame(encoded string) (*game, error) {
	var stored storedGame
	if err := json.Unmarshal([]byte(encoded), &stored); err != nil {
		return nil, err
	}
	start, err := stored.start()
	if err = cmp.Or(err, stored.Options.check()); err != nil {
		return nil, err
	}
	played, err := line.Parse(start, stored.Moves)
	if err != nil {
		return nil, err
	}
	g := newGame(stored.origin, start)
	if len(played.Moves) < g.given {
		return nil, errors.New("the moves do not match the opening")
	}
	for _, move := range played.Moves {
		_ = g.play(move) // Parse has checked it
	}
	g.ending, g.notes = cmp.Or(g.ending, stored.Ending), stored.Notes
	if stored.DrawHeld && g.ending != nil {
		g.ending, g.drawHeld = nil, true
	}
	g.archived = g.ending != nil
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

func (o origin) start() (start rules.Position, err error) {
	switch fen := cmp.Or(o.FEN, o.Options.Opening.FEN); {
	case fen != "":
		start, _, err = rules.ParseFEN(fen)
		return start, err
	case o.Options.Chess960:
		return without(rules.Start960(o.Number960), o.missing())
	}
	return without(rules.Start(), o.missing())
}

func timesOf(millis [2]int64) clock.Times {
	return clock.Times{time.Duration(millis[0]) * time.Millisecond, time.Duration(millis[1]) * time.Millisecond}
}

// salvage returns what is legal of a stored game that cannot be resumed, with all that was stored as its comment.
func salvage(encoded string) *tree.Game {
	var stored storedGame
	_ = json.Unmarshal([]byte(encoded), &stored) // it fills in what it can read
	position, err := stored.start()
	if err != nil {
		position = rules.Start()
	}
	game := tree.New(position)
	game.SetTag("Event", "Unfinished game")
	game.SetTag("Site", "Tabiya")
	game.Root.SetComment(encoded)
	node := game.Root
	for _, written := range stored.Moves {
		move, err := position.ParseMove(written)
		if err != nil {
			break
		}
		node = game.Append(node, move)
		position.Play(move)
	}
	return game
}
