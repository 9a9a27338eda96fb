// Package play is the live game. One Table, under one lock, owns the moves, the
// clock, the outcome and the search. Every change goes the same way: validate,
// change, bring the search and the clock in line, save, and only then show.
package play

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/tabiya-chess/tabiya/internal/chess/tree"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/fault"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/rules"
)

// Config is what a table works with.
type Config struct {
	Store    *store.Store
	Faults   *fault.Log
	Searcher Searcher
	// ReplyDelay is the least time between a move and the reply.
	ReplyDelay time.Duration
	// Archive adds a game to the library, within the transaction that counts it.
	Archive func(ctx context.Context, tx *sql.Tx, game *tree.Game) (id int64, err error)
	// Publish gets the changes that answer no command: a reply, a hint, a flag.
	Publish func(view.Snapshot)
}

// Table is the state of play. It is safe for concurrent use.
type Table struct {
	config   Config
	searches sync.WaitGroup

	mu       sync.Mutex
	closed   bool
	revision int64
	// lastID is the latest serial or node given out. None is given twice.
	lastID int64
	state

	job                   *job
	flagTimer, retryTimer *time.Timer
	// opening is the store's count of openings at the last save.
	opening int

	onChange   []func()
	onFinished []func(gameID int64)
	// finished holds the library ids that onFinished has yet to hear of.
	finished []int64
}

// state is all that "Erase my data" forgets.
type state struct {
	settings view.Settings
	choices  choices
	games    map[string]*game
	record   record
	series   map[string]view.Tally
	aids     aids
	unsaved  unsaved
	saveErr  error
	// notices are the warnings that stay until they are dismissed.
	notices  []view.Warning
	setAside string
}

// aids are the hint and the premove. They last for one position.
type aids struct {
	hintPresses int
	hint        rules.Move
	premove     *view.MoveInput
	// repliedTo is the node before this one, if the computer's move led here.
	repliedTo int64
}

func firstState() state {
	return state{
		settings: view.DefaultSettings(),
		choices:  firstChoices(),
		games:    map[string]*game{},
		series:   map[string]view.Tally{},
	}
}

// Open resumes play where it was left, or else sets up the first game.
func Open(config Config) *Table {
	t := &Table{config: config, state: firstState()}
	t.change(func() *view.Refusal {
		t.load()
		t.fillSeat()
		return nil
	})
	config.Store.OnReset(func() { t.background(func() { t.unsaved.retry = true }) })
	return t
}

// Close stops the search and the clock, and saves what is left.
func (t *Table) Close() {
	t.change(func() *view.Refusal {
		t.pause()
		t.closed = true
		return nil
	})
	t.searches.Wait()
}

// Erase forgets every feature's data and sets up the first game again.
func (t *Table) Erase() (reply view.Reply, err error) {
	reply = t.change(func() *view.Refusal {
		if err = t.config.Store.Erase(context.Background()); err == nil || errors.Is(err, store.ErrTracesLeft) {
			t.state = firstState()
			t.fillSeat()
		}
		return nil
	})
	return reply, err
}

// State returns play as it stands.
func (t *Table) State() view.Reply {
	return t.change(func() *view.Refusal { return nil })
}

// Settings returns the user's settings.
func (t *Table) Settings() view.Settings {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.settings
}

// Thinking reports whether the computer is seeking a move or a hint.
func (t *Table) Thinking() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.job != nil
}

// Busy reports whether play needs the machine: the computer is thinking, or a
// clock is running.
func (t *Table) Busy() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.job != nil || t.flagTimer != nil
}

// InProgress reports whether a person has moved in a game against the computer
// that is on the board and not over.
func (t *Table) InProgress() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.game().mode() == view.ModeComputer && t.game().inProgress()
}

// OnChange has notify called after every command and every change. It may ask
// for Settings, Thinking, Busy and InProgress, and must return quickly.
func (t *Table) OnChange(notify func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.onChange = append(t.onChange, notify)
}

// OnFinished has notify called once a finished game is in the library. It must
// return quickly.
func (t *Table) OnFinished(notify func(gameID int64)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.onFinished = append(t.onFinished, notify)
}

// change runs one command, then tells the listeners outside the lock.
func (t *Table) change(command func() *view.Refusal) view.Reply {
	reply, tell := t.changeLocked(command)
	tell()
	return reply
}

func (t *Table) changeLocked(command func() *view.Refusal) (reply view.Reply, tell func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	reply.Notices = []string{}
	if t.closed {
		reply.Refusal, reply.Snapshot = view.Refuse(view.RefusedUnavailable), t.snapshot()
		return reply, func() {}
	}
	t.callFlag()
	reply.Refusal = command()
	t.reconcileClock()
	t.reconcileJob()
	t.save()
	t.revision++
	reply.Snapshot = t.snapshot()

	onChange, onFinished, finished := slices.Clone(t.onChange), slices.Clone(t.onFinished), t.finished
	t.finished = nil
	return reply, func() {
		for _, notify := range onChange {
			notify()
		}
		for _, id := range finished {
			for _, notify := range onFinished {
				notify(id)
			}
		}
	}
}

// background makes a change that no command asked for, and publishes it.
func (t *Table) background(work func()) {
	publish := func(work func()) error {
		return t.config.Faults.Run(func() error {
			if reply := t.change(func() *view.Refusal { work(); return nil }); reply.Refusal == nil {
				t.config.Publish(reply.Snapshot)
			}
			return nil
		})
	}
	if err := publish(work); err != nil {
		_ = publish(func() { t.warn(view.WarnFault, err) }) // a second panic is logged too
	}
}

func (t *Table) game() *game { return t.games[t.choices.Mode] }

func (t *Table) nextID() int64 {
	t.lastID++
	return t.lastID
}

// moved notes that the board shows another position, which makes whatever was
// meant for the last one stale.
func (t *Table) moved() {
	g := t.game()
	g.node, g.unsaved = t.nextID(), true
	t.aids = aids{}
}

// play makes a move for whoever is to move.
func (t *Table) play(move rules.Move) error {
	g := t.game()
	if err := g.play(move); err != nil {
		return err
	}
	t.moved()
	if g.ending != nil {
		t.count(g)
	}
	return nil
}

// end finishes the game for a reason that the board does not show.
func (t *Table) end(reason, by string) {
	g := t.game()
	g.ending, g.paused = &ending{Reason: reason, By: by}, false
	t.moved()
	t.count(g)
}

func (t *Table) count(g *game) {
	if !g.counts() {
		return
	}
	series := t.series[g.mode()]
	count(&series, g.outcome())
	t.series[g.mode()] = series
	if g.mode() == view.ModeComputer {
		t.record = append(t.record, result{opponentOf(g.Options), g.outcome()})
	}
}
