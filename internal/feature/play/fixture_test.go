package play

import (
	"context"
	"database/sql"
	"encoding/json"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tabiya-chess/tabiya/engine"
	"github.com/tabiya-chess/tabiya/internal/app/schema"
	"github.com/tabiya-chess/tabiya/internal/chess/line"
	"github.com/tabiya-chess/tabiya/internal/chess/term"
	"github.com/tabiya-chess/tabiya/internal/coach/review"
	"github.com/tabiya-chess/tabiya/internal/feature"
	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/feature/settings"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/fault"
	"github.com/tabiya-chess/tabiya/internal/platform/jobs"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/internal/players/engines"
	"github.com/tabiya-chess/tabiya/internal/players/opponent"
	"github.com/tabiya-chess/tabiya/rules"
)

const foolsMate = "f3 e5 g4 Qh4#"

type question struct {
	opponent.Spec
	engine.Request
}

type searchFunc func(context.Context, question) (opponent.Choice, error)

func (q question) position() rules.Position { return line.From(q.Start, q.Moves...).Position() }

// launched is a table with what the app would give it.
type launched struct {
	*Table
	settings *settings.Service
	warned   sync.Map
	saveErr  atomic.Pointer[error]
}

// openTable uses the real computer if it is given no search.
func openTable(folder string, search searchFunc, delay time.Duration, publish func(Snapshot)) *launched {
	l := &launched{}
	env := feature.Env{
		Store: store.OpenForApp(folder, schema.Current()), Engines: engines.New(1, 1), Person: 1, Nodes: 2000,
		Emit: func(_ string, snapshot any) { publish(snapshot.(Snapshot)) },
		Warn: func(code view.WarningCode, _ error) { l.warned.Store(code, true) },
	}
	env.Jobs = jobs.NewRunner(fault.NewLog(store.LogPath(folder)), func(err error) { env.Warn(view.WarnFault, err) })
	env.Saves = jobs.NewSaves(env.Jobs, func(err error) { l.saveErr.Store(&err) })
	l.settings = settings.Open(env)
	config := Config{
		Choose: env.Engines.Choose, ReplyDelay: delay, Library: library.New(env.Store), OnArchived: func() {},
		OnLengthened: func(context.Context, *sql.Tx, int64, string) error { return nil },
		OnMistake:    func(line.Line, review.Move, view.Opponent) {},
		SwapNames: func() {
			s := l.settings.Get()
			s.WhiteName, s.BlackName = s.BlackName, s.WhiteName
			_ = l.settings.Set(s)
		},
		Preferences: func() Preferences {
			s := l.settings.Get()
			return Preferences{People: map[int64]string{1: ""}, Names: [2]string{s.WhiteName, s.BlackName}, Premoves: s.Premoves, DrawOffers: s.DrawOffers, Coach: s.Coach}
		},
	}
	if search != nil {
		config.Choose = func(ctx context.Context, spec opponent.Spec, request engine.Request) (opponent.Choice, error) {
			return search(ctx, question{spec, request})
		}
	}
	l.Table = New(env, config)
	l.Resume()
	return l
}

func closeTable(l *launched) {
	l.Close()
	l.env.Jobs.Close()
	_ = l.env.Saves.Retry()
	_ = l.env.Store.Close()
}

func (l *launched) warningCodes() (codes []view.WarningCode) {
	if err := l.saveErr.Load(); err != nil && *err != nil {
		codes = append(codes, view.WarnSaveFailed)
	}
	for code := range l.warned.Range {
		codes = append(codes, code.(view.WarningCode))
	}
	return codes
}

// fixture is a table over a real store, in a bubble with its own time.
type fixture struct {
	*launched
	t      *testing.T
	folder string

	guard     sync.Mutex
	script    []string
	searcher  searchFunc
	published []Snapshot
}

func withTable(t *testing.T, test func(f *fixture)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		f := &fixture{t: t, folder: t.TempDir()}
		f.open()
		defer func() { closeTable(f.launched) }()
		test(f)
	})
}

func (f *fixture) open() {
	f.launched = openTable(f.folder, f.Search, VisibleReply, func(snapshot Snapshot) {
		f.guard.Lock()
		defer f.guard.Unlock()
		f.published = append(f.published, snapshot)
	})
}

func (f *fixture) relaunch() {
	closeTable(f.launched)
	f.open()
}

// Search plays the scripted moves, and after them the first legal one.
func (f *fixture) Search(ctx context.Context, q question) (opponent.Choice, error) {
	f.guard.Lock()
	search, script := f.searcher, f.script
	if search == nil && len(script) > 0 {
		f.script = script[1:]
	}
	f.guard.Unlock()
	position := q.position()
	switch {
	case search != nil:
		return search(ctx, q)
	case len(script) > 0:
		move, err := position.ParseMove(script[0])
		return opponent.Choice{Move: move}, err
	}
	return opponent.Choice{Move: position.LegalMoves()[0]}, nil
}

func (f *fixture) searchWith(search searchFunc) {
	f.guard.Lock()
	defer f.guard.Unlock()
	f.searcher = search
}

func (f *fixture) willReply(moves ...string) {
	f.guard.Lock()
	defer f.guard.Unlock()
	f.script = moves
}

func (f *fixture) lastPublished() Snapshot {
	f.guard.Lock()
	defer f.guard.Unlock()
	return f.published[len(f.published)-1]
}

func (f *fixture) pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (f *fixture) now() Game { return f.State().Snapshot.Game }

func (f *fixture) ok(reply Reply) Game {
	f.t.Helper()
	if reply.Refusal != nil {
		f.t.Fatalf("refused: %+v", reply.Refusal)
	}
	return reply.Snapshot.Game
}

func (f *fixture) refused(reply Reply, code string) *view.Refusal {
	f.t.Helper()
	if reply.Refusal == nil || reply.Refusal.Code != code {
		f.t.Fatalf("got refusal %+v, want %s", reply.Refusal, code)
	}
	return reply.Refusal
}

// equal compares as JSON, where a typed string is its spelling.
func (f *fixture) equal(got, want any) {
	f.t.Helper()
	gotJSON, _ := json.Marshal(got)
	if wantJSON, _ := json.Marshal(want); string(gotJSON) != string(wantJSON) || got != nil && want == nil {
		f.t.Fatalf("got %+v\n%s, want\n%s", got, gotJSON, wantJSON)
	}
}

func (f *fixture) contains(text string, parts ...string) {
	f.t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			f.t.Fatalf("%q is not in:\n%s", part, text)
		}
	}
}

func (f *fixture) typed(text string) Reply {
	return f.Move(f.now().Node, view.MoveInput{Text: text})
}

func (f *fixture) tap(from, to string) Reply {
	return f.Move(f.now().Node, view.MoveInput{From: from, To: to})
}

// playOut plays both sides' moves, the computer's through its script.
func (f *fixture) playOut(written string) Game {
	f.t.Helper()
	moves := strings.Fields(written)
	for i := 0; i < len(moves); i++ {
		scripted := f.now().You != "" && i+1 < len(moves)
		if scripted {
			f.willReply(moves[i+1])
		}
		f.ok(f.typed(moves[i]))
		if scripted {
			f.pass(VisibleReply)
			i++
		}
	}
	return f.now()
}

func (f *fixture) adjust(change func(*settings.Settings)) {
	chosen := f.settings.Get()
	change(&chosen)
	f.equal(f.settings.Set(chosen), nil)
	f.Refresh()
}

func (f *fixture) line() string { return lineOf(f.now()) }

func (f *fixture) levelTally(level int) view.Tally {
	return f.State().Snapshot.Record.Levels[level-1].Tally
}

func (f *fixture) column(query string) []string { return column(f.t, f.env.Store, query) }

func column(t *testing.T, s *store.Store, query string, args ...any) (values []string) {
	t.Helper()
	err := s.Read(context.Background(), func(tx *sql.Tx) (err error) {
		values, err = store.Collect(context.Background(), tx, func(rows *sql.Rows, value *string) error { return rows.Scan(value) }, query, args...)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return values
}

func lineOf(game Game) string {
	var moves []string
	for _, move := range game.Moves {
		moves = append(moves, move.SAN)
	}
	return strings.Join(moves, " ")
}

func against(level int, side term.Side) Options {
	return Options{Mode: Computer, Level: level, Rating: firstEstimate, Side: side}
}

func humanLike(rating int) Options {
	return Options{Mode: Computer, HumanLike: true, Level: 3, Rating: rating, Side: "white"}
}

func together() Options { return Options{Mode: Together} }

func timed(options Options, seconds, increment int) Options {
	options.ClockSeconds, options.IncrementSeconds = seconds, increment
	return options
}
