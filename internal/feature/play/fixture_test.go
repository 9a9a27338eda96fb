package play

import (
	"context"
	"database/sql"
	"reflect"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tabiya-chess/tabiya/internal/app/schema"
	"github.com/tabiya-chess/tabiya/internal/feature/library"
	"github.com/tabiya-chess/tabiya/internal/feature/view"
	"github.com/tabiya-chess/tabiya/internal/platform/fault"
	"github.com/tabiya-chess/tabiya/internal/platform/store"
	"github.com/tabiya-chess/tabiya/rules"
)

const foolsMate = "f3 e5 g4 Qh4#"

type searchFunc func(context.Context, Question) (Answer, error)

func (f searchFunc) Search(ctx context.Context, q Question) (Answer, error) { return f(ctx, q) }

func (q Question) position() rules.Position {
	for _, move := range q.Moves {
		q.Start.Play(move)
	}
	return q.Start
}

func openTable(folder string, searcher Searcher, delay time.Duration, publish func(view.Snapshot)) *Table {
	return Open(Config{
		Store:      store.OpenForApp(folder, schema.Current()),
		Faults:     fault.NewLog(store.LogPath(folder)),
		Searcher:   searcher,
		ReplyDelay: delay,
		Archive:    library.AddPlayed,
		Publish:    publish,
	})
}

func closeTable(table *Table) {
	table.Close()
	_ = table.config.Store.Close()
}

// fixture is a table over a real store, in a bubble with its own time.
type fixture struct {
	*Table
	t      *testing.T
	folder string

	guard     sync.Mutex
	script    []string
	search    searchFunc
	published []view.Snapshot
}

func withTable(t *testing.T, test func(f *fixture)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		f := &fixture{t: t, folder: t.TempDir()}
		f.open()
		defer func() { closeTable(f.Table) }()
		test(f)
	})
}

func (f *fixture) open() {
	f.Table = openTable(f.folder, f, VisibleReply, func(snapshot view.Snapshot) {
		f.guard.Lock()
		defer f.guard.Unlock()
		f.published = append(f.published, snapshot)
	})
}

func (f *fixture) relaunch() {
	closeTable(f.Table)
	f.open()
}

// Search plays the scripted moves, and after them the first legal one.
func (f *fixture) Search(ctx context.Context, q Question) (Answer, error) {
	f.guard.Lock()
	search, script := f.search, f.script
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
		return Answer{Move: move}, err
	}
	return Answer{Move: position.LegalMoves()[0]}, nil
}

func (f *fixture) searchWith(search searchFunc) {
	f.guard.Lock()
	defer f.guard.Unlock()
	f.search = search
}

func (f *fixture) willReply(moves ...string) {
	f.guard.Lock()
	defer f.guard.Unlock()
	f.script = moves
}

func (f *fixture) lastPublished() view.Snapshot {
	f.guard.Lock()
	defer f.guard.Unlock()
	return f.published[len(f.published)-1]
}

func (f *fixture) pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (f *fixture) now() view.Game { return f.State().Snapshot.Game }

func (f *fixture) ok(reply view.Reply) view.Game {
	f.t.Helper()
	if reply.Refusal != nil {
		f.t.Fatalf("refused: %+v", reply.Refusal)
	}
	return reply.Snapshot.Game
}

func (f *fixture) refused(reply view.Reply, code string) *view.Refusal {
	f.t.Helper()
	if reply.Refusal == nil || reply.Refusal.Code != code {
		f.t.Fatalf("got refusal %+v, want %s", reply.Refusal, code)
	}
	return reply.Refusal
}

func (f *fixture) equal(got, want any) {
	f.t.Helper()
	if !reflect.DeepEqual(got, want) {
		f.t.Fatalf("got %+v, want %+v", got, want)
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

func (f *fixture) typed(text string) view.Reply {
	return f.Move(f.now().Node, view.MoveInput{Text: text})
}

func (f *fixture) tap(from, to string) view.Reply {
	return f.Move(f.now().Node, view.MoveInput{From: from, To: to})
}

// playOut plays both sides' moves, the computer's through its script.
func (f *fixture) playOut(line string) view.Game {
	f.t.Helper()
	moves := strings.Fields(line)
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

func (f *fixture) adjust(change func(*view.Settings)) {
	settings := f.Settings()
	change(&settings)
	f.ok(f.SaveSettings(settings))
}

func (f *fixture) line() string { return lineOf(f.now()) }

func (f *fixture) levelTally(level int) view.Tally {
	return f.State().Snapshot.Record.Levels[level-1].Tally
}

func (f *fixture) warningCodes() (codes []string) {
	for _, warning := range f.State().Snapshot.Warnings {
		codes = append(codes, warning.Code)
	}
	return codes
}

func (f *fixture) column(query string) []string { return column(f.t, f.config.Store, query) }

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

func lineOf(game view.Game) string {
	var moves []string
	for _, move := range game.Moves {
		moves = append(moves, move.SAN)
	}
	return strings.Join(moves, " ")
}

func against(level int, side string) view.Options {
	return view.Options{Mode: view.ModeComputer, Level: level, Rating: firstRating, Side: side}
}

func humanLike(rating int) view.Options {
	return view.Options{Mode: view.ModeComputer, HumanLike: true, Level: 3, Rating: rating, Side: "white"}
}

func together() view.Options { return view.Options{Mode: view.ModeTogether} }

func timed(options view.Options, seconds, increment int) view.Options {
	options.ClockSeconds, options.IncrementSeconds = seconds, increment
	return options
}
