// Package play is the live game. One Table, under one lock, owns the moves, the
// clock, the outcome and the search. Every change goes the same way: validate,
// change, bring the search and the clock in line, save, and only then show.
package play

import (
	"context"
	"database/sql"
	"sync"
	"time"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/jobs"
	"github.com/tabiya-chess/tabiya/internal/platform/text"
	"github.com/tabiya-chess/tabiya/internal/players/opponent"
	"github.com/tabiya-chess/tabiya/rules"
)

// Library keeps the games that leave the board, within the transaction that counts them.
type Library interface {
	AddPlayed(ctx context.Context, tx *sql.Tx, game *tree.Game) (id int64, err error)
	Load(ctx context.Context, tx *sql.Tx, id int64) (view.StoredGame, error)
	Update(ctx context.Context, tx *sql.Tx, id, revision int64, game *tree.Game) error
}

// Config is what a table needs of the other features.
type Config struct {
	// Choose finds the computer's moves. It may be asked again while a cancelled search is still returning.
	Choose func(context.Context, opponent.Spec, engine.Request) (opponent.Choice, error)
	// ReplyDelay is the least time between a move and the reply.
	ReplyDelay  time.Duration
	Preferences func() Preferences
	// SwapNames has the preferences give each of two players the other colour.
	SwapNames func()
	Library   Library
	// OnArchived is called once a game is in the library. It must return quickly.
	OnArchived func()
	// OnMistake is told of a mistake that the coach found after a game's last move. It must return quickly.
	OnMistake func(game line.Line, verdict review.Move, against view.Opponent)
	// OnLengthened is told the new digest of a resumed game's main line, in the transaction that stores it.
	OnLengthened func(ctx context.Context, tx *sql.Tx, gameID int64, line string) error
}

// Preferences are the settings that play follows.
type Preferences struct {
	// People has everyone's name by their id. Names are for two players who have none of their own, by colour.
	People                      map[int64]string
	Names                       [2]string
	Premoves, DrawOffers, Coach bool
}

// Table is the state of play. It is safe for concurrent use.
type Table struct {
	env    feature.Env
	config Config
	report func(error)

	mu       sync.Mutex
	closed   bool
	choices  choices
	games    map[Mode]*game
	record   record
	meetings []meeting
	aids     aids
	unsaved  unsaved
	// opening is the store's count of openings at the last save.
	opening int

	search *search
	flag   *jobs.Job
}

// aids are the help and the premove. They last for one position.
type aids struct {
	advice   advice
	coaching coaching
	premove  *view.MoveInput
	// repliedTo is the node before this one, if the computer's move led here.
	repliedTo int64
}

// New returns a table that must be resumed before any command.
func New(env feature.Env, config Config) *Table {
	return &Table{env: env, config: config, choices: firstChoices(), games: map[Mode]*game{}}
}

// Resume goes on where play was left, or else sets up the first game.
func (t *Table) Resume() {
	t.change(func() *view.Refusal {
		t.report = t.env.Saves.Add(t.Refresh)
		t.load()
		t.fillSeat()
		return nil
	})
}

// Close stops the search and the clock, and saves what is left.
func (t *Table) Close() {
	t.change(func() *view.Refusal {
		t.pause()
		t.closed = true
		return nil
	})
}

// State returns play as it stands.
func (t *Table) State() Reply { return t.change(func() *view.Refusal { return nil }) }

// Refresh catches up with the time, the preferences and the disk, and shows the result.
func (t *Table) Refresh() { t.publish(func() {}) }

// change runs one command.
func (t *Table) change(command func() *view.Refusal) Reply {
	t.mu.Lock()
	defer t.mu.Unlock()
	refusal := view.Refuse(view.RefusedUnavailable)
	if !t.closed {
		t.callFlag()
		refusal = command()
		if !t.coachHolds() {
			t.releaseDraw()
		}
		t.followPreferences()
		t.reconcileClock()
		t.reconcileSearch()
		t.save()
	}
	return Reply{Snapshot: t.snapshot(), Refusal: refusal, Notices: []text.Message{}}
}

// publish makes a change that no command asked for, and sends it to the page.
func (t *Table) publish(work func()) {
	if reply := t.change(func() *view.Refusal { work(); return nil }); reply.Refusal == nil {
		t.env.Emit(EventSnapshot, reply.Snapshot)
	}
}

// followPreferences leaves a finished game the names of those who played it.
func (t *Table) followPreferences() {
	preferences := t.config.Preferences()
	if !preferences.Premoves {
		t.aids.premove = nil
	}
	for _, g := range t.games {
		if g.ending == nil {
			g.Names = preferences.namesIn(g, t.env.Person)
		}
	}
}

func (t *Table) game() *game { return t.games[t.choices.Mode] }

// thinking reports whether the person waits for the computer.
func (t *Table) thinking() bool {
	return t.game().isLive() && !t.game().personToMove() && t.objection() == nil
}

// moved notes that the board shows another position, which makes whatever was
// meant for the last one stale.
func (t *Table) moved() {
	g := t.game()
	g.node, g.unsaved = feature.NextSerial(), true
	t.aids = aids{}
}

// play makes a move for whoever is to move.
func (t *Table) play(move rules.Move) error {
	g := t.game()
	if err := g.play(move); err != nil {
		return err
	}
	t.holdDraw()
	t.moved()
	t.count(g)
	return nil
}

// end finishes the game for a reason that the board does not show.
func (t *Table) end(reason term.Ending, by term.Side) {
	g := t.game()
	g.ending, g.paused, g.drawHeld = &ending{Reason: reason, By: by}, false, false
	t.moved()
	t.count(g)
}

func (t *Table) count(g *game) {
	if g.ending == nil || !g.isContest() {
		return
	}
	t.meetings = append(t.meetings, meeting{g.mode(), g.Names, g.outcome()})
	if g.mode() == Computer && g.counts() {
		t.record = append(t.record, result{g.Options.opponent(), g.outcome()})
	}
}
