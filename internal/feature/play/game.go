package play

import (
	"crypto/rand"
	"slices"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/clock"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/rules"
)

// The endings that the board does not show by itself.
const (
	resigned   = "resigned"
	outOfTime  = "time"
	drawAgreed = "agreed"
)

// origin is how a game began. It is stored as it stands.
type origin struct {
	// Key names the game in the database for good.
	Key     string       `json:"key"`
	Options view.Options `json:"options"`
	// You is empty with two players.
	You string `json:"you"`
	// FEN is the start of a set-up game, and Number960 that of a Chess960 one.
	FEN       string    `json:"fen,omitempty"`
	Number960 int       `json:"number960,omitempty"`
	Started   time.Time `json:"started"`
}

// ending is why a game is over.
type ending struct {
	Reason string `json:"reason"`
	// By is the side that resigned or ran out of time.
	By string `json:"by,omitempty"`
}

// game is one game with its clock. Its table's lock guards it.
type game struct {
	origin
	line  *rules.Game
	moves []view.Move
	// clock is nil in an untimed game. times[n] is how it stood after n half-moves.
	clock  *clock.Clock
	times  []clock.Times
	paused bool
	ending *ending

	serial, node int64
	unsaved      bool
	libraryID    int64
}

func newOrigin(options view.Options) origin {
	return origin{Key: rand.Text(), Options: options, Started: time.Now()}
}

func newGame(o origin, start rules.Position) *game {
	g := &game{origin: o, line: rules.NewGame(start), moves: []view.Move{}}
	if base := time.Duration(o.Options.ClockSeconds) * time.Second; base > 0 {
		g.times = []clock.Times{{base, base}}
		g.clock = clock.New(g.times[0], time.Duration(o.Options.IncrementSeconds)*time.Second)
	}
	g.noticeEnding()
	return g
}

func (g *game) mode() string { return g.Options.Mode }

func (g *game) setUp() bool { return g.FEN != "" }

func (g *game) turn() rules.Color {
	position := g.line.Position()
	return position.Turn()
}

func (g *game) isPerson(side string) bool { return g.You == "" || g.You == side }

func (g *game) personToMove() bool { return g.isPerson(g.turn().String()) }

func (g *game) personHasMoved() bool {
	return slices.ContainsFunc(g.moves, func(move view.Move) bool { return g.isPerson(move.Color) })
}

func (g *game) inProgress() bool { return g.ending == nil && g.personHasMoved() }

// isLive reports whether somebody may move now.
func (g *game) isLive() bool { return g.ending == nil && !g.paused }

// wasPlayed tells a game worth keeping from a board that nobody touched.
func (g *game) wasPlayed() bool {
	return g.personHasMoved() || g.ending != nil && (len(g.moves) > 0 || g.ending.Reason == resigned)
}

func (g *game) play(move rules.Move) error {
	before := g.line.Position()
	if err := g.line.Play(move); err != nil {
		return err
	}
	g.moves = append(g.moves, view.NewMove(before, move))
	if g.clock != nil {
		g.clock.Press()
		g.times = append(g.times, g.clock.Times())
	}
	g.noticeEnding()
	return nil
}

func (g *game) noticeEnding() {
	if reason := g.line.Ending(); reason != rules.NoEnding {
		g.ending = &ending{Reason: reason.String()}
	}
}

// takeBack removes the last move that a person made, with any reply to it.
func (g *game) takeBack() {
	for done := false; !done && g.line.Undo(); {
		last := len(g.moves) - 1
		done = g.isPerson(g.moves[last].Color)
		g.moves = g.moves[:last]
	}
	if g.clock != nil {
		g.times = g.times[:len(g.moves)+1]
		g.clock.Set(g.times[len(g.moves)])
	}
	g.paused = g.paused && g.inProgress()
}

// pause holds a timed game, and reports whether it was running.
func (g *game) pause() bool {
	if g.clock == nil || g.paused || !g.inProgress() {
		return false
	}
	g.clock.Stop()
	g.paused = true
	return true
}

// winner returns "" for a draw, or a game that has not ended.
func (g *game) winner() string {
	if g.ending == nil {
		return ""
	}
	if g.ending.Reason == rules.Checkmate.String() {
		return g.turn().Other().String()
	}
	position := g.line.Position()
	for _, side := range []rules.Color{rules.White, rules.Black} {
		if g.ending.By == side.Other().String() && position.CanMate(side) {
			return side.String()
		}
	}
	return ""
}

// resultTag returns the result as PGN writes it.
func (g *game) resultTag() string {
	if g.ending == nil {
		return "*"
	}
	return map[string]string{"white": "1-0", "black": "0-1", "": "1/2-1/2"}[g.winner()]
}

// outcome is the result for the person, or with two players for White.
func (g *game) outcome() outcome {
	switch winner := g.winner(); {
	case g.ending == nil:
		return abandoned
	case winner == "":
		return draw
	case winner == g.You, g.You == "" && winner == "white":
		return win
	}
	return loss
}

func (g *game) counts() bool { return g.ending != nil && !g.setUp() }
