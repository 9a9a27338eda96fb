package play

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tabiya-chess/tabiya/internal/chess/clock"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/rules"
)

// game is one game with its clock. Its table's lock guards it.
type game struct {
	origin
	history *rules.Game
	moves   []view.Move
	// given is how many of the moves came with the opening.
	given int
	// clock is nil in an untimed game. times[n] is how it stood after n half-moves.
	clock  *clock.Clock
	times  []clock.Times
	paused bool
	ending *ending
	// drawHeld is set, in place of the ending, while the coach looks at the move that drew the game.
	drawHeld bool
	// notes is the game as PGN, if the user has annotated it on the analysis board.
	notes string

	serial, node int64
	unsaved      bool
	libraryID    int64
	// archived is set for a game that had ended when it was read.
	archived bool
}

func newGame(o origin, start rules.Position) *game {
	g := &game{origin: o, history: rules.NewGame(start), moves: []view.Move{}, serial: feature.NextSerial(), node: feature.NextSerial()}
	g.given = len(strings.Fields(o.Options.Opening.Moves))
	if g.clock = o.newClock(); g.clock != nil {
		g.times = []clock.Times{g.clock.Times()}
	}
	g.noticeEnding()
	return g
}

func (g *game) mode() Mode { return g.Options.Mode }

func (g *game) setUp() bool { return g.FEN != "" }

func (g *game) turn() term.Side {
	position := g.history.Position()
	return term.SideOf(position.Turn())
}

func (g *game) isPerson(side term.Side) bool { return g.You == "" || g.You == side }

func (g *game) personToMove() bool { return g.isPerson(g.turn()) }

func (g *game) personHasMoved() bool {
	return slices.ContainsFunc(g.moves[g.given:], func(move view.Move) bool { return g.isPerson(move.Color) })
}

func (g *game) inProgress() bool { return g.ending == nil && g.personHasMoved() }

// isLive reports whether somebody may move now.
func (g *game) isLive() bool { return g.ending == nil && !g.paused }

// wasPlayed tells a game worth keeping from a board that nobody touched.
func (g *game) wasPlayed() bool {
	return g.personHasMoved() || g.ending != nil && (len(g.moves) > g.given || g.ending.Reason == term.Resigned)
}

func (g *game) play(move rules.Move) error {
	before := g.history.Position()
	if err := g.history.Play(move); err != nil {
		return err
	}
	g.moves = append(g.moves, view.NewMove(before, move))
	if g.clock != nil {
		if len(g.moves) > g.given {
			g.clock.Press(before.Turn())
		}
		g.times = append(g.times, g.clock.Times())
	}
	g.noticeEnding()
	return nil
}

func (g *game) noticeEnding() {
	if reason := g.history.Ending(); reason != rules.NoEnding {
		g.ending = &ending{Reason: term.EndingOf(reason)}
	}
}

// takeBack removes the last move that a person made, with any reply to it.
func (g *game) takeBack() {
	for done := false; !done && g.history.Undo(); {
		last := len(g.moves) - 1
		done = g.isPerson(g.moves[last].Color)
		g.moves = g.moves[:last]
	}
	if g.clock != nil {
		g.times = g.times[:len(g.moves)+1]
		g.clock.Set(g.times[len(g.moves)])
	}
	g.paused, g.drawHeld = g.paused && g.inProgress(), false
	if g.StandInPly > len(g.moves) {
		g.StandInPly = 0
	}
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

// winner returns no side for a draw, or a game that has not ended.
func (g *game) winner() term.Side {
	switch position := g.history.Position(); {
	case g.ending == nil:
	case g.ending.Reason == term.Checkmate:
		return g.turn().Other()
	case g.ending.By != "" && position.CanMate(g.ending.By.Other().Color()):
		return g.ending.By.Other()
	}
	return ""
}

func (g *game) result() term.Result {
	if g.ending == nil {
		return term.Unfinished
	}
	return term.WinFor(g.winner())
}

// outcome is the result for the person, or with two players for White.
func (g *game) outcome() view.Outcome { return view.OutcomeFor(cmp.Or(g.You, term.White), g.result()) }

// isContest reports whether a result belongs in the series. Odds and an opening only keep it out of the record.
func (g *game) isContest() bool {
	return !g.setUp() && g.StandInPly == 0 && !strings.HasSuffix(g.Key, replayMark)
}

func (g *game) counts() bool { return g.ending != nil && g.whyNotCounted() == nil }

func (g *game) whyNotCounted() *text.Message {
	switch {
	case !g.isContest():
		return new(text.New("result.notCounted", "setUp", g.setUp()))
	case g.Options.Odds != Odds{}:
		return new(text.New("result.withOdds"))
	case g.given > 0:
		return new(text.New("result.fromOpening"))
	}
	return nil
}
